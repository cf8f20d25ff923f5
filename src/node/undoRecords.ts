import * as fs from 'node:fs';
import * as l10n from '@vscode/l10n';
import type { Host } from '../core/host';
import { displayPath } from '../core/paths';
import { Refusal } from '../core/refusal';
import { putEntry, tidy } from './atomicWrite';
import { dataFolder, ensureDataFolder, namesInDataFolder, OWNER_ONLY_FILE, refuseNewerFormat } from './dataFolder';
import type { DiskEntry } from './diskEntry';
import { hasShape, isListOf, isNumber, isString, optional, parseJson } from './jsonShape';

const FORMAT_VERSION = 1;
const FOLDER = 'undo';
const RECORDS_KEPT = 50;
const RECORD_NAME = /^\d{10}\.json$/;

/** What one file was, and the fingerprint of what it was to become. */
export interface RecordedFile {
  readonly path: string;
  /** The real path that was written. */
  readonly target: string;
  readonly before: DiskEntry;
  readonly after: string;
  readonly modeAfter?: number;
}

/** All that is needed to take a plan back. It is on disk before the plan's first write. */
export interface UndoRecord {
  readonly title: string;
  readonly madeMs: number;
  readonly files: readonly RecordedFile[];
  readonly createdFolders: readonly string[];
  readonly removedFolders: readonly string[];
}

const isStoredEntry = (value: unknown): boolean => [
  hasShape({ kind: (kind) => kind === 'none' }),
  hasShape({ kind: (kind) => kind === 'link', target: isString }),
  hasShape({ kind: (kind) => kind === 'file', base64: isString, mode: isNumber, modifiedMs: isNumber }),
].some((fits) => fits(value));

const isStoredRecord = hasShape({
  version: (version) => version === FORMAT_VERSION,
  title: isString,
  madeMs: isNumber,
  files: isListOf(hasShape({ path: isString, target: isString, before: isStoredEntry, after: isString, modeAfter: optional(isNumber) })),
  createdFolders: isListOf(isString),
  removedFolders: isListOf(isString),
});

type StoredEntry = Exclude<DiskEntry, { kind: 'file' }> | { kind: 'file'; base64: string; mode?: number; modifiedMs?: number };
type StoredRecord = Omit<UndoRecord, 'files'> & { version: number; files: (Omit<RecordedFile, 'before'> & { before: StoredEntry })[] };

function toStored(entry: DiskEntry): StoredEntry {
  return entry.kind === 'file' ? { kind: 'file', base64: Buffer.from(entry.bytes).toString('base64'), mode: entry.mode, modifiedMs: entry.modifiedMs } : entry;
}

function fromStored(entry: StoredEntry): DiskEntry {
  return entry.kind === 'file' ? { kind: 'file', bytes: Buffer.from(entry.base64, 'base64'), mode: entry.mode, modifiedMs: entry.modifiedMs } : entry;
}

/** The records' paths, the newest first. */
export function listRecords(host: Host): string[] {
  const folder = host.path.join(dataFolder(host), FOLDER);
  const names = namesInDataFolder(host, folder).filter((name) => RECORD_NAME.test(name));
  return names.sort().reverse().map((name) => host.path.join(folder, name));
}

function readStored(host: Host, path: string): unknown {
  const bytes = host.read(path, Infinity);
  return typeof bytes === 'string' ? undefined : parseJson(bytes);
}

const versionOf = (stored: unknown): unknown => (stored as { version?: unknown } | undefined)?.version;

export function readRecord(host: Host, path: string): UndoRecord {
  const stored = readStored(host, path);
  refuseNewerFormat(host, path, versionOf(stored), FORMAT_VERSION);
  if (!isStoredRecord(stored)) {
    throw new Refusal(l10n.t('The record of this change, {0}, is damaged. Delete it to reach the changes before it.', displayPath(host, path)));
  }
  const record = stored as StoredRecord;
  return { ...record, files: record.files.map((file) => ({ ...file, before: fromStored(file.before) })) };
}

/** Adds a record to the top of the stack, and gives its path. Only the holder of the lock may call it. */
export function pushRecord(host: Host, record: UndoRecord): string {
  const [newest] = listRecords(host);
  const number = newest ? Number(host.path.basename(newest, '.json')) + 1 : 1;
  const path = host.path.join(ensureDataFolder(host, FOLDER), `${String(number).padStart(10, '0')}.json`);
  const stored: StoredRecord = { version: FORMAT_VERSION, ...record, files: record.files.map((file) => ({ ...file, before: toStored(file.before) })) };
  putEntry(host, path, { kind: 'file', bytes: Buffer.from(JSON.stringify(stored)), mode: OWNER_ONLY_FILE });
  return path;
}

export function dropRecord(path: string): void {
  tidy(() => fs.unlinkSync(path));
}

/** A later release's records are left for that release to drop. */
export function dropOldRecords(host: Host): void {
  for (const path of listRecords(host).slice(RECORDS_KEPT)) {
    if (!(Number(versionOf(readStored(host, path))) > FORMAT_VERSION)) dropRecord(path);
  }
}
