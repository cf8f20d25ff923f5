import { lineStartsOf } from './document/document';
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

export interface AuditOptions {
  /** Asked once the files are read. Only a caller that uses no fixes may say yes, since a fix can hold on to a dropped line. */
  readonly savesMemory?: (fileCount: number) => boolean;
}

/** A sweep visits every file, so sweeps are the rarer the more files there are. */
const FILES_SWEPT_PER_STEP = 200;
const MIN_STEPS_PER_SWEEP = 50;
/** A long file, such as an index, is read over many steps, and would be scanned again after every sweep. */
const MAX_SWEPT_BYTES = 32 * 1024;

/** Drops each file's lines and sentences once it is checked. The findings are the same. */
function checkStoresLightly(linter: Linter, snapshots: readonly StoreSnapshot[]): Problem[] {
  const files = snapshots.flatMap((snapshot) => snapshot.files);
  for (const file of files) {
    linter.checkFile(file);
    linter.prepare(file);
    lineStartsOf(file.document);
    file.document.dropWorkingFacts();
  }
  // A rule that compares files scans some of them again.
  const stepsPerSweep = Math.max(MIN_STEPS_PER_SWEEP, Math.ceil(files.length / FILES_SWEPT_PER_STEP));
  const notes = files.filter(({ bytes }) => bytes < MAX_SWEPT_BYTES).map(({ document }) => document);
  let count = 0;
  return snapshots.flatMap((snapshot) => {
    const steps = linter.checkStore(snapshot, snapshots);
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (++count % stepsPerSweep === 0) for (const note of notes) note.dropWorkingFacts();
    }
  });
}

/** Checks all that a selection names, at one go. */
export function auditSelection(host: Host, linter: Linter, selection: Selection, { savesMemory }: AuditOptions = {}): Audit {
  const snapshots = selection.stores.map((store) => readStore(host, store));
  const isLight = savesMemory?.(snapshots.reduce((count, { files }) => count + files.length, 0));
  const problems = [
    ...isLight ? checkStoresLightly(linter, snapshots) : snapshots.flatMap((snapshot) => runSteps(linter.checkStore(snapshot, snapshots))),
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
