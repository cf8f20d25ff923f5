const ROW = 128;
const MAX_STATES = 8192;
export const UNKNOWN = 0;
const DEAD = 1;
export const ROOT = 2;
const SPACE = 32;

/** The engine has too many kinds of string to keep `text.charCodeAt` quick. */
export function codeAt(text: string, index: number): number {
  return String.prototype.charCodeAt.call(text, index);
}

/** The next place at which a cue could start, which is never inside a word or a number. */
export function placeAfter(text: string, length: number, start: number): number {
  let next = start;
  let code = codeAt(text, start);
  while (code >= 48 && code <= 57) code = ++next < length ? codeAt(text, next) : 0;
  while (code >= 97 && code <= 122 || code === 95) code = ++next < length ? codeAt(text, next) : 0;
  return next === start || code === SPACE ? next + 1 : next;
}

/**
 * Remembers where each character led, as a table of states, so that openings that lead to no cue are passed over the next
 * time. This is the one loop that sees every character, so it touches nothing but numbers.
 */
export class DeadEnds<State extends object> {
  /** A character beyond ASCII spills into another state's row, so each cell holds its character beside the next state. */
  private readonly table = new Int32Array(MAX_STATES * ROW + 0x10000);
  private readonly numbers: Map<State | undefined, number>;

  constructor(root: State) {
    this.numbers = new Map([[undefined, DEAD], [root, ROOT]]);
  }

  /** The first place from `from` on that is not known to be a dead end, or else a place past the text. */
  skip(text: string, length: number, from: number): number {
    const { table } = this;
    let start = from;
    for (; start < length; start = placeAfter(text, length, start)) {
      let state = ROOT;
      for (let next = start; state > DEAD; next++) {
        const code = next < length ? codeAt(text, next) : 0;
        const cell = table[state * ROW + code] as number;
        state = cell >>> 16 === code ? cell & 0xffff : UNKNOWN;
      }
      if (state === UNKNOWN) break;
    }
    return start;
  }

  /**
   * A step that finds nothing by itself, from a state's number to the number that is returned. `to` is undefined where it leads
   * nowhere. A step from `UNKNOWN` is not kept, since `skip` never gets that far.
   */
  add(from: number, code: number, to: State | undefined): number {
    if (from === UNKNOWN) return UNKNOWN;
    const { numbers } = this;
    let next = numbers.get(to) ?? UNKNOWN;
    if (next === UNKNOWN && numbers.size + 1 < MAX_STATES) numbers.set(to, next = numbers.size + 1);
    this.table[from * ROW + code] = code << 16 | next;
    return next;
  }
}
