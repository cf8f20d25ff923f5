import { readFileSync } from 'node:fs';
import Module from 'node:module';
import { Script } from 'node:vm';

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
