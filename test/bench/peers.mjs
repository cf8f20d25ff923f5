import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CACHE } from '../support/editor/programs.mjs';
import { writeTree } from '../support/scratch.mjs';

/** markdownlint-cli2 needs Node 22 from 0.23 on. */
const PEERS = { 'ctxlint': ['@yawlabs/ctxlint', '0.14.1'], 'markdownlint-cli2': ['markdownlint-cli2', '0.22.1'] };

/** The script of a peer's command, which is installed from npm into the cache when first asked for. */
export function peerScript(command) {
  const [name, version] = PEERS[command];
  const folder = path.join(CACHE, 'peers', `${command}-${version}`);
  const finished = path.join(folder, '.installed');
  if (!existsSync(finished)) {
    writeTree(folder, { 'package.json': JSON.stringify({ dependencies: { [name]: version } }) });
    execSync('npm install --no-audit --no-fund --ignore-scripts --loglevel=error', { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
    writeFileSync(finished, '');
  }
  const installed = path.join(folder, 'node_modules', name);
  return path.join(installed, JSON.parse(readFileSync(path.join(installed, 'package.json'), 'utf8')).bin[command]);
}
