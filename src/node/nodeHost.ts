import * as fs from 'node:fs';
import { homedir } from 'node:os';
import * as path from 'node:path';
import { PERMISSION_BITS, type EntryKind, type FileStat, type FolderEntry, type Host, type ReadFailure } from '../core/host';
import { runSteps } from '../core/steps';
import { askGit } from './gitIgnore';

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function kindOf(entry: fs.Stats | fs.Dirent): EntryKind {
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'directory' : 'other';
}

function stat(file: string): FileStat | undefined {
  const stats = attempt(() => fs.statSync(file, { throwIfNoEntry: false }));
  return stats && { kind: kindOf(stats), bytes: stats.size, modifiedMs: stats.mtimeMs, mode: stats.mode & PERMISSION_BITS, hardLinks: stats.nlink };
}

/** `readdirSync` sorts its answer, and takes half the time. */
function readInDiskOrder(folder: string): fs.Dirent[] {
  const directory = fs.opendirSync(folder, { bufferSize: 256 });
  try {
    const entries: fs.Dirent[] = [];
    for (let entry = directory.readSync(); entry; entry = directory.readSync()) entries.push(entry);
    return entries;
  } finally {
    directory.closeSync();
  }
}

function list(folder: string, inDiskOrder = false): FolderEntry[] {
  return (inDiskOrder ? readInDiskOrder(folder) : fs.readdirSync(folder, { withFileTypes: true })).map((entry) => {
    const isLink = entry.isSymbolicLink();
    return { name: entry.name, isLink, kind: isLink ? stat(path.join(folder, entry.name))?.kind ?? 'other' : kindOf(entry) };
  });
}

function read(file: string, maxBytes: number): Uint8Array | ReadFailure {
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a named pipe waits for a writer.
    descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const stats = fs.fstatSync(descriptor);
    if (!stats.isFile()) return 'not-a-file';
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, maxBytes));
    return bytes.subarray(0, fs.readSync(descriptor, bytes));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    return ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG'].includes(code) ? 'missing' : code === 'EISDIR' ? 'not-a-file' : 'denied';
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

export function createNodeHost({ mayRunGit }: { readonly mayRunGit: () => boolean }): Host {
  const host: Host = {
    platform: process.platform === 'win32' || process.platform === 'darwin' ? process.platform : 'linux',
    path,
    home: homedir(),
    env: process.env,
    now: Date.now,
    stat,
    list: (folder, options) => attempt(() => list(folder, options?.inDiskOrder)),
    read,
    // Asking first is many times quicker than the error for a path that is missing, or is no link.
    realPath: (file) => attempt(() => (fs.existsSync(file) ? fs.realpathSync.native(file) : undefined)),
    readLink: (file) => attempt(() => (fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ? fs.readlinkSync(file) : undefined)),
    isIgnoredByGit: (file) => (mayRunGit() ? runSteps(askGit(host, [file])).get(file) : undefined),
    *ignoredByGit(files) {
      return mayRunGit() ? [...yield* askGit(host, files)].flatMap(([file, isIgnored]) => (isIgnored ? [file] : [])) : [];
    },
  };
  return host;
}
