import { LANGUAGES } from './languages';

/** A longer text is copied, and not said again in other words. */
const MAX_UNITS = 200;
const MARKS_AND_WRAPS = /\*+|\s{2,}|[^\S ]/g;

/** The text in the form that is compared. It is given back as it is where no language has another. */
export function reworded(text: string): string {
  if (text.length > MAX_UNITS) return text;
  const plain = text.normalize('NFKC').replace(MARKS_AND_WRAPS, (marks) => (marks.startsWith('*') ? '' : ' '));
  let words = plain;
  for (const { script, rewordings = [] } of LANGUAGES) {
    if (script?.test(plain) !== false) for (const [pattern, replacement] of rewordings) words = words.replace(pattern, replacement);
  }
  return words === plain ? text : words;
}
