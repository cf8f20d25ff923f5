import { memoize } from '../memoize';
import { spanAt, type Span } from '../text/span';
import { paragraphsOf, type Document } from './document';

/** A Markdown link, image or definition (`[label](target)`), or a `[[wikilink]]`. */
export interface Link extends Span {
  readonly kind: 'markdown' | 'wiki';
  readonly label: string;
  /** As written, without angle brackets or a `#fragment`. It may be percent-encoded. */
  readonly target: string;
  readonly targetSpan: Span;
}

const BACKTICKS = /`+/g;
const WIKILINK = /\[\[([^[\]|#\n]{1,200})(?:#[^[\]|\n]{0,200})?(?:\|([^[\]\n]{0,200}))?\]\]/dg;
// A destination with plain spaces is not CommonMark, but agents write it and read it.
const DESTINATION = /\]\([ \t]{0,8}(?:<([^<>\n]{0,1000})>|((?:[^()<\n]|\([^()\n]{0,200}\)){0,1000}))(?: "[^"\n]{0,200}")?\)/dy;
const DEFINITION = /^\[([^[\]^\n]{1,200})\]:[ \t]+(?:<([^<>\n]+)>|([\w.%/:~-]+\.\w+(?:[/#?]\S*)?))(?: "[^"\n]*")?$/d;

/** Inline code, backticks included. */
export const codeSpansOf = memoize((document: Document): readonly Span[] => {
  const spans: Span[] = [];
  for (const { start, end } of paragraphsOf(document)) {
    const text = document.text.slice(start, end);
    if (!text.includes('`')) continue;
    const runs = Array.from(text.matchAll(BACKTICKS), ({ 0: run, index }) => ({ index, length: run.length }));
    const lastOfLength = new Map(runs.map(({ length }, order) => [length, order]));
    let opener: { index: number; length: number } | undefined;
    runs.forEach((run, order) => {
      if (opener?.length === run.length) {
        spans.push({ start: start + opener.index, end: start + run.index + run.length });
        opener = undefined;
      } else if (!opener && text[run.index - 1] !== '\\' && (lastOfLength.get(run.length) ?? 0) > order) {
        opener = run;
      }
    });
  }
  return spans;
});

function markdownLink(match: RegExpExecArray, group: number, base: number, span: Span, label: string): Link {
  const isBracketed = match[group] !== undefined;
  const written = match[group] ?? (match[group + 1] ?? '').replace(/ ["'][^"']{0,200}["']$/, '').trimEnd();
  const start = base + (match.indices?.[isBracketed ? group : group + 1]?.[0] ?? 0);
  const target = written.split('#', 1)[0] ?? '';
  return { kind: 'markdown', ...span, label, target, targetSpan: { start, end: start + target.length } };
}

function* markdownLinks(text: string, base: number, code: readonly Span[]): Generator<Link> {
  const openers: number[] = [];
  for (const { 0: mark, index } of text.matchAll(/\\.|[[\]]/g)) {
    if (mark.length > 1 || spanAt(code, base + index)) continue;
    const opener = mark === '[' ? void openers.push(index) : openers.pop();
    DESTINATION.lastIndex = index;
    const match = opener === undefined ? null : DESTINATION.exec(text);
    if (!match || opener === undefined) continue;
    const span = { start: base + opener - Number(text[opener - 1] === '!'), end: base + index + match[0].length };
    yield markdownLink(match, 1, base, span, text.slice(opener + 1, index));
  }
}

function* wikilinks(text: string, base: number, code: readonly Span[]): Generator<Link> {
  for (const match of text.matchAll(WIKILINK)) {
    const [start, target] = [base + match.index, match[1] ?? ''];
    if (spanAt(code, start) || text[match.index + match[0].length] === '(') continue;
    const targetSpan = { start: start + 2, end: start + 2 + target.length };
    yield { kind: 'wiki', start, end: start + match[0].length, label: match[2] ?? target, target: target.trim(), targetSpan };
  }
}

/** Every link outside code, in order. */
export const linksOf = memoize((document: Document): readonly Link[] => {
  const links: Link[] = [];
  for (const { start, end, lines } of paragraphsOf(document)) {
    const text = document.text.slice(start, end);
    if (text.includes('](')) for (const link of markdownLinks(text, start, codeSpansOf(document))) links.push(link);
    if (text.includes('[[')) for (const link of wikilinks(text, start, codeSpansOf(document))) links.push(link);
    if (!text.includes(']:')) continue;
    for (const line of lines) {
      const match = DEFINITION.exec(document.text.slice(line.contentStart, line.end));
      if (match) links.push(markdownLink(match, 2, line.contentStart, { start: line.contentStart, end: line.end }, match[1] ?? ''));
    }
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
