import * as l10n from '@vscode/l10n';
import type { Config } from '../../config';
import { positionAt } from '../../document/document';
import { sectionsOf } from '../../document/structure';
import { memoize } from '../../memoize';
import { planPromotion } from '../../promote/planPromotion';
import { classifyInSteps } from '../../prose/classify';
import { memoizeSteps, runSteps, type Steps } from '../../steps';
import { noteFieldsOf } from '../../store/note';
import { isGenerated, projectFolderOf, type SourceFile, type StoreSnapshot } from '../../store/store';
import { indexAt, overlaps } from '../../text/span';
import type { Finding, Fix, RelatedPlace, Rule, StoreContext } from '../rule';
import { repeatsIn, type Group, type Occurrence } from './groups';
import { removalFixes } from './removal';
import { repeatedEntries } from './repeatedEntries';
import { isWordedAsRule } from './sameStatement';
import { statementsOf, type Statement } from './statements';

/** A statement of the file in hand, and the first few other places that make it. */
interface Repeat {
  readonly statement: Statement;
  readonly group: Group;
  readonly others: readonly [Occurrence, ...Occurrence[]];
}

const MAX_RELATED = 5;
/** With more passages than this in common, two notes are copies, and one finding says so. */
const MAX_SEPARATE_PASSAGES = 3;
/** Classifying a longer file would block the editor. */
const MAX_CLASSIFIED_BYTES = 8 * 1024;

function* isRule(file: SourceFile, statement: Statement): Steps<boolean> {
  const { type } = noteFieldsOf(file.document);
  if (statement.kind === 'description') return type === 'feedback' || type === 'user' || isWordedAsRule(statement);
  // An account of some work holds the odd "must" too.
  return isWordedAsRule(statement)
    && (file.bytes > MAX_CLASSIFIED_BYTES || (yield* classifyInSteps(file)).some((entry) => entry.class === 'RULE' && overlaps(entry.line, statement)));
}

/** A log may say the same under each of its headings. */
function isInAnotherSection({ document, start }: Statement, other: Statement): boolean {
  return document === other.document && indexAt(sectionsOf(document), start) !== indexAt(sectionsOf(document), other.start);
}

/** A store that the agent no longer reads is usually an old copy of one that it does. */
const liveStoresOf = memoize((group: Group): StoreSnapshot[] =>
  [...group.keys()].filter(({ store }) => store.project.state !== 'missing' && store.project.state !== 'superseded'));

const projectCountOf = memoize((group: Group): number => new Set(liveStoresOf(group).map(({ store }) => projectFolderOf(store) ?? store.path)).size);

const isSharedRule = memoizeSteps(function* (group: Group): Steps<boolean> {
  if (liveStoresOf(group).length < 2) return false;
  for (const snapshot of liveStoresOf(group).slice(0, MAX_RELATED)) {
    const [first] = group.get(snapshot) ?? [];
    if (first && (yield* isRule(first.file, first.statement))) return true;
  }
  return false;
});

function* othersOf(snapshot: StoreSnapshot, file: SourceFile, statement: Statement, group: Group): Steps<Occurrence[]> {
  const here: Occurrence[] = [];
  for (const other of (group.get(snapshot) ?? []).slice(0, 2 * MAX_RELATED)) {
    const isRepeat = other.file !== file || (other.statement !== statement && other.statement.kind === statement.kind
      && (!isInAnotherSection(statement, other.statement) || (yield* isRule(file, statement))));
    if (isRepeat) here.push(other);
  }
  const isShared = group.size > 1 && (yield* isSharedRule(group));
  const stores = isShared && liveStoresOf(group).includes(snapshot) ? liveStoresOf(group).slice(0, MAX_RELATED + 1) : [];
  const elsewhere = stores.flatMap((other) => (other === snapshot ? [] : group.get(other)?.slice(0, 1) ?? []));
  return [...elsewhere, ...here].slice(0, MAX_RELATED);
}

/** The repeats by the file that they are shared with. One lesson is underlined once, though its description and first sentence repeat it. */
function byPartner(repeats: readonly Repeat[]): Repeat[][] {
  const partners = new Map<SourceFile, Repeat[]>();
  let last: Repeat | undefined;
  for (const repeat of repeats.toSorted((one, other) => one.statement.start - other.statement.start || other.statement.end - one.statement.end)) {
    if (last && overlaps(last.statement, repeat.statement)) continue;
    last = repeat;
    const shared = partners.get(repeat.others[0].file) ?? [];
    if (shared[0]?.statement.kind === 'description') shared.pop();
    shared.push(repeat);
    partners.set(repeat.others[0].file, shared);
  }
  return [...partners.values()];
}

