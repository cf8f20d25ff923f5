import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import path from 'node:path';
import { writeSampleHome } from '../test/support/sampleHome.mjs';
import { scratch } from '../test/support/scratch.mjs';
import { ensureDependencies } from './dependencies.mjs';

ensureDependencies();
const { installExtension, startCodeServer, writeUserSettings } = await import('../test/support/editor/codeServer.mjs');
const { desktopArguments, desktopEnv, findDesktopEditor } = await import('../test/support/editor/desktop.mjs');
const { packageExtension, stageExtension } = await import('../test/support/editor/extensionPackage.mjs');
const { ensureCodeServer, MissingProgram } = await import('../test/support/editor/programs.mjs');

const place = scratch();
const { projects, stores } = writeSampleHome(place.home);
writeUserSettings(place);

async function openWindow(executable) {
  await stageExtension(place.at('extension'));
  const args = [...desktopArguments(place), `--extensionDevelopmentPath=${place.at('extension')}`, projects.shop, path.join(stores.shop, 'MEMORY.md')];
  console.log('VS Code is opening on sample memory, which is deleted when you quit it. Your own memory is not touched.');
  const [status] = await once(spawn(executable, args, { env: desktopEnv(place), stdio: ['ignore', 'ignore', 'inherit'] }), 'exit');
  process.exitCode = status ?? 1;
}

async function serve() {
  ensureCodeServer();
  installExtension(place, await packageExtension(place.at('memory-lens.vsix')));
  const password = randomBytes(12).toString('hex');
  const { address, exited } = await startCodeServer(place, { password, args: [projects.shop] });
  const port = address.split(':')[1];
  console.log(`
Memory Lens is running on sample memory. Your own memory is not touched.

  Open      http://${address}/
  Password  ${password}

Then click the lens in the activity bar. From another machine, first run: ssh -L ${port}:${address} THIS-MACHINE
Ctrl+C stops the editor and deletes the sample.`);
  await exited;
}

try {
  const { executable, obstacle } = await findDesktopEditor();
  if (obstacle) console.log(`Desktop VS Code is not used, because ${obstacle}. The editor is served to your browser instead.`);
  await (executable ? openWindow(executable) : serve());
} catch (error) {
  if (!(error instanceof MissingProgram)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
