import { isProse, type Document } from '../../document/document';
import { codeSpansOf } from '../../document/inline';
import type { Line } from '../../document/lines';
import type { Host } from '../../host';
import { memoize } from '../../memoize';
import { landingPath, relativePath } from '../../paths';
import type { Span } from '../../text/span';
import { commentsIn, htmlBlockOpenedBy } from './htmlBlocks';
import { frontmatterIn } from './visibleText';

/** An `@path`, from the `@` to the end of the path. The target has no escapes and no `#fragment`. */
export type Import = Span & { readonly target: string };

/** An `@word` where an import can stand. Punctuation straight after it spoils any path but that of a Markdown file. */
export type Mention = Import & { readonly isSpoiled: boolean };

interface Run {
  readonly start: number;
  end: number;
  readonly first: Line;
}

const MENTION = /(?<!\S)@((?:[^\s\\]|\\ ){1,1000})/g;
const TRAILING_PUNCTUATION = '.,:;!?)]}';
const DEFINITION = /^\[[^[\]]{1,200}\]: {0,8}\S{1,1000}$/;
/** A quote or a heading inside a list item, or a bullet that Markdown does not know. */
const NOT_ITEM_TEXT = /^\s{0,100}(?:・|(?:(?:[-*+]|\d{1,9}[.)]) {1,4})?(?:>|#{1,6} ))/;
const IMPORTABLE = /^(?:[\w.-]|~\/|\/.)/;
/** Inline marks end a run of text, so an `@` after one counts as being at the start. Each pattern's group is the text that stays. */
const INLINE_MARKS = [
  /\\[!-/:-?[-`{-~]()/g,
  /!\[[^[\]]{0,500}\]\([^()]{0,1000}\)()/g,
  /\[([^[\]]{0,500})\]\([^()]{0,1000}\)/g,
  /<\/?[a-z][^<>]{0,500}>()/gi,
  /\*\*(?!\s)([^*]{1,500})(?<!\s)\*\*/g,
  /\*(?!\s)([^*]{1,500})(?<!\s)\*/g,
  /(?<!\w)__?(?![\s_])((?:[^_]|_(?=[a-z\d])){1,500})(?<!\s)__?(?!\w)/gi,
];

function blanked(text: string, spans: readonly Span[]): string {
  const pieces = spans.map(({ start, end }, index) => text.slice(spans[index - 1]?.end ?? 0, start) + ' '.repeat(end - start));
  return pieces.join('') + text.slice(spans.at(-1)?.end ?? 0);
}

function withoutInlineMarks(text: string): string {
  return INLINE_MARKS.reduce((rest, pattern) => rest.replace(pattern, (whole, kept: string) =>
    (' '.repeat(whole.indexOf(kept, 1)) + kept).padEnd(whole.length)), text);
}

function mentionsIn(text: string, base: number): Mention[] {
  return [...text.matchAll(MENTION)].map(({ 1: written = '', index }) => {
    const whole = written.split('#', 1)[0] ?? '';
    let path = whole;
    while (path !== '' && TRAILING_PUNCTUATION.includes(path.slice(-1))) path = path.slice(0, -1);
    const isSpoiled = path !== whole && !/\.md$/i.test(path);
    return { start: base + index, end: base + index + 1 + path.length, target: path.replaceAll('\\ ', ' '), isSpoiled };
  });
}

/** The lines that Claude Code searches: no frontmatter, code or HTML blocks. */
function searchedLines({ text, lines }: Document): Line[] {
  const bodyStart = frontmatterIn(text)?.end ?? 0;
  let endsHtml: ((line: string) => boolean) | undefined;
  return lines.filter((line) => {
    if (line.end <= bodyStart) return false;
    const content = line.text.slice(line.contentStart - line.start);
    if (!endsHtml && isProse(line) && content.startsWith('<')) endsHtml = htmlBlockOpenedBy(content, line.isWrapped);
    if (!endsHtml) return isProse(line) || line.kind === 'comment' || line.kind === 'frontmatter';
    if (endsHtml(line.text)) endsHtml = undefined;
    return false;
  });
}

/** To Claude Code `・` is a letter like any other, so an `@` straight after it begins no import. */
function startOfWords({ text, start, contentStart }: Line): number {
  return text[contentStart - start - 1] === '・' ? contentStart - 1 : contentStart;
}

/** The lines of one paragraph or comment, from the first one's words on. */
function runsOf(lines: readonly Line[]): Run[] {
  const runs: Run[] = [];
  lines.forEach((line, order) => {
    const before = lines[order - 1];
    const open = runs.at(-1);
    const isInComment = line.kind === 'comment' && before?.kind === 'comment' && !before.text.includes('-->');
    if (open && (line.isWrapped || isInComment) && before?.number === line.number - 1) open.end = line.end;
    else runs.push({ start: startOfWords(line), end: line.end, first: line });
  });
  return runs;
}

function mentionsInRun({ text }: Document, withoutCode: string, { start, end, first }: Run): Mention[] {
  const raw = text.slice(start, end);
  if (!raw.includes('@') || DEFINITION.test(raw)) return [];
  // A block comment that is never closed hides the rest of the file.
  const inline = withoutCode.slice(start, end) + (first.kind === 'comment' ? ' -->' : '');
  const inProse = mentionsIn(withoutInlineMarks(blanked(inline, commentsIn(inline))), start);
  if (first.depth === 0 || first.kind === 'comment' || NOT_ITEM_TEXT.test(first.text)) return inProse;
  // A list item is also searched as raw text, so code and inline comments there hide only a path that touches their marks.
  const found = new Set(inProse.map((mention) => mention.start));
  const inRaw = mentionsIn(raw, start).filter((mention) => !found.has(mention.start) && !mention.target.includes('`'));
  return [...inProse, ...inRaw].sort((one, other) => one.start - other.start);
}

/** Also those that Claude Code turns down for their spelling. */
export const mentionsOf = memoize((document: Document): readonly Mention[] => {
  if (!document.text.includes('@')) return [];
  const withoutCode = blanked(document.text, codeSpansOf(document));
  return runsOf(searchedLines(document)).flatMap((run) => mentionsInRun(document, withoutCode, run));
});

export function isImportable(target: string): boolean {
  return IMPORTABLE.test(target);
}

/** What Claude Code tries to import from an instruction file, whether or not such files exist. */
export function importsOf(document: Document): Import[] {
  return mentionsOf(document).flatMap(({ isSpoiled, ...found }) => (isImportable(found.target) && !isSpoiled ? [found] : []));
}

/** How the file `importer` spells an import of `path`. Imports count from the folder that the importer really lies in. */
export function importFor(host: Host, importer: string, path: string): string {
  const target = host.path.join(landingPath(host, host.path.dirname(path)), host.path.basename(path));
  const relative = relativePath(host, host.path.dirname(landingPath(host, importer)), target);
  return `@${isImportable(relative) ? '' : './'}${relative.replaceAll(' ', '\\ ')}`;
}
