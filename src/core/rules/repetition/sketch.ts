import { WORD_ROLES } from '../../language/languages';

/**
 * A MinHash of a text's words: two sketches agree in about as many places as the texts share words.
 * The last place stands for the words with digits in them, which have to be the same. Each place is one UTF-16 unit,
 * since a string takes a third of the room of an array.
 */
export type Sketch = string;

export const SKETCH_SIZE = 16;
/** People reword a sentence or two. A longer passage is copied and touched up, so one of its ends finds it. */
const MAX_SKETCHED_UNITS = 200;
const END_UNITS = 32;
/** Combining marks, Hangul in parts, and full- or half-width forms. */
const UNNORMALIZED = /[\u0300-\u036f]|[\u1100-\u11ff]|[\u3099-\u309a]|[\uff10-\uff9f]/;
const STEM_LETTERS = 3;
const MIN_WORDS = 2;
const UNIT_BITS = 16;
/** Small enough for the engine to keep as integers. */
const MASK = 0x3fffffff;
const BLANK: readonly number[] = [...Array.from({ length: SKETCH_SIZE }, () => MASK), 0];

const NONE = 0, LETTER = 1, HAN = 2, KATAKANA = 3, HANGUL = 4;

/** The script of each UTF-16 unit in lower-case text. */
const SCRIPTS = new Uint8Array(0x10000)
  .fill(LETTER, 0x30, 0x3a).fill(LETTER, 0x61, 0x7b).fill(LETTER, 0xc0, 0x2000)
  .fill(KATAKANA, 0x30a1, 0x30fb).fill(KATAKANA, 0x30fc, 0x30fd)
  .fill(HAN, 0x3400, 0xa000)
  .fill(HANGUL, 0xac00, 0xd7a4);

function extend(hash: number, code: number): number {
  return (Math.imul(hash, 31) + code) & MASK;
}

function hashOf(word: string): number {
  return [...word].reduce((hash, letter) => extend(hash, letter.charCodeAt(0)), 0);
}

/** `don`, `t` and the single characters of Chinese and Japanese cues are what this coarse reading makes of the listed words. */
const SKIPPED = new Set([...WORD_ROLES.keys(), 'don', 't'].flatMap((word) => [word, ...word.match(/[\u3005\u3400-\u9fff]/g) ?? []]).map(hashOf));

function addWord(sketch: number[], stem: number): void {
  let hash = Math.imul(stem ^ (stem >>> 7), 0x9e3779b1);
  for (let place = 0; place < SKETCH_SIZE; place++) {
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + place | 0;
    if (hash >>> 2 < (sketch[place] as number)) sketch[place] = hash >>> 2;
  }
}

/** White space is passed over, so that wrapping makes no difference. */
function hashOfEnd(text: string, from: number, step: 1 | -1): number {
  const { length } = text;
  let hash = 0;
  for (let index = from, taken = 0; taken < END_UNITS && index >= 0 && index < length; index += step) {
    const code = String.prototype.charCodeAt.call(text, index);
    if (code <= 32) continue;
    hash = extend(hash, code);
    taken++;
  }
  return hash;
}

function sketchOfEnds(text: string): Sketch {
  const head = hashOfEnd(text, 0, 1), tail = hashOfEnd(text, text.length - 1, -1);
  const sketch = BLANK.slice();
  for (let place = 0; place < SKETCH_SIZE; place++) sketch[place] = (place < SKETCH_SIZE / 2 ? head : tail) >>> (place % 2) * UNIT_BITS;
  return String.fromCharCode(...sketch);
}

/** Undefined for a text of too few words. Every note passes through here, so it works on character codes and builds no words. */
export function sketchOf(written: string): Sketch | undefined {
  if (written.length > MAX_SKETCHED_UNITS) return sketchOfEnds(written);
  const text = (UNNORMALIZED.test(written) ? written.normalize('NFKC') : written).toLowerCase();
  const sketch = BLANK.slice();
  const { length } = text;
  let words = 0;
  for (let index = 0; index < length;) {
    const start = index;
    // The engine has too many kinds of string to keep `text.charCodeAt` quick.
    let code = String.prototype.charCodeAt.call(text, index++);
    const script = SCRIPTS[code];
    if (script === NONE) continue;
    const stemEnd = start + (script === HANGUL ? 2 : STEM_LETTERS);
    let whole = code, stem = code, hasDigit = code <= 57;
    for (; script !== HAN && index < length && SCRIPTS[code = String.prototype.charCodeAt.call(text, index)] === script; index++) {
      whole = extend(whole, code);
      if (index < stemEnd) stem = whole;
      if (code <= 57) hasDigit = true;
    }
    if (SKIPPED.has(whole)) continue;
    if (hasDigit) sketch[SKETCH_SIZE] = ((sketch[SKETCH_SIZE] as number) + Math.imul(whole, whole)) & MASK;
    addWord(sketch, stem);
    words++;
  }
  return words < MIN_WORDS ? undefined : String.fromCharCode(...sketch);
}
