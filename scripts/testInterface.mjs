import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { packageExtension } from '../test/support/editor/extensionPackage.mjs';
import { ensureBrowser, ensureCodeServer, MissingProgram, ROOT } from '../test/support/editor/programs.mjs';
import { scratch } from '../test/support/scratch.mjs';
import { CANNOT_RUN_HERE } from './exitStatus.mjs';
import { selectTests } from './testFiles.mjs';

try {
  ensureCodeServer();
  ensureBrowser();
} catch (error) {
  if (!(error instanceof MissingProgram)) throw error;
  console.error(`The interface suite cannot run here. ${error.message}`);
  process.exit(CANNOT_RUN_HERE);
}

const { files, grep } = selectTests('ui');
const env = { ...process.env, MEMORY_LENS_TEST_VSIX: await packageExtension(scratch().at('memory-lens.vsix')) };
const mocha = path.join(ROOT, 'node_modules', 'mocha', 'bin', 'mocha.js');
const flags = ['--reporter=spec', '--timeout=300000', '--slow=30000', '--fail-zero', '--exit', ...(grep ? ['--grep', grep] : [])];
const { status } = spawnSync(process.execPath, [mocha, ...flags, ...files], { cwd: ROOT, env, stdio: 'inherit' });
process.exitCode = status === 0 ? 0 : 1;
