import * as fs from 'node:fs';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import * as l10n from '@vscode/l10n';
import type { Host } from '../core/host';
import { ancestorsOf, displayPath, landingPath } from '../core/paths';
import { Refusal } from '../core/refusal';
import { putEntry, tidy } from './atomicWrite';
import { writeBackup, type Backup } from './backup/backups';
import { refuseDataFolderIn } from './backup/storeContents';
import { OWNER_ONLY_FOLDER } from './dataFolder';
import { describeDiskError, fingerprintOf, readEntry } from './diskEntry';
import { refuseIfChanged, stepsOf, type DiskPlan, type WriteStep } from './diskPlan';
import { moveDismissals } from './dismissals';
import { withLock } from './lock';
import { finishUndo, refuseStaleUndo } from './undo';
import { dropOldRecords, dropRecord, pushRecord } from './undoRecords';

/** What the writer did. */
export interface AppliedPlan {
  /** The files that changed, as the plan names them. */
  readonly written: readonly string[];
  readonly backups: readonly Backup[];
}

function missingFolders(host: Host, folders: readonly string[]): string[] {
  return [...new Set([...new Set(folders)].flatMap((folder) => ancestorsOf(host, folder)))].filter((folder) => !host.stat(folder));
}

function removeEmptyFolders(folders: readonly string[]): void {
  for (const folder of folders.toSorted((one, other) => other.length - one.length)) tidy(() => fs.rmdirSync(folder));
}

/** Stops at the first file that cannot be put back, since the files before it may hold the only copy of its text. */
function rollBack(host: Host, written: readonly WriteStep[]): boolean {
  try {
    for (const { target, before, after } of written.toReversed()) {
      putEntry(host, target, before, () => {
        if (fingerprintOf(readEntry(target)) !== fingerprintOf(after)) throw new Error('The file has changed again.');
      });
    }
    return true;
  } catch {
    return false;
  }
}

function failureOf(host: Host, path: string, error: unknown, isRolledBack: boolean): Refusal {
  const shown = displayPath(host, path);
  if (isRolledBack) {
    return error instanceof Refusal ? error : new Refusal(l10n.t('Nothing was changed, because {0} cannot be written. {1}', shown, describeDiskError(error)));
  }
  const cause = error instanceof Refusal ? l10n.t('Something else changed it meanwhile.') : describeDiskError(error);
  return new Refusal(l10n.t('The change stopped partway, at {0}. {1} No text is lost: undo the last change to put the files back.', shown, cause));
}

/** Outermost first, each with the permissions that the plan gives it. The owner must be able to write into it. */
function withModes(host: Host, { folderModes }: DiskPlan, folders: readonly string[]): Map<string, number | undefined> {
  const modes = new Map([...folderModes ?? []].map(([folder, mode]) => [landingPath(host, folder), mode && mode | OWNER_ONLY_FOLDER]));
  return new Map(folders.toSorted((one, other) => one.length - other.length).map((folder) => [folder, modes.get(folder)]));
}

async function writeSteps(host: Host, steps: readonly WriteStep[], newFolders: ReadonlyMap<string, number | undefined>, onRolledBack: () => void): Promise<void> {
  const written: WriteStep[] = [];
  let current = '';
  try {
    for (current of newFolders.keys()) fs.mkdirSync(current, { recursive: true, mode: newFolders.get(current) });
    for (const step of steps) {
      current = step.change.path;
      putEntry(host, step.target, step.after, () => refuseIfChanged(host, step));
      written.push(step);
      await letOthersRun();
    }
  } catch (error) {
    const isRolledBack = rollBack(host, written);
    if (isRolledBack) {
      removeEmptyFolders([...newFolders.keys()]);
      onRolledBack();
    }
    throw failureOf(host, current, error, isRolledBack);
  }
}

async function applyLocked(host: Host, plan: DiskPlan): Promise<AppliedPlan> {
  if (plan.undoes !== undefined) refuseStaleUndo(host, plan.undoes);
  const steps = stepsOf(host, plan);
  const homes = steps.filter(({ after }) => after.kind !== 'none').map(({ target }) => host.path.dirname(target));
  const createdFolders = missingFolders(host, [...homes, ...(plan.foldersToCreate ?? []).map((folder) => landingPath(host, folder))]);
  const removedFolders = plan.foldersToRemove ?? [];
  const backups = [...new Set(plan.backUp)].filter((store) => host.stat(store)).map((store) => writeBackup(host, store, plan.title));
  const files = steps.map(({ change, target, before, after }) => ({ path: change.path, target, before, after: fingerprintOf(after), modeAfter: change.mode }));
  // An undo needs no record of its own: the one it takes back serves again if it is interrupted.
  const record = plan.undoes === undefined ? pushRecord(host, { title: plan.title, madeMs: host.now(), files, createdFolders, removedFolders }) : undefined;

  await writeSteps(host, steps, withModes(host, plan, createdFolders), () => record && dropRecord(record));
  removeEmptyFolders(removedFolders);
  const { moves } = plan;
  if (moves) tidy(() => moveDismissals(host, moves));
  if (plan.undoes === undefined) dropOldRecords(host);
  else finishUndo(host, plan.undoes);
  return { written: steps.map(({ change }) => change.path), backups };
}

/** A restore or an undo may have work to do though no file changes. */
export function hasWork({ changes, foldersToCreate = [], foldersToRemove = [], undoes }: DiskPlan): boolean {
  return changes.length + foldersToCreate.length + foldersToRemove.length > 0 || undoes !== undefined;
}

/** The one way in which files change. The plan is applied whole, or refused with the files as they were. */
export async function applyPlan(host: Host, plan: DiskPlan): Promise<AppliedPlan> {
  for (const store of plan.backUp) refuseDataFolderIn(host, store);
  return hasWork(plan) ? withLock(host, () => applyLocked(host, plan)) : { written: [], backups: [] };
}
