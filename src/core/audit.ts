import type { Document } from './document/document';
import { compareProblems, type Linter, type Problem } from './lint';
import type { Host } from './host';
import { runSteps } from './steps';
import type { Selection } from './store/selection';
import { listStore, readListing, snapshotOf } from './store/snapshot';
import { isStartRole, type SourceFile, type Store, type StoreSnapshot } from './store/store';

export interface Audit {
  readonly snapshots: readonly StoreSnapshot[];
  readonly problems: readonly Problem[];
}

export interface AuditOptions {
  /** Asked before the files are read. Only for a linter that `dropsFixes`, since a fix can hold on to a dropped line. */
  readonly savesMemory?: (fileCount: number) => boolean;
}

/** A rule may read one file over many steps, so the last few keep their lines. */
const RESCANNED_FILES_KEPT = 16;

/** Enough to spread the cost of turning from one rule to the next, and little enough that the files stay in the processor's cache. */
const BATCH_BYTES = 128 * 1024;

function batchesOf(files: readonly SourceFile[]): SourceFile[][] {
  const batches: SourceFile[][] = [];
  let bytes = Infinity;
  for (const file of files) {
    if (bytes + file.bytes > BATCH_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(file);
    bytes += file.bytes;
  }
  return batches;
}

function checkStores(linter: Linter, snapshots: readonly StoreSnapshot[]): Problem[] {
  for (const batch of batchesOf(snapshots.flatMap(({ files }) => files))) linter.checkFiles(batch);
  return snapshots.flatMap((snapshot) => runSteps(linter.checkStore(snapshot, snapshots)));
}

/** Drops each file's lines and sentences once it is checked. The findings are the same. */
function checkStoresLightly(linter: Linter, snapshots: readonly StoreSnapshot[]): Problem[] {
  // A rule that compares files scans some of them again.
  const rescanned: Document[] = [];
  const drop = (document: Document): void => document.dropWorkingFacts(noteRescan);
  const noteRescan = (document: Document): void => void rescanned.push(document);
  for (const batch of batchesOf(snapshots.flatMap(({ files }) => files))) {
    linter.checkFiles(batch);
    for (const { role, document } of batch) if (!isStartRole(role)) drop(document);
  }
  return snapshots.flatMap((snapshot) => {
    const steps = linter.checkStore(snapshot, snapshots);
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      while (rescanned.length > RESCANNED_FILES_KEPT) drop(rescanned.shift() as Document);
    }
  });
}

/** Checks all that a selection names, at one go. */
export function auditSelection(host: Host, linter: Linter, selection: Selection, { savesMemory }: AuditOptions = {}): Audit {
  const listings = selection.stores.map((store) => ({ store, listing: listStore(host, store) }));
  const isLight = savesMemory?.(listings.reduce((count, { listing }) => count + listing.entries.length, 0));
  const snapshots = listings.map(({ store, listing }) => runSteps(readListing(host, store, listing)));
  const problems = [
    ...(isLight ? checkStoresLightly : checkStores)(linter, snapshots),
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
