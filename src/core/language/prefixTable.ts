import { keyOf, LAST_FOLDED_CODE, ROOT, type PrefixGraph } from './prefixGraph';

/** Row 0 stands for a cell that is not worked out yet. No cue starts inside a word or a number. */
const [UNKNOWN, BETWEEN_WORDS, IN_WORD, IN_NUMBER] = [0, 1, 2, 3];
const FIRST_ROWS = 256;
/** Real notes need under half of these. A table that odd text has filled starts afresh. */
const MAX_ROWS = 16_384;
/** So that a run of digits or spaces cannot add rows without end. */
const MAX_LENGTH = 32;
const WORD_CHARACTERS = 'abcdefghijklmnopqrstuvwxyz_0 ';

/** What the last `length` characters may be the start of. `shorter` is the row for the next later start that is still alive. */
interface Row {
  readonly state: number;
  /** The patterns to try from that start. */
  readonly patterns: readonly number[] | undefined;
  readonly length: number;
  /** As in a cell. */
  readonly shorter: number;
}

function placeAfter(code: number): number {
  return code >= 48 && code <= 57 ? IN_NUMBER : code >= 97 && code <= 122 || code === 95 ? IN_WORD : BETWEEN_WORDS;
}

/** Tells where in a text each pattern is worth trying: an Aho-Corasick automaton over their prefixes, built only where texts lead. */
export class PrefixTable {
  /** Column 0 is for every character that no pattern names. */
  private readonly columns = new Uint16Array(0x10000);
  private readonly width: number;
  private rows: Row[] = [];
  /** For each row and column, the number of the next row, negated where there are patterns to try. */
  private cells = new Int16Array();
  private row = BETWEEN_WORDS;

  constructor(private readonly graph: PrefixGraph, private readonly maxRows = MAX_ROWS) {
    const { columns } = this;
    let width = 1;
    const keys = WORD_CHARACTERS + graph.keys;
    for (let index = 0; index < keys.length; index++) columns[keys.charCodeAt(index)] ||= width++;
    for (let code = 0; code <= LAST_FOLDED_CODE; code++) columns[code] = columns[keyOf(code)] as number;
    this.width = width;
    this.clear();
  }

  search(text: string, visit: (pattern: number, start: number) => void): void {
    this.row = BETWEEN_WORDS;
    for (let index = 0; (index = this.skip(text, text.length, index)) < text.length; index++) {
      if (this.rows.length > this.maxRows) this.clear();
      const cell = this.step(this.row, text.charCodeAt(index));
      this.row = Math.abs(cell);
      for (let found = cell; found < 0;) {
        const { patterns, length, shorter } = this.rows[-found] as Row;
        if (patterns) for (const pattern of patterns) visit(pattern, index + 1 - length);
        found = shorter;
      }
    }
  }

  /** Reads on to a cell that is unknown or has patterns to try. This is the one loop that sees every character, so it touches only numbers. */
  private skip(text: string, length: number, from: number): number {
    const { cells, columns, width } = this;
    let { row } = this;
    let index = from;
    for (; index < length; index++) {
      // The engine has too many kinds of string to keep `text.charCodeAt` quick.
      const cell = cells[row * width + (columns[String.prototype.charCodeAt.call(text, index)] as number)] as number;
      if (cell <= UNKNOWN) break;
      row = cell;
    }
    this.row = row;
    return index;
  }

  private step(from: number, code: number): number {
    const index = from * this.width + (this.columns[code] as number);
    const known = this.cells[index] as number;
    if (known !== UNKNOWN) return known;
    const row = this.rows[from] as Row;
    const place = placeAfter(code);
    const isInside = from === IN_NUMBER ? place !== BETWEEN_WORDS : from === IN_WORD && place === IN_WORD;
    const shorter = row.length > 0 ? this.step(Math.abs(row.shorter), code) : place;
    const state = isInside || row.length === MAX_LENGTH ? undefined : this.graph.follow(row.state, keyOf(code));
    if (state === undefined) return (this.cells[index] = shorter);
    const length = row.length + 1;
    const patterns = length < MAX_LENGTH ? this.graph.undecidedAt(state) : this.graph.aliveAt(state);
    const cell = this.add({ state, patterns, length, shorter });
    return (this.cells[index] = cell);
  }

  private add(row: Row): number {
    const number = this.rows.push(row) - 1;
    if (number * this.width >= this.cells.length) {
      const cells = new Int16Array(2 * this.cells.length);
      cells.set(this.cells);
      this.cells = cells;
    }
    return row.shorter < 0 || row.patterns ? -number : number;
  }

  /** Keeps only the rows of the starts that are alive. */
  private clear(): void {
    const alive: Row[] = [];
    for (; this.row > IN_NUMBER; this.row = Math.abs((alive[0] as Row).shorter)) alive.unshift(this.rows[this.row] as Row);
    this.rows = Array.from({ length: IN_NUMBER + 1 }, () => ({ state: ROOT, patterns: undefined, length: 0, shorter: UNKNOWN }));
    this.cells = new Int16Array(FIRST_ROWS * this.width);
    for (const row of alive) this.row = Math.abs(this.add({ ...row, shorter: this.row }));
  }
}
