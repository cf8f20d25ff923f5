import * as l10n from '@vscode/l10n';
import { lineAt, positionAt, type Document } from '../../document/document';
import { setFieldEdits } from '../../edits/frontmatterEdits';
import { isHistorical } from '../../prose/atTheTime';
import { headingsOf } from '../../prose/outline';
import { stancesOf, type Directive } from '../../prose/polarity';
import { progressClaimsOf, type Milestone, type ProgressClaim } from '../../prose/progress';
import { memoize } from '../../memoize';
import { isSamePath } from '../../paths';
import { NOTE_STATUSES, noteFieldsOf, shownFieldOf } from '../../store/note';
import { isGenerated, type SourceFile } from '../../store/store';
import { indexAt, type Span } from '../../text/span';
import type { Finding, Fix, Rule } from '../rule';
import { compareRules, compareWork, type Sameness, type Stated } from './sameQuestion';

/** A yes or a no on one question. Only claims with the same `question` are ever compared. */
type Claim = { readonly question: string; readonly answer: boolean } & (
  | { readonly kind: 'rule' } & Stated<Directive>
  | { readonly kind: Milestone } & Stated<ProgressClaim>);

const RECHECK_STATUS = 'ambiguous_recheck';
const MAX_RELATED = 3;
/** So that a thousand copies of one line cost no more than a few. */
const MAX_COMPARED = 20;

const claimsOf = memoize((file: SourceFile): readonly Claim[] => {
  const { document, role, path } = file;
  if (isHistorical(document)) return [];
  const rules = stancesOf(document).map((statement): Claim =>
    ({ file, statement, kind: 'rule', question: `rule ${statement.action}`, answer: statement.polarity === 'required' }));
  const progress = role === 'instructions' ? [] : progressClaimsOf(document).map((statement): Claim => {
    const { milestone, subject, isLocal, isReached } = statement;
    return { file, statement, kind: milestone, question: `${milestone} ${subject}${isLocal ? `\n${path}` : ''}`, answer: isReached };
  });
  return [...rules, ...progress];
});

const titlesOf = memoize(({ document }: SourceFile) => headingsOf(document).filter(({ isTitle }) => isTitle));

function isOpposed(one: Claim, other: Claim): boolean {
  if (one.file === other.file && lineAt(one.file.document, one.statement.start) === lineAt(one.file.document, other.statement.start)) {
    // One line that says both tells of a change, unless it is two rules.
    return one.kind === 'rule' && one.statement.start !== other.statement.start;
  }
  if (!isGenerated(one.file.role) || other.file.role === 'instructions') return true;
  // Generated files hold every project's memory, each part under its own title.
  return one.file === other.file && indexAt(titlesOf(one.file), one.statement.start) === indexAt(titlesOf(one.file), other.statement.start);
}

function isStatedRule(claim: Claim): boolean {
  return claim.kind === 'rule' && claim.statement.force === 'stated';
}

function messageFor(claim: Claim, other: Claim): string {
  const [{ kind, answer }, { file, statement }] = [claim, other];
  const place = [file.relativePath, positionAt(file.document, statement.start).line] as const;
  switch (kind) {
    case 'deployed': return l10n.t('This and {0} line {1} disagree on whether the work is deployed. Recheck, and correct the one that is wrong.', ...place);
    case 'pushed': return l10n.t('This and {0} line {1} disagree on whether the work is pushed. Recheck, and correct the one that is wrong.', ...place);
    case 'merged': return l10n.t('This and {0} line {1} disagree on whether the work is merged. Recheck, and correct the one that is wrong.', ...place);
    case 'verified': return l10n.t('This and {0} line {1} disagree on whether the work is verified. Recheck, and correct the one that is wrong.', ...place);
    case 'rule':
      if (!isStatedRule(claim) || !isStatedRule(other)) return l10n.t('This goes against {0} line {1}. Decide which one holds, and correct the other.', ...place);
      return answer
        ? l10n.t('This requires what {0} line {1} forbids. Decide which one holds, and correct the other.', ...place)
        : l10n.t('This forbids what {0} line {1} requires. Decide which one holds, and correct the other.', ...place);
  }
}

function samenessOf(one: Claim, other: Claim): Sameness {
  if (!isOpposed(one, other)) return 'other';
  if (one.kind === 'rule') return other.kind === 'rule' ? compareRules(one, other) : 'other';
  return other.kind === 'rule' ? 'other' : compareWork(one, other);
}

