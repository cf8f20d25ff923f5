import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { importSource } from './importSource.mjs';

/** Compiles every function of a bundle, without running any, and leaves the code beside it for src/cli/launch.ts. */
export async function writeCodeCache(options, file) {
  const { compileBundle, engineStamp, stamped } = await importSource(options, fileURLToPath(new URL('../src/node/compiledBundle.ts', import.meta.url)));
  setFlagsFromString('--no-lazy');
  const script = compileBundle(file);
  // A cache is accepted only under the flags that it was saved with.
  setFlagsFromString('--lazy');
  writeFileSync(`${file}.cache`, stamped(engineStamp(), script.createCachedData()));
}
