import { isProse, type Document } from '../document/document';
import type { Line } from '../document/lines';
import { memoize } from '../memoize';
import { indexAt, type Span } from '../text/span';
import { labelOverLine } from './labels';
import { firstWordsOf } from './sentences';

export interface Heading extends Span {
  readonly words: string;
  readonly isTitle: boolean;
}

const MAX_LABEL_UNITS = 200;

export function openingWordsOf(document: Document, line: Line): string {
  return firstWordsOf(document, { start: line.contentStart, end: line.end }, MAX_LABEL_UNITS);
}

export const headingsOf = memoize((document: Document): readonly Heading[] => document.lines
  .filter(({ kind }) => kind === 'heading')
  .map((line) => ({ start: line.start, end: line.end, words: openingWordsOf(document, line), isTitle: /^\s{0,3}#\s/.test(line.text) })));

/** The last heading at or before an offset. */
export function headingAt(document: Document, offset: number): Heading | undefined {
  const headings = headingsOf(document);
  return headings[indexAt(headings, offset)];
}

/** For each line, the list item that it hangs under, or else the line with a colon that introduces its list or code block. */
const parentsOf = memoize((document: Document): readonly (Line | undefined)[] => {
  const open: (Line | undefined)[] = [];
  return document.lines.map((line) => {
    if (line.kind === 'item') open[line.depth] = line;
    if (line.depth > 0) return open[isProse(line) ? line.depth - 1 : line.depth];
    if (line.kind !== 'text' && line.kind !== 'heading') return open[0];
    open[0] = line.kind === 'text' && /[:：][*\s]{0,4}$/.test(line.text.slice(-8)) ? line : undefined;
    return undefined;
  });
});

export function parentOf(document: Document, line: Line): Line | undefined {
  return parentsOf(document)[line.number - 1];
}

const headerRowsOf = memoize(({ lines }: Document): readonly (Line | undefined)[] => {
  let header: Line | undefined;
  return lines.map((line) => (header = line.kind === 'table' ? header ?? line : undefined));
});

/** The first row of the table that a line lies in. */
export function headerRowOf(document: Document, line: Line): Line | undefined {
  return line.kind === 'table' ? headerRowsOf(document)[line.number - 1] : undefined;
}

/** The words of the line that introduces this one with a colon, if there is one. */
export function leadInOf(document: Document, line: Line): string | undefined {
  const parent = parentOf(document, line);
  const words = parent && openingWordsOf(document, parent);
  return words?.endsWith(':') ? words : undefined;
}

/** The words of its lead-in, or else of its heading or of the line in bold that stands for one. */
export function nearestLabelOf(document: Document, line: Line): string | undefined {
  const label = labelOverLine(document, line);
  return leadInOf(document, line) ?? (label ? firstWordsOf(document, label, MAX_LABEL_UNITS) : headingAt(document, line.start)?.words);
}
