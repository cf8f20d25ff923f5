import type { Document } from '../document/document';
import { contains, type Span } from '../text/span';
import { searchByParagraph } from './excerpt';
import { clauseOf, codeSpanOf, edgesOf, isInLinkTarget, isQuoted, isStruckOut, MAX_MENTIONS, mentionAt, type Mention } from './mention';
import { isInstruction } from './mood';
import { findCue, isInProse, joinSpans, type Excerpt } from './scan';
import { columnsOf } from './sentences';

/** A status is short. The same words in a long clause are mostly part of an explanation. */
const MAX_LOOSE_CLAUSE_COLUMNS = 240;
const NEAR = 48;
const TICKED = /^\[x\]/i;

function isPartOfName(document: Document, span: Span): boolean {
  const [left, right] = edgesOf(document, span, 2);
  return /\w[-_/.]$|_$/.test(left) && /^[a-z]/i.test(document.text[span.start] ?? '') || /^(?:_|[-.][a-z])/i.test(right);
}

function isMeant(mention: Mention): boolean {
  const { cues, before, after } = mention;
  if (TICKED.test(before) || isStruckOut(mention) || isQuoted(mention) || isInLinkTarget(mention) || codeSpanOf(mention)) return false;
  return !cues.closes('closedBefore', before) && !cues.opens('closedAfter', after);
}

/** A rule about unfinished work is not itself unfinished, but "Not deployed yet, so do not announce it" is. */
function isStated(mention: Mention, isLoose: boolean): boolean {
  const { cues, text, before, after, start, line } = mention;
  if (text === '[ ]') return start === line.contentStart;
  if (!isMeant(mention)) return false;
  if (text.endsWith(':')) return !/[a-z] $/i.test(before);
  if (cues.has('intended', after)) return false;
  const ownWords = clauseOf({ ...mention, after: cues.without('consequence', after).split(/[,、:(]/, 1)[0] ?? '' });
  if (isInstruction(cues, ownWords.replace(text, '…')) || cues.has('supposition', ownWords)) return false;
  const nearby = clauseOf({ ...mention, before: before.slice(-NEAR), after: after.slice(0, NEAR) });
  return !isLoose || columnsOf(clauseOf(mention)) < MAX_LOOSE_CLAUSE_COLUMNS && !cues.has('behaviour', nearby);
}

function statedSpans(excerpt: Excerpt, cue: 'open' | 'looselyOpen'): Span[] {
  const { document } = excerpt;
  // What is not read counts as open, since clean-ups must never remove open state.
  return findCue(excerpt, cue).filter((span, order) => order >= MAX_MENTIONS
    || isInProse(document, span) && !isPartOfName(document, span) && isStated(mentionAt(document, span), cue === 'looselyOpen'));
}

/** The part of the open state whose words leave little doubt. */
export const plainOpenStateOf = searchByParagraph((excerpt) => statedSpans(excerpt, 'open'));

/** The words that say that work is unfinished: not deployed, unverified, partial, blocked, awaiting approval. In order. */
export const openStateOf = searchByParagraph((excerpt) => {
  const plain = plainOpenStateOf(excerpt.document).filter((span) => contains(excerpt, span));
  const spans = [...plain, ...statedSpans(excerpt, 'looselyOpen')].sort((one, other) => one.start - other.start);
  return joinSpans(spans, (previous, next) => next.start <= previous.end);
});
