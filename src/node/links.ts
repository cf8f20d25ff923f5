import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import type { Host } from '../core/host';
import { isFolder } from '../core/paths';

/** `finalPath` is where the link will lie. Windows has two kinds of link, and Node, left to choose, throws on a target that loops. */
export function makeLink(host: Host, target: string, path: string, finalPath: string): void {
  fs.symlinkSync(target, path, isFolder(host, host.path.resolve(finalPath, '..', target)) ? 'dir' : 'file');
}

/** Windows allows links only to an administrator, or in Developer Mode. */
export function mayMakeLinks(host: Host): boolean {
  if (host.platform !== 'win32') return true;
  const probe = host.path.join(tmpdir(), `memory-lens-${crypto.randomUUID()}`);
  try {
    fs.symlinkSync('nowhere', probe, 'file');
    fs.unlinkSync(probe);
    return true;
  } catch {
    return false;
  }
}