const spanOf = ({ statement: { start, end } }: Claim): Span => ({ start, end });

function recheckFix(document: Document): Fix {
  const status = shownFieldOf(document, 'status');
  const isOwnWording = status !== undefined && !NOTE_STATUSES.some((stock) => stock === status);
  const title = isOwnWording ? l10n.t('Replace the status "{0}" with {1}', status, RECHECK_STATUS) : l10n.t('Set status: {0}', RECHECK_STATUS);
  return { title, edits: setFieldEdits(document, 'status', RECHECK_STATUS) };
}

/** Undefined where none of the candidates goes against the claim. */
function findingFor(claim: Claim, candidates: readonly Claim[]): Finding | undefined {
  const samenesses = candidates.map((other) => samenessOf(claim, other));
  const [sure, possible] = (['same', 'perhaps'] as const).map((wanted) => candidates.filter((_, order) => samenesses[order] === wanted)) as [Claim[], Claim[]];
  const opposed = [...sure, ...possible];
  if (!opposed[0]) return undefined;
  const { document, role } = claim.file;
  return {
    span: spanOf(claim),
    message: messageFor(claim, opposed[0]),
    related: opposed.slice(0, MAX_RELATED).map((other) => ({ file: other.file, span: spanOf(other), message: l10n.t('The opposite is said here.') })),
    ...(sure.length === 0 && { atMost: 'hint' }),
    ...(role === 'note' && { fixes: () => [recheckFix(document)] }),
  };
}

/** Claims by their answer and question. */
type ClaimTable = Map<string, Claim[]>;

function enter(table: ClaimTable, file: SourceFile): ClaimTable {
  for (const claim of claimsOf(file)) {
    const key = `${claim.answer} ${claim.question}`;
    if (!table.get(key)?.push(claim)) table.set(key, [claim]);
  }
  return table;
}

const tableOf = memoize((instructions: readonly SourceFile[]): ClaimTable => instructions.reduce(enter, new Map()));

function opposing(claim: Claim, ...tables: readonly ClaimTable[]): Claim[] {
  const key = `${!claim.answer} ${claim.question}`;
  return tables.flatMap((table) => table.get(key)?.slice(0, MAX_COMPARED) ?? []);
}

/** The loudest one for each sentence, though "A, not B" makes two claims. */
function findingsIn(file: SourceFile, candidatesFor: (claim: Claim) => readonly Claim[]): Finding[] {
  const findings: Finding[] = [];
  for (const claim of claimsOf(file)) {
    const earlier = claim.kind === 'rule' && findings.at(-1)?.span.start === claim.statement.start ? findings.at(-1) : undefined;
    const candidates = earlier && !earlier.atMost ? [] : candidatesFor(claim);
    const finding = candidates.length > 0 && findingFor(claim, candidates);
    if (finding && !earlier) findings.push(finding);
    else if (finding && !finding.atMost) findings.splice(-1, 1, finding);
  }
  return findings;
}

export const contradiction: Rule = {
  id: 'contradiction',
  prepare: claimsOf,
  *checkStore({ snapshot, instructionsAt }, report) {
    const inStore: ClaimTable = new Map();
    for (const file of snapshot.files) {
      enter(inStore, file);
      yield;
    }
    for (const file of snapshot.files) {
      // The note already tells the agent to trust neither side.
      if (noteFieldsOf(file.document).status === RECHECK_STATUS) continue;
      for (const finding of findingsIn(file, (claim) => opposing(claim, tableOf(instructionsAt(file, claim.statement.start)), inStore))) report(file, finding);
      yield;
    }
  },
  checkProject({ host, contexts, files }, report) {
    const byAgent = contexts.map((context) => files.filter((file) => context.files.some(({ path }) => isSamePath(host, path, file.path))));
    for (const file of files) {
      const loadedWith = [...new Set(byAgent.filter((loaded) => loaded.includes(file)).flat())];
      if (loadedWith.length === 0) continue;
      // One instruction file may overrule another on purpose, as a project's does the user's.
      for (const finding of findingsIn(file, (claim) => opposing(claim, tableOf(loadedWith)))) report(file, { ...finding, atMost: 'hint' });
    }
  },
};
