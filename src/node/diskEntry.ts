import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as l10n from '@vscode/l10n';
import { PERMISSION_BITS, type Host } from '../core/host';
import { landingPath } from '../core/paths';

/** Without a mode or a time, a file is written as any new one is. */
export interface FileEntry {
  readonly kind: 'file';
  readonly bytes: Uint8Array;
  readonly mode?: number;
  readonly modifiedMs?: number;
}

/** What a name in a folder stands for, without following it. */
export type DiskEntry = FileEntry | { readonly kind: 'link'; readonly target: string } | { readonly kind: 'none' };

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why the disk said no, as a sentence. */
export function describeDiskError(error: unknown): string {
  switch (errorCode(error)) {
    case 'ENOSPC': case 'EDQUOT': return l10n.t('The disk is full.');
    case 'EROFS': return l10n.t('The disk is read-only.');
    case 'EBUSY': return l10n.t('Another program has it open. Close that, and try again.');
    case 'EACCES': case 'EPERM': return l10n.t('Permission was denied.');
    default: return error instanceof Error ? error.message : String(error);
  }
}

/** Undefined for a folder, a pipe or a device. */
export function readEntry(path: string): DiskEntry | undefined {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return { kind: 'none' };
  if (stats.isSymbolicLink()) return { kind: 'link', target: fs.readlinkSync(path) };
  if (!stats.isFile()) return undefined;
  return { kind: 'file', bytes: fs.readFileSync(path), mode: stats.mode & PERMISSION_BITS, modifiedMs: stats.mtimeMs };
}

export function sha256(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Equal for entries with equal content. Undo records hold these, so the spelling is part of their format. */
export function fingerprintOf(entry: DiskEntry | undefined): string {
  if (!entry) return 'other';
  return entry.kind === 'file' ? `sha256:${sha256(entry.bytes)}` : entry.kind === 'link' ? `link:${entry.target}` : 'none';
}

/** The real place of the name itself: links are followed in its folders only. */
export function entryPath(host: Host, path: string): string {
  return host.path.join(landingPath(host, host.path.dirname(path)), host.path.basename(path));
}

export function isReadOnlyMode(mode: number | undefined): boolean {
  return mode !== undefined && (mode & 0o222) === 0;
}
