import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { displayPath, isFolder, isInside, isLocked, isSamePath, pathKey } from '../../paths';
import { runSteps, type Steps } from '../../steps';
import { readingFoldersOf, type Store, type StoreProject } from '../../store/store';
import type { Discovery, SettingsProblem } from '../agent';
import { importerOfIndex } from './importedIndex';
import { listedProjects, readProjectList } from './projectList';
import { ProjectMap } from './projectMap';
import { MAX_WALKED_FOLDERS, subfolderNames, walkStore } from './reading';
import { configFolder, isFromRepository, problemsIn, readGlobalSettings, type Settings } from './settings';
import { SlugSearch } from './slugSearch';
import { chosenStoreOf, ignoredDirectoryProblems, INDEX_NAME, projectsFolder, slugsOf, storeAtSlug, type ChosenStore } from './storeLocation';
import { describeChoice, memoryChoiceOf } from './switches';
import { startingFoldersIn } from './transcripts';

const SUBAGENT_FOLDERS = ['agent-memory', 'agent-memory-local'];
/** 200 entries of 20 bytes. A smaller index is far from its limits, and not worth reading a project's instruction files for. */
const SMALL_INDEX_BYTES = 4000;

function projectStore(host: Host, path: string, project: StoreProject, fallbackName: string): Store {
  const folders = 'folder' in project ? [project.folder] : 'folders' in project ? project.folders : [];
  const name = folders.map((folder) => host.path.basename(folder) || folder).join(', ') || fallbackName;
  return { agent: 'claude', kind: 'project', path, name, project };
}

function chosenStore(host: Host, { path, layer, chosenBy }: ChosenStore, projects: ProjectMap): Store {
  const name = host.path.basename(layer ? path : host.path.dirname(path));
  if (isFromRepository(layer)) return { ...projectStore(host, path, projects.projectOf(path), name), chosenBy };
  return { agent: 'claude', kind: 'user', path, name, project: { state: 'none' }, chosenBy };
}

function subagentStore(host: Host, path: string, folder: string | undefined): Store {
  const project: StoreProject = folder === undefined ? { state: 'none' } : { state: 'known', folder };
  return { agent: 'claude', kind: 'subagent', path, name: host.path.basename(path), project };
}

function subagentStoresIn(host: Host, parent: string, project?: string): Store[] {
  return subfolderNames(host, parent).map((name) => subagentStore(host, host.path.join(parent, name), project));
}

function subagentFoldersOf(host: Host, project: string): string[] {
  return SUBAGENT_FOLDERS.map((name) => host.path.join(project, '.claude', name));
}

/** A store that several folders read is cut in any of them that does not import it. */
function withImporter(host: Host, store: Store, openFolders: readonly string[]): Store {
  const folders = store.project.state === 'none' ? [host.home] : readingFoldersOf(store);
  const isOpen = folders.some((folder) => openFolders.some((open) => isInside(host, folder, open)));
  if (!isOpen && (host.stat(host.path.join(store.path, INDEX_NAME))?.bytes ?? 0) < SMALL_INDEX_BYTES) return store;
  const [indexImportedBy, ...others] = folders.map((folder) => importerOfIndex(host, store.path, folder));
  return indexImportedBy === undefined || others.includes(undefined) ? store : { ...store, indexImportedBy };
}

/** Memory is off wherever the store would be read. `anywhere` stands in for the settings of a store with no folder. */
function withSwitch(host: Host, store: Store, projects: ProjectMap, anywhere: readonly Settings[]): Store {
  const readers = readingFoldersOf(store).flatMap((folder) => projects.add(folder) ?? []).map(({ settings }) => settings);
  const choices = (readers.length > 0 ? readers : anywhere).map((settings) => memoryChoiceOf(host, settings));
  return choices[0] && choices.every(({ value }) => !value) ? { ...store, turnedOffBy: describeChoice(host, choices[0]) } : store;
}

/** Of several stores at one path, the first. */
function distinct<Item extends { readonly path: string }>(host: Host, stores: readonly Item[]): Item[] {
  const seen = new Set<string>();
  return stores.filter(({ path }) => seen.size < seen.add(pathKey(host, path)).size);
}

/** A store that is read under another name, through a link, is not stranded. */
function withoutLinkedAway(host: Host, stores: readonly Store[]): Store[] {
  const isLeft = ({ project }: Store): boolean => project.state === 'missing' || project.state === 'superseded' || project.state === 'unknown';
  const read = new Set(stores.some(isLeft) ? stores.filter((store) => !isLeft(store)).map(({ path }) => host.realPath(path)) : []);
  return stores.filter((store) => !isLeft(store) || !read.has(host.realPath(store.path) ?? store.path));
}

export function sprawlProblem(host: Host, path: string): SettingsProblem {
  const message = l10n.t('{0} is not read as a memory store, because it has over {1} folders. Check the setting or link that leads there.',
    displayPath(host, path), MAX_WALKED_FOLDERS);
  return { path, message };
}

function lockedProblem(host: Host, path: string): SettingsProblem {
  return { path, message: l10n.t('{0} cannot be read, so any memory in it is left out. Check its permissions.', displayPath(host, path)) };
}

