import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { compileBundle, runBundle } from '../node/compiledBundle';

/** A CommonJS bundle that was run, and a way to keep the code that V8 has compiled for it so far. */
export interface CachedModule {
  readonly exports: unknown;
  /** `thorough` says that this run used most of the bundle. Its code then replaces that of a shorter run. */
  saveCache(thorough: boolean): void;
}

function readCache(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch {
    return Buffer.alloc(0);
  }
}

/** Compiling is half of the hook's time. */
export function loadCachedModule(file: string): CachedModule {
  const cacheFile = `${file}.cache`;
  // V8 turns down a cache from another version of itself, but not one for other source of the same length.
  const { mtimeMs, size } = statSync(file);
  const stamp = `${mtimeMs} ${size} ${process.arch}\n`;
  const cache = readCache(cacheFile);
  const cachedData = cache.toString('latin1', 0, stamp.length) === stamp ? cache.subarray(stamp.length + 1) : undefined;
  const script = compileBundle(file, cachedData);
  return {
    exports: runBundle(script),
    saveCache(thorough) {
      if (cachedData && !script.cachedDataRejected && (cache[stamp.length] === 1 || !thorough)) return;
      const partial = `${cacheFile}.${process.pid}`;
      writeFileSync(partial, Buffer.concat([Buffer.from(stamp), Buffer.of(Number(thorough)), script.createCachedData()]), { mode: 0o600 });
      renameSync(partial, cacheFile);
    },
  };
}
