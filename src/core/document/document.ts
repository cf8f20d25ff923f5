import { FactKeeper, memoize, memoizeLasting } from '../memoize';
import { indexAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { findFrontmatter, type Frontmatter } from './frontmatter';
import { scanLines, type Line } from './lines';

/** A parsed Markdown file. It never changes, so further facts are memoized on it. */
export class Document extends FactKeeper implements TextFile {
  readonly frontmatter: Frontmatter | undefined;
  #lines: readonly Line[] | undefined;
  #onScan: ((document: Document) => void) | undefined;

  constructor(readonly text: string, readonly hasBom: boolean) {
    super();
    this.frontmatter = findFrontmatter(text);
  }

  /** Never empty. */
  get lines(): readonly Line[] {
    if (!this.#lines) this.#onScan?.(this);
    return (this.#lines ??= scanLines(this.text, this.frontmatter?.end ?? 0));
  }

  /** Lines and paragraphs that are asked for afterwards are equal to the earlier ones, but not the same objects. */
  override dropWorkingFacts(onScanAgain?: (document: Document) => void): void {
    this.#onScan = onScanAgain;
    super.dropWorkingFacts();
    this.frontmatter?.dropWorkingFacts();
    this.#lines = undefined;
  }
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
  return new Document(text, hasBom);
}

export function opensWithNumber({ text }: Line): boolean {
  return /^\s{0,16}\d/.test(text);
}

/** A line that follows a list item is its text or lies in one of its children, and is no sibling of it. */
export function hangsUnder(item: Line, { depth, kind }: Line): boolean {
  return depth >= item.depth + Number(kind === 'item');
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
  const { lines } = document;
  return lines[Math.max(0, indexAt(lines, offset))] as Line;
}

export const lineStartsOf = memoizeLasting(({ lines }: Document): readonly number[] => lines.map(({ start }) => start));

/** Both numbers count from 1, and columns count UTF-16 units. */
export function positionAt(document: Document, offset: number): Position {
  const starts = lineStartsOf(document);
  let [low, high] = [1, starts.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((starts[middle] as number) <= offset) low = middle + 1;
    else high = middle;
  }
  return { line: low, column: offset - (starts[low - 1] as number) + 1 };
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

/** The lines that a span lies on. An empty one lies on one. */
export function linesOf(document: Document, { start, end }: Span): readonly Line[] {
  return document.lines.slice(lineAt(document, start).number - 1, lineAt(document, Math.max(start, end - 1)).number);
}
