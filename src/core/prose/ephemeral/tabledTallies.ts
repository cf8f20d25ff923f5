import { lineAt, type Document } from '../../document/document';
import type { Line } from '../../document/lines';
import { memoizeByPart } from '../../memoize';
import type { Span } from '../../text/span';
import { withoutOrnaments } from '../labels';
import { headerRowOf, nearestLabelOf } from '../outline';
import { composedTextOf, cuesOf, findPattern, foldedTextOf, type Excerpt } from '../scan';

/** A cell that holds a count or a score, perhaps with the one character that Japanese, Chinese and Korean count with. */
const COUNT_CELL = /\| {0,40}\*{0,2}\d[\d,]{0,6}(?: ?\/ ?\d{1,5})? ?[\u4e00-\ud7a3]?(?=\*{0,2} {0,40}\|)/g;
const MAX_ROW_UNITS = 2000;

const cellsOf = memoizeByPart((document: Document, { start, end }: Line): readonly string[] =>
  composedTextOf(document, { start, end: Math.min(end, start + MAX_ROW_UNITS) }).split('|').map((cell) => withoutOrnaments(cell.trim())));

/** The cells of the table's header, and the one over a span. The first column only numbers the rows. */
function headersOver(document: Document, { start }: Span): { own: string; all: readonly string[] } | undefined {
  const line = lineAt(document, start);
  const header = headerRowOf(document, line);
  if (!header || header === line || start - line.start > MAX_ROW_UNITS) return undefined;
  const column = foldedTextOf(document).slice(line.start, start).split('|').length - 1;
  const all = cellsOf(document, header);
  return column > 1 ? { own: all[column] ?? '', all } : undefined;
}

/** Its column counts tests, or only says "Count" in a table that sums them up. Beside "Dev", "Tests" is an environment. */
function countsTests(document: Document, cell: Span): boolean {
  const [cues, headers] = [cuesOf(document), headersOver(document, cell)];
  if (!headers) return false;
  const isOfTests = cues.opens('testColumn', headers.own);
  if (!isOfTests && !cues.opens('countColumn', headers.own)) return false;
  const label = withoutOrnaments(nearestLabelOf(document, lineAt(document, cell.start)) ?? '');
  if (cues.has('boundBefore', label) || headers.all.some((header) => cues.opens('environmentColumn', header))) return false;
  return isOfTests || cues.has('testLabel', label.replace(/\)$/, '')) && cues.has('testing', label);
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
