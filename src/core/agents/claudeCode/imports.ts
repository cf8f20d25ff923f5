import { isProse, type Document } from '../../document/document';
import { codeSpansOf } from '../../document/inline';
import type { Line } from '../../document/lines';
import type { Host } from '../../host';
import { memoize } from '../../memoize';
import { landingPath, relativePath } from '../../paths';
import { spanAt, type Span } from '../../text/span';
import { commentsIn, htmlBlockOpenedBy } from './htmlBlocks';
import { frontmatterIn } from './visibleText';

/** An `@path`, from the `@` to the end of the path. The target has no escapes and no `#fragment`. */
export type Import = Span & { readonly target: string };

const MENTION = /(?<!\S)@((?:[^\s\\]|\\ ){1,1000})/g;
const TRAILING_PUNCTUATION = '.,:;!?)]';
const IMPORTABLE = /^(?:[\w.-]|~\/|\/.)/;
/** Inline marks end a run of text, so an `@` after one counts as being at the start. Each pattern's group is the text that stays. */
const INLINE_MARKS = [
  /!?\[([^[\]]{0,500})\]\([^()]{0,1000}\)/g,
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

function mentionsIn(text: string, base: number): Import[] {
  return [...text.matchAll(MENTION)].map(({ 1: written = '', index }) => {
    let path = written.split('#', 1)[0] ?? '';
    while (path !== '' && TRAILING_PUNCTUATION.includes(path.slice(-1))) path = path.slice(0, -1);
    return { start: base + index, end: base + index + 1 + path.length, target: path.replaceAll('\\ ', ' ') };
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

/** Every `@word` where an import can stand, also those that Claude Code turns down for their first character. */
export const mentionsOf = memoize((document: Document): readonly Import[] => {
  if (!document.text.includes('@')) return [];
  const lines = searchedLines(document).filter(({ text }) => text.includes('@'));
  if (lines.length === 0) return [];
  const code = codeSpansOf(document);
  const withoutCode = blanked(document.text, code);
  return lines.flatMap(({ contentStart, end, depth, kind, number }) => {
    const content = withoutCode.slice(contentStart, end);
    const continuesComment = kind === 'comment' && !content.startsWith('<!--') && document.lines[number - 2]?.kind === 'comment';
    const opening = continuesComment ? '<!--' : '';
    const closed = `${opening}${content}${kind === 'comment' ? ' -->' : ''}`;
    const prose = blanked(closed, commentsIn(closed)).slice(opening.length, opening.length + content.length);
    // A list item is also searched as raw text, so a code span there hides only a path that touches its backticks.
    const inCode = depth === 0 ? [] : mentionsIn(document.text.slice(contentStart, end), contentStart)
      .filter(({ start, target }) => spanAt(code, start) && !target.includes('`'));
    return [...inCode, ...mentionsIn(withoutInlineMarks(prose), contentStart)].sort((one, other) => one.start - other.start);
  });
});

export function isImportable(target: string): boolean {
  return IMPORTABLE.test(target);
}

/** What Claude Code tries to import from an instruction file, whether or not such files exist. */
export function importsOf(document: Document): Import[] {
  return mentionsOf(document).filter(({ target }) => isImportable(target));
}

/** How the file `importer` spells an import of `path`. Imports count from the folder that the importer really lies in. */
export function importFor(host: Host, importer: string, path: string): string {
  const target = host.path.join(landingPath(host, host.path.dirname(path)), host.path.basename(path));
  const relative = relativePath(host, host.path.dirname(landingPath(host, importer)), target);
  return `@${isImportable(relative) ? '' : './'}${relative.replaceAll(' ', '\\ ')}`;
}
