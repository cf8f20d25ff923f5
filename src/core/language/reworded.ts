import { LANGUAGES } from './languages';

/** A longer text is copied, and not said again in other words. */
const MAX_UNITS = 200;
const MARKS_AND_WRAPS = /\*+|\s{2,}|[^\S ]/g;

/** A text that nothing applies to is given back as it is. */
function rewrite(text: string, kind: 'spellings' | 'rewordings'): string {
  const languages = text.length > MAX_UNITS ? [] : LANGUAGES.filter((language) => language[kind] && (language.script?.test(text) ?? true));
  if (languages.length === 0) return text;
  const plain = text.normalize('NFKC').replace(MARKS_AND_WRAPS, (marks) => (marks.startsWith('*') ? '' : ' '));
  let words = plain;
  for (const language of languages) for (const [pattern, replacement] of language[kind] ?? []) words = words.replace(pattern, replacement);
  return words === plain ? text : words;
}

/** The text with one word for each set of synonyms. */
export function respelled(text: string): string {
  return rewrite(text, 'spellings');
}

/** A respelled text in the usual form of what it says. */
export function reworded(text: string): string {
  return rewrite(text, 'rewordings');
}
