import type { Span } from '../../text/span';
import type { TextFile } from '../../text/textFile';
import { commentBlocksIn, commentsIn } from './htmlBlocks';

/** What is left of a file after some steps of stripping. */
export interface VisibleText {
  readonly text: string;
  /** The offset in the file of the character at `offset`. It walks the removals, so ask it for few places. */
  sourceOffset(offset: number): number;
}

/** Claude Code's frontmatter need not be YAML, and ends at the next `---` anywhere. `end` takes in the white space after it. */
export function frontmatterIn(text: string): { readonly yaml: string; readonly end: number } | undefined {
  const yamlStart = /^\ufeff?---[^\S\n]*\n/.exec(text)?.[0].length;
  const closing = yamlStart === undefined ? -1 : text.indexOf('---', yamlStart);
  if (closing < 0) return undefined;
  return { yaml: text.slice(yamlStart, closing), end: text.length - text.slice(closing + '---'.length).trimStart().length };
}

function without(source: VisibleText, removed: readonly Span[]): VisibleText {
  const kept = removed.map(({ start }, index) => source.text.slice(removed[index - 1]?.end ?? 0, start));
  return {
    text: kept.join('') + source.text.slice(removed.at(-1)?.end ?? 0),
    sourceOffset: (offset) => source.sourceOffset(removed.reduce((at, { start, end }) => (start <= at ? at + end - start : at), offset)),
  };
}

function withUnixLineEndings(source: VisibleText): VisibleText {
  return {
    text: source.text.replace(/\r\n?/g, '\n'),
    sourceOffset(offset) {
      let at = offset;
      for (let pair = source.text.indexOf('\r\n'); pair >= 0 && pair <= at; pair = source.text.indexOf('\r\n', pair + 2)) at++;
      return source.sourceOffset(at);
    },
  };
}

function withoutComments(source: VisibleText): VisibleText {
  if (!source.text.includes('<!--')) return source;
  const unix = withUnixLineEndings(source);
  const removed = [...commentBlocksIn(unix.text)].flatMap((block) => {
    const text = unix.text.slice(block.start, block.end);
    const comments = commentsIn(text);
    if (without({ ...unix, text }, comments).text.trim() === '') return [block];
    return comments.map(({ start, end }) => ({ start: block.start + start, end: block.start + end }));
  });
  // A CR keeps counting unless a comment was removed.
  return removed.length > 0 ? without(unix, removed) : source;
}

function trimmed({ text, sourceOffset }: VisibleText): VisibleText {
  const lead = text.length - text.trimStart().length;
  return { text: text.trim(), sourceOffset: (offset) => sourceOffset(offset + lead) };
}

/** A file as Claude Code counts and sends it: without frontmatter, block comments and outer white space. */
export function strippedText({ text, hasBom }: TextFile): VisibleText {
  // The BOM matters, because a comment straight after it is not a block.
  const whole: VisibleText = { text: hasBom ? `\ufeff${text}` : text, sourceOffset: (offset) => offset - Number(hasBom) };
  return trimmed(withoutComments(without(whole, [{ start: 0, end: frontmatterIn(whole.text)?.end ?? 0 }])));
}

/** A subagent's index keeps its frontmatter and comments. */
export function trimmedText({ text }: TextFile): VisibleText {
  return trimmed({ text, sourceOffset: (offset) => offset });
}

/** How many lines Claude Code sees up to `end`. Only LF ends a line. */
export function countLines(text: string, end = text.length): number {
  let lines = end > 0 ? 1 : 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

/** The number in the file of the last line of `loadedText` that is not blank. */
export function lastLineOf(file: TextFile, visible: VisibleText, loadedText: string): number {
  const { length } = loadedText.trimEnd();
  return length === 0 ? 0 : countLines(file.text, visible.sourceOffset(length - 1) + 1);
}
