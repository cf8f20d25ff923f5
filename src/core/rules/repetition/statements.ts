import { paragraphsOf, type Document } from '../../document/document';
import { findField } from '../../document/frontmatter';
import { cuesFor } from '../../language/cues';
import { reworded } from '../../language/reworded';
import { memoize, memoizeLasting } from '../../memoize';
import { mayBeForbidden } from '../../prose/forbiddingLabels';
import { isInstruction } from '../../prose/mood';
import { MILESTONES, subjectTerms } from '../../prose/progress';
import { cuesOf } from '../../prose/scan';
import { columnsOf } from '../../prose/sentences';
import { standingRulesOf } from '../../prose/standingRules';
import { within } from '../../prose/within';
import { noteFieldsOf } from '../../store/note';
import { textOf, type Span } from '../../text/span';
import { meanTheSame } from './sameMeaning';
import { sketchOf, type Sketch } from './sketch';
import { weightOf, wordingOf, type Wording } from './wording';

/** Something that a file says, and that another place could say again. */
export class Statement implements Span {
  constructor(
    readonly document: Document,
    /** `lead` is the first sentence of a longer paragraph, and `rule` another that is worded as a rule. */
    readonly kind: 'description' | 'paragraph' | 'lead' | 'rule',
    readonly start: number,
    readonly end: number,
    readonly sketch: Sketch,
    /** A bare list item under "Never:" or "## Don't" means the opposite of its words. */
    readonly isUnderProhibition: boolean,
  ) {}

  get text(): string {
    return this.kind === 'description' ? noteFieldsOf(this.document).description ?? '' : textOf(this.document.text, this);
  }
}

