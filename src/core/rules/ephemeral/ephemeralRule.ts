import { lineStartsOf } from '../../document/document';
import { ephemeralSpansOf, type EphemeralKind } from '../../prose/ephemeral/spans';
import { wholeOf } from '../../prose/excerpt';
import { cuesOf, findCue } from '../../prose/scan';
import { noteFieldsOf } from '../../store/note';
import { MEMORY_ROLES, type DocumentFact, type Rule } from '../rule';

const NEEDS: readonly DocumentFact[] = [lineStartsOf, noteFieldsOf, cuesOf, (document) => findCue(wholeOf(document), 'tally')];

/** The rule that underlines one kind of ephemeral value. */
export function ephemeralRule(id: EphemeralKind, message: () => string): Rule {
  return {
    id,
    roles: MEMORY_ROLES,
    needs: NEEDS,
    checkFile: ({ document }) =>
      ephemeralSpansOf(document).filter(({ kind }) => kind === id).map(({ start, end }) => ({ span: { start, end }, message: message() })),
  };
}
