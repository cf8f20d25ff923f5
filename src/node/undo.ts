import * as l10n from '@vscode/l10n';
import type { Host } from '../core/host';
import { displayPath, landingPath } from '../core/paths';
import { Refusal } from '../core/refusal';
import { entryPath, errorCode, fingerprintOf, isReadOnlyMode, readEntry, type DiskEntry } from './diskEntry';
import { changeBetween, linkNotices, type DiskChange, type DiskPlan } from './diskPlan';
import { withLock } from './lock';
import { dropRecord, listRecords, readRecord, type RecordedFile } from './undoRecords';

/** A change that can be taken back. */
export interface RecentChange {
  readonly title: string;
  readonly madeMs: number;
  readonly paths: readonly string[];
}

/** Undefined where the place is no longer what it was: a folder, unreadable, or behind a new link. */
function entryNow(host: Host, { target }: RecordedFile): DiskEntry | undefined {
  try {
    return entryPath(host, target) === target ? readEntry(target) : undefined;
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    return undefined;
  }
}

function isBack({ before, modeAfter }: RecordedFile, now: DiskEntry | undefined): boolean {
  const hasOurMode = now?.kind === 'file' && before.kind === 'file' && now.mode === modeAfter && now.mode !== before.mode;
  return fingerprintOf(now) === fingerprintOf(before) && !hasOurMode;
}

/** A file that an interrupted change never reached needs nothing. */
function changesBack(host: Host, title: string, file: RecordedFile): DiskChange[] {
  const now = entryNow(host, file);
  if (isBack(file, now)) return [];
  if (!now || fingerprintOf(now) !== file.after) {
    throw new Refusal(l10n.t('"{0}" cannot be undone, because {1} has changed since. Edit the files by hand, or restore a backup.', title, displayPath(host, file.path)));
  }
  const isWrittenThrough = file.before.kind === 'file' && now.kind !== 'link';
  const leadsThere = (isWrittenThrough ? landingPath(host, file.path) : entryPath(host, file.path)) === file.target;
  return [{ ...changeBetween(leadsThere ? file.path : file.target, now, file.before), evenIfReadOnly: isReadOnlyMode(file.modeAfter) }];
}

function newestRecord(host: Host): string {
  const [newest] = listRecords(host);
  if (newest === undefined) throw new Refusal(l10n.t('There is no change to undo.'));
  return newest;
}

/** The plan that takes back the last change, finished or interrupted. Once it is applied, the change before it is next. */
export function planUndo(host: Host): DiskPlan {
  const undoes = newestRecord(host);
  const { title, files, createdFolders, removedFolders } = readRecord(host, undoes);
  // Backwards, so that text returns to its source before it leaves its destination. That order must survive accepting by file.
  const changes = files.toReversed().flatMap((file) => changesBack(host, title, file))
    .map((change, index, all) => ({ ...change, needs: all.slice(Math.max(0, index - 1), index).map(({ path }) => path) }));
  const notices = changes.length > 0 ? linkNotices(host, changes) : [l10n.t('The files are already as they were before this change.')];
  return { title: l10n.t('Undo "{0}"', title), changes, notices, cautions: [], backUp: [], foldersToCreate: removedFolders, foldersToRemove: createdFolders, undoes };
}

/** The newest first, as far back as undo can reach. */
export function recentChanges(host: Host): RecentChange[] {
  const changes: RecentChange[] = [];
  for (const path of listRecords(host)) {
    try {
      const { title, madeMs, files } = readRecord(host, path);
      changes.push({ title, madeMs, paths: files.map((file) => file.path) });
    } catch (error) {
      if (changes.length === 0) throw error;
      break;
    }
  }
  return changes;
}

/** Leaves the last change in place for good, so that undo reaches the one before it. */
export async function keepLastChange(host: Host): Promise<void> {
  await withLock(host, () => {
    const path = newestRecord(host);
    // Reading refuses a newer release's record, which must stay.
    readRecord(host, path);
    dropRecord(path);
  });
}

export function refuseStaleUndo(host: Host, record: string): void {
  if (listRecords(host)[0] !== record) throw new Refusal(l10n.t('The last change is no longer the one that was previewed, so nothing was changed. Try again.'));
}

/** The record stays while any of its files has yet to be put back. */
export function finishUndo(host: Host, record: string): void {
  if (readRecord(host, record).files.every((file) => isBack(file, entryNow(host, file)))) dropRecord(record);
}