const MIN_UNITS = 8;
const SURELY_SUBSTANTIAL_UNITS = 60;
const MIN_WORDS = 3;
const MIN_WORDS_IN_LABEL = 5;
/** Longer passages count only as exact copies. */
const MAX_REWORDED_UNITS = 1500;
const MAX_LEAD_UNITS = 200;
const MAX_LEANING_UNITS = 100;
const MAX_STOCK_REASON_COLUMNS = 72;
const BARE_PATH = /^`?[\w.@-]{1,100}(?:\/[\w.@[\]()-]{0,100}){1,12}`?$/;
const FULL_STOP = /[.。]$/;
const SENTENCE_END = /\.(?<!\be\.g\.|\bi\.e\.|\bvs\.|\betc\.)\*{0,2}(?=\s)|。/;
const CLAUSE_END = /;\s|\s—\s|,?\sbecause\s/;
const BOLD_LABEL = /^\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：])\s{0,4}/;
const LINK = /\[\[[^[\]]{1,200}\]\]|\[[^[\]]{0,200}\]\([^()]{0,300}\.md\)/g;
/** A line that opens with a link is an index entry or a list of related notes, and one that ends in a colon only leads to the next. */
const POINTER = /^(?:[^[\n]{0,16}[:：]\*{0,2} ?|[*`]{0,2})\[(?![ x]\])|^`?[\w./-]{1,200}\.md\b/;

function leadOf(text: string): string {
  const ending = SENTENCE_END.exec(text.slice(0, MAX_LEAD_UNITS));
  const length = ending ? ending.index + ending[0].length : Infinity;
  return length + MIN_UNITS < text.length ? text.slice(0, length) : '';
}

/** A rule without the reason or the further advice that follows it. Empty where there is none, or where an exception follows. */
function openingClauseOf(document: Document, rule: string): string {
  const clauseEnd = CLAUSE_END.exec(rule.slice(0, MAX_LEAD_UNITS));
  if (!clauseEnd) return '';
  const [cues, clause] = [cuesOf(document), rule.slice(0, clauseEnd.index)];
  return isInstruction(cues, clause.replace(/[*`]/g, '')) && !cues.has('exception', cues.without('insistence', rule.slice(clauseEnd.index))) ? clause : '';
}

/** In the order of the text. Headings, tables, code, comments and struck-out text hold none. */
export const statementsOf = memoizeLasting((document: Document): readonly Statement[] => {
  const statements: Statement[] = [];
  const add = (kind: Statement['kind'], start: number, text: string, isUnderProhibition: boolean, end = start + text.length): void => {
    const sketch = text.length < MIN_UNITS ? undefined : sketchOf(comparedTextOf({ text, isUnderProhibition }));
    if (sketch) statements.push(new Statement(document, kind, start, end, sketch, isUnderProhibition));
  };
  const description = findField(document.frontmatter, 'description')?.valueSpan;
  if (description) add('description', description.start, noteFieldsOf(document).description ?? '', false, description.end);
  let isOpening = true;
  for (const paragraph of paragraphsOf(document)) {
    const { start, end, lines: [{ kind }] } = paragraph;
    const text = document.text.slice(start, end).trimEnd();
    if ((kind !== 'item' && kind !== 'text') || text.startsWith('~~') || POINTER.test(text) || leadsOn(text)) continue;
    const isUnderProhibition = mayBeForbidden(document, paragraph);
    add('paragraph', start, text, isUnderProhibition);
    const lead = isOpening || (kind === 'item' && (text.startsWith('**') || text.length <= MAX_LEAD_UNITS)) ? leadOf(text) : '';
    add('lead', start, lead, isUnderProhibition);
    for (const rule of within(standingRulesOf(document), { start, end })) {
      const words = textOf(document.text, rule).replace(BOLD_LABEL, '');
      for (const part of [words, openingClauseOf(document, words)]) {
        // "Never run it in production." means nothing without the sentence before it.
        const standsAlone = part !== '' && part !== text && part !== lead && !leadsOn(words) && !cuesOf(document).has('pointsBack', part);
        if (standsAlone) add('rule', rule.end - words.length, part, isUnderProhibition);
      }
    }
    isOpening = false;
  }
  // A grown array has room to spare.
  return statements.slice();
});

function leadsOn(text: string): boolean {
  return /[:：]\*{0,2}$/.test(text.slice(-3));
}

/** Under "Never:", "Commit without asking" is no leave to do so. */
function comparedTextOf({ text, isUnderProhibition }: Pick<Statement, 'text' | 'isUnderProhibition'>): string {
  return isUnderProhibition ? text : reworded(text);
}

export const wordsOf = memoize((statement: Statement): Wording => wordingOf(comparedTextOf(statement).slice(0, MAX_REWORDED_UNITS).replace(LINK, ' ')));

function forbidsInOwnWords(statement: Statement): boolean {
  const text = comparedTextOf(statement);
  return cuesFor(text).has('prohibition', text);
}

/** A language's prohibitions count too, so that one with no words in `WORD_ROLES` is never taken for its opposite. */
function isNegative(statement: Statement): boolean {
  return wordsOf(statement).negated !== undefined || forbidsInOwnWords(statement) || statement.isUnderProhibition;
}

export const isWordedAsRule = memoize(({ text }: Statement): boolean => {
  const opening = text.slice(0, MAX_LEAD_UNITS).normalize('NFKC').replace(/[*`]/g, '').replace(/\s+/g, ' ');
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
  if (kind === 'rule') return words >= MIN_WORDS;
  const isLabel = kind === 'lead' || /^\*\*[^*]+\*\*$|^[^a-z\x80-\uffff]+$/.test(text);
  return words >= (isLabel ? MIN_WORDS_IN_LABEL : minWords) || (words >= 1 && isWordedAsRule(statement));
}

/** A quick way to tell long near copies apart, before their words are read. */
function numbersIn({ text }: Statement): string {
  return text.match(/\d+/g)?.sort().join() ?? '';
}

export function sayTheSame(one: Statement, other: Statement, minWords = MIN_WORDS): boolean {
  if (one.text.replace(FULL_STOP, '') === other.text.replace(FULL_STOP, '')) {
    return isSubstantial(one, minWords) && (one.isUnderProhibition === other.isUnderProhibition || forbidsInOwnWords(one.isUnderProhibition ? one : other));
  }
  const longer = Math.max(one.text.length, other.text.length);
  if (longer > MAX_REWORDED_UNITS || longer > 3 * Math.min(one.text.length, other.text.length)) return false;
  if (longer > MAX_LEAD_UNITS && numbersIn(one) !== numbersIn(other)) return false;
  return meanTheSame(wordsOf(one), wordsOf(other)) && isNegative(one) === isNegative(other) && isSubstantial(one, minWords);
}
