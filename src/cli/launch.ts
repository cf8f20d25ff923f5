import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileBundle, runBundle } from '../node/compiledBundle';

const bundle = join(__dirname, 'commands.js');

/** The build leaves the bundle's compiled code beside it. Another version of Node turns that down, and compiles the source. */
function readCompiledCode(): Buffer | undefined {
  try {
    return readFileSync(`${bundle}.cache`);
  } catch {
    return undefined;
  }
}

runBundle(compileBundle(bundle, readCompiledCode()));
