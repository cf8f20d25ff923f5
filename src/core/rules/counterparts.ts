import type { Problem } from '../lint';
import type { RuleId } from './catalog';
import type { RelatedPlace } from './rule';

/** These underline both sides of a pair. */
const MUTUAL_RULES: readonly RuleId[] = ['contradiction', 'duplicate'];

/** The chosen findings, and those among `all` that speak of nothing but them. One who dismisses a side has judged the pair. */
export function withCounterparts(chosen: readonly Problem[], all: readonly Problem[]): Problem[] {
  const isChosen = (rule: RuleId, { file, span }: RelatedPlace): boolean =>
    chosen.some((one) => one.rule === rule && one.path === file.path && one.span.start === span.start);
  const counterparts = all.filter(({ rule, related }) => MUTUAL_RULES.includes(rule) && related?.every((place) => isChosen(rule, place)));
  return [...new Set([...chosen, ...counterparts])];
}
