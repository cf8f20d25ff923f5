import { groupBy } from '../organize/blocks';
import type { TokenCounter } from '../text/tokens';
import { sumOf, type Action, type ActionKind, type Rewrite } from './report';

/** A leak comes first, then text that the agent cannot see, and only then tokens. */
const URGENCY: Readonly<Record<ActionKind, number>> = { redact: 0, uncut: 1, merge: 2, import: 2, reindex: 3, repeats: 3, compress: 3 };
/** Every session pays for start-up text, and few open any one note. */
const START_WEIGHT = 20;
const PER_ROUND = 2;

/** Negative where the plan adds more than it removes. */
export function savingOf({ before, after }: Rewrite, count: TokenCounter): number {
  return sumOf(before, count) - sumOf(after, count);
}

/**
 * The most helpful first. Each round of the list takes the best two at each urgency, so that a hundred stores with one
 * trouble do not crowd out the rest.
 */
export function rankActions(actions: readonly Action[], count: TokenCounter): Action[] {
  const ordered = actions
    .map((action) => ({ action, worth: START_WEIGHT * savingOf(action.atStart, count) + savingOf(action.onDemand, count) }))
    .sort((one, other) => URGENCY[one.action.kind] - URGENCY[other.action.kind] || other.worth - one.worth)
    .map(({ action }) => action);
  const byUrgency = groupBy(ordered, ({ kind }) => URGENCY[kind]);
  const roundOf = (action: Action): number => Math.floor((byUrgency.get(URGENCY[action.kind])?.indexOf(action) ?? 0) / PER_ROUND);
  return ordered.toSorted((one, other) => roundOf(one) - roundOf(other));
}
