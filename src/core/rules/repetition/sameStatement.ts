import { cuesFor } from '../../language/cues';
import { respelled, reworded } from '../../language/reworded';
import { memoize } from '../../memoize';
import { isInstruction } from '../../prose/mood';
import { MILESTONES, subjectTerms } from '../../prose/progress';
import { columnsOf } from '../../prose/sentences';
import { differInScope, meanTheSame } from './sameMeaning';
import { BOLD_LABEL, MAX_LEAD_UNITS, plainWordsOf, type Statement } from './statements';
import { pointOppositeWays, tiesOf, type Tie } from './ties';
import { weightOf, wordingOf, type Wording } from './wording';

const SURELY_SUBSTANTIAL_UNITS = 60;
const MIN_WORDS = 3;
const MIN_WORDS_IN_LABEL = 5;
/** Longer passages count only as exact copies. */
const MAX_REWORDED_UNITS = 1500;
const MAX_LEANING_UNITS = 100;
const MAX_STOCK_REASON_COLUMNS = 72;
const BARE_PATH = /^`?[\w.@-]{1,100}(?:\/[\w.@[\]()-]{0,100}){1,12}`?$/;
const FULL_STOP = /[.。]$/;
const LINK = /\[\[[^[\]]{1,200}\]\]|\[[^[\]]{0,200}\]\([^()]{0,300}\.md\)/g;

function comparedTextOf({ text, kind }: Statement): string {
  return kind === 'reworded' ? reworded(respelled(text)) : respelled(text);
}

function ownTextOf(statement: Statement): string {
  return comparedTextOf(statement).slice(0, MAX_REWORDED_UNITS).replace(LINK, ' ');
}

export const wordsOf = memoize((statement: Statement): Wording => wordingOf(ownTextOf(statement)));

export const tiesIn = memoize((statement: Statement): readonly Tie[] => tiesOf(ownTextOf(statement)));

function forbidsInOwnWords(statement: Statement): boolean {
  const text = comparedTextOf(statement);
  return cuesFor(text).has('prohibition', text);
}

/** A language's prohibitions count too, so that one with no words in `WORD_ROLES` is never taken for its opposite. */
function isNegative(statement: Statement): boolean {
  return wordsOf(statement).negated !== undefined || forbidsInOwnWords(statement) || statement.isUnderProhibition;
}

export const isWordedAsRule = memoize(({ text }: Statement): boolean => {
  const opening = plainWordsOf(text.slice(0, MAX_LEAD_UNITS).normalize('NFKC'));
  return isInstruction(cuesFor(opening), opening);
});

/** A status with no subject, a short reason or a bare path is about its own note's work, however many notes word theirs alike. */
const leansOnItsNote = memoize(({ text }: Statement): boolean => {
  if (text.length > MAX_LEANING_UNITS) return false;
  const [cues, words] = [cuesFor(text), text.normalize('NFKC').replaceAll('*', '')];
  if (BARE_PATH.test(words) || BOLD_LABEL.test(text) && cues.opens('historyLabel', words) && columnsOf(text) <= MAX_STOCK_REASON_COLUMNS) return true;
  if (BOLD_LABEL.test(text) && cues.opens('ruleLabel', words) && cues.has('pointsBack', words)) return true;
  return MILESTONES.some((milestone) => cues.has(milestone, words)) && subjectTerms(cues, words).length === 0
    && !isInstruction(cues, words) && !cues.has('condition', words);
});

/** "**Checked by hand.**" heads many a paragraph, and is a label rather than a lesson. */
function isSubstantial(statement: Statement, minWords: number): boolean {
  const { text, kind } = statement;
  if (leansOnItsNote(statement)) return false;
  if (text.length > SURELY_SUBSTANTIAL_UNITS && !text.startsWith('[')) return true;
  const words = weightOf([...wordsOf(statement).content].filter((stem) => !/^\d/.test(stem)));
  if (kind === 'rule' || kind === 'clause' || kind === 'reworded') return words >= MIN_WORDS;
  const isLabel = kind === 'lead' || /^\*\*[^*]+\*\*$|^[^a-z\x80-\uffff]+$/.test(text);
  return words >= (isLabel ? MIN_WORDS_IN_LABEL : minWords) || (words >= 1 && isWordedAsRule(statement));
}

/** A quick way to tell long near copies apart, before their words are read. */
function numbersIn({ text }: Statement): string {
  return text.match(/\d+/g)?.sort().join() ?? '';
}

/** The one that stands under a prohibition, where the other does not. */
function soleLabelledOf(one: Statement, other: Statement): Statement | undefined {
  if (one.isUnderProhibition === other.isUnderProhibition) return undefined;
  return one.isUnderProhibition ? one : other;
}

export function sayTheSame(one: Statement, other: Statement, minWords = MIN_WORDS): boolean {
  const labelled = soleLabelledOf(one, other);
  if (one.text.replace(FULL_STOP, '') === other.text.replace(FULL_STOP, '')) {
    return isSubstantial(one, minWords) && (!labelled || forbidsInOwnWords(labelled));
  }
  const longer = Math.max(one.text.length, other.text.length);
  if (longer > MAX_REWORDED_UNITS || longer > 3 * Math.min(one.text.length, other.text.length)) return false;
  if (longer > MAX_LEAD_UNITS && numbersIn(one) !== numbersIn(other)) return false;
  // Under "Never:", "Push without asking" has one negation more than its words.
  if (labelled && wordsOf(labelled).negated && !forbidsInOwnWords(labelled)) return false;
  // The usual form has words that nobody wrote, which would count as shared.
  if ((one.kind === 'reworded' || other.kind === 'reworded') && differInScope(wordsOf(one), wordsOf(other))) return false;
  return meanTheSame(wordsOf(one), wordsOf(other)) && isNegative(one) === isNegative(other) && isSubstantial(one, minWords)
    && !pointOppositeWays(tiesIn(one), tiesIn(other));
}
