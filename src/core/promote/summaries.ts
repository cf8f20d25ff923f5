import { paragraphsOf } from '../document/document';
import { isPassingMention } from '../edits/pointers';
import { isGuarded } from '../organize/clauses';
import { oneLine } from '../organize/noteText';
import { noteFieldsOf } from '../store/note';
import { spanAt } from '../text/span';
import type { Excerpt, Passage } from './passage';

const EXPLANATION = /^\s{0,20}\*{0,2}(?:Why|How to apply|理由)\*{0,2}[:：]/;
/** Word stems, and for Japanese each kanji and katakana word. */
const TERM = /[a-z\d]{3,5}(?<![a-z\d]{6})|\p{sc=Han}|[\p{sc=Katakana}ー]{2,20}/gu;
const MIN_SHARED_TERMS = 0.5;

function isCoveredBy(summary: string, text: string): boolean {
  const known = text.normalize('NFKC').toLowerCase();
  const terms = summary.normalize('NFKC').toLowerCase().match(TERM) ?? [];
  return terms.filter((term) => known.includes(term)).length >= terms.length * MIN_SHARED_TERMS;
}

/** What the index entries of a note say after their link. */
function hooksOf({ graph }: Passage, note: Excerpt): string[] {
  return (graph?.incoming(note) ?? []).flatMap(({ from, reference }) => {
    const entry = graph?.indexes().includes(from) ? spanAt(paragraphsOf(from.document), reference.start) : undefined;
    if (!entry || isPassingMention(from.document, reference)) return [];
    return [oneLine(from.document.text.slice(reference.end, entry.end)).replace(/^[\s*_`—–―:：|→-]+/, '')];
  });
}

/**
 * A note's description and index hook go when it does. They usually just sum it up, but where one states a rule or open
 * state that the body does not, or the body is a bare explanation, it leads the text.
 */
export function withSummaries(passage: Passage, note: Excerpt, body: string): string {
  const { description = '' } = noteFieldsOf(note.document);
  return [description, ...hooksOf(passage, note)].filter((summary) => summary !== '').reduce((text, summary) => {
    const isNeeded = text === '' || EXPLANATION.test(text) || (!isCoveredBy(summary, text) && isGuarded(summary));
    return isNeeded ? `${summary}\n\n${text}`.trimEnd() : text;
  }, body);
}
