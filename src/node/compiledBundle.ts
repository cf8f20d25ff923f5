import { readFileSync, statSync } from 'node:fs';
import Module from 'node:module';
import { Script } from 'node:vm';

/**
 * What compiled code must be filed under. V8 accepts code from another patch release of Node, and then misbehaves or crashes.
 * The program's size tells two builds of one release apart.
 */
export function engineStamp(): string {
  return `${process.version} ${process.versions.v8} ${process.platform} ${process.arch} ${statSync(process.execPath).size}`;
}

export function stamped(stamp: string, ...parts: readonly Buffer[]): Buffer {
  return Buffer.concat([Buffer.from(`${stamp}\n`), ...parts]);
}

/** What follows the stamp. Undefined for a file with another stamp, and where there is none to be read. */
export function readStamped(file: string, stampOf: () => string): Buffer | undefined {
  try {
    const [bytes, head] = [readFileSync(file), stamped(stampOf())];
    return bytes.subarray(0, head.length).equals(head) ? bytes.subarray(head.length) : undefined;
  } catch {
    return undefined;
  }
}

/** Node 20 has no compile cache of its own. Of the source, V8 checks only that `cachedData` was made for one of its length. */
export function compileBundle(file: string, cachedData: Buffer | undefined): Script {
  return new Script(Module.wrap(readFileSync(file, 'utf8')), { filename: file, cachedData });
}

/** Runs a CommonJS bundle that lies in the same folder as the running one, and gives its exports. */
export function runBundle(script: Script): unknown {
  const loaded = { exports: {} };
  script.runInThisContext()(loaded.exports, require, loaded, undefined, __dirname);
  return loaded.exports;
}
