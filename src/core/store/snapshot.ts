import { agents } from '../agents';
import { parseDocument } from '../document/document';
import type { Host } from '../host';
import { runSteps, type Steps } from '../steps';
import { MAX_FILE_BYTES, readText, type Unreadable } from '../text/textFile';
import { isStartRole, type FileRole, type SourceFile, type Store, type StoreEntry, type StoreSnapshot, type UnreadableEntry } from './store';

export interface StoreListing {
  readonly entries: readonly StoreEntry[];
  readonly unreadable: readonly UnreadableEntry[];
}

export function listStore(host: Host, store: Store): StoreListing {
  return runSteps(listStoreInSteps(host, store));
}

/** The store's memory files by name, without reading them. Hidden files and other plumbing are left out. */
function* listStoreInSteps(host: Host, store: Store): Steps<StoreListing> {
  const entries: StoreEntry[] = [];
  const unreadable: UnreadableEntry[] = [];
  const visited = new Set<string | undefined>();

  function* visit(folder: string, prefix: string): Steps<void> {
    const real = host.realPath(folder);
    if (visited.has(real)) return;
    visited.add(real);
    const names = host.list(folder);
    if (!names && real !== undefined) unreadable.push({ path: folder, role: undefined, failure: 'denied' });
    for (const { name, kind } of (names ?? []).toSorted((one, other) => Number(one.isLink) - Number(other.isLink))) {
      if (name.startsWith('.') || name === 'node_modules') continue;
      const [path, relativePath] = [folder + host.path.sep + name, prefix + name];
      if (kind === 'directory') {
        // Outside the known locations, a subfolder with an index of its own is a store of its own.
        if (store.kind !== 'folder' || !agents[store.agent].recognizeStore(host, path)) yield* visit(path, `${relativePath}/`);
        continue;
      }
      const role = agents[store.agent].roleOf(relativePath);
      if (!role) continue;
      const stat = host.stat(path);
      if (stat?.kind === 'file') entries.push({ path, relativePath, role, bytes: stat.bytes, modifiedMs: stat.modifiedMs });
      else if (kind === 'other') unreadable.push({ path, role, failure: stat ? 'not-a-file' : 'missing' });
      yield;
    }
  }

  yield* visit(store.path, '');
  return { entries: entries.sort((one, other) => (one.relativePath < other.relativePath ? -1 : 1)), unreadable };
}

function readEntry(host: Host, entry: StoreEntry, store: Store | undefined): SourceFile | Unreadable {
  const file = entry.bytes > MAX_FILE_BYTES ? { failure: 'too-large' as const } : readText(host, entry.path);
  return 'failure' in file ? file : { ...entry, store, document: parseDocument(file.text, file.hasBom) };
}

/** Reads one file, whether or not it lies in a store. */
export function readSourceFile(host: Host, path: string, role: FileRole, store?: Store): SourceFile | Unreadable {
  const { bytes = 0, modifiedMs = host.now() } = host.stat(path) ?? {};
  const relativePath = store ? host.path.relative(store.path, path).replaceAll(host.path.sep, '/') : host.path.basename(path);
  return readEntry(host, { path, relativePath, role, bytes, modifiedMs }, store);
}

export function snapshotOf(store: Store, files: readonly SourceFile[], unreadable: readonly UnreadableEntry[]): StoreSnapshot {
  return { store, files, unreadable, startFile: files.find(({ role }) => isStartRole(role)) };
}

export function readStore(host: Host, store: Store): StoreSnapshot {
  return runSteps(readStoreInSteps(host, store));
}

/** `reuse` may answer with the file as it was read before, so that its findings need not be worked out again. */
export function* readStoreInSteps(host: Host, store: Store, reuse?: (entry: StoreEntry) => SourceFile | undefined): Steps<StoreSnapshot> {
  const listing = yield* listStoreInSteps(host, store);
  const files: SourceFile[] = [];
  const unreadable = [...listing.unreadable];
  for (const entry of listing.entries) {
    const file = reuse?.(entry) ?? readEntry(host, entry, store);
    if (!('failure' in file)) files.push(file);
    // A file that vanished since the listing is simply no longer part of the store.
    else if (file.failure !== 'missing') unreadable.push({ path: entry.path, role: entry.role, failure: file.failure });
    yield;
  }
  return snapshotOf(store, files, unreadable);
}
