import * as l10n from '@vscode/l10n';
import { hasGitEntry } from '../agents/claudeCode/repository';
import { slugOf, storePathFor } from '../agents/claudeCode/storeLocation';
import type { Host } from '../host';
import { ancestorsOf, isFolder, isSamePath, pathKey } from '../paths';
import { listStore } from '../store/snapshot';
import { projectFolderOf, type Store } from '../store/store';
import { readText } from '../text/textFile';

/** A folder that a stranded store may belong to now. */
export interface FolderSuggestion {
  readonly folder: string;
  /** One sentence on the strongest sign. */
  readonly reason: string;
}

interface Sign {
  readonly weight: number;
  readonly reason: string;
}

const MAX_SUGGESTIONS = 8;
const MAX_FOLDERS_LISTED = 200;
const MAX_NOTES_READ = 60;
const MAX_PATHS_TRIED = 20;
const RELATIVE_PATH = /(?<![\w./~-])[\w-][\w.-]{0,60}(?:\/[\w.-]{1,60}){1,8}\.\w{1,8}/g;

function subfoldersOf(host: Host, folder: string): string[] {
  const names = (host.list(folder) ?? []).filter(({ name, kind }) => kind === 'directory' && !name.startsWith('.') && name !== 'node_modules');
  return names.map(({ name }) => name).sort().slice(0, MAX_FOLDERS_LISTED).map((name) => host.path.join(folder, name));
}

/** As a worktree lies in `.claude/worktrees/`. A home folder that is kept in git is no project. */
function repositoryAround(host: Host, old: string): string | undefined {
  return ancestorsOf(host, old).find((folder) => hasGitEntry(host, folder) && !isSamePath(host, folder, host.home));
}

/** The folders beside the old one, and those of its name that lie near it or near another project. */
function foldersNear(host: Host, old: string, known: readonly string[]): string[] {
  const [, parent = old, ...above] = ancestorsOf(host, old);
  const nearest = [parent, ...above].find((folder) => host.stat(folder)) ?? parent;
  const places = [nearest, host.path.dirname(nearest), host.home].flatMap((folder) => [folder, ...subfoldersOf(host, folder)]);
  const namesakes = [...places, ...known.map((folder) => host.path.dirname(folder))].map((folder) => host.path.join(folder, host.path.basename(old)));
  return [...subfoldersOf(host, parent), ...namesakes, repositoryAround(host, old) ?? []].flat();
}

function mentionedPaths(host: Host, store: Store): string[] {
  const paths = listStore(host, store).entries.slice(0, MAX_NOTES_READ).flatMap(({ path }) => {
    const file = readText(host, path);
    return 'failure' in file ? [] : file.text.slice(0, 20_000).match(RELATIVE_PATH) ?? [];
  });
  return [...new Set(paths)].slice(0, MAX_PATHS_TRIED);
}

function areAlike(one: string, other: string): boolean {
  const pairsOf = (name: string): Set<string> => new Set([...name.toLowerCase().normalize()].flatMap((letter, order, all) => (order > 0 ? [`${all[order - 1]}${letter}`] : [])));
  const [ours, theirs] = [pairsOf(one), pairsOf(other)];
  return [...ours].filter((pair) => theirs.has(pair)).length > Math.max(1, 0.6 * Math.min(ours.size, theirs.size));
}

function nameSigns(host: Host, store: Store, folder: string): Sign[] {
  const [old, name] = [projectFolderOf(store), host.path.basename(folder)];
  const isNamesake = old === undefined ? /[a-z\d]/i.test(name) && store.name.endsWith(slugOf(`/${name}`)) : host.path.basename(old).normalize() === name.normalize();
  if (isNamesake) return [{ weight: 6, reason: l10n.t('It has the same name as the old folder.') }];
  if (old === undefined) return [];
  if (folder === repositoryAround(host, old)) return [{ weight: 5, reason: l10n.t('The old folder lay in this repository.') }];
  return [
    ...areAlike(host.path.basename(old), name) ? [{ weight: 3, reason: l10n.t('Its name is like the old folder\'s.') }] : [],
    ...isSamePath(host, host.path.dirname(old), host.path.dirname(folder)) ? [{ weight: 1, reason: l10n.t('It lies beside the old folder.') }] : [],
  ];
}

/** A renamed project starts a second store, all of which is newer than the first. */
function storeSigns(host: Host, lastWrittenMs: number, own: Store | undefined): Sign[] {
  const entries = own ? listStore(host, own).entries : [];
  if (entries.length === 0) return [];
  const isSuccessor = entries.every(({ modifiedMs }) => modifiedMs >= lastWrittenMs);
  return [{ weight: isSuccessor ? 1.5 : -0.5, reason: l10n.t('Its own memory began after this one was last written.') }];
}

/** Folders that the store's project may have become, likeliest first. It is a guess, so the person chooses. */
export function suggestNewFolders(host: Host, store: Store, allStores: readonly Store[], openFolders: readonly string[]): FolderSuggestion[] {
  const old = projectFolderOf(store);
  if (store.project.state === 'superseded') {
    const { activeStore, folder } = store.project;
    const active = allStores.find(({ path }) => isSamePath(host, path, activeStore));
    return [{ folder: (active && projectFolderOf(active)) ?? folder, reason: l10n.t('The agent now reads this folder\'s store instead.') }];
  }
  const projects = new Map(allStores.flatMap((other) => (other.kind === 'project' && other.project.state === 'known' ? [[other.project.folder, other] as const] : [])));
  const known = [...openFolders, ...projects.keys()];
  const folders = new Map([...known, ...old === undefined ? [] : foldersNear(host, old, known)].map((folder) => [pathKey(host, folder), folder]));
  const paths = mentionedPaths(host, store);
  const lastWrittenMs = listStore(host, store).entries.reduce((latest, { modifiedMs }) => Math.max(latest, modifiedMs), 0);

  return [...folders.values()].filter((folder) => isFolder(host, folder)).flatMap((folder) => {
    const found = paths.filter((path) => host.stat(host.path.join(folder, path))).length;
    const signs = [
      ...nameSigns(host, store, folder),
      ...found > 0 ? [{ weight: 2 + (8 * found) / paths.length, reason: l10n.t('It holds {0} of {1} files that the notes mention.', found, paths.length) }] : [],
      ...openFolders.some((open) => isSamePath(host, open, folder)) ? [{ weight: 2, reason: l10n.t('It is open now.') }] : [],
    ];
    if (signs.length === 0) return [];
    const all = [...signs, ...storeSigns(host, lastWrittenMs, projects.get(folder))].sort((one, other) => other.weight - one.weight);
    return [{ folder, reason: all[0]?.reason ?? '', score: all.reduce((sum, { weight }) => sum + weight, 0) }];
  }).sort((one, other) => other.score - one.score)
    .filter(({ folder }) => !isSamePath(host, storePathFor(host, folder), store.path))
    .slice(0, MAX_SUGGESTIONS).map(({ folder, reason }) => ({ folder, reason }));
}
