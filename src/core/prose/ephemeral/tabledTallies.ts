import { lineAt, type Document } from '../../document/document';
import type { Span } from '../../text/span';
import { withoutOrnaments } from '../labels';
import { headerRowOf, nearestLabelOf } from '../outline';
import { composedTextOf, cuesOf, findPattern, foldedTextOf, type Excerpt } from '../scan';

/** A cell that holds a count or a score, perhaps with the one character that Japanese, Chinese and Korean count with. */
const COUNT_CELL = /\| {0,40}\*{0,2}\d[\d,]{0,6}(?: ?\/ ?\d{1,5})? ?[\u4e00-\ud7a3]?(?=\*{0,2} {0,40}\|)/g;
const MAX_ROW_UNITS = 2000;

function columnLabelOf(document: Document, { start }: Span): string {
  const line = lineAt(document, start);
  const header = headerRowOf(document, line);
  if (!header || header === line || start - line.start > MAX_ROW_UNITS) return '';
  const column = foldedTextOf(document).slice(line.start, start).split('|').length - 1;
  // The first column numbers the rows.
  if (column <= 1) return '';
  return withoutOrnaments(composedTextOf(document, { start: header.start, end: Math.min(header.end, header.start + MAX_ROW_UNITS) }).split('|')[column]?.trim() ?? '');
}

/** Its column counts tests, or only says "Count" in a table that is about them. */
function countsTests(document: Document, cell: Span): boolean {
  const [cues, label] = [cuesOf(document), columnLabelOf(document, cell)];
  if (cues.opens('testColumn', label)) return true;
  return cues.opens('countColumn', label) && cues.has('testing', nearestLabelOf(document, lineAt(document, cell.start)) ?? '');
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
