import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import which from 'which';

export const ROOT = path.resolve(fileURLToPath(import.meta.url), '../../../..');
export const CACHE = path.resolve(process.env.MEMORY_LENS_TEST_CACHE || path.join(ROOT, '.cache'));

const CODE_SERVER_VERSION = '4.114.0';
const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** A program that is not here and cannot be installed by these scripts. The message says how to get it. */
export class MissingProgram extends Error {}

const onPath = (name) => which.sync(name, { nothrow: true }) ?? undefined;
const canUseApt = () => process.getuid?.() === 0 && onPath('apt-get') !== undefined;

function install(command, args) {
  console.log(`Running: ${command} ${args.join(' ')}`);
  const { status } = spawnSync(command, args, { stdio: ['ignore', 'inherit', 'inherit'], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  if (status !== 0) throw new Error(`"${command} ${args.join(' ')}" failed.`);
}

/** The command that starts code-server, which is installed into the cache when there is none on PATH. */
export function ensureCodeServer() {
  const prefix = path.join(CACHE, `code-server-${CODE_SERVER_VERSION}`);
  const finished = path.join(prefix, '.installed');
  if (!existsSync(finished)) {
    if (process.platform === 'win32') throw new MissingProgram('code-server does not run on Windows. Use WSL.');
    if (onPath('code-server')) return [onPath('code-server')];
    if (!onPath('micromamba')) throw new MissingProgram('code-server is missing. Put it on PATH, or install micromamba so that it can be fetched.');
    install('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', `code-server=${CODE_SERVER_VERSION}`]);
    writeFileSync(finished, '');
  }
  // It needs its own Node, and the package's launcher would take whichever comes first on PATH.
  return [path.join(prefix, 'bin', 'node'), path.join(prefix, 'share', 'code-server', 'out', 'node', 'entry.js')];
}

/** The path of a Chromium, which is installed with Japanese fonts where apt may be used. */
export function ensureBrowser() {
  const find = () => process.env.MEMORY_LENS_TEST_BROWSER || [...BROWSER_NAMES, MAC_CHROME].map(onPath).find(Boolean);
  if (!find() && canUseApt()) {
    install('apt-get', ['update', '-qq']);
    install('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', 'chromium', 'fonts-noto-cjk', 'fonts-dejavu-core']);
  }
  if (!find()) throw new MissingProgram('Chromium is missing. Install Chromium or Chrome, or name one in MEMORY_LENS_TEST_BROWSER.');
  return find();
}
