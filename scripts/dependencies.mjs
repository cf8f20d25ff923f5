import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = path.resolve(fileURLToPath(import.meta.url), '../..');

const readManifest = (...parts) => JSON.parse(readFileSync(path.join(ROOT, ...parts, 'package.json'), 'utf8'));
const isInstalled = ([name, version]) =>
  existsSync(path.join(ROOT, 'node_modules', name, 'package.json')) && readManifest('node_modules', name).version === version;

/** Runs `npm ci` unless every pinned package is in place. A script calls this before it imports any of them. */
export function ensureDependencies() {
  if (Object.entries(readManifest().devDependencies).every(isInstalled)) return;
  console.log('Installing the dependencies…');
  const command = 'npm ci --include=dev --global=false --location=project --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' });
  if (status === 0) return;
  console.error('"npm ci" failed, so nothing was run.');
  process.exit(1);
}
