import type { Host } from '../../host';
import { ancestorsOf, isFolder, isSamePath, landingPath, leadsToNetwork } from '../../paths';
import { readText } from '../../text/textFile';
import { isTable, type ConfigFile } from './configFile';

/** An entry under `[projects]` in the user's configuration. */
export interface Trust {
  readonly folder: string;
  readonly level: 'trusted' | 'untrusted' | undefined;
}

/** Windows can spell a real path as `\\?\C:\…`. */
const VERBATIM_PREFIX = /^\\\\\?\\(?=[a-z]:)/i;

type MarkerTest = (host: Host, folder: string, marker: string) => boolean;

/** For instruction files any marker counts, even an empty `.git` folder. */
export const hasMarker: MarkerTest = (host, folder, marker) => host.stat(host.path.resolve(folder, marker)) !== undefined;

/** For settings and trust, a `.git` folder counts only with a HEAD in it. */
export const hasValidMarker: MarkerTest = (host, folder, marker) => {
  const kind = host.stat(host.path.resolve(folder, marker))?.kind;
  return kind === 'directory' && marker === '.git' ? hasMarker(host, folder, '.git/HEAD') : kind !== undefined;
};

/** The folders from the nearest one that holds a marker down to `folder`. With no marker, `folder` alone. */
export function chainOf(host: Host, folder: string, markers: readonly string[], holds: MarkerTest): string[] {
  const ancestors = ancestorsOf(host, folder);
  const root = ancestors.findIndex((ancestor) => markers.some((marker) => holds(host, ancestor, marker)));
  return ancestors.slice(0, Math.max(0, root) + 1).reverse();
}

/** The folder whose trust a repository shares: its root, or for a linked worktree the main checkout. A submodule has none. */
export function repositoryOf(host: Host, folder: string): string | undefined {
  const root = ancestorsOf(host, folder).find((ancestor) => hasValidMarker(host, ancestor, '.git'));
  if (root === undefined) return undefined;
  return isFolder(host, host.path.join(root, '.git')) ? root : mainCheckoutOf(host, root);
}

/** Codex believes a worktree only when the main repository points back at it, and is the `.git` of the folder that it lies in. */
function mainCheckoutOf(host: Host, worktree: string): string | undefined {
  const { basename, dirname, join } = host.path;
  const gitFolder = pathIn(host, join(worktree, '.git'), 'gitdir:');
  if (gitFolder === undefined || basename(dirname(gitFolder)) !== 'worktrees') return undefined;
  const commonFolder = dirname(dirname(gitFolder));
  const pointsAt = (name: string, path: string): boolean => isSamePath(host, pathIn(host, join(gitFolder, name)) ?? gitFolder, path);
  const mainGit = join(dirname(commonFolder), '.git');
  const isOwned = isSamePath(host, pathIn(host, mainGit, 'gitdir:') ?? landingPath(host, mainGit), commonFolder);
  return isOwned && pointsAt('gitdir', join(worktree, '.git')) && pointsAt('commondir', commonFolder) ? dirname(commonFolder) : undefined;
}

/** The path that one of git's pointer files names. */
function pathIn(host: Host, pointer: string, prefix = ''): string | undefined {
  const file = readText(host, pointer);
  if ('failure' in file || !file.text.trim().startsWith(prefix)) return undefined;
  const target = file.text.trim().slice(prefix.length).trim();
  return leadsToNetwork(pointer, target) ? undefined : landingPath(host, host.path.resolve(host.path.dirname(pointer), target));
}

/** The entries for `folders`, in their order. A key must spell the real path: links in it are not followed. */
export function trustOf(host: Host, user: ConfigFile, folders: readonly (string | undefined)[]): Trust[] {
  const projects = Object.entries(isTable(user.table.projects) ? user.table.projects : {});
  return folders.filter((folder) => folder !== undefined).flatMap((folder): Trust[] => {
    const entry = projects.find(([key]) => host.path.isAbsolute(key) && isSamePath(host, key.replace(VERBATIM_PREFIX, ''), folder))?.[1];
    if (!isTable(entry)) return [];
    return [{ folder, level: entry.trust_level === 'trusted' || entry.trust_level === 'untrusted' ? entry.trust_level : undefined }];
  });
}