export function* findStores(host: Host, openFolders: readonly string[]): Steps<Discovery> {
  const globalSettings = readGlobalSettings(host);
  const lists = [readProjectList(host), ...host.env.CLAUDE_CONFIG_DIR ? [readProjectList(host, host.home)] : []];
  const sessionsHolder = projectsFolder(host);
  const sessionSlugs = subfolderNames(host, sessionsHolder);
  const storesBySlug = new Map(sessionSlugs.map((slug) => [slug, storeAtSlug(host, slug)] as const).filter(([, path]) => isFolder(host, path)));

  const projects = new ProjectMap(host, globalSettings);
  const open = openFolders.flatMap((folder) => projects.add(folder) ?? []);
  const sessionFolders = sessionSlugs.map((slug) => host.path.join(sessionsHolder, slug));
  for (const folder of [...yield* startingFoldersIn(host, sessionFolders), ...lists.flatMap(listedProjects)]) {
    projects.add(folder);
    yield;
  }
  const search = new SlugSearch(host);
  for (const [slug, path] of storesBySlug) {
    if (projects.projectOf(path).state === 'unknown') search.foldersOf(slug).forEach((folder) => projects.add(folder));
    yield;
  }

  const chosen = distinct(host, [chosenStoreOf(host, globalSettings), ...projects.folders.map((known) => known.chosenStore)].flatMap((store) => store ?? []));
  const userSubagents = host.path.join(configFolder(host), 'agent-memory');
  const existing = chosen.filter(({ path }) => isFolder(host, path));
  const projectSubagents = projects.folders.flatMap(({ folder }) =>
    subagentFoldersOf(host, folder).flatMap((parent) => subagentStoresIn(host, parent, folder)));
  const sprawling = [...existing.filter(({ layer }) => isFromRepository(layer)), ...projectSubagents]
    .map(({ path }) => path).filter((path) => !walkStore(host, path).isComplete);

  const sessionStores = [
    ...existing.map((store) => chosenStore(host, store, projects)),
    ...[...storesBySlug].map(([slug, path]) => projectStore(host, path, projects.projectOf(path), slug)),
  ];
  const stores = distinct(host, [
    ...withoutLinkedAway(host, sessionStores).map((store) => withImporter(host, store, open.map(({ folder }) => folder))),
    ...subagentStoresIn(host, userSubagents),
    ...projectSubagents,
  ]);
  const searched = [
    sessionsHolder, userSubagents, ...chosen.map(({ path }) => path),
    ...open.flatMap(({ folder }) => subagentFoldersOf(host, folder)), ...projectSubagents.map(({ path }) => host.path.dirname(path)),
  ];
  const holders = [
    sessionsHolder, userSubagents, ...open.flatMap(({ folder }) => subagentFoldersOf(host, folder)),
    ...sessionFolders.filter((folder) => !storesBySlug.has(host.path.basename(folder))),
  ];
  const nearSettings = [globalSettings, ...open.map(({ settings }) => settings)];
  return {
    stores: stores.filter(({ path }) => !sprawling.includes(path)).map((store) => withSwitch(host, store, projects, nearSettings)),
    searched: [...new Set(searched)].filter((path) => !sprawling.includes(path)),
    problems: [
      ...problemsIn([...globalSettings, ...lists, ...open.flatMap(({ settings }) => settings)]),
      ...ignoredDirectoryProblems(host, nearSettings),
      ...sprawling.map((path) => sprawlProblem(host, path)),
      ...[...new Set(holders)].filter((path) => isLocked(host, path)).map((path) => lockedProblem(host, path)),
    ],
  };
}

/** A store from another home may name folders of another machine, so one that is not here is unknown rather than missing. */
function projectOfForeignStore(host: Host, sessionFolder: string): StoreProject {
  const slug = host.path.basename(sessionFolder);
  const recorded = runSteps(startingFoldersIn(host, [sessionFolder])).filter((folder) => slugsOf(host, folder).includes(slug));
  const folders = recorded.length > 0 ? recorded.filter((folder) => isFolder(host, folder)) : new SlugSearch(host).foldersOf(slug);
  if (folders.length > 1) return { state: 'shared', folders: folders.toSorted() };
  return folders[0] === undefined ? { state: 'unknown' } : { state: 'known', folder: folders[0] };
}

export function recognizeStore(host: Host, folder: string): Store | undefined {
  const { basename, dirname, join } = host.path;
  const [parent, grandparent] = [dirname(folder), dirname(dirname(folder))];
  const hasIndex = host.stat(join(folder, INDEX_NAME)) !== undefined;
  const isInClaudeFolder = basename(grandparent) === '.claude';
  if (SUBAGENT_FOLDERS.includes(basename(parent)) && (hasIndex || (isInClaudeFolder && isFolder(host, folder)))) {
    const servesAll = isSamePath(host, parent, join(host.home, '.claude', 'agent-memory'));
    if (!isInClaudeFolder) return { ...subagentStore(host, folder, undefined), project: { state: 'unknown' } };
    return subagentStore(host, folder, servesAll ? undefined : dirname(grandparent));
  }
  const isUnderSlug = basename(folder) === 'memory' && basename(grandparent) === 'projects' && /^(?:-|[a-z]--)/i.test(basename(parent));
  if (isUnderSlug && isFolder(host, folder)) return projectStore(host, folder, projectOfForeignStore(host, parent), basename(parent));
  return hasIndex ? { agent: 'claude', kind: 'folder', path: folder, name: basename(folder), project: { state: 'unknown' } } : undefined;
}
