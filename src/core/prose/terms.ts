import type { Cues } from '../language/cues';

/** Han has no spaces to tell its words by, so each character is a term. */
const TERM = /[一-鿿]|[ァ-ヺー]+|[가-힣]+|[0-9a-zÀ-ɏͰ-ӿ]+/g;

/** What a few words are about, in a form that does not depend on their order, case or inflection. */
export function termsOf(cues: Cues, words: string): string[] {
  const terms = cues.without('filler', words.normalize('NFC')).match(TERM) ?? [];
  return [...new Set(terms.map((term) => (term.length > 3 ? cues.withoutEnding('inflection', term) : term)))].sort();
}
