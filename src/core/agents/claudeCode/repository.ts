import type { Host } from '../../host';
import { ancestorsOf, isSamePath, landingPath, leadsToNetwork } from '../../paths';
import { readHead } from './reading';

const MAX_POINTER_BYTES = 8192;

/** Where a session starts, and the folders that Claude Code derives from that. All are real paths. */
export interface Workplace {
  readonly folder: string;
  /** The nearest folder with a `.git` entry, else `folder`. */
  readonly checkout: string;
  /** The path that names the store. It differs from `checkout` in a linked worktree. */
  readonly root: string;
}

/** Follows a file of git's that holds one path. */
function pointedTo(host: Host, file: string, prefix = ''): string | undefined {
  const text = host.stat(file)?.kind === 'file' ? readHead(host, file, MAX_POINTER_BYTES).trim() : '';
  const target = text.startsWith(prefix) ? text.slice(prefix.length).trim() : '';
  if (target === '' || leadsToNetwork(file, target)) return undefined;
  return host.realPath(host.path.resolve(host.path.dirname(file), target));
}

/** The main checkout or bare repository of a linked worktree whose links are sound in both directions. */
function mainRootOf(host: Host, checkout: string): string | undefined {
  const { basename, dirname, join } = host.path;
  const gitFolder = pointedTo(host, join(checkout, '.git'), 'gitdir:');
  const common = gitFolder && pointedTo(host, join(gitFolder, 'commondir'));
  if (!gitFolder || !common || !isSamePath(host, dirname(gitFolder), join(common, 'worktrees'))) return undefined;
  const backLink = pointedTo(host, join(gitFolder, 'gitdir'));
  if (!backLink || !isSamePath(host, backLink, join(checkout, '.git'))) return undefined;
  return basename(common) === '.git' ? dirname(common) : common;
}

export function hasGitEntry(host: Host, folder: string): boolean {
  return host.stat(host.path.join(folder, '.git')) !== undefined;
}

export function workplaceOf(host: Host, startedIn: string): Workplace {
  const folder = landingPath(host, host.path.resolve(startedIn));
  const checkout = ancestorsOf(host, folder).find((ancestor) => hasGitEntry(host, ancestor)) ?? folder;
  return { folder, checkout, root: mainRootOf(host, checkout) ?? checkout };
}
