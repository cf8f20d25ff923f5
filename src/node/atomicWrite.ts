import * as fs from 'node:fs';
import type { Host } from '../core/host';
import { landingPath } from '../core/paths';
import { ensureDataFolder, OWNER_ONLY_FILE } from './dataFolder';
import { errorCode, type DiskEntry, type FileEntry } from './diskEntry';
import { makeLink } from './links';

const STAGING = 'staging';
const POINTER_SUFFIX = '.beside';
const BESIDE_NAME = /^\.memory-lens-[\da-f-]{36}\.tmp$/;
const SETGID = 0o2000;
/** With pauses that grow by a step, the tries take just under a second. */
const [TRIES_WHILE_OPEN, PAUSE_STEP_MS] = [10, 20];
/** Times pass through floating-point seconds and are then cut to microseconds, which would otherwise round down. */
const HALF_A_MICROSECOND_MS = 0.0005;

function keepOwner(host: Host, descriptor: number, target: string): void {
  const replaced = fs.lstatSync(target, { throwIfNoEntry: false });
  const folder = fs.statSync(host.path.dirname(target));
  try {
    if (replaced) fs.fchownSync(descriptor, replaced.uid, replaced.gid);
    else if (folder.mode & SETGID) fs.fchownSync(descriptor, -1, folder.gid);
  } catch (error) {
    // Only root may give a file away, and some file systems have no owners.
    if (!['EPERM', 'EINVAL', 'ENOSYS', 'ENOTSUP'].includes(errorCode(error) ?? '')) throw error;
  }
}

function writeWhole(host: Host, temporary: string, target: string, { bytes, mode, modifiedMs }: FileEntry): void {
  const descriptor = fs.openSync(temporary, 'wx', mode);
  try {
    fs.writeFileSync(descriptor, bytes);
    keepOwner(host, descriptor, target);
    if (mode !== undefined) fs.fchmodSync(descriptor, mode);
    if (modifiedMs !== undefined) fs.futimesSync(descriptor, new Date(), diskTime(modifiedMs));
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Node takes a negative number of seconds for the present. */
function diskTime(timeMs: number): number | Date {
  return timeMs < 0 ? new Date(timeMs) : (timeMs + HALF_A_MICROSECOND_MS) / 1000;
}

/**
 * Windows neither replaces nor deletes a file that is open, and a virus scanner or a sync program opens each one that has just
 * changed. `lastCheck` is made again before each try, since whoever has the file may be writing it.
 */
function onceFree(host: Host, lastCheck: () => void, action: () => void): void {
  for (let tries = 1; ; tries++) {
    try {
      lastCheck();
      return action();
    } catch (error) {
      if (host.platform !== 'win32' || !['EPERM', 'EBUSY'].includes(errorCode(error) ?? '')) throw error;
      if (tries === TRIES_WHILE_OPEN) throw Object.assign(error as Error, { code: 'EBUSY' });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, tries * PAUSE_STEP_MS);
    }
  }
}

function replaceVia(host: Host, temporary: string, target: string, entry: Exclude<DiskEntry, { kind: 'none' }>, lastCheck: () => void): void {
  try {
    if (entry.kind === 'link') makeLink(host, entry.target, temporary, target);
    else writeWhole(host, temporary, target, entry);
    onceFree(host, lastCheck, () => fs.renameSync(temporary, target));
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

/**
 * Makes `target` this entry in one step. The new file is prepared in the data folder, so that even a killed process leaves
 * nothing in a store. Where that is another disk, or on Windows, where a file takes its permissions from the folder it is
 * made in, it is prepared beside the target, and a pointer lets `clearStaging` find it. `lastCheck` may throw to stop the write.
 */
export function putEntry(host: Host, target: string, entry: DiskEntry, lastCheck: () => void = () => undefined): void {
  if (entry.kind === 'none') return onceFree(host, lastCheck, () => fs.unlinkSync(target));
  const id = crypto.randomUUID();
  const staged = host.path.join(ensureDataFolder(host, STAGING), id);
  try {
    if (host.platform !== 'win32') return replaceVia(host, staged, target, entry, lastCheck);
  } catch (error) {
    if (errorCode(error) !== 'EXDEV') throw error;
  }
  const beside = host.path.join(host.path.dirname(target), `.memory-lens-${id}.tmp`);
  fs.writeFileSync(staged + POINTER_SUFFIX, beside, { mode: OWNER_ONLY_FILE });
  replaceVia(host, beside, target, entry, lastCheck);
  tidy(() => fs.unlinkSync(staged + POINTER_SUFFIX));
}

/** Replaces a file in the data folder in one step. It keeps out of the staging folder, so it needs no lock. */
export function putDataFile(host: Host, path: string, bytes: Uint8Array): void {
  ensureDataFolder(host);
  const target = landingPath(host, path);
  replaceVia(host, `${target}.${crypto.randomUUID()}.tmp`, target, { kind: 'file', bytes, mode: OWNER_ONLY_FILE }, () => undefined);
}

/** For clearing up, which must not turn finished work into a failure. What is left is cleared by a later run. */
export function tidy(action: () => void): void {
  try {
    action();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
  }
}

/** Removes what a killed process left half written. Only the holder of the lock may call it. */
export function clearStaging(host: Host): void {
  const folder = ensureDataFolder(host, STAGING);
  for (const name of fs.readdirSync(folder)) {
    const file = host.path.join(folder, name);
    tidy(() => {
      const beside = name.endsWith(POINTER_SUFFIX) ? fs.readFileSync(file, 'utf8') : '';
      if (BESIDE_NAME.test(host.path.basename(beside))) fs.rmSync(beside, { force: true });
      fs.unlinkSync(file);
    });
  }
}
