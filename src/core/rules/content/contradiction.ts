import * as l10n from '@vscode/l10n';
import { lineAt, positionAt } from '../../document/document';
import { setFieldEdits } from '../../edits/frontmatterEdits';
import { isHistorical } from '../../prose/atTheTime';
import { headingAt, headingsOf } from '../../prose/outline';
import { directivesOf } from '../../prose/polarity';
import { progressClaimsOf, type Milestone } from '../../prose/progress';
import { memoize } from '../../memoize';
import { noteFieldsOf } from '../../store/note';
import { isGenerated, type SourceFile } from '../../store/store';
import { indexAt, type Span } from '../../text/span';
import type { Finding, Rule } from '../rule';

/** A yes or a no on one question. Only claims with the same `question` are ever compared. */
interface Claim {
  readonly file: SourceFile;
  readonly span: Span;
  readonly kind: Milestone | 'rule';
  readonly question: string;
  readonly answer: boolean;
}

const RECHECK_STATUS = 'ambiguous_recheck';
const MAX_RELATED = 3;
/** So that a thousand copies of one line cost no more than a few. */
const MAX_COMPARED = 20;

const claimsOf = memoize((file: SourceFile): readonly Claim[] => {
  const { document, role, path } = file;
  if (isHistorical(document)) return [];
  const rules = directivesOf(document).map(({ start, end, action, polarity }) =>
    ({ file, span: { start, end }, kind: 'rule' as const, question: `rule ${action}`, answer: polarity === 'required' }));
  const progress = role === 'instructions' ? [] : progressClaimsOf(document).map(({ start, end, milestone, subject, isLocal, isReached }) =>
    ({ file, span: { start, end }, kind: milestone, question: `${milestone} ${subject}${isLocal ? `\n${path}` : ''}`, answer: isReached }));
  return [...rules, ...progress];
});

const titlesOf = memoize(({ document }: SourceFile) => headingsOf(document).filter(({ isTitle }) => isTitle));

function isOpposed(one: Claim, other: Claim): boolean {
  if (one.file === other.file && lineAt(one.file.document, one.span.start) === lineAt(one.file.document, other.span.start)) {
    // One line that says both tells of a change, unless it is two rules.
    return one.kind === 'rule' && one.span.start !== other.span.start;
  }
  if (!isGenerated(one.file.role) || other.file.role === 'instructions') return true;
  // Generated files hold every project's memory, each part under its own title.
  return one.file === other.file && indexAt(titlesOf(one.file), one.span.start) === indexAt(titlesOf(one.file), other.span.start);
}

function messageFor({ kind, answer }: Claim, { file, span }: Claim): string {
  const place = [file.relativePath, positionAt(file.document, span.start).line] as const;
  switch (kind) {
    case 'deployed': return l10n.t('This and {0} line {1} disagree on whether the work is deployed. Recheck, and correct the one that is wrong.', ...place);
    case 'pushed': return l10n.t('This and {0} line {1} disagree on whether the work is pushed. Recheck, and correct the one that is wrong.', ...place);
    case 'merged': return l10n.t('This and {0} line {1} disagree on whether the work is merged. Recheck, and correct the one that is wrong.', ...place);
    case 'verified': return l10n.t('This and {0} line {1} disagree on whether the work is verified. Recheck, and correct the one that is wrong.', ...place);
    case 'rule': return answer
      ? l10n.t('This requires what {0} line {1} forbids. Decide which one holds, and correct the other.', ...place)
      : l10n.t('This forbids what {0} line {1} requires. Decide which one holds, and correct the other.', ...place);
  }
}

function isHeading({ file, span }: Claim): boolean {
  return lineAt(file.document, span.start).kind === 'heading';
}

/** Opposite rules under two headings of one file may each hold for its own section, and headings such as "Merged" and "Not merged" sort work. */
function mayBeScoped(claim: Claim, other: Claim): boolean {
  const { kind, file, span } = claim;
  if (file !== other.file) return false;
  return kind === 'rule' ? headingAt(file.document, span.start) !== headingAt(file.document, other.span.start) : isHeading(claim) && isHeading(other);
}

function findingFor(claim: Claim, opposed: readonly [Claim, ...Claim[]]): Finding {
  const { document, role } = claim.file;
  const title = l10n.t('Set status: {0}', RECHECK_STATUS);
  return {
    span: claim.span,
    message: messageFor(claim, opposed[0]),
    related: opposed.slice(0, MAX_RELATED).map(({ file, span }) => ({ file, span, message: l10n.t('The opposite is said here.') })),
    ...(opposed.every((other) => mayBeScoped(claim, other)) && { atMost: 'hint' }),
    ...(role === 'note' && { fixes: () => [{ title, edits: setFieldEdits(document, 'status', RECHECK_STATUS) }] }),
  };
}

export const contradiction: Rule = {
  id: 'contradiction',
  prepare: claimsOf,
  *checkStore({ snapshot, instructions }, report) {
    const byAnswer = new Map<string, Claim[]>();
    const remember = (claim: Claim): void => {
      const key = `${claim.answer} ${claim.question}`;
      if (!byAnswer.get(key)?.push(claim)) byAnswer.set(key, [claim]);
    };
    for (const file of [...instructions(), ...snapshot.files]) {
      claimsOf(file).forEach(remember);
      yield;
    }
    for (const file of snapshot.files) {
      // The note already tells the agent to trust neither side.
      if (noteFieldsOf(file.document).status === RECHECK_STATUS) continue;
      for (const claim of claimsOf(file)) {
        const candidates = byAnswer.get(`${!claim.answer} ${claim.question}`)?.slice(0, MAX_COMPARED) ?? [];
        const [first, ...more] = candidates.filter((other) => isOpposed(claim, other));
        if (first) report(file, findingFor(claim, [first, ...more]));
      }
      yield;
    }
  },
};
