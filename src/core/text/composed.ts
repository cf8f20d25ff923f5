/** A voicing mark or a Hangul vowel that stands by itself, as in text that was pasted from a macOS file name or a PDF. */
const DETACHED = /[\u3099\u309a\u1161-\u1175]/;
const SYLLABLE = /[^\u3099\u309a\u1161-\u11ff][\u3099\u309a\u1161-\u11ff]{0,2}|[^]/g;

export function isDecomposed(text: string): boolean {
  return DETACHED.test(text);
}

/** The text with each kana and Hangul syllable as one character, and for each offset in it, its end included, the offset as written. */
export function compose(written: string): { text: string; offsets: Uint32Array } {
  const offsets = new Uint32Array(written.length + 1);
  let length = 0;
  const text = written.replace(SYLLABLE, (syllable, start: number) => {
    const joined = syllable.length > 1 ? syllable.normalize() : syllable;
    const kept = joined.length === 1 ? joined : syllable;
    for (let unit = 0; unit < kept.length; unit++) offsets[length++] = start + unit;
    return kept;
  });
  offsets[length] = written.length;
  return { text, offsets };
}

/** A pattern's alternatives, and again those that are spelled otherwise once decomposed. None may hold a `|` of its own. */
export function inEitherForm(alternatives: string): string {
  return [...new Set([...alternatives.split('|'), ...alternatives.normalize('NFD').split('|')])].join('|');
}
