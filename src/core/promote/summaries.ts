import * as l10n from '@vscode/l10n';
import { cuesFor } from '../language/cues';
import { isGuarded } from '../organize/clauses';
import { oneLine } from '../organize/noteText';
import { redactWordsOf } from '../secrets/inDocument';
import { factsOf, noteFieldsOf } from '../store/note';
import { underLabel } from './listShape';
import { entriesOf, type Excerpt, type Passage } from './passage';

const EXPLANATION = /^\s{0,20}\*{0,2}(?:Why|How to apply|理由)\*{0,2}[:：]/;
/** Word stems, and for Japanese each kanji and katakana word. */
const TERM = /[a-z\d]{3,5}(?<![a-z\d]{6})|\p{sc=Han}|[\p{sc=Katakana}ー]{2,20}/gu;
const MIN_SHARED_TERMS = 0.5;
const MAX_READ_UNITS = 2000;
const MAX_QUOTED_UNITS = 300;
/** An instruction file says as much of every rule in it. */
const NO_NEWS = /^status: ["']?rule["']?$/;

export function isExplanation(text: string): boolean {
  return EXPLANATION.test(text);
}

function isCoveredBy(summary: string, text: string): boolean {
  const known = text.normalize('NFKC').toLowerCase();
  const terms = summary.normalize('NFKC').toLowerCase().match(TERM) ?? [];
  return terms.filter((term) => known.includes(term)).length >= terms.length * MIN_SHARED_TERMS;
}

/** It only tells how the rule came about. */
function isNarration(body: string): boolean {
  return cuesFor(body).has('past', body.slice(0, MAX_READ_UNITS)) && !isGuarded(body.slice(0, MAX_READ_UNITS));
}

/** What the index entries of a note say after their link. */
function hooksOf(passage: Passage, note: Excerpt): string[] {
  return entriesOf(passage, note).map(({ document, linkEnd, end }) => oneLine(document.text.slice(linkEnd, end)).replace(/^[\s*_`—–―:：|→-]+/, ''));
}

/**
 * A note's description and index hook go when it does. They usually just sum it up. One that says what the body does not leads the
 * text, if it is a rule, open state or a limit, or if the body only tells a story.
 */
export function withSummaries(passage: Passage, note: Excerpt, body: string): string {
  const { description = '' } = noteFieldsOf(note.document);
  return [description, ...hooksOf(passage, note)].filter((summary) => summary !== '').reduce((text, summary) => {
    if (text === '' || isExplanation(text)) return `${summary}\n\n${text}`.trimEnd();
    if (isCoveredBy(summary, text)) return text;
    if (isGuarded(summary) || (text === body && isNarration(body))) return `${summary}\n\n${text}`;
    return cuesFor(summary).has('onlyLabel', summary) ? underLabel(summary.replace(/[.。]$/, ''), text) : text;
  }, body);
}

/** What goes with a deleted note and is not in the text that is `carried`: a description in other words, a status, other fields. */
export function leftBehindCautions({ document }: Excerpt, name: string, carried: string, secrets: readonly string[]): string[] {
  const { description = '' } = noteFieldsOf(document);
  const lost = [...isCoveredBy(description, carried) ? [] : [`description: ${description}`], ...factsOf(document).filter((fact) => !NO_NEWS.test(fact))];
  return lost.map((field) => l10n.t('{0} is deleted, and the rule does not take this along: {1}', name, redactWordsOf(document, field, secrets).slice(0, MAX_QUOTED_UNITS)));
}
