import * as fs from 'node:fs';
import * as l10n from '@vscode/l10n';
import type { Host } from '../core/host';
import { displayPath, expandHome } from '../core/paths';
import { Refusal } from '../core/refusal';

const OWNER_ONLY_FOLDER = 0o700;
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

/** Refuses a stored file that a later release wrote, so that it is neither misread nor overwritten. */
export function refuseNewerFormat(host: Host, path: string, version: unknown, knownVersion: number): void {
  if (typeof version === 'number' && version > knownVersion) {
    throw new Refusal(l10n.t('{0} was written by a newer Memory Lens. Update Memory Lens to use it.', displayPath(host, path)));
  }
}
