import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const runs = (program, ...args) => spawnSync(program, args, { stdio: 'ignore' }).status === 0;

/** Each is given the path of a file that is not there yet. It looks at the outcome, since a call may succeed and do nothing. */
const PROBES = {
  'links': (file) => {
    fs.symlinkSync('target', file);
    return fs.lstatSync(file).isSymbolicLink();
  },
  'modes': (file) => {
    fs.writeFileSync(file, '', { mode: 0o700 });
    return (fs.statSync(file).mode & 0o777) === 0o700;
  },
  'named pipes': (file) => runs('mkfifo', file) && fs.statSync(file).isFIFO(),
  'case-sensitive names': (file) => {
    fs.writeFileSync(`${file}a`, '');
    return !fs.existsSync(`${file}A`);
  },
  'names of any bytes': (file) => {
    fs.writeFileSync(Buffer.concat([Buffer.from(file), Buffer.of(0xe9)]), '');
    return fs.readdirSync(path.dirname(file), 'buffer')[0].includes(0xe9);
  },
  '#! scripts': (file) => {
    fs.writeFileSync(file, '#!/bin/sh\n', { mode: 0o700 });
    return runs(file);
  },
  'git': () => runs('git', '--version'),
  'sh': () => runs('sh', '-c', 'true'),
};

function probe(capability) {
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'memory-lens-'));
  try {
    return PROBES[capability](path.join(folder, 'probe'));
  } catch {
    return false;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

const answers = {};

/** Whether this system has a capability. Linux is held to all of them, so that a test fails there and is never skipped. */
export function has(capability) {
  if (!(capability in PROBES)) throw new Error(`There is no probe for "${capability}".`);
  return answers[capability] ??= process.platform === 'linux' || probe(capability);
}

const needing = (define, capabilities) => (title, body) => {
  const missing = capabilities.filter((capability) => !has(capability));
  return missing.length === 0 ? define(title, body) : define.skip(`${title} (needs ${missing.join(', ')})`, body);
};

/** Mocha's `it` and `describe`, for tests that are skipped where one of the capabilities is missing. */
export const itWith = (...capabilities) => needing(it, capabilities);
export const describeWith = (...capabilities) => needing(describe, capabilities);

/** A text with `/` for the system's separator. Windows takes such paths too, and they need no escaping in JSON, TOML or an import. */
export const slashed = (text) => text.replaceAll(path.sep, '/');
