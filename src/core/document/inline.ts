import { memoize, memoizeByPart } from '../memoize';
import { spanAt, type Span } from '../text/span';
import { contentOf, paragraphsOf, type Document, type Paragraph } from './document';

/** A Markdown link, image or definition (`[label](target)`), or a `[[wikilink]]`. */
export interface Link extends Span {
  readonly kind: 'markdown' | 'wiki';
  readonly label: string;
  /** As written, without angle brackets or a `#fragment`. It may be percent-encoded. */
  readonly target: string;
  readonly targetSpan: Span;
}

const LINK_MARK = /\][(\]:]/g;
const WIKILINK = /\[\[([^[\]|#\n]{1,200})(?:#[^[\]|\n]{0,200})?(?:\|([^[\]\n]{0,200}))?\]\]/g;
// A destination with plain spaces is not CommonMark, but agents write it and read it.
const DESTINATION = /\]\([ \t]{0,8}(?:<([^<>\n]{0,1000})>|((?:[^()<\n]|\([^()\n]{0,200}\)){0,1000}))(?: "[^"\n]{0,200}")?\)/dy;
const DEFINITION = /^\[([^[\]^\n]{1,200})\]:[ \t]+(?:<([^<>\n]+)>|([\w.%/:~-]+\.\w+(?:[/#?]\S*)?))(?: "[^"\n]*")?$/d;

/** A backslash escapes what follows it, unless it is itself escaped. */
function isEscaped(text: string, index: number): boolean {
  let start = index;
  while (start > 0 && text[start - 1] === '\\') start--;
  return (index - start) % 2 === 1;
}

function codeSpansIn(text: string, base: number): Span[] {
  const runs: Span[] = [];
  const lastOfLength = new Map<number, number>();
  for (let start = text.indexOf('`'), end = start; start >= 0; start = end = text.indexOf('`', end)) {
    while (text[end] === '`') end++;
    lastOfLength.set(end - start, start);
    runs.push({ start, end });
  }
  const spans: Span[] = [];
  let opener: Span | undefined;
  for (const run of runs) {
    if (!opener) {
      const start = run.start + Number(isEscaped(text, run.start));
      if ((lastOfLength.get(run.end - start) ?? -1) >= run.end) opener = { start, end: run.end };
    } else if (opener.end - opener.start === run.end - run.start) {
      spans.push({ start: base + opener.start, end: base + run.end });
      opener = undefined;
    }
  }
  return spans;
}

const codeSpansOfParagraph = memoizeByPart(({ text }: Document, { start, end }: Paragraph): readonly Span[] => codeSpansIn(text.slice(start, end), start));

/** Inline code, backticks included. */
export const codeSpansOf = memoize((document: Document): readonly Span[] =>
  paragraphsOf(document).flatMap((paragraph) => codeSpansOfParagraph(document, paragraph)));

/** The inline code at an offset. Only its paragraph is read. */
export function codeSpanAt(document: Document, offset: number): Span | undefined {
  const paragraph = spanAt(paragraphsOf(document), offset);
  return paragraph && spanAt(codeSpansOfParagraph(document, paragraph), offset);
}

function markdownLink(match: RegExpExecArray, group: number, base: number, span: Span, label: string): Link {
  const isBracketed = match[group] !== undefined;
  const written = match[group] ?? (match[group + 1] ?? '').replace(/ ["'][^"']{0,200}["']$/, '').trimEnd();
  const start = base + (match.indices?.[isBracketed ? group : group + 1]?.[0] ?? 0);
  // The mark in `C#-tips.md` is part of the name.
  const target = /^[^#.]+#[^#/]*\.md(?=#|$)/.exec(written)?.[0] ?? written.split('#', 1)[0] ?? '';
  return { kind: 'markdown', start: span.start, end: span.end, label, target, targetSpan: { start, end: start + target.length } };
}

function addMarkdownLinks(links: Link[], text: string, base: number, code: readonly Span[]): void {
  const openers: number[] = [];
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    if (mark === '\\') index++;
    if ((mark !== '[' && mark !== ']') || spanAt(code, base + index)) continue;
    const opener = mark === '[' ? void openers.push(index) : openers.pop();
    DESTINATION.lastIndex = index;
    const match = opener === undefined ? null : DESTINATION.exec(text);
    if (!match || opener === undefined) continue;
    const span = { start: base + opener - Number(text[opener - 1] === '!'), end: base + index + match[0].length };
    links.push(markdownLink(match, 1, base, span, text.slice(opener + 1, index)));
    index += match[0].length - 1;
  }
}

function addWikilinks(links: Link[], text: string, base: number, code: readonly Span[]): void {
  WIKILINK.lastIndex = 0;
  for (let match = WIKILINK.exec(text); match; match = WIKILINK.exec(text)) {
    const start = base + match.index;
    // In a table the bar is escaped.
    const target = (match[1] ?? '').replace(/\\$/, '');
    if (spanAt(code, start) || text[WIKILINK.lastIndex] === '(') continue;
    const targetSpan = { start: start + 2, end: start + 2 + target.length };
    links.push({ kind: 'wiki', start, end: start + match[0].length, label: match[2] ?? target, target: target.trim(), targetSpan });
  }
}

function addDefinitions(links: Link[], { lines }: Paragraph): void {
  for (const line of lines) {
    const match = DEFINITION.exec(contentOf(line));
    if (match) links.push(markdownLink(match, 2, line.contentStart, { start: line.contentStart, end: line.end }, match[1] ?? ''));
  }
}

/** Every link outside code, in order. Only paragraphs that hold the end of one are read. */
export const linksOf = memoize((document: Document): readonly Link[] => {
  const links: Link[] = [];
  LINK_MARK.lastIndex = 0;
  while (LINK_MARK.test(document.text)) {
    const paragraph = spanAt(paragraphsOf(document), LINK_MARK.lastIndex - 1);
    if (!paragraph) continue;
    const text = document.text.slice(paragraph.start, paragraph.end);
    const code = codeSpansIn(text, paragraph.start);
    if (text.includes('](')) addMarkdownLinks(links, text, paragraph.start, code);
    if (text.includes('[[')) addWikilinks(links, text, paragraph.start, code);
    if (text.includes(']:')) addDefinitions(links, paragraph);
    LINK_MARK.lastIndex = paragraph.end;
  }
  return links.sort((one, other) => one.start - other.start);
});

/** A Markdown link's target as a path, with its backslash and percent escapes undone. */
export function decodeTarget(written: string): string {
  const unescaped = written.replace(/\\([ ()[\]_*])/g, '$1');
  try {
    return decodeURIComponent(unescaped);
  } catch {
    return unescaped;
  }
}

/** As in `[label]: target`. */
export function isDefinition({ text }: Document, { label, start }: Pick<Link, 'label' | 'start'>): boolean {
  return text.startsWith(`[${label}]:`, start);
}
