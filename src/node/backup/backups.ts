import type { Host } from '../../core/host';
import { landingPath, pathKey } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { putEntry } from '../atomicWrite';
import { dataFolder, ensureDataFolder, namesInDataFolder, OWNER_ONLY_FILE } from '../dataFolder';
import { sha256 } from '../diskEntry';
import { withLock } from '../lock';
import { packArchive, readManifest, type ArchiveOrigin } from './archive';
import { readStoreContents, refuseDataFolderIn } from './storeContents';

const FOLDER = 'backups';
const LABEL_LENGTH = 40;

/** One archive of one store. */
export interface Backup extends ArchiveOrigin {
  readonly archive: string;
  readonly fileCount: number;
  readonly bytes: number;
  /** What the archive lacks, because it is a pipe or could not be read. */
  readonly skipped: readonly string[];
}

export interface BackupListing {
  /** The newest first. */
  readonly backups: readonly Backup[];
  /** A sentence for each archive that cannot be opened. */
  readonly problems: readonly string[];
}

function backupsFolder(host: Host): string {
  return host.path.join(dataFolder(host), FOLDER);
}

/** The end of the store's path for people to know it by, and a hash that tells it from its like. */
function folderNameFor(host: Host, store: string): string {
  const key = pathKey(host, landingPath(host, store));
  return `${key.split(/[^\w]+/).slice(1).join('-').slice(-LABEL_LENGTH).replace(/^-+/, '')}-${sha256(key).slice(0, 12)}`;
}

/** Only the holder of the lock may call it. */
export function writeBackup(host: Host, store: string, reason?: string): Backup {
  const contents = readStoreContents(host, store);
  const folder = ensureDataFolder(host, FOLDER, folderNameFor(host, store));
  const archiveAt = (timeMs: number): string => host.path.join(folder, `${new Date(timeMs).toISOString().replace(/[:.]/g, '-')}.zip`);
  let madeMs = host.now();
  while (host.stat(archiveAt(madeMs))) madeMs++;
  const origin = { store, madeMs, reason };
  putEntry(host, archiveAt(madeMs), { kind: 'file', bytes: packArchive(origin, contents), mode: OWNER_ONLY_FILE });
  const bytes = [...contents.files.values()].reduce((sum, file) => sum + file.bytes.length, 0);
  return { ...origin, archive: archiveAt(madeMs), fileCount: contents.files.size, bytes, skipped: contents.skipped };
}

export async function backUpStore(host: Host, store: string): Promise<Backup> {
  refuseDataFolderIn(host, store);
  return withLock(host, () => writeBackup(host, store));
}

/** The paths of one store's archives, the newest first, or of every store's. */
export function archivesOf(host: Host, store?: string): string[] {
  const inside = (folder: string): string[] => namesInDataFolder(host, folder).map((name) => host.path.join(folder, name));
  const folders = store === undefined ? inside(backupsFolder(host)) : [host.path.join(backupsFolder(host), folderNameFor(host, store))];
  return folders.flatMap(inside).filter((path) => path.endsWith('.zip')).sort().reverse();
}

function describeBackup(host: Host, archive: string): Backup {
  const { store, madeMs, reason, files, skipped } = readManifest(host, archive);
  return { store, archive, madeMs, reason, fileCount: files.length, bytes: files.reduce((sum, { bytes }) => sum + bytes, 0), skipped };
}

/** The backups of one store, or of every store. */
export function listBackups(host: Host, store?: string): BackupListing {
  const backups: Backup[] = [];
  const problems: string[] = [];
  for (const archive of archivesOf(host, store)) {
    try {
      backups.push(describeBackup(host, archive));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(error.message);
    }
  }
  return { backups: backups.sort((one, other) => other.madeMs - one.madeMs), problems };
}
