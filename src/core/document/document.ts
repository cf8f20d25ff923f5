import { memoize } from '../memoize';
import { indexAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { findFrontmatter, type Frontmatter } from './frontmatter';
import { scanLines, type Line } from './lines';

/** A parsed Markdown file. It never changes, so further facts are memoized on it. */
export interface Document extends TextFile {
  readonly frontmatter: Frontmatter | undefined;
  /** Never empty. */
  readonly lines: readonly Line[];
}

/** A heading, a table row, or a run of wrapped prose. It starts after any bullet, and leaves out a list item's children. */
export interface Paragraph extends Span {
  readonly lines: readonly [Line, ...Line[]];
}

export interface Position {
  readonly line: number;
  readonly column: number;
}

export function parseDocument(text: string, hasBom = false): Document {
  const frontmatter = findFrontmatter(text);
  return { text, hasBom, frontmatter, lines: scanLines(text, frontmatter?.end ?? 0) };
}

export function isProse({ kind }: Line): boolean {
  return kind === 'text' || kind === 'item' || kind === 'heading' || kind === 'table';
}

export const paragraphsOf = memoize((document: Document): readonly Paragraph[] => {
  const paragraphs: { start: number; end: number; lines: [Line, ...Line[]] }[] = [];
  for (const line of document.lines) {
    const open = line.isWrapped ? paragraphs.at(-1) : undefined;
    if (open) {
      open.lines.push(line);
      open.end = line.end;
    } else if (isProse(line)) {
      paragraphs.push({ start: line.contentStart, end: line.end, lines: [line] });
    }
  }
  return paragraphs;
});

export function lineAt(document: Document, offset: number): Line {
  return document.lines[Math.max(0, indexAt(document.lines, offset))] as Line;
}

/** Both numbers count from 1, and columns count UTF-16 units. */
export function positionAt(document: Document, offset: number): Position {
  const line = lineAt(document, offset);
  return { line: line.number, column: offset - line.start + 1 };
}

/** The line's words, without indentation or marks. */
export function contentOf(line: Line): string {
  return line.text.slice(line.contentStart - line.start);
}

/** Widens a span to whole lines, with the last one's line ending. */
export function wholeLines(document: Document, span: Span): Span {
  const last = lineAt(document, Math.max(span.start, span.end - 1));
  return { start: lineAt(document, span.start).start, end: document.lines[last.number]?.start ?? last.end };
}
