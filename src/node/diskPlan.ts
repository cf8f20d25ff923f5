import * as fs from 'node:fs';
import * as l10n from '@vscode/l10n';
import { isSameContent, type FileChange, type Plan } from '../core/edits/plan';
import type { Host } from '../core/host';
import { ancestorsOf, displayPath, landingPath, pathKey } from '../core/paths';
import { Refusal } from '../core/refusal';
import { describeDiskError, entryPath, errorCode, fingerprintOf, isReadOnlyMode, readEntry, type DiskEntry } from './diskEntry';

/** A change with the details that only undo and restore know. */
export interface DiskChange extends FileChange {
  /** The path is now a link with this target, and the link itself is replaced. `before` is undefined. */
  readonly linkBefore?: string;
  /** The path is to be a link with this target. `after` is undefined. */
  readonly linkAfter?: string;
  readonly evenIfReadOnly?: boolean;
}

/** A plan with the details that only undo and restore know. */
export interface DiskPlan extends Plan {
  readonly changes: readonly DiskChange[];
  readonly foldersToCreate?: readonly string[];
  /** Each is removed only if it is empty by then. */
  readonly foldersToRemove?: readonly string[];
  /** The undo record that this plan takes back. */
  readonly undoes?: string;
}

/** A change, resolved against the disk. `target` is the real path. */
export interface WriteStep {
  readonly change: DiskChange;
  readonly target: string;
  readonly before: DiskEntry;
  readonly after: DiskEntry;
}

/** The parts of a change that turn one entry into another. */
export function changeBetween(path: string, before: DiskEntry, after: DiskEntry): DiskChange {
  return {
    path,
    before: before.kind === 'file' ? before.bytes : undefined,
    after: after.kind === 'file' ? after.bytes : undefined,
    ...before.kind === 'link' && { linkBefore: before.target },
    ...after.kind === 'link' && { linkAfter: after.target },
    ...after.kind === 'file' && { mode: after.mode, modifiedMs: after.modifiedMs },
  };
}

/** Links have no text, so a diff cannot show these changes. */
export function linkNotices(host: Host, changes: readonly DiskChange[]): string[] {
  return changes.flatMap(({ path, linkBefore, linkAfter }) => {
    if (linkAfter !== undefined) return [l10n.t('{0} becomes a link to {1} again.', displayPath(host, path), linkAfter)];
    return linkBefore === undefined ? [] : [l10n.t('The link {0} is removed. What it leads to stays.', displayPath(host, path))];
  });
}

function targetOf(host: Host, { path, after, linkBefore }: DiskChange): string {
  return after && linkBefore === undefined ? landingPath(host, path) : entryPath(host, path);
}

function changedMeanwhile(host: Host, path: string): Refusal {
  return new Refusal(l10n.t('{0} changed after this change was planned, so nothing was changed. Try again.', displayPath(host, path)));
}

function holdsWhatWasPlanned(host: Host, { path, before, linkBefore }: DiskChange, entry: DiskEntry): boolean {
  if (linkBefore !== undefined) return entry.kind === 'link' && entry.target === linkBefore;
  const seen = entry.kind === 'link' ? readEntry(landingPath(host, path)) : entry;
  return seen !== undefined && seen.kind !== 'link' && isSameContent(before, seen.kind === 'file' ? seen.bytes : undefined);
}

/** Modes are looked at as well as access, since root may write anything. */
function isReadOnly(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.W_OK);
    return isReadOnlyMode(fs.statSync(path).mode);
  } catch {
    return true;
  }
}

function refuseReadOnly(host: Host, { change, target, before }: WriteStep): void {
  // On Windows the read-only mark of a folder means something else.
  const folder = host.platform === 'win32' ? undefined : ancestorsOf(host, host.path.dirname(target)).find((path) => host.stat(path));
  const locked = [before.kind === 'file' && !change.evenIfReadOnly ? target : undefined, folder].find((path) => path && isReadOnly(path));
  if (locked) throw new Refusal(l10n.t('{0} is read-only, so nothing was changed. Make it writable and try again.', displayPath(host, locked)));
}

function entryAfter({ after, linkAfter, mode, modifiedMs }: DiskChange, before: DiskEntry): DiskEntry {
  if (linkAfter !== undefined) return { kind: 'link', target: linkAfter };
  if (!after) return { kind: 'none' };
  const replaced = before.kind === 'file' ? before : undefined;
  // Editors tell that a file changed by its time.
  const looksUntouched = modifiedMs !== undefined && Math.abs(modifiedMs - (replaced?.modifiedMs ?? Infinity)) < 0.5;
  return { kind: 'file', bytes: after, mode: mode ?? replaced?.mode, modifiedMs: looksUntouched ? modifiedMs + 1 : modifiedMs };
}

function stepFor(host: Host, change: DiskChange): WriteStep {
  const target = targetOf(host, change);
  const shown = displayPath(host, change.path);
  try {
    const before = readEntry(target);
    const isLoop = before?.kind === 'link' && change.after && change.linkBefore === undefined;
    if (!before || isLoop) throw new Refusal(l10n.t('{0} is not a regular file, so nothing was changed.', shown));
    if (!holdsWhatWasPlanned(host, change, before)) throw changedMeanwhile(host, change.path);
    return { change, target, before, after: entryAfter(change, before) };
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    throw new Refusal(l10n.t('Nothing was changed, because {0} cannot be read. {1}', shown, describeDiskError(error)));
  }
}

/** Refuses the plan unless every file is as the plan saw it, and may be written. */
export function stepsOf(host: Host, plan: DiskPlan): WriteStep[] {
  const steps = plan.changes.map((change) => stepFor(host, change)).filter(({ before, after }) => before.kind !== 'none' || after.kind !== 'none');
  const targets = new Set<string>();
  for (const step of steps) {
    const key = pathKey(host, step.target);
    if (targets.has(key)) throw new Refusal(l10n.t('Two changes lead to the same file, {0}, so nothing was changed.', displayPath(host, step.target)));
    targets.add(key);
    refuseReadOnly(host, step);
  }
  return steps;
}

/** The check that is made again at the last moment, since an agent may write at any time. */
export function refuseIfChanged(host: Host, { change, target, before }: WriteStep): void {
  if (targetOf(host, change) !== target || fingerprintOf(readEntry(target)) !== fingerprintOf(before)) throw changedMeanwhile(host, change.path);
}