/** All that the fixes need. A finding outlives its check, and must not keep the other stores or the index over them alive. */
interface Mending {
  readonly config: Config;
  readonly snapshot: StoreSnapshot;
  readonly file: SourceFile;
  readonly statement: Statement;
  /** The copies in the same store. */
  readonly copies: readonly Statement[];
  readonly sharedBy: 'store' | 'project' | 'projects';
}

function promotion({ config, file, statement, sharedBy }: Mending): Fix {
  const source = { path: file.path, store: file.store, span: statement.kind === 'description' ? undefined : { start: statement.start, end: statement.end } };
  return {
    title: sharedBy === 'projects' ? l10n.t('Promote it to the user-level instruction file') : l10n.t('Promote it to the project’s instruction file'),
    plan: (host) => planPromotion(host, config, { source, target: { kind: sharedBy === 'projects' ? 'user-claude' : 'auto' } }),
  };
}

function fixesFor(mending: Mending): () => Fix[] {
  return () => {
    const { snapshot, file, statement, copies, sharedBy } = mending;
    return [
      ...sharedBy !== 'store' || runSteps(isRule(file, statement)) ? [promotion(mending)] : [],
      ...copies.flatMap((copy) => removalFixes(snapshot, file, statement, copy)).slice(0, 1),
    ];
  };
}

function messageFor({ snapshot }: StoreContext, file: SourceFile, { group, others: [other] }: Repeat, passages: number): string {
  if (other.snapshot !== snapshot) {
    return projectCountOf(group) > 1
      ? l10n.t('This rule is saved in {0} stores. If it holds in every project, put it once in your user-level CLAUDE.md or AGENTS.md.', liveStoresOf(group).length)
      : l10n.t('This rule is saved in {0} stores of one project. Put it once in the project’s instruction file.', liveStoresOf(group).length);
  }
  const [name, { line }] = [other.file.relativePath, positionAt(other.file.document, other.statement.start)];
  if (passages > 1) {
    return other.file === file
      ? l10n.t('This file repeats itself in {0} places, starting here. Keep one copy of each.', passages)
      : l10n.t('This and {0} more passages are also in {1}. Merge the two notes.', passages - 1, name);
  }
  const places = group.get(snapshot)?.length ?? 0;
  return places > 2
    ? l10n.t('This is said in {0} places, among them {1} line {2}. Keep one.', places, name, line)
    : l10n.t('{0} line {1} says the same. Keep one of the two.', name, line);
}

/** Every finding of a group points to the same few places. */
const placeOf = memoize(({ file, statement: { start, end } }: Occurrence): RelatedPlace => ({ file, span: { start, end }, message: l10n.t('The same is said here.') }));

function findingFor(context: StoreContext, file: SourceFile, repeat: Repeat, passages: number): Finding {
  const { snapshot, config } = context;
  const { statement, group, others } = repeat;
  const copies = others.filter((other) => other.snapshot === snapshot).map((other) => other.statement);
  const sharedBy = others[0].snapshot === snapshot ? 'store' : projectCountOf(group) > 1 ? 'projects' : 'project';
  return {
    span: { start: statement.start, end: statement.end },
    message: messageFor(context, file, repeat, passages),
    related: others.map(placeOf),
    fixes: fixesFor({ config, snapshot, file, statement, copies, sharedBy }),
  };
}

export const duplicate: Rule = {
  id: 'duplicate',
  prepare: ({ role, document }) => isGenerated(role) || statementsOf(document),
  *checkStore(context, report) {
    const { snapshot, audited } = context;
    if (snapshot.startFile?.role === 'index') for (const finding of yield* repeatedEntries(snapshot, snapshot.startFile)) report(snapshot.startFile, finding);
    const repeated = yield* repeatsIn(audited.includes(snapshot) ? audited : [snapshot, ...audited.filter(({ store }) => store.path !== snapshot.store.path)]);
    for (const file of snapshot.files) {
      const repeats: Repeat[] = [];
      for (const { statement, group } of repeated.get(file) ?? []) {
        const others = yield* othersOf(snapshot, file, statement, group);
        if (others.length > 0) repeats.push({ statement, group, others: others as [Occurrence, ...Occurrence[]] });
      }
      for (const shared of byPartner(repeats)) {
        const isCopy = shared.length > MAX_SEPARATE_PASSAGES && shared[0]?.others[0].snapshot === snapshot;
        for (const repeat of isCopy ? shared.slice(0, 1) : shared) report(file, findingFor(context, file, repeat, isCopy ? shared.length : 1));
      }
      yield;
    }
  },
};
