import * as fs from 'node:fs';
import * as l10n from '@vscode/l10n';
import { PERMISSION_BITS, type Host } from '../../core/host';
import { displayPath, isInside, landingPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { formatBytes } from '../../core/text/quantities';
import { dataFolder } from '../dataFolder';
import { errorCode, readEntry, type FileEntry } from '../diskEntry';

/** An archive is built and opened in memory. The count stays within what a plain zip can hold. */
export const MAX_STORE_BYTES = 250_000_000;
export const MAX_STORE_FILES = 60_000;

/** Everything in a store, by its path from the store's folder, with forward slashes. */
export interface StoreContents {
  /** Includes the notes that links bring in from outside the store, since the agent reads those as its memory too. */
  readonly files: ReadonlyMap<string, FileEntry>;
  /** Each link's target, as written. */
  readonly links: ReadonlyMap<string, string>;
  readonly folders: readonly string[];
  /** The folders' permissions, the store's own under an empty name. */
  readonly folderModes: ReadonlyMap<string, number>;
  /** Pipes, and what could not be read. A restore leaves these alone. */
  readonly skipped: readonly string[];
}

/** A repository's history is neither memory nor ours to rewind. */
export function isGitFolder(name: string): boolean {
  return name.toLowerCase() === '.git';
}

class StoreReader implements StoreContents {
  readonly files = new Map<string, FileEntry>();
  readonly links = new Map<string, string>();
  readonly folders: string[] = [];
  readonly folderModes = new Map<string, number>();
  readonly skipped: string[] = [];
  private readonly visited = new Set<string>();
  private bytes = 0;

  constructor(private readonly host: Host, private readonly root: string) {}

  readFolder(folder: string, prefix: string): void {
    if (this.visited.has(folder)) return;
    this.visited.add(folder);
    const isOutside = !isInside(this.host, this.root, folder);
    if (!isOutside) this.folderModes.set(prefix.slice(0, -1), fs.statSync(folder).mode & PERMISSION_BITS);
    for (const name of fs.readdirSync(folder).sort()) {
      if (isGitFolder(name) || name === 'node_modules' || (isOutside && name.startsWith('.'))) continue;
      try {
        this.readName(this.host.path.join(folder, name), prefix + name, isOutside);
      } catch (error) {
        if (errorCode(error) === undefined) throw error;
        this.skipped.push(prefix + name);
      }
    }
  }

  private readName(path: string, name: string, isOutside: boolean): void {
    const stats = fs.lstatSync(path);
    if (stats.isSymbolicLink()) {
      this.links.set(name, fs.readlinkSync(path));
      this.followLink(path, name);
    } else if (stats.isDirectory()) {
      if (!isOutside) this.folders.push(name);
      this.readFolder(path, `${name}/`);
    } else if (!isOutside || isNote(name)) {
      this.readFile(path, name, stats.size);
    }
  }

  private followLink(path: string, name: string): void {
    const real = this.host.realPath(path);
    if (real === undefined || isInside(this.host, this.root, real) || isInside(this.host, real, this.root)) return;
    const stats = fs.statSync(real);
    if (stats.isDirectory()) this.readFolder(real, `${name}/`);
    else if (isNote(name)) this.readFile(real, name, stats.size);
  }

  private readFile(path: string, name: string, bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > MAX_STORE_BYTES || this.files.size >= MAX_STORE_FILES) {
      const shown = displayPath(this.host, this.root);
      throw new Refusal(l10n.t('{0} is too large to back up. The limit is {1} and {2} files.', shown, formatBytes(MAX_STORE_BYTES), MAX_STORE_FILES));
    }
    const entry = readEntry(path);
    if (entry?.kind === 'file') this.files.set(name, entry);
    else this.skipped.push(name);
  }
}

function isNote(name: string): boolean {
  return name.toLowerCase().endsWith('.md');
}

/** The agents take stray files in a store for memory, and each backup would hold all those before it. */
export function refuseDataFolderIn(host: Host, store: string): void {
  if (isInside(host, landingPath(host, store), landingPath(host, dataFolder(host)))) {
    throw new Refusal(l10n.t('Backups would be kept inside {0} itself. Set MEMORY_LENS_HOME to a folder outside it.', displayPath(host, store)));
  }
}

/** A store that does not exist is empty. */
export function readStoreContents(host: Host, store: string): StoreContents {
  const root = landingPath(host, store);
  const shown = displayPath(host, store);
  refuseDataFolderIn(host, store);
  const reader = new StoreReader(host, root);
  if (!host.stat(root)) return reader;
  if (!host.list(root)) throw new Refusal(l10n.t('{0} is not a folder that can be read.', shown));
  reader.readFolder(root, '');
  return reader;
}
