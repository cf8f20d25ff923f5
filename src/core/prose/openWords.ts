import type { Document } from '../document/document';
import { memoize } from '../memoize';
import { isLessonNote } from '../store/note';
import type { Span } from '../text/span';
import { searchByParagraph } from './excerpt';
import { clauseOf, clausesOf, codeSpanOf, edgesOf, isInLinkTarget, isQuoted, isStruckOut, MAX_MENTIONS, mentionAt, type Mention } from './mention';
import { isInstruction } from './mood';
import { openListsOf } from './openLists';
import { headingAt } from './outline';
import { findCue, isInProse, joinSpans, type Excerpt } from './scan';
import { columnsOf } from './sentences';

type OpenCue = 'open' | 'looselyOpen' | 'impliedOpen' | 'faintlyOpen';

/** A status is short. The same words in a long clause are mostly part of an explanation. */
const MAX_LOOSE_CLAUSE_COLUMNS = 240;
const MAX_FAINT_CLAUSE_COLUMNS = 110;
/** Room for a word before a label: "Suggested next step:". */
const MAX_LABEL_LEAD_UNITS = 14;
const NEAR = 48;
const TICKED = /^\[x\]/i;
const TICKET = /#\d|\b[A-Z]{2,8}-\d/;
export const FULL_STOP = /[。.)]{1,2}$/;
const LABEL = /^[^:]{1,24}:/;

function isPartOfName(document: Document, span: Span): boolean {
  const [left, right] = edgesOf(document, span, 2);
  return /\w[-_/.]$|_$/.test(left) && /^[a-z]/i.test(document.text[span.start] ?? '') || /^(?:_|[-.][a-z])/i.test(right);
}

function isMeant(mention: Mention): boolean {
  const { cues, before, after } = mention;
  if (TICKED.test(before) || isStruckOut(mention) || isQuoted(mention) || isInLinkTarget(mention) || codeSpanOf(mention)) return false;
  return !cues.closes('closedBefore', before) && !cues.opens('closedAfter', after);
}

/** Lessons are full of "still" and "not", so weak words count there only in a short clause about work. */
function isInLesson({ document, cues, start, sentence }: Mention): boolean {
  const labels = [headingAt(document, start)?.words, LABEL.exec(sentence)?.[0]];
  return isLessonNote(document) || labels.some((label) => label !== undefined && cues.opens('ruleLabel', label));
}

function readsAsStatus(mention: Mention, cue: 'impliedOpen' | 'faintlyOpen'): boolean {
  const { cues, sentence } = mention;
  const clause = clauseOf(mention);
  const [isShort, namesWork] = [columnsOf(clause) <= MAX_FAINT_CLAUSE_COLUMNS, cues.has('work', clause) || TICKET.test(clause)];
  if (cue === 'faintlyOpen') return isShort && namesWork && !isInLesson(mention);
  return isInLesson(mention) ? isShort && namesWork : namesWork || columnsOf(sentence) <= MAX_FAINT_CLAUSE_COLUMNS;
}

/** A rule about unfinished work is not itself unfinished, but "Not deployed yet, so do not announce it" is. */
function isStated(mention: Mention, cue: OpenCue): boolean {
  const { cues, text, before, after, start, line } = mention;
  if ((cue === 'impliedOpen' || cue === 'faintlyOpen') && !readsAsStatus(mention, cue)) return false;
  if (text === '[ ]') return start === line.contentStart;
  if (!isMeant(mention) || cues.closes('formerState', after.replace(FULL_STOP, ''))) return false;
  if (text.endsWith(':')) return before.length <= MAX_LABEL_LEAD_UNITS || !/[a-z] $/i.test(before);
  if (cues.has('intended', after) || cues.has('listOfStates', mention.sentence)) return false;
  if (cues.opens('describedNoun', after) && !after.startsWith(' ')) return false;
  const lead = cues.without('leadUp', clausesOf(before).at(-1) ?? '');
  const rest = cues.without('consequence', after).split(/[,、:(;—]/, 1)[0] ?? '';
  if (cues.has('supposition', lead) || cues.has('supposedAfter', rest) || isInstruction(cues, `${lead}…${rest}`)) return false;
  const nearby = clauseOf({ ...mention, before: lead.slice(-NEAR), after: after.slice(0, NEAR) });
  return cue === 'open' || columnsOf(clauseOf(mention)) < MAX_LOOSE_CLAUSE_COLUMNS && !cues.has('behaviour', nearby);
}

function statedSpans(excerpt: Excerpt, cue: OpenCue): Span[] {
  const { document } = excerpt;
  // What is not read counts as open, since clean-ups must never remove open state.
  return findCue(excerpt, cue).filter((span, order) => order >= MAX_MENTIONS
    || isInProse(document, span) && !isPartOfName(document, span) && isStated(mentionAt(document, span), cue));
}

export function inOrder(...lists: (readonly Span[])[]): Span[] {
  return joinSpans(lists.flat(), (previous, next) => next.start <= previous.end);
}

/** The part of the open state whose words leave little doubt. */
export const plainOpenStateOf = searchByParagraph((excerpt) => statedSpans(excerpt, 'open'));

export const looseOpenStateOf = searchByParagraph((excerpt) => statedSpans(excerpt, 'looselyOpen'));

export const impliedOpenStateOf = searchByParagraph((excerpt) => statedSpans(excerpt, 'impliedOpen'));

export const faintOpenStateOf = searchByParagraph((excerpt) => statedSpans(excerpt, 'faintlyOpen'));

/** The open state that is worth pointing at: faint signs are left out, and a list of things to do counts once, by its label. */
export const openWordsOf = memoize((document: Document): readonly Span[] =>
  inOrder(plainOpenStateOf(document), looseOpenStateOf(document), openListsOf(document).map(({ label }) => label)));

/** The open state that needs no weighing: those words, and the items of those lists. */
export const statedOpenStateOf = memoize((document: Document): readonly Span[] =>
  inOrder(openWordsOf(document), openListsOf(document).flatMap(({ items }) => items)));
