import type { Document } from '../document/document';
import { memoize } from '../memoize';
import { openStateOf } from '../prose/openState';
import { progressClaimsOf, type Milestone } from '../prose/progress';
import { cuesOf } from '../prose/scan';
import { noteFieldsOf } from '../store/note';
import type { Span } from '../text/span';
import { HASH } from './successLog';
import { firstFailureOf, wordsIn } from './surroundings';
import { says } from './words';

const MILESTONES: readonly Milestone[] = ['deployed', 'pushed', 'merged', 'verified'];
const STATUS_MILESTONES: Readonly<Record<string, Milestone>> = {
  undeployed_at_capture: 'deployed', unpushed_at_capture: 'pushed', handover_unverified: 'verified',
};

/** The milestones that the note says some work has not reached. */
const unreachedOf = memoize((document: Document): readonly Milestone[] => MILESTONES.filter((milestone) =>
  STATUS_MILESTONES[noteFieldsOf(document).status ?? ''] === milestone
  || progressClaimsOf(document).some((claim) => claim.milestone === milestone && !claim.isReached)
  || openStateOf(document).some((span) => cuesOf(document).has(milestone, wordsIn(document, span)))));

/** The words may be one side of a contradiction within the note, or may locate work that it calls unfinished. */
export function answersOpenState(document: Document, span: Span): boolean {
  const words = wordsIn(document, span);
  const hasHash = words.search(HASH) >= 0;
  if (span.start > firstFailureOf(document) && says('success', words)) return true;
  return unreachedOf(document).some((milestone) =>
    cuesOf(document).has(milestone, words) || (milestone === 'pushed' || milestone === 'merged' ? hasHash : says('live', words)));
}

const denialsOf = memoize((documents: readonly Document[]): ReadonlySet<string> => new Set(documents.flatMap(progressClaimsOf)
  .filter(({ isReached, isLocal }) => !isReached && !isLocal).map(({ milestone, subject }) => `${milestone} ${subject}`)));

/** The document's claims of progress that another file of its store denies. */
export function disputedClaims(document: Document, store: readonly Document[]): Span[] {
  return progressClaimsOf(document).filter(({ isReached, milestone, subject }) => isReached && denialsOf(store).has(`${milestone} ${subject}`));
}
