import { lineAt, type Document } from '../../document/document';
import type { Line } from '../../document/lines';
import { memoizeByPart } from '../../memoize';
import { textOf, type Span } from '../../text/span';
import { withoutOrnaments } from '../labels';
import { headerRowOf, nearestLabelOf } from '../outline';
import { composedTextOf, cuesOf, findPattern, foldedTextOf, type Excerpt } from '../scan';

/** A cell that holds a count or a score, perhaps with the one character that Japanese, Chinese and Korean count with. */
const COUNT_CELL = /\| {0,40}\*{0,2}\d[\d,]{0,6}(?: ?\/ ?\d{1,5})? ?[\u4e00-\ud7a3]?(?=\*{0,2} {0,40}\|)/g;
const MAX_ROW_UNITS = 2000;

const cellsOf = memoizeByPart((document: Document, { start, end }: Line): readonly string[] =>
  composedTextOf(document, { start, end: Math.min(end, start + MAX_ROW_UNITS) }).split('|').map((cell) => withoutOrnaments(cell.trim())));

/** Empty for the first column, which only numbers the rows. */
function headerOver(document: Document, { start }: Span): string {
  const line = lineAt(document, start);
  const header = headerRowOf(document, line);
  if (!header || header === line || start - line.start > MAX_ROW_UNITS) return '';
  const column = foldedTextOf(document).slice(line.start, start).split('|').length - 1;
  return column > 1 ? cellsOf(document, header)[column] ?? '' : '';
}

/** A bare number under "Tests" may be a port or a timeout, so it needs a header that says what it counts. */
function countsTests(document: Document, cell: Span): boolean {
  const [cues, header] = [cuesOf(document), headerOver(document, cell)];
  const [isTally, isOfTests, isCount] = (['tallyColumn', 'testColumn', 'countColumn'] as const).map((cue) => cues.opens(cue, header));
  if (!isTally && !isOfTests && !isCount) return false;
  const label = withoutOrnaments(nearestLabelOf(document, lineAt(document, cell.start)) ?? '').replace(/\)$/, '');
  if (cues.has('boundBefore', label) || cues.has('setting', label)) return false;
  const isBare = /^[\d,]+$/.test(textOf(foldedTextOf(document), cell));
  return isTally || !isBare && (isOfTests || cues.has('testLabel', label) && cues.has('testing', label));
}

/** The figures in a table that only their column shows to be tallies. */
export function tabledTallies(excerpt: Excerpt): Span[] {
  const { document } = excerpt;
  const text = foldedTextOf(document);
  return findPattern(excerpt, COUNT_CELL).map(({ start, end }) => {
    const cell = text.slice(start, end).trimEnd();
    return { start: start + cell.search(/\d/), end: start + cell.length };
  }).filter((cell) => countsTests(document, cell));
}
