import { paragraphsOf, type Document, type Paragraph } from '../document/document';
import { memoize } from '../memoize';
import { clausesOf, mentionAt } from '../prose/mention';
import { openStateOf } from '../prose/openState';
import { headingsOf } from '../prose/outline';
import { MILESTONES, progressClaimsOf, type Milestone } from '../prose/progress';
import { cuesOf } from '../prose/scan';
import { termsOf } from '../prose/terms';
import { noteFieldsOf } from '../store/note';
import { indexAt, touches, type Span } from '../text/span';
import { HASH, isLabelledLog, isLogLabel } from './successLog';
import { framesOf, wordsIn } from './surroundings';
import { says, without } from './words';

const STATUS_MILESTONES: Readonly<Record<string, Milestone>> = {
  undeployed_at_capture: 'deployed', unpushed_at_capture: 'pushed', handover_unverified: 'verified',
};

/** With more statements than this between them, a log and a bare "not deployed yet" are about different work. */
const MAX_STATEMENTS_BETWEEN = 2;

/** The note says that some work has not reached a milestone. */
interface Unreached {
  readonly milestone: Milestone;
  /** The terms that name the work. None in a bare "not deployed yet". */
  readonly subject: readonly string[];
  /** Undefined for the note's status, which speaks of all of it. */
  readonly paragraph?: Paragraph;
}

function workTerms(document: Document, words: string): string[] {
  const cues = cuesOf(document);
  const bare = without([...MILESTONES, 'tally', 'success', 'check', 'recorded', 'logLabel', 'outstanding'], cues.without('stateFiller', cues.without('staging', words.replace(HASH, ' '))));
  return termsOf(cues, bare).filter((term) => !/^\d+$/.test(term));
}

/** The words of the span's own clause, or else those that lead up to it. */
function subjectAt(document: Document, span: Span): string[] {
  const { before, text, after } = mentionAt(document, span);
  const own = workTerms(document, `${clausesOf(before).at(-1) ?? ''} ${text} ${cuesOf(document).without('reason', clausesOf(after)[0] ?? '')}`);
  return own.length > 0 ? own : workTerms(document, before);
}

const unreachedOf = memoize((document: Document): readonly Unreached[] => {
  const paragraphs = paragraphsOf(document);
  const stated = [
    ...progressClaimsOf(document).filter(({ isReached }) => !isReached),
    ...openStateOf(document).flatMap((span) =>
      MILESTONES.filter((milestone) => cuesOf(document).has(milestone, wordsIn(document, span))).map((milestone) => ({ ...span, milestone }))),
  ];
  const status = STATUS_MILESTONES[noteFieldsOf(document).status ?? ''];
  return [
    ...status ? [{ milestone: status, subject: [] }] : [],
    ...stated.map((span) => ({ milestone: span.milestone, subject: subjectAt(document, span), paragraph: paragraphs[indexAt(paragraphs, span.start)] })),
  ];
});

/** The paragraphs that say something of their own, which logs and their labels do not. */
const statementsOf = memoize((document: Document): readonly Paragraph[] =>
  paragraphsOf(document).filter((paragraph) => !isLabelledLog(wordsIn(document, paragraph)) && !isLogLabel(wordsIn(document, paragraph))));

/** What a log is about: the statement that holds it or comes before it, what it hangs under, and the note's name. */
function contextOf(document: Document, log: Paragraph): Set<string> {
  const nearest = statementsOf(document)[indexAt(statementsOf(document), log.start)];
  const places = [...nearest && !touches(openStateOf(document), nearest) ? [nearest] : [], ...framesOf(document, log)];
  const names = [headingsOf(document).find(({ isTitle }) => isTitle)?.words, noteFieldsOf(document).name];
  return new Set(workTerms(document, [...places.map((place) => wordsIn(document, place)), ...names].join(' ')));
}

function isNear(document: Document, one: Span, other: Span): boolean {
  const statements = statementsOf(document);
  const [first, last] = [indexAt(statements, Math.min(one.start, other.start)) + 1, indexAt(statements, Math.max(one.start, other.start) - 1) + 1];
  return last - first <= MAX_STATEMENTS_BETWEEN && statements.slice(first, last).every(({ lines }) => lines[0].kind !== 'heading');
}

/** Whether the words, if they are about the same work, say that it has reached the milestone. */
function reportsReaching(document: Document, words: string, { milestone, paragraph }: Unreached): boolean {
  const cues = cuesOf(document);
  const isStaging = (text: string): boolean => cues.has('staging', text) && !says('deployed', text);
  if (milestone === 'pushed' || milestone === 'merged') return cues.has(milestone, words);
  const isElsewhere = isStaging(words) && !(paragraph && cues.has('staging', wordsIn(document, paragraph)));
  return !isElsewhere && (cues.has(milestone, words) || says('live', words));
}

function contradicts(document: Document, span: Span, unreached: Unreached, log: Paragraph, context: ReadonlySet<string>): boolean {
  const { subject, paragraph } = unreached;
  if (!reportsReaching(document, wordsIn(document, span), unreached)) return false;
  if (subject.length > 0) return subject.filter((term) => context.has(term)).length * 2 >= subject.length;
  if (!paragraph) return true;
  // A remark in a statement is about that statement's work, which a later item need not be.
  const isRemark = span.start > log.start || span.end < log.end;
  return isNear(document, paragraph, log) && (paragraph.start < log.start || !isRemark);
}

/** Any hash may be how unpushed or unmerged work is found, unless that work names its own or this one was pushed. */
function locates(document: Document, words: string, { milestone, paragraph }: Unreached): boolean {
  if (milestone !== 'pushed' && milestone !== 'merged' || words.search(HASH) < 0 || cuesOf(document).has(milestone, words)) return false;
  return !paragraph || wordsIn(document, paragraph).search(HASH) < 0;
}

/** The words are one side of a contradiction within the note, or may locate work that it calls unfinished. */
export function answersOpenState(document: Document, span: Span): boolean {
  const [paragraphs, unreached] = [paragraphsOf(document), unreachedOf(document)];
  const log = paragraphs[indexAt(paragraphs, span.start)];
  if (!log || unreached.length === 0) return false;
  const [words, context] = [wordsIn(document, span), contextOf(document, log)];
  return unreached.some((one) => locates(document, words, one) || contradicts(document, span, one, log, context));
}

const denialsOf = memoize((documents: readonly Document[]): ReadonlySet<string> => new Set(documents.flatMap(progressClaimsOf)
  .filter(({ isReached, isLocal }) => !isReached && !isLocal).map(({ milestone, subject }) => `${milestone} ${subject}`)));

/** The document's claims of progress that another file of its store denies. */
export function disputedClaims(document: Document, store: readonly Document[]): Span[] {
  return progressClaimsOf(document).filter(({ isReached, milestone, subject }) => isReached && denialsOf(store).has(`${milestone} ${subject}`));
}
