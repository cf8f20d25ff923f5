import type { Host } from '../../host';
import { ancestorsOf, isSamePath } from '../../paths';
import { readText } from '../../text/textFile';
import { isTable, type ConfigFile } from './configFile';

/** An entry under `[projects]` in the user's configuration. */
export interface Trust {
  readonly folder: string;
  readonly level: 'trusted' | 'untrusted' | undefined;
}

/** The folders from the nearest one that holds a marker down to `folder`. With no marker, `folder` alone. */
export function chainOf(host: Host, folder: string, markers: readonly string[]): string[] {
  const ancestors = ancestorsOf(host, folder);
  const root = ancestors.findIndex((ancestor) => markers.some((marker) => host.stat(host.path.resolve(ancestor, marker))));
  return ancestors.slice(0, Math.max(0, root) + 1).reverse();
}

/** The folder whose trust a repository shares: its root, or for a linked worktree the main checkout. */
export function repositoryOf(host: Host, folder: string): string | undefined {
  const root = ancestorsOf(host, folder).find((ancestor) => host.stat(host.path.join(ancestor, '.git')));
  if (root === undefined) return undefined;
  const pointer = readText(host, host.path.join(root, '.git'));
  if ('failure' in pointer) return root;
  if (!pointer.text.trim().startsWith('gitdir:')) return undefined;
  const worktrees = host.path.dirname(host.path.resolve(root, pointer.text.trim().slice('gitdir:'.length).trim()));
  return host.path.basename(worktrees) === 'worktrees' ? host.path.dirname(host.path.dirname(worktrees)) : undefined;
}

/** The entries for `folders`, in their order. */
export function trustOf(host: Host, user: ConfigFile | undefined, folders: readonly (string | undefined)[]): Trust[] {
  const projects = Object.entries(isTable(user?.table.projects) ? user.table.projects : {});
  return folders.filter((folder) => folder !== undefined).flatMap((folder): Trust[] => {
    const entry = projects.find(([key]) => host.path.isAbsolute(key) && isSamePath(host, key, folder))?.[1];
    if (!isTable(entry)) return [];
    return [{ folder, level: entry.trust_level === 'trusted' || entry.trust_level === 'untrusted' ? entry.trust_level : undefined }];
  });
}
