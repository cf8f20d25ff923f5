import * as l10n from '@vscode/l10n';
import { agents, allAgents } from '../agents';
import type { Discovery } from '../agents/agent';
import type { Config } from '../config';
import type { Host } from '../host';
import { ancestorsOf, displayPath, expandHome, isFolder, isInside, landingPath, pathKey, relativePath } from '../paths';
import { Refusal } from '../refusal';
import { runSteps, type Steps } from '../steps';
import { instructionFolderOf } from './instructionFiles';
import { MAX_LINKED_FOLDERS, readSourceFile, readStore } from './snapshot';
import { readingFoldersOf, type FileRole, type SourceFile, type Store, type StoreSnapshot, type UnreadableEntry } from './store';

/** What a list of paths stands for. */
export interface Selection {
  /** The stores that the paths touch. */
  readonly stores: readonly Store[];
  /** Whether a file of those stores or projects was asked for. */
  includes(path: string): boolean;
  /** Markdown files that were named themselves and lie in no store. */
  readonly looseFiles: readonly SourceFile[];
  readonly unreadable: readonly UnreadableEntry[];
  /** Folders whose instruction files were asked for. */
  readonly projects: readonly string[];
}

/** A memory file's store and role. `path` is spelled as the store spells it, whichever link led there. */
export interface Location {
  readonly store: Store;
  readonly role: FileRole;
  readonly path: string;
}

const NEVER_SEARCHED = new Set(['.git', 'node_modules']);
const PROJECT_MARKERS = ['.claude', 'CLAUDE.md', 'AGENTS.md', 'package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod', 'src'];

/** Codex is asked first, because its store holds a MEMORY.md too. */
function recognizeStore(host: Host, folder: string): Store | undefined {
  return agents.codex.recognizeStore(host, folder) ?? agents.claude.recognizeStore(host, folder);
}

function distinctStores(host: Host, stores: readonly Store[]): Store[] {
  const byFolder = new Map<string, Store>();
  for (const store of stores) {
    const key = pathKey(host, landingPath(host, store.path));
    if (!byFolder.has(key)) byFolder.set(key, store);
  }
  return [...byFolder.values()];
}

/** The stores at or below a folder, hidden folders included. Links are followed only so far, since one may lead to the whole disk. */
function searchFolder(host: Host, top: string): Store[] {
  const visited = new Set<string | undefined>();
  const root = host.realPath(top) ?? top;
  let linkedFolders = 0;

  function search(folder: string, isLinked: boolean): Store[] {
    const real = host.realPath(folder);
    if (visited.has(real) || (isLinked && (isInside(host, real ?? folder, root) || ++linkedFolders > MAX_LINKED_FOLDERS))) return [];
    visited.add(real);
    const store = recognizeStore(host, folder);
    if (store && (store.kind !== 'folder' || agents[store.agent].isMemoryGenerated)) return [store];
    const subfolders = (host.list(folder) ?? []).filter(({ kind, name }) => kind === 'directory' && !NEVER_SEARCHED.has(name));
    const below = subfolders.sort((one, other) => (one.name < other.name ? -1 : 1)).flatMap(({ name, isLink }) => {
      if (isLink && !isLinked) linkedFolders = 0;
      return search(host.path.join(folder, name), isLinked || isLink);
    });
    return store ? [store, ...below] : below;
  }

  return search(top, false);
}

function extraStores(host: Host, folder: string): Store[] {
  const found = searchFolder(host, folder);
  if (found.length > 0 || !isFolder(host, folder)) return found;
  return [{ agent: 'claude', kind: 'folder', path: folder, name: host.path.basename(folder), project: { state: 'unknown' } }];
}

function servesAnyOf(host: Host, store: Store, realFolders: readonly string[]): boolean {
  return readingFoldersOf(store).some((folder) => realFolders.some((open) => isInside(host, folder, open)));
}

/** Whether the store serves a project that is open, or one that an open folder lies in. */
export function belongsToOpenFolder(host: Host, store: Store, openFolders: readonly string[]): boolean {
  return servesAnyOf(host, store, openFolders.map((open) => landingPath(host, open)));
}

/** Every agent's stores and the extra folders': the open project's first, then by kind and name. */
export function findAllStores(host: Host, config: Config, openFolders: readonly string[]): Discovery {
  return runSteps(findAllStoresInSteps(host, config, openFolders));
}

export function* findAllStoresInSteps(host: Host, config: Config, openFolders: readonly string[]): Steps<Discovery> {
  const found: Discovery[] = [];
  for (const agent of allAgents) found.push(yield* agent.findStores(host, openFolders));
  const extraFolders = config.extraFolders.map((folder) => host.path.resolve(host.home, expandHome(host, folder)));
  const known = found.flatMap(({ stores }) => stores);
  const inExtraFolders = extraFolders.flatMap((folder) => extraStores(host, folder));
  const extra = inExtraFolders.length === 0 ? [] : distinctStores(host, [...known, ...inExtraFolders]).filter((store) => !known.includes(store));
  const realFolders = openFolders.map((open) => landingPath(host, open));
  const ranked = [...known, ...extra].map((store) => {
    const isOpen = servesAnyOf(host, store, realFolders);
    return {
      store,
      rank: ['project', 'subagent', 'folder', 'user'].indexOf(store.kind) + (isOpen ? 0 : 10),
      // Of two projects around the open folder, the inner one is its own.
      depth: isOpen && 'folder' in store.project ? store.project.folder.length : 0,
      name: store.name.toLowerCase(),
    };
  });
  ranked.sort((one, other) => one.rank - other.rank || other.depth - one.depth || (one.name < other.name ? -1 : Number(one.name > other.name)));
  return {
    stores: ranked.map(({ store }) => store),
    searched: [...found.flatMap(({ searched }) => searched), ...extraFolders],
    problems: [
      ...found.flatMap(({ problems }) => problems),
      ...extraFolders.filter((path) => !host.stat(path)).map((path) => ({ path, message: l10n.t('{0}, which extraFolders names, does not exist.', displayPath(host, path)) })),
    ],
  };
}

