import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import stringWidth from 'string-width';

const isForced = Boolean(process.env.FORCE_COLOR) && process.env.FORCE_COLOR !== '0';

/** Given anything but a boolean, picocolors colours piped output under CI, and always on Windows. A pipe's `isTTY` is undefined. */
export const colors = picocolors.createColors(Boolean(!process.env.NO_COLOR && (isForced || (process.stdout.isTTY && process.env.TERM !== 'dumb'))));

const NOT_ASCII = /[^ -~]/;
// eslint-disable-next-line no-control-regex -- these are what it is there to find
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Shows control and direction characters as escapes, so that a note cannot drive the terminal. */
export function plain(text: string): string {
  if (text.search(CONTROLS) < 0) return text;
  return text.replaceAll('\r\n', '\n').replace(CONTROLS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const knownWidths = new Map<string, number>();

/** `stringWidth` is slow to load and to run. Most cells are plain ASCII, and the others repeat. */
function widthOf(cell: string): number {
  if (!NOT_ASCII.test(cell)) return cell.length;
  const uncolored = stripVTControlCharacters(cell);
  if (!NOT_ASCII.test(uncolored)) return uncolored.length;
  const width = knownWidths.get(uncolored) ?? stringWidth(uncolored);
  knownWidths.set(uncolored, width);
  return width;
}

/** Pads the cells into columns, counting wide characters as two. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const cellWidths = rows.map((cells) => cells.slice(0, -1).map(widthOf));
  const columnWidths: number[] = [];
  for (const widths of cellWidths) widths.forEach((width, column) => (columnWidths[column] = Math.max(columnWidths[column] ?? 0, width)));
  return rows.map((cells, row) => cells.map((cell, column) => {
    const width = cellWidths[row]?.[column];
    return width === undefined ? cell : cell + ' '.repeat((columnWidths[column] ?? 0) - width);
  }).join('  ').trimEnd());
}
