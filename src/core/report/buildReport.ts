import { groupBy } from '../organize/blocks';
import { classifyInSteps } from '../prose/classify';
import type { Steps } from '../steps';
import { isStartRole, type StoreSnapshot } from '../store/store';
import { byteLength } from '../text/textFile';
import { fullnessOf, indexUseOf } from './indexUse';
import { measure } from './measure';
import { projectStartsOf, storeStartsOf } from './projectStarts';
import { proposalsForInstructions, proposalsForStore, type Proposal } from './proposals';
import { rankActions } from './ranking';
import { rechecksOf } from './rechecks';
import type { Action, ClassCounts, IndexUse, NoteExtent, Report, ReportSource } from './report';
import { storeNamer } from './storeNames';

/** Counting tokens is slow, so these few are chosen by bytes, and only they are counted. */
const MAX_ACTIONS = 12;

function* classCountsOf({ files }: StoreSnapshot): Steps<ClassCounts> {
  const counts = { RULE: 0, PROJECT: 0, HISTORY: 0, EPHEMERAL: 0 };
  for (const file of files) {
    for (const line of yield* classifyInSteps(file)) if (line.class !== 'none') counts[line.class]++;
    yield;
  }
  return counts;
}

function notesOf({ store, files }: StoreSnapshot, now: number): NoteExtent[] {
  return files.filter(({ role }) => !isStartRole(role)).map(({ path, relativePath, bytes, modifiedMs }) =>
    ({ store, label: relativePath, place: { path }, bytes, ageMs: Math.max(0, now - modifiedMs) }));
}

/** Gathers all that the report shows, short of token counts. */
export function* buildReport(whole: ReportSource): Steps<Report> {
  const source = { ...whole, snapshots: whole.snapshots.filter(({ files, unreadable }) => files.length + unreadable.length > 0) };
  const { host, snapshots, problems } = source;
  const [timeMs, stores] = [host.now(), snapshots.map(({ store }) => store)];
  const nameOf = storeNamer(host, stores);
  const byStore = groupBy(problems, ({ file }) => file?.store?.path);
  const [indexes, classes, proposals, actions]: [IndexUse[], Report['classes'][number][], Proposal[], Action[]] = [[], [], [], []];
  for (const snapshot of snapshots) {
    const own = byStore.get(snapshot.store.path) ?? [];
    classes.push({ store: snapshot.store, lines: yield* classCountsOf(snapshot) });
    indexes.push(...[indexUseOf(source, snapshot, own) ?? []].flat());
    proposals.push(...proposalsForStore(source, snapshot, nameOf(snapshot.store), own));
  }
  for (const [path, own] of groupBy(byStore.get(undefined) ?? [], (problem) => problem.path)) proposals.push(...proposalsForInstructions(source, path, own));
  for (const proposal of proposals) {
    if (proposal.rehearse) yield* proposal.rehearse();
    actions.push(...[measure(host, proposal) ?? []].flat());
    yield;
  }
  return {
    timeMs, stores, nameOf,
    projects: [...yield* projectStartsOf(source), ...storeStartsOf(source, nameOf)],
    indexes: indexes.sort((one, other) => fullnessOf(other.budget) - fullnessOf(one.budget)),
    notes: snapshots.flatMap((snapshot) => notesOf(snapshot, timeMs)),
    classes,
    rechecks: rechecksOf(source),
    actions: rankActions(actions, byteLength).slice(0, MAX_ACTIONS),
  };
}

/** Every text whose tokens the page gives, each once. */
export function textsToCount({ projects, actions }: Report): string[] {
  return [...new Set([
    ...projects.flatMap(({ agents }) => agents.flatMap(({ files }) => files.map(({ text }) => text))),
    ...actions.flatMap(({ atStart, onDemand }) => [atStart, onDemand].flatMap(({ before, after }) => [...before, ...after])),
  ])];
}
