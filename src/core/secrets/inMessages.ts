import type { Problem } from '../lint';
import { redactSecrets } from './findSecrets';

/** A rule that quotes a line knows only the secrets of that line's file. `known` are those that other files show. */
export function withSecretsHidden(problems: readonly Problem[], known: readonly string[]): readonly Problem[] {
  return known.length === 0 ? problems : problems.map((problem) => ({
    ...problem,
    message: redactSecrets(problem.message, known),
    related: problem.related?.map((place) => ({ ...place, message: redactSecrets(place.message, known) })),
  }));
}
