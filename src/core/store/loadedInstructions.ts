import { agents } from '../agents';
import type { Host } from '../host';
import { isFolder, isSamePath, landingPath, pathKey } from '../paths';
import { readSourceFile } from './snapshot';
import { projectFolderOf, type SourceFile, type Store } from './store';

/** The instruction files that load where the text at `offset` holds. Places with the same files are given the same array. */
export type InstructionsAt = (file: SourceFile, offset: number) => readonly SourceFile[];

/** Each path once, and only those that can be read. */
export function readInstructions(host: Host, paths: readonly string[]): SourceFile[] {
  const distinct = new Map(paths.map((path) => [pathKey(host, path), path]));
  return [...distinct.values()].map((path) => readSourceFile(host, path, 'instructions')).filter((file) => 'document' in file);
}

function loadedPaths(host: Host, store: Store, folder: string): string[] {
  const agent = agents[store.agent];
  // An imported index is still memory: a note that repeats its entry has not been promoted.
  const index = landingPath(host, host.path.join(store.path, agent.startFileName));
  return agent.loadContext(host, folder).files
    .filter(({ role, path }) => role === 'instructions' && !isSamePath(host, landingPath(host, path), index))
    .map(({ path }) => path);
}

/** Those of the store's project, or of the projects that the text itself names. Where none is known, the file that loads in all. */
export function instructionsFor(host: Host, store: Store): InstructionsAt {
  const agent = agents[store.agent];
  const own = projectFolderOf(store);
  const [byFolders, byPaths] = [new Map<string, readonly SourceFile[]>(), new Map<string, readonly SourceFile[]>()];

  function load(named: readonly string[]): readonly SourceFile[] {
    const folders = own === undefined ? named.filter((folder) => isFolder(host, folder)) : [own];
    const paths = folders.length > 0 ? folders.flatMap((folder) => loadedPaths(host, store, folder)) : [agent.userFile(host)];
    const files = byPaths.get(paths.join('\0')) ?? readInstructions(host, paths);
    byPaths.set(paths.join('\0'), files);
    return files;
  }

  return (file, offset) => {
    const named = agent.projectFoldersAt?.(host, file, offset) ?? [];
    const key = named.join('\0');
    let files = byFolders.get(key);
    if (!files) byFolders.set(key, (files = load(named)));
    return files;
  };
}
