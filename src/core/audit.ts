import { compareProblems, type Linter, type Problem } from './lint';
import type { Host } from './host';
import { runSteps } from './steps';
import type { Selection } from './store/selection';
import { readStore, snapshotOf } from './store/snapshot';
import type { Store, StoreSnapshot } from './store/store';

export interface Audit {
  readonly snapshots: readonly StoreSnapshot[];
  readonly problems: readonly Problem[];
}

/** Checks all that a selection names, at one go. */
export function auditSelection(host: Host, linter: Linter, selection: Selection): Audit {
  const snapshots = selection.stores.map((store) => readStore(host, store));
  const problems = [
    ...snapshots.flatMap((snapshot) => runSteps(linter.checkStore(snapshot, snapshots))),
    ...[...new Set(selection.projects)].flatMap((folder) => linter.checkProject(folder)),
    ...selection.looseFiles.flatMap((file) => linter.checkFile(file)),
    ...selection.unreadable.flatMap((entry) => {
      const folder: Store = { agent: 'claude', kind: 'folder', path: host.path.dirname(entry.path), name: '', project: { state: 'none' } };
      return runSteps(linter.checkAcrossFiles(snapshotOf(folder, [], [entry]), []));
    }),
  ];
  const asked = new Set([...new Set(problems.map(({ path }) => path))].filter((path) => selection.includes(path)));
  return { snapshots, problems: problems.filter(({ path }) => asked.has(path)).sort(compareProblems) };
}
