import type { Document } from '../document/document';
import { findField } from '../document/frontmatter';
import type { Cues } from '../language/cues';
import { memoize } from '../memoize';
import { noteFieldsOf } from '../store/note';
import type { Span } from '../text/span';
import { isTrueAtTheTime } from './atTheTime';
import { wholeOf } from './excerpt';
import { clauseOf, codeSpanOf, edgesOf, isInLinkTarget, isQuoted, isStruckOut, MAX_MENTIONS, mentionAt, type Mention } from './mention';
import { isInstruction } from './mood';
import { headingAt, headingsOf, openingWordsOf, parentOf } from './outline';
import { cuesOf, findCue, isInProse } from './scan';
import { sentenceAt, wordsOf } from './sentences';
import { termsOf } from './terms';

export const MILESTONES = ['deployed', 'pushed', 'merged', 'verified'] as const;

export type Milestone = (typeof MILESTONES)[number];

/** A statement that some work has, or has not, reached a milestone. The span is its sentence's words for that. */
export interface ProgressClaim extends Span {
  readonly milestone: Milestone;
  readonly isReached: boolean;
  /** The work and the place, as terms. Empty where it is simply the work that the note is about. */
  readonly subject: string;
  /** The subject is a section's heading, which says nothing outside this note. */
  readonly isLocal: boolean;
}

const MAX_SUBJECT_TERMS = 16;
const MAX_SUBJECT_UNITS = 100;
export const DATE = /20\d\d[-/.年]\d\d?[-/.月]\d\d?|\b\d\d?[/月]\d\d?\b/g;
const NOISE = new RegExp(String.raw`^\s{0,8}description:|\]\([^)]{0,200}\)|\([^()]{0,120}\)|${DATE.source}|\b(?=[a-f]{0,39}\d)[0-9a-f]{7,40}\b|\[[ x]\]`, 'g');

function isReached({ cues, text, before, after }: Mention): boolean | undefined {
  if (cues.opens('unreached', text) || cues.closes('notBefore', before) || cues.opens('notAfter', after)) return false;
  if (cues.closes('plannedBefore', before)) return undefined;
  return cues.opens('reached', text) || cues.closes('doneBefore', before) || cues.opens('doneAfter', after) ? true : undefined;
}

function isStated(mention: Mention): boolean {
  const { cues, before, after } = mention;
  const ownWords = clauseOf({ ...mention, after: after.split(/[,、(]/, 1)[0] ?? '' });
  if (isInstruction(cues, ownWords) || cues.has('supposition', ownWords) || /^\[ \]/.test(before) || after.endsWith('?')) return false;
  return !codeSpanOf(mention) && !isQuoted(mention) && !isStruckOut(mention) && !isInLinkTarget(mention) && !isTrueAtTheTime(mention);
}

export function subjectTerms(cues: Cues, words: string): string[] {
  const bare = [...MILESTONES, 'staging', 'stateFiller'] as const;
  return termsOf(cues, bare.reduce((rest, cue) => cues.without(cue, rest), words.replace(NOISE, ' ')));
}

export function titleTerms(document: Document): string[] {
  const title = headingsOf(document).find(({ isTitle }) => isTitle)?.words ?? noteFieldsOf(document).name ?? '';
  return subjectTerms(cuesOf(document), title);
}

/** The words that may name the work, nearest first: in the sentence, earlier in the line, in the list item above. */
export function* subjectPlaces(mention: Mention): Generator<string> {
  const { document, cues, line, before, after, start } = mention;
  yield before;
  if (cues.opens('object', after)) yield cues.without('circumstance', after.split(/[,.;(—]/, 1)[0] ?? '');
  yield wordsOf(document, { start: Math.max(line.contentStart, start - MAX_SUBJECT_UNITS), end: start });
  const parent = parentOf(document, line);
  if (parent) yield openingWordsOf(document, parent);
}

function subjectOf(mention: Mention): { terms: string[]; isLocal: boolean } {
  for (const words of subjectPlaces(mention)) {
    const terms = subjectTerms(mention.cues, words);
    if (terms.length > 0) return { terms, isLocal: false };
  }
  const heading = headingAt(mention.document, mention.start);
  const terms = heading && !heading.isTitle ? subjectTerms(mention.cues, heading.words) : [];
  if (terms.length > 0) return { terms, isLocal: true };
  return { terms: heading?.isTitle ? subjectTerms(mention.cues, heading.words) : titleTerms(mention.document), isLocal: false };
}

/** The span widened over the words that deny or confirm it, where they stand right beside it. */
function withVerdict({ document, start, end }: Mention): Span {
  const [left, right] = edgesOf(document, { start, end }, 12);
  const [lead = '', trail = ''] = [/(?:\bnot (?:yet )?|[未已미])$/i.exec(left)?.[0], /^(?:済み?|完了|はまだ)/.exec(right)?.[0]];
  return { start: start - lead.length, end: end + trail.length };
}

function claimAt(document: Document, span: Span, milestone: Milestone): ProgressClaim[] {
  if (!isInProse(document, span) || /[-_]$/.test(edgesOf(document, span, 1)[0])) return [];
  if (span.start - sentenceAt(document, span.start).start > MAX_SUBJECT_UNITS) return [];
  const mention = mentionAt(document, span);
  const { cues, before, after } = mention;
  const reached = isReached(mention);
  if (reached === undefined || !isStated(mention)) return [];
  const { terms, isLocal } = subjectOf(mention);
  const phrase = `${before.split(/[,、;]/).at(-1)} ${after.split(/[,、;]/, 1)[0]}`;
  const place = milestone !== 'merged' && cues.has('staging', phrase) ? ['(staging)'] : [];
  if (terms.length > MAX_SUBJECT_TERMS) return [];
  return [{ ...withVerdict(mention), milestone, isReached: reached, subject: [...terms, ...place].join(' '), isLocal: isLocal || terms.length === 0 }];
}

/** `status: deployed` speaks of the note's work as a whole. */
function statusClaimOf(document: Document): ProgressClaim[] {
  const field = findField(document.frontmatter, 'status');
  if (!field || noteFieldsOf(document).status !== 'deployed') return [];
  const terms = titleTerms(document);
  return [{ ...field.valueSpan, milestone: 'deployed', isReached: true, subject: terms.join(' '), isLocal: terms.length === 0 }];
}

/** What a document says is or is not deployed, pushed, merged or verified. */
export const progressClaimsOf = memoize((document: Document): readonly ProgressClaim[] =>
  statusClaimOf(document).concat(MILESTONES.flatMap((milestone) =>
    findCue(wholeOf(document), milestone).slice(0, MAX_MENTIONS).flatMap((span) => claimAt(document, span, milestone)))));
