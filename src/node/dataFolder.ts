import * as fs from 'node:fs';
import * as l10n from '@vscode/l10n';
import type { Host } from '../core/host';
import { ancestorsOf, displayPath, expandHome, isFolder, isInside, isLocked } from '../core/paths';
import { Refusal } from '../core/refusal';

export const OWNER_ONLY_FOLDER = 0o700;
export const OWNER_ONLY_FILE = 0o600;

/** Where the product keeps its own files. It may not exist yet. */
export function dataFolder(host: Host): string {
  const chosen = host.env.MEMORY_LENS_HOME;
  return chosen ? host.path.resolve(expandHome(host, chosen)) : host.path.join(host.home, '.memory-lens');
}

/** Creates a folder in the data folder. Backups hold whatever the notes held, so only the owner may look in. */
export function ensureDataFolder(host: Host, ...parts: string[]): string {
  const root = dataFolder(host);
  const folder = host.path.join(root, ...parts);
  fs.mkdirSync(folder, { recursive: true, mode: OWNER_ONLY_FOLDER });
  const { mode, uid } = fs.statSync(root);
  // A shared folder such as /tmp, which has the sticky bit, is not ours to close.
  const isOurs = uid === process.getuid?.() && (mode & 0o1000) === 0;
  if (isOurs && (mode & 0o077) !== 0) fs.chmodSync(root, OWNER_ONLY_FOLDER);
  return folder;
}

/** The names in a folder of the data folder. One that is locked, as after a run with sudo, must not pass for empty. */
export function namesInDataFolder(host: Host, folder: string): string[] {
  const entries = host.list(folder);
  const nearest = entries ? undefined : ancestorsOf(host, folder).find((path) => isFolder(host, path));
  if (nearest !== undefined && isInside(host, dataFolder(host), nearest) && isLocked(host, nearest)) {
    throw new Refusal(l10n.t('{0} cannot be read. Check its owner and its permissions.', displayPath(host, nearest)));
  }
  return (entries ?? []).map(({ name }) => name);
}

/** Refuses a stored file that a later release wrote, so that it is neither misread nor overwritten. */
export function refuseNewerFormat(host: Host, path: string, version: unknown, knownVersion: number): void {
  if (typeof version === 'number' && version > knownVersion) {
    throw new Refusal(l10n.t('{0} was written by a newer Memory Lens. Update Memory Lens to use it.', displayPath(host, path)));
  }
}
