import { renameSync, statSync, writeFileSync } from 'node:fs';
import { compileBundle, engineStamp, readStamped, runBundle, stamped } from '../node/compiledBundle';

/** A CommonJS bundle that was run, and a way to keep the code that V8 has compiled for it so far. */
export interface CachedModule {
  readonly exports: unknown;
  /** `thorough` says that this run used most of the bundle. Its code then replaces that of a shorter run. */
  saveCache(thorough: boolean): void;
}

/** Compiling is half of the hook's time. */
export function loadCachedModule(file: string): CachedModule {
  const cacheFile = `${file}.cache`;
  const { mtimeMs, size } = statSync(file);
  const stampOf = (): string => `${mtimeMs} ${size} ${engineStamp()}`;
  // Its first byte says whether the run was thorough.
  const cache = readStamped(cacheFile, stampOf);
  const script = compileBundle(file, cache?.subarray(1));
  return {
    exports: runBundle(script),
    saveCache(thorough) {
      if (cache && !script.cachedDataRejected && (cache[0] === 1 || !thorough)) return;
      const partial = `${cacheFile}.${process.pid}`;
      writeFileSync(partial, stamped(stampOf(), Buffer.of(Number(thorough)), script.createCachedData()), { mode: 0o600 });
      renameSync(partial, cacheFile);
    },
  };
}
