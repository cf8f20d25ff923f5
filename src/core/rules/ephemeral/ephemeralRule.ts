import { lineStartsOf } from '../../document/document';
import { ephemeralSpansOf, type EphemeralKind } from '../../prose/ephemeral/spans';
import { wholeOf } from '../../prose/excerpt';
import { cuesOf, findCue } from '../../prose/scan';
import { noteFieldsOf } from '../../store/note';
import { isGenerated } from '../../store/store';
import { MEMORY_ROLES, type DocumentFact, type Rule } from '../rule';

const NEEDS: readonly DocumentFact[] = [lineStartsOf, noteFieldsOf, cuesOf, (document) => findCue(wholeOf(document), 'tally')];

/** A message's second sentence says how to edit the file, which is no use in a generated one. */
function withoutAdvice(message: string): string {
  return message.split(/(?<=\.) |(?<=。)/, 1).join();
}

/** The rule that underlines one kind of ephemeral value. */
export function ephemeralRule(id: EphemeralKind, message: () => string): Rule {
  return {
    id,
    roles: MEMORY_ROLES,
    needs: NEEDS,
    checkFile: ({ document, role }) => ephemeralSpansOf(document).filter(({ kind }) => kind === id)
      .map(({ start, end }) => ({ span: { start, end }, message: isGenerated(role) ? withoutAdvice(message()) : message() })),
  };
}
