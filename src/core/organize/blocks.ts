import { contentOf, lineAt, parseDocument, type Document } from '../document/document';
import type { Line } from '../document/lines';
import { insertAt, replaceSpan, withoutNewFrontmatter, type TextEdit } from '../edits/textEdit';
import { memoize } from '../memoize';
import { textOf, type Span } from '../text/span';

/** Whole lines that move as one: a heading, a top-level list item with its children, a paragraph, a table, code or a comment. */
export interface Block extends Span {
  readonly first: Line;
  /** The nearest heading above, or the block's own line when it is a heading. */
  readonly heading: Line | undefined;
}

const DEFINITION = /^\[[^[\]]{1,200}\]:\s/;

export function endOfLine(document: Document, line: Line): number {
  return document.lines[line.number]?.start ?? line.end;
}

/** Agents also write one entry a line with no bullet, which Markdown reads as one paragraph. */
export function opensEntry(line: Line): boolean {
  return line.kind === 'item' || (line.kind === 'text' && (!line.isWrapped || (line.depth === 0 && contentOf(line).startsWith('['))));
}

function continues(first: Line, last: Line, line: Line): boolean {
  if (line.depth > 0) return line.depth > 1 || !(line.kind === 'item' || (line.kind === 'fence' && /^\S/.test(line.text)));
  if (first.kind === 'fence' && first.depth === 0) return last === first || last.kind === 'code';
  if (line.kind === 'text') return !opensEntry(line);
  if (line.kind === 'code') return first.kind === 'code';
  if (line.number > last.number + 1) return false;
  return line.kind === 'break' ? first.kind === 'text' : line.kind === first.kind && line.kind !== 'heading';
}

export const blocksOf = memoize((document: Document): readonly Block[] => {
  const blocks: (Omit<Block, 'end'> & { end: number })[] = [];
  let [last, heading]: (Line | undefined)[] = [];
  for (const line of document.lines) {
    if (line.kind === 'blank' || line.kind === 'frontmatter') continue;
    const [open, end] = [blocks.at(-1), endOfLine(document, line)];
    if (line.kind === 'heading' && line.depth === 0) heading = line;
    if (open && last && continues(open.first, last, line)) open.end = end;
    else blocks.push({ start: line.start, end, first: line, heading });
    last = line;
  }
  return blocks;
});

/** False for what gives a file its shape: headings of both kinds, comments, rules and link definitions. */
export function isContent(document: Document, { first, end }: Block): boolean {
  if (first.kind === 'heading' || first.kind === 'comment' || lineAt(document, end - 1).kind === 'break') return false;
  return first.kind !== 'text' || !DEFINITION.test(contentOf(first));
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

function withFinalNewline(text: string): string {
  return text === '' || /[\r\n]$/.test(text) ? text : `${text}\n`;
}

/** The blocks as one text. List items and lines that were neighbours stay close, and a blank line parts the rest. */
export function joinBlocks(document: Document, blocks: readonly Block[]): string {
  return blocks.map((block, order) => {
    const before = blocks[order - 1];
    const isClose = !before || before.end === block.start || (before.first.kind === 'item' && block.first.kind === 'item');
    return (isClose ? '' : '\n') + withFinalNewline(textOf(document.text, block));
  }).join('');
}

/** Deletes runs of whole lines without leaving two blank lines together. `replacement` takes the place of the first. */
export function removalEdits(document: Document, spans: readonly Span[], replacement = ''): TextEdit[] {
  const isBlank = (offset: number): boolean => offset < 0 || lineAt(document, offset).kind === 'blank';
  const runs: Span[] = [];
  for (const span of spans.toSorted((one, other) => one.start - other.start)) {
    const open = runs.at(-1);
    if (open && document.text.slice(open.end, span.start).trim() === '') runs[runs.length - 1] = { start: open.start, end: span.end };
    else runs.push(span);
  }
  return withoutNewFrontmatter(document.text, runs.map((run, order) => {
    if (order === 0 && replacement !== '') return replaceSpan(run, replacement);
    const isParted = isBlank(run.start - 1) && isBlank(run.end);
    return replaceSpan(isParted ? { start: run.start, end: endOfLine(document, lineAt(document, run.end)) } : run, '');
  }));
}

/** Inserts whole lines at a line's start or at the end of the text, with a blank line wherever they would run into other text. */
export function insertLines(document: Document, offset: number, lines: string): TextEdit {
  const before = offset > 0 ? lineAt(document, offset - 1) : undefined;
  const after = offset < document.text.length ? lineAt(document, offset) : undefined;
  const added = parseDocument(`\n${lines.trimEnd()}`).lines;
  const [opensWithItem, endsInItem] = [added[1]?.kind === 'item', (added.at(-1)?.depth ?? 0) > 0];
  const isCloseAbove = !before || before.kind === 'blank' || (opensWithItem && (before.depth > 0 || before.kind === 'heading'));
  const isCloseBelow = !after || after.kind === 'blank' || (endsInItem && after.kind === 'item');
  const lineEnd = before && before.end === offset ? '\n' : '';
  return insertAt(offset, lineEnd + (isCloseAbove ? '' : '\n') + withFinalNewline(lines) + (isCloseBelow ? '' : '\n'));
}

/** Adds lines at the end, or above a code block or comment that was never closed and would swallow them. */
export function appendLines(document: Document, lines: string): TextEdit {
  const last = blocksOf(document).at(-1);
  const swallows = /```|~~~|<!--/.test(document.text) && parseDocument(`${document.text}\n\nx`).lines.at(-1)?.kind !== 'text';
  return insertLines(document, swallows && last ? last.start : document.text.length, lines);
}
