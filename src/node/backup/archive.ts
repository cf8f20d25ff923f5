import * as l10n from '@vscode/l10n';
import { unzipSync, zipSync, type Zippable } from 'fflate';
import { PERMISSION_BITS, type Host } from '../../core/host';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { formatBytes } from '../../core/text/quantities';
import { describeUnreadable } from '../../core/text/textFile';
import { refuseNewerFormat } from '../dataFolder';
import { sha256, type FileEntry } from '../diskEntry';
import { hasShape, isListOf, isNumber, isString, optional, parseJson } from '../jsonShape';
import { isGitFolder, MAX_STORE_BYTES, MAX_STORE_FILES, type StoreContents } from './storeContents';

const FORMAT_VERSION = 1;
const MANIFEST = 'manifest.json';
const FILES = 'files/';
/** A full store, with room for its manifest. */
const MAX_ARCHIVE_BYTES = MAX_STORE_BYTES + 50_000_000;
/** The dates that a zip can hold. The manifest has the exact times. */
const [EARLIEST_ZIP_MS, LATEST_ZIP_MS] = [Date.UTC(1980, 0, 3), Date.UTC(2099, 0, 1)];
const UNIX = 3;
const REGULAR_FILE = 0o100000;

/** Where an archive came from. `reason` is the title of the change that it was taken before. */
export interface ArchiveOrigin {
  readonly store: string;
  readonly madeMs: number;
  readonly reason?: string;
}

export interface Manifest extends ArchiveOrigin {
  readonly version: number;
  readonly files: readonly { path: string; bytes: number; sha256: string; mode?: number; modifiedMs?: number }[];
  readonly links: readonly { path: string; target: string }[];
  readonly folders: readonly string[];
  /** Without these, folders are made as any new one is. */
  readonly folderModes?: readonly { path: string; mode: number }[];
  readonly skipped: readonly string[];
}

const isManifest = hasShape({
  version: (version) => version === FORMAT_VERSION,
  store: isString,
  madeMs: isNumber,
  reason: optional(isString),
  files: isListOf(hasShape({ path: isString, bytes: isNumber, sha256: isString, mode: isNumber, modifiedMs: isNumber })),
  links: isListOf(hasShape({ path: isString, target: isString })),
  folders: isListOf(isString),
  folderModes: optional(isListOf(hasShape({ path: isString, mode: isNumber }))),
  skipped: isListOf(isString),
});

export function packArchive(origin: ArchiveOrigin, { files, links, folders, folderModes, skipped }: StoreContents): Uint8Array {
  const manifest: Manifest = {
    version: FORMAT_VERSION,
    ...origin,
    files: [...files].map(([path, { bytes, mode, modifiedMs }]) => ({ path, bytes: bytes.length, sha256: sha256(bytes), mode, modifiedMs })),
    links: [...links].map(([path, target]) => ({ path, target })),
    folders,
    folderModes: [...folderModes].map(([path, mode]) => ({ path, mode })),
    skipped,
  };
  const entries: Zippable = { [MANIFEST]: Buffer.from(JSON.stringify(manifest, undefined, 1)) };
  for (const [path, { bytes, mode = 0o644, modifiedMs = origin.madeMs }] of files) {
    const mtime = Math.min(Math.max(modifiedMs, EARLIEST_ZIP_MS), LATEST_ZIP_MS);
    entries[FILES + path] = [bytes, { mtime, os: UNIX, attrs: (REGULAR_FILE | mode) << 16 }];
  }
  return zipSync(entries, { level: 3 });
}

function damaged(host: Host, archive: string): Refusal {
  return new Refusal(l10n.t('{0} is damaged, or is not a Memory Lens backup. Choose another backup.', displayPath(host, archive)));
}

function tooLarge(host: Host, archive: string): Refusal {
  return new Refusal(l10n.t('{0} holds more than a backup can. The limit is {1} and {2} files.', displayPath(host, archive), formatBytes(MAX_STORE_BYTES), MAX_STORE_FILES));
}

