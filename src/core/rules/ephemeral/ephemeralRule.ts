import { ephemeralSpansOf, type EphemeralKind } from '../../prose/ephemeral/spans';
import { MEMORY_ROLES, type Rule } from '../rule';

/** The rule that underlines one kind of ephemeral value. */
export function ephemeralRule(id: EphemeralKind, message: () => string): Rule {
  return {
    id,
    roles: MEMORY_ROLES,
    checkFile: ({ document }) =>
      ephemeralSpansOf(document).filter(({ kind }) => kind === id).map(({ start, end }) => ({ span: { start, end }, message: message() })),
  };
}
