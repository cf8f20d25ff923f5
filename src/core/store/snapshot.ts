import { agents } from '../agents';
import { parseDocument, type Document } from '../document/document';
import type { FolderEntry, Host } from '../host';
import { isInside } from '../paths';
import { runSteps, type Steps } from '../steps';
import { hasTooManyLines, MAX_FILE_BYTES, readText, type Unreadable } from '../text/textFile';
import { isStartRole, type FileRole, type SourceFile, type Store, type StoreEntry, type StoreSnapshot, type UnreadableEntry } from './store';

export interface StoreListing {
  readonly entries: readonly StoreEntry[];
  readonly unreadable: readonly UnreadableEntry[];
}

/** A link can lead to the whole disk. No store has nearly this many folders. */
export const MAX_LINKED_FOLDERS = 500;

export function listStore(host: Host, store: Store): StoreListing {
  return runSteps(listStoreInSteps(host, store));
}

/** Why a listed file has no size. Undefined when it has simply been deleted since. */
function failureOf(host: Host, path: string, { name, kind }: FolderEntry): Unreadable['failure'] | undefined {
  if (host.stat(path)) return 'not-a-file';
  if (host.read(path, 0) === 'denied') return 'denied';
  return kind === 'other' ? 'missing' : name.includes('\ufffd') ? 'name-not-utf8' : undefined;
}

/** The store's memory files by name, without reading them. Hidden files and other plumbing are left out. */
function* listStoreInSteps(host: Host, store: Store): Steps<StoreListing> {
  const entries: StoreEntry[] = [];
  const unreadable: UnreadableEntry[] = [];
  const visited = new Set<string | undefined>();
  const root = host.realPath(store.path) ?? store.path;
  let linkedFolders = 0;

  /** Of a link that leads too far, nothing is kept but one finding. */
  function* followLink(link: string, prefix: string): Steps<void> {
    const [entryCount, unreadableCount] = [entries.length, unreadable.length];
    linkedFolders = 0;
    yield* visit(link, prefix, true);
    if (linkedFolders <= MAX_LINKED_FOLDERS) return;
    entries.length = entryCount;
    unreadable.splice(unreadableCount, Infinity, { path: link, role: undefined, failure: 'too-many-folders' });
  }

  function* visit(folder: string, prefix: string, isLinked: boolean): Steps<void> {
    const real = host.realPath(folder);
    // A link to a folder above the store is a loop too.
    if (visited.has(real) || (isLinked && (isInside(host, real ?? folder, root) || ++linkedFolders > MAX_LINKED_FOLDERS))) return;
    visited.add(real);
    const names = host.list(folder);
    if (!names && real !== undefined) unreadable.push({ path: folder, role: undefined, failure: 'denied' });
    for (const entry of (names ?? []).toSorted((one, other) => Number(one.isLink) - Number(other.isLink))) {
      const { name, kind, isLink } = entry;
      if (name.startsWith('.') || name === 'node_modules') continue;
      const path = folder + host.path.sep + name;
      const relativePath = prefix + name;
      yield;
      if (kind === 'directory') {
        // Outside the known locations, a subfolder with an index of its own is a store of its own.
        if (store.kind === 'folder' && agents[store.agent].recognizeStore(host, path)) continue;
        yield* isLink && !isLinked ? followLink(path, `${relativePath}/`) : visit(path, `${relativePath}/`, isLinked);
        continue;
      }
      const role = agents[store.agent].roleOf(relativePath);
      // It may be a folder of notes on a drive that is unplugged.
      if (!role && isLink && !name.includes('.') && !host.stat(path)) unreadable.push({ path, role, failure: 'missing' });
      if (!role) continue;
      const stat = host.stat(path);
      const failure = stat?.kind === 'file' ? undefined : failureOf(host, path, entry);
      if (failure) unreadable.push({ path, role, failure });
      else if (stat) entries.push({ path, relativePath, role, bytes: stat.bytes, modifiedMs: stat.modifiedMs });
    }
  }

  yield* visit(store.path, '', false);
  return { entries: entries.sort((one, other) => (one.relativePath < other.relativePath ? -1 : 1)), unreadable };
}

function readEntry(host: Host, { path, relativePath, role, bytes, modifiedMs }: StoreEntry, store: Store | undefined): SourceFile | Unreadable {
  const file = bytes > MAX_FILE_BYTES ? { failure: 'too-large' as const } : readText(host, path);
  if ('failure' in file) return file;
  if (hasTooManyLines(file.text)) return { failure: 'too-many-lines' };
  return { path, relativePath, role, bytes, modifiedMs, store, document: parseDocument(file.text, file.hasBom) };
}

/** Reads one file, whether or not it lies in a store. */
export function readSourceFile(host: Host, path: string, role: FileRole, store?: Store): SourceFile | Unreadable {
  const { bytes = 0, modifiedMs = host.now() } = host.stat(path) ?? {};
  const relativePath = store ? host.path.relative(store.path, path).replaceAll(host.path.sep, '/') : host.path.basename(path);
  return readEntry(host, { path, relativePath, role, bytes, modifiedMs }, store);
}

/** The file with its earlier document, and so with all that was worked out about that, if the text is the very same. */
export function withKnownDocument(file: SourceFile, known: Document | undefined): SourceFile {
  const { document } = file;
  return known !== document && known?.text === document.text && known.hasBom === document.hasBom ? { ...file, document: known } : file;
}

/** For one pass over many files. What was parsed of each, which is several times its size, is dropped before the next. */
export function* oneAtATime(files: readonly SourceFile[]): Generator<SourceFile> {
  for (const file of files) {
    yield file;
    file.document.dropWorkingFacts();
  }
}

export function snapshotOf(store: Store, files: readonly SourceFile[], unreadable: readonly UnreadableEntry[]): StoreSnapshot {
  return { store, files, unreadable, startFile: files.find(({ role }) => isStartRole(role)) };
}

export function readStore(host: Host, store: Store): StoreSnapshot {
  return runSteps(readStoreInSteps(host, store));
}

/** May answer with the file as it was read before, so that its findings need not be worked out again. */
type Reuse = (entry: StoreEntry) => SourceFile | undefined;

export function* readStoreInSteps(host: Host, store: Store, reuse?: Reuse): Steps<StoreSnapshot> {
  return yield* readListing(host, store, yield* listStoreInSteps(host, store), reuse);
}

export function* readListing(host: Host, store: Store, listing: StoreListing, reuse?: Reuse): Steps<StoreSnapshot> {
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
