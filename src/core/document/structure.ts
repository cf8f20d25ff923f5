import type { Nodes } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { memoize } from '../memoize';
import { spanAt, type Span } from '../text/span';
import { contentOf, hangsUnder, lineAt, paragraphsOf, wholeLines, type Document } from './document';
import type { Line } from './lines';

/** A heading with everything under it, deeper headings included. */
export interface Section extends Span {
  readonly heading: Line;
  readonly level: number;
  readonly title: string;
}

/** remark is superlinear on long blocks, so past this size the line scanner's answer stands. */
const MAX_REMARK_UNITS = 8000;
/** It takes minutes over a few thousand bullets in one line. */
const DEEP_NESTING = /^(?:[ \t]{0,8}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){24}/;

export const sectionsOf = memoize((document: Document): readonly Section[] => {
  const sections: (Omit<Section, 'end'> & { end: number })[] = [];
  const open: typeof sections = [];
  for (const heading of document.lines) {
    const level = heading.kind === 'heading' && heading.depth === 0 ? /^ *(#+)/.exec(heading.text)?.[1]?.length : undefined;
    if (level === undefined) continue;
    for (let last = open.at(-1); last && last.level >= level; open.pop(), last = open.at(-1)) last.end = heading.start;
    const title = contentOf(heading).trimEnd().replace(/ #+$/, '');
    const section = { start: heading.start, end: document.text.length, heading, level, title };
    sections.push(section);
    open.push(section);
  }
  return sections;
});

function isQuoted({ text, start, contentStart }: Line): boolean {
  return text.slice(0, contentStart - start).includes('>');
}

function followsCode(lines: readonly Line[], index: number): boolean {
  let above = index - 1;
  while (lines[above]?.kind === 'blank') above--;
  return lines[above]?.kind === 'code';
}

/** The lines of the top-level list item, paragraph, table or code block around a line. */
function chunkAround({ lines }: Document, around: Line): Line[] {
  const opensChunk = (index: number): boolean => {
    const [before, line] = [lines[index - 1], lines[index] as Line];
    const { kind, depth, isWrapped } = line;
    if (!before || before.kind === 'frontmatter') return true;
    if (isQuoted(line) && (isQuoted(before) || before.isWrapped)) return false;
    if (kind === 'item') return depth === 1 || /^[^\s>]/.test(line.text);
    if (kind === 'break' && before.kind === 'text') return false;
    if (kind === 'code' && before.kind === 'blank') return depth === 0 && !followsCode(lines, index);
    if (kind === 'fence' || kind === 'code') return depth === 0 && before.kind !== 'fence' && before.kind !== 'code';
    return depth === 0 && kind !== 'blank' && !isWrapped && !(kind === before.kind && (kind === 'table' || kind === 'comment'));
  };
  let [first, end] = [around.number - 1, around.number];
  while (!opensChunk(first)) first--;
  while (end < lines.length && !opensChunk(end)) end++;
  while (end > around.number && lines[end - 1]?.kind === 'blank') end--;
  return lines.slice(first, end);
}

/** Respells Japanese bullets and indentation for remark, line for line. */
function asCommonMark(line: Line): string {
  const marks = line.text.slice(0, line.contentStart - line.start);
  return marks.replaceAll('\u00a0', ' ').replace(/・[ \u3000]*/, '- ').replace(/(?<=\S)\u3000/, ' ').replaceAll('\u3000', '  ') + contentOf(line);
}

function innermostBlock(node: Nodes, lineNumber: number): Nodes | undefined {
  const child = 'children' in node
    ? node.children.find(({ position }) => position && position.start.line <= lineNumber && lineNumber <= position.end.line)
    : undefined;
  if (!child) return undefined;
  const deeper = innermostBlock(child, lineNumber);
  if (deeper?.type === 'listItem') return deeper;
  return child.type === 'listItem' || node.type === 'root' ? child : undefined;
}

/**
 * The whole lines of what a person means by "this line": the innermost list item with its wrapped lines and children,
 * else the paragraph, table or code block. Undefined on blank lines and in frontmatter.
 */
export function blockAt(document: Document, offset: number): Span | undefined {
  const line = lineAt(document, offset);
  if (line.kind === 'blank' || line.kind === 'frontmatter') return undefined;
  const chunk = chunkAround(document, line);
  const [first = line, last = line] = [chunk[0], chunk.at(-1)];
  if (last.end - first.start > MAX_REMARK_UNITS || chunk.some(({ text }) => DEEP_NESTING.test(text))) return scannedBlockAt(document, line, chunk);
  const tree = unified().use(remarkParse).parse(chunk.map(asCommonMark).join('\n'));
  const position = innermostBlock(tree, line.number - first.number + 1)?.position;
  const from = chunk[(position?.start.line ?? 0) - 1] ?? line;
  const to = chunk.slice(0, position?.end.line).findLast(({ kind }) => kind !== 'blank') ?? line;
  return wholeLines(document, { start: from.start, end: Math.max(to.end, to.start + 1) });
}

function scannedBlockAt(document: Document, line: Line, chunk: readonly Line[]): Span {
  const item = chunk.findLast(({ kind, depth, number }) => kind === 'item' && depth === line.depth && number <= line.number);
  if (!item) return wholeLines(document, spanAt(paragraphsOf(document), line.contentStart) ?? { start: chunk[0]?.start ?? 0, end: chunk.at(-1)?.end ?? 0 });
  const next = chunk.find((line) => line.number > item.number && !hangsUnder(item, line));
  const last = chunk.findLast(({ kind, number }) => kind !== 'blank' && number < (next?.number ?? Infinity)) ?? item;
  return wholeLines(document, { start: item.start, end: last.end });
}
