import { randomInt, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import * as l10n from '@vscode/l10n';
import type { Host } from '../core/host';
import { displayPath } from '../core/paths';
import { Refusal } from '../core/refusal';
import { clearStaging, tidy } from './atomicWrite';
import { dataFolder, ensureDataFolder, OWNER_ONLY_FILE } from './dataFolder';
import { describeDiskError, errorCode, sha256 } from './diskEntry';

const PATIENCE_MS = 20_000;
/** For a claim whose process cannot be asked after: one on another machine, or one whose id has been reused. */
const ABANDONED_AFTER_MS = 10 * 60_000;
const CLAIM_NAME = /^([\da-f]{8})-(\d{1,10})-/;

/** Claims that this process gave up but could not remove, as on a disk that was read-only for a time. */
const released = new Set<string>();

const machineId = (): string => sha256(hostname()).slice(0, 8);

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function isLive(host: Host, claim: string): boolean {
  if (released.has(claim)) return false;
  const [, machine, processId] = CLAIM_NAME.exec(host.path.basename(claim)) ?? [];
  const stats = fs.statSync(claim, { throwIfNoEntry: false });
  if (!stats || machine === undefined || Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) return false;
  return machine !== machineId() || isRunning(Number(processId));
}

/** Each contender writes a claim of its own and then looks for others, so clearing a dead claim can never remove a live one. */
function tryToClaim(host: Host, claim: string): boolean {
  const folder = ensureDataFolder(host, 'locks');
  fs.writeFileSync(claim, '', { mode: OWNER_ONLY_FILE });
  const others = fs.readdirSync(folder).map((name) => host.path.join(folder, name)).filter((other) => other !== claim);
  if (others.some((other) => isLive(host, other))) {
    fs.unlinkSync(claim);
    return false;
  }
  for (const dead of others) tidy(() => fs.unlinkSync(dead));
  return true;
}

function release(claim: string): void {
  tidy(() => fs.unlinkSync(claim));
  if (fs.existsSync(claim)) released.add(claim);
}

/** Runs `work` while no other Memory Lens writes. A disk error that `work` lets through is one in the data folder. */
export async function withLock<Result>(host: Host, work: () => Result | Promise<Result>): Promise<Result> {
  const newClaim = (): string => host.path.join(dataFolder(host), 'locks', `${machineId()}-${process.pid}-${randomUUID()}`);
  const deadline = Date.now() + PATIENCE_MS;
  let claim = newClaim();
  try {
    for (; !tryToClaim(host, claim); claim = newClaim()) {
      if (Date.now() > deadline) throw new Refusal(l10n.t('Another Memory Lens is changing files. Try again when it has finished.'));
      await pause(randomInt(10, 60));
    }
    clearStaging(host);
    return await work();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    const folder = displayPath(host, dataFolder(host));
    throw new Refusal(l10n.t('Nothing was changed, because {0} cannot be written. {1}', folder, describeDiskError(error)));
  } finally {
    release(claim);
  }
}