export function landsOutside(host: Host, archive: string, name: string): Refusal {
  return new Refusal(l10n.t('{0} was refused, because its entry "{1}" would land outside the store.', displayPath(host, archive), name));
}

/** Windows also separates with backslashes, reads a colon as a drive or a stream, and drops a name's final dots and spaces. */
function staysInside(host: Host, name: string): boolean {
  const isUnsafe = (part: string): boolean => ['', '.', '..'].includes(part) || isGitFolder(part) || part.includes('\0');
  if (host.platform === 'win32' && /[\\:]|[. ](?:\/|$)|(?:^|\/)git~\d/i.test(name)) return false;
  return !name.split('/').some(isUnsafe) && !/(?:^|[\\/])\.\.\\|^[a-z]:\//i.test(name);
}

/** Sizes are added up as the entries declare them, before any is inflated, and none is inflated past its declared size. */
function unzip(host: Host, archive: string, isWanted: (name: string) => boolean): Record<string, Uint8Array> {
  if ((host.stat(archive)?.bytes ?? 0) > MAX_ARCHIVE_BYTES) throw tooLarge(host, archive);
  const zip = host.read(archive, MAX_ARCHIVE_BYTES);
  if (typeof zip === 'string') throw new Refusal(l10n.t('{0} cannot be opened. {1}', displayPath(host, archive), describeUnreadable({ failure: zip })));
  let [bytes, count] = [0, 0];
  try {
    unzipSync(zip, {
      filter({ name, size, originalSize }) {
        bytes += Math.max(size, originalSize);
        if (bytes > MAX_ARCHIVE_BYTES || ++count > MAX_STORE_FILES + 1) throw tooLarge(host, archive);
        if (!staysInside(host, name.replace(/\/$/, ''))) throw landsOutside(host, archive, name);
        return false;
      },
    });
    return unzipSync(zip, { filter: ({ name }) => isWanted(name) });
  } catch (error) {
    throw error instanceof Refusal ? error : damaged(host, archive);
  }
}

function manifestIn(host: Host, archive: string, entries: Record<string, Uint8Array>): Manifest {
  const stored = parseJson(entries[MANIFEST] ?? new Uint8Array());
  refuseNewerFormat(host, archive, (stored as Partial<Manifest> | undefined)?.version, FORMAT_VERSION);
  if (!isManifest(stored)) throw damaged(host, archive);
  const manifest = stored as Manifest;
  const names = [...[...manifest.files, ...manifest.links].map(({ path }) => path), ...manifest.folders];
  const escaping = names.find((name) => !staysInside(host, name));
  if (escaping !== undefined) throw landsOutside(host, archive, escaping);
  return manifest;
}

export function readManifest(host: Host, archive: string): Manifest {
  return manifestIn(host, archive, unzip(host, archive, (name) => name === MANIFEST));
}

/** Opens an archive, and refuses it unless every file in it matches the manifest. */
export function readArchive(host: Host, archive: string): { origin: ArchiveOrigin; contents: StoreContents } {
  const entries = unzip(host, archive, (name) => !name.endsWith('/'));
  const manifest = manifestIn(host, archive, entries);
  const files = new Map(manifest.files.map(({ path, mode = 0, modifiedMs, sha256: expected }): [string, FileEntry] => {
    const bytes = entries[FILES + path];
    if (!bytes || sha256(bytes) !== expected) throw damaged(host, archive);
    return [path, { kind: 'file', bytes, mode: mode & PERMISSION_BITS, modifiedMs }];
  }));
  if (files.size !== Object.keys(entries).length - 1) throw damaged(host, archive);
  const links = new Map(manifest.links.map(({ path, target }) => [path, target]));
  const folderModes = new Map(manifest.folderModes?.map(({ path, mode }) => [path, mode & PERMISSION_BITS]));
  return { origin: manifest, contents: { files, links, folders: manifest.folders, folderModes, skipped: manifest.skipped } };
}