/** A repository that keeps a MEMORY.md at its top. Its other Markdown is documentation, not memory. */
export function isProjectWithIndex(host: Host, store: Store): boolean {
  return store.kind === 'folder' && !agents[store.agent].isMemoryGenerated
    && PROJECT_MARKERS.some((name) => host.stat(host.path.join(store.path, name)));
}

/** The innermost of the stores that holds a path, with the path as that store spells it. */
function placeInStores(host: Host, stores: readonly Store[], path: string): { store: Store; path: string } | undefined {
  const innermost = (holders: Store[]): Store | undefined => holders.sort((one, other) => other.path.length - one.path.length)[0];
  const direct = innermost(stores.filter((store) => isInside(host, store.path, path)));
  if (direct) return { store: direct, path: host.path.join(direct.path, host.path.relative(direct.path, path)) };
  const real = landingPath(host, path);
  const linked = innermost(stores.filter((store) => isInside(host, landingPath(host, store.path), real)));
  return linked && { store: linked, path: host.path.join(linked.path, host.path.relative(landingPath(host, linked.path), real)) };
}

function storeAround(host: Host, path: string): Store | undefined {
  const around = ancestorsOf(host, host.path.dirname(path)).flatMap((folder) => recognizeStore(host, folder) ?? []);
  const store = around.find(({ agent }) => agents[agent].isMemoryGenerated) ?? around[0];
  const isIndex = store && agents[store.agent].roleOf(relativePath(host, store.path, path)) === 'index';
  return store && (isIndex || !isProjectWithIndex(host, store)) ? store : undefined;
}

/** The store of a memory file, wherever it is. Undefined for any other file. */
export function locateFile(host: Host, stores: readonly Store[], path: string): Location | undefined {
  const known = placeInStores(host, stores, path);
  const store = known?.store ?? storeAround(host, path);
  const spelled = known?.path ?? path;
  const role = store && agents[store.agent].roleOf(relativePath(host, store.path, spelled));
  return store && role && { store, role, path: spelled };
}

/** Such as the script of a Codex skill, which is checked for secrets. */
function placeOfAttachment(host: Host, stores: readonly Store[], path: string): { store: Store; path: string } | undefined {
  const place = placeInStores(host, stores, path);
  const attachmentsOf = place && agents[place.store.agent].attachmentsOf;
  return attachmentsOf && readStore(host, place.store).files.some((file) => attachmentsOf(host, file).includes(place.path)) ? place : undefined;
}

/** Resolves paths that name files, stores, or folders to search for stores. */
export function selectPaths(host: Host, known: readonly Store[], paths: readonly string[]): Selection {
  const [stores, asked, looseFiles, unreadable, projects]: [Store[], string[], SourceFile[], UnreadableEntry[], string[]] = [[], [], [], [], []];
  for (const path of new Set(paths)) {
    const kind = host.stat(path)?.kind;
    if (!kind) throw new Refusal(l10n.t('{0} does not exist.', displayPath(host, path)));
    const place = kind === 'directory' ? placeInStores(host, known, path) : locateFile(host, known, path) ?? placeOfAttachment(host, known, path);
    const project = kind === 'file' ? instructionFolderOf(host, path) : undefined;
    asked.push(place?.path ?? path);
    if (place) {
      stores.push(place.store);
    } else if (kind === 'directory') {
      const found = [...known.filter((store) => isInside(host, path, store.path)), ...searchFolder(host, path)];
      const below = found.map((store) => placeInStores(host, known, store.path)?.store ?? store);
      const around = below.length === 0 ? storeAround(host, host.path.join(path, 'note.md')) : undefined;
      stores.push(...(around ? [around] : below));
      asked.push(...below.map((store) => store.path));
    } else if (project !== undefined) {
      projects.push(project);
    } else if (/\.(?:md|markdown)$/i.test(path)) {
      const file = readSourceFile(host, path, 'note');
      if ('failure' in file) unreadable.push({ ...file, path, role: 'note' });
      else looseFiles.push(file);
    } else {
      throw new Refusal(l10n.t('{0} is not a Markdown file or a folder.', displayPath(host, path)));
    }
  }
  const askedKeys = new Set(asked.map((path) => pathKey(host, path)));
  const includes = (path: string): boolean => ancestorsOf(host, path).some((place) => askedKeys.has(pathKey(host, place)));
  return { stores: distinctStores(host, stores), includes, looseFiles, unreadable, projects };
}

export function selectEverything(stores: readonly Store[], projects: readonly string[]): Selection {
  return { stores, includes: () => true, looseFiles: [], unreadable: [], projects };
}

export function readSelection(host: Host, selection: Selection): Pick<StoreSnapshot, 'files' | 'unreadable'> & { snapshots: readonly StoreSnapshot[] } {
  const snapshots = selection.stores.map((store) => readStore(host, store));
  const isChosen = ({ path }: { path: string }): boolean => selection.includes(path);
  return {
    snapshots,
    files: [...snapshots.flatMap(({ files }) => files).filter(isChosen), ...selection.looseFiles],
    unreadable: [...snapshots.flatMap(({ unreadable }) => unreadable).filter(isChosen), ...selection.unreadable],
  };
}
