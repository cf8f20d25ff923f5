import type { Line } from './document/lines';
import { redactedLinesOf } from './secrets/inDocument';
import type { SourceFile } from './store/store';

export interface SearchMatch {
  readonly file: SourceFile;
  readonly line: Line;
  /** The line, with any secret masked and a long one shortened around the match. */
  readonly excerpt: string;
}

const EXCERPT_UNITS = 200;
/** The part of an excerpt that comes before the match. */
const LEAD_SHARE = 0.2;

/** Case, full-width forms and composed accents make no difference to a search. */
function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** Where the word starts in the text as written, which folding can make longer or shorter. */
function offsetOf(text: string, word: string): number {
  const folded = fold(text).indexOf(word);
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fold(text.slice(0, middle)).length < folded) low = middle + 1;
    else high = middle;
  }
  return low;
}

function excerptAround(text: string, word: string, units: number): string {
  if (text.length <= units) return text;
  const from = Math.max(0, Math.min(text.length - units, offsetOf(text, word) - Math.round(units * LEAD_SHARE)));
  const wholeCharacters = text.slice(from, from + units).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return (from > 0 ? '…' : '') + wholeCharacters + (from + units < text.length ? '…' : '');
}

/** The lines that hold every word of the query. `secrets` are values that other files show to be secrets. */
export function searchFile(file: SourceFile, query: string, secrets: readonly string[], excerptUnits = EXCERPT_UNITS): SearchMatch[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  const matches = (text: string): boolean => words.every((word) => text.includes(word));
  if (words.length === 0 || !matches(fold(file.document.text))) return [];
  const masked = redactedLinesOf(file.document, secrets);
  return file.document.lines.filter((line) => matches(fold(line.text)))
    .map((line) => ({ file, line, excerpt: excerptAround((masked[line.number - 1] ?? '').trim(), words[0] ?? '', excerptUnits) }));
}
