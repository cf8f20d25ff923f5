import * as vscode from 'vscode';
import type { Discovery } from '../../core/agents/agent';
import { parseDocument } from '../../core/document/document';
import type { Host } from '../../core/host';
import { isInside, pathKey, relativePath } from '../../core/paths';
import { findAllStores, findAllStoresInSteps, isProjectWithIndex, locateFile, type Location } from '../../core/store/selection';
import { readStoreInSteps, snapshotOf, withKnownDocument } from '../../core/store/snapshot';
import type { SourceFile, Store, StoreEntry, StoreSnapshot } from '../../core/store/store';
import { hasTooManyLines, MAX_FILE_BYTES } from '../../core/text/textFile';
import { runInSlices } from '../pacing';
import { hasBom, isGarbled, openDocuments, openFolders, unsavedDocuments } from './buffers';
import type { Settings } from './settings';

/** The stores and their files as the editor sees them: read when first needed, with unsaved text in place of the disk's. */
export class Library {
  private found: Discovery | undefined;
  private searches = 0;
  private lastAdopted = 0;
  private readonly locations = new Map<string, Location | undefined>();
  private readonly reads = new Map<string, Promise<StoreSnapshot>>();
  private readonly snapshots = new Map<string, StoreSnapshot>();
  private readonly filesOnDisk = new Map<string, SourceFile>();
  private readonly buffers = new WeakMap<vscode.TextDocument, { version: number; file: SourceFile }>();
  private readonly storesChanged = new vscode.EventEmitter<void>();
  private readonly contentChanged = new vscode.EventEmitter<Store>();
  readonly onDidChangeStores = this.storesChanged.event;
  readonly onDidChangeContent = this.contentChanged.event;

  constructor(private readonly host: Host, private readonly settings: Settings) {}

  get discovery(): Discovery {
    return (this.found ??= findAllStores(this.host, this.settings.config, openFolders()));
  }

  /** The stores of open memory files, including those outside every known place. */
  get openStores(): Store[] {
    const stores = openDocuments().flatMap(({ uri }) => this.locate(uri)?.store ?? []);
    return [...new Map(stores.map((store) => [store.path, store])).values()].filter((store) => !isProjectWithIndex(this.host, store));
  }

  get loadedSnapshots(): StoreSnapshot[] {
    return [...this.snapshots.values()];
  }

  /** For after a change of our own, whose stores are needed at once. */
  rediscover(): void {
    this.adopt(findAllStores(this.host, this.settings.config, openFolders()), ++this.searches);
  }

  /** A search that begins later has seen more, so this one's result is dropped if that ends first. */
  async rediscoverInSlices(): Promise<void> {
    const search = ++this.searches;
    const found = await runInSlices(findAllStoresInSteps(this.host, this.settings.config, openFolders()));
    if (search > this.lastAdopted) this.adopt(found, search);
  }

  /** Has every file read and checked again. */
  async reload(): Promise<void> {
    await this.rediscoverInSlices();
    this.filesOnDisk.clear();
    for (const { store } of this.loadedSnapshots) this.changed(store);
    this.storesChanged.fire();
  }

  locate({ scheme, fsPath }: vscode.Uri): Location | undefined {
    if (scheme !== 'file' || !/\.md$/i.test(fsPath)) return undefined;
    if (!this.locations.has(fsPath)) this.locations.set(fsPath, locateFile(this.host, this.discovery.stores, fsPath));
    return this.locations.get(fsPath);
  }

  /** An open memory file as it is now. Undefined for any other document, past the size limit, and in the wrong encoding. */
  fileOf(document: vscode.TextDocument): SourceFile | undefined {
    const location = this.locate(document.uri);
    if (!location) return undefined;
    const cached = this.buffers.get(document);
    if (cached?.version === document.version && cached.file.store === location.store) return cached.file;
    const text = document.getText();
    if (text.length > MAX_FILE_BYTES || hasTooManyLines(text) || isGarbled(this.host, document)) return undefined;
    const file: SourceFile = {
      ...location,
      relativePath: relativePath(this.host, location.store.path, location.path),
      bytes: Buffer.byteLength(text),
      modifiedMs: this.host.stat(location.path)?.modifiedMs ?? this.host.now(),
      document: parseDocument(text, hasBom(document)),
    };
    this.buffers.set(document, { version: document.version, file });
    return file;
  }

  /** The store as it was last read, if it has been. */
  peek(store: Store): StoreSnapshot | undefined {
    return this.snapshots.get(store.path);
  }

  read(store: Store): Promise<StoreSnapshot> {
    const reading = this.reads.get(store.path) ?? this.readChangedFiles(store).then((snapshot) => {
      if (this.reads.get(store.path) === reading) this.snapshots.set(store.path, snapshot);
      return snapshot;
    });
    this.reads.set(store.path, reading);
    return reading;
  }

  /** Takes note that a file or folder changed on disk. False when it lies in no store. */
  touch(path: string): boolean {
    this.filesOnDisk.delete(pathKey(this.host, path));
    for (const document of openDocuments().filter(({ uri }) => this.locate(uri)?.path === path)) this.retime(document, path);
    const holders = [...new Set([...this.discovery.stores, ...this.openStores])].filter((store) => isInside(this.host, store.path, path));
    holders.forEach((store) => this.changed(store));
    return holders.length > 0;
  }

  changed(store: Store): void {
    this.reads.delete(store.path);
    this.contentChanged.fire(store);
  }

  private adopt(after: Discovery, search: number): void {
    const before = this.discovery;
    this.lastAdopted = search;
    this.locations.clear();
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    const known = new Map(before.stores.map((store) => [JSON.stringify(store), store]));
    this.found = { ...after, stores: after.stores.map((store) => known.get(JSON.stringify(store)) ?? store) };
    for (const store of before.stores.filter((old) => !this.discovery.stores.includes(old))) {
      this.reads.delete(store.path);
      this.snapshots.delete(store.path);
    }
    this.storesChanged.fire();
  }

  /** A save changes the file's time, and not the document's version. */
  private retime(document: vscode.TextDocument, path: string): void {
    const [cached, modifiedMs] = [this.buffers.get(document), this.host.stat(path)?.modifiedMs];
    if (cached && modifiedMs !== undefined && modifiedMs !== cached.file.modifiedMs) this.buffers.set(document, { ...cached, file: { ...cached.file, modifiedMs } });
  }

  private async readChangedFiles(store: Store): Promise<StoreSnapshot> {
    const unsaved = new Map(unsavedDocuments().flatMap((document) => this.fileOf(document) ?? []).map((file) => [file.path, file]));
    const unchanged = ({ path, bytes, modifiedMs }: StoreEntry): SourceFile | undefined => {
      const known = this.filesOnDisk.get(pathKey(this.host, path));
      return known?.store === store && known.bytes === bytes && known.modifiedMs === modifiedMs ? known : undefined;
    };
    const { files, unreadable } = await runInSlices(readStoreInSteps(this.host, store, (entry) => unsaved.get(entry.path) ?? unchanged(entry)));
    const earlier = new Map(this.peek(store)?.files.map(({ path, document }) => [path, document]));
    const snapshot = snapshotOf(store, files.map((file) => (unsaved.has(file.path) ? file : withKnownDocument(file, earlier.get(file.path)))), unreadable);
    for (const path of earlier.keys()) this.filesOnDisk.delete(pathKey(this.host, path));
    for (const file of snapshot.files) if (!unsaved.has(file.path)) this.filesOnDisk.set(pathKey(this.host, file.path), file);
    return snapshot;
  }
}
