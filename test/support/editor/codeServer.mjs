import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeTree } from '../scratch.mjs';
import { ensureBrowser, ensureCodeServer } from './programs.mjs';

export const PATIENCE_MS = 120_000;

/** Keeps the editor's own welcome pages, tips and chat out of the way. */
const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'editor.unicodeHighlight.ambiguousCharacters': false,
  'editor.unicodeHighlight.nonBasicASCII': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
};

export function writeUserSettings(place, settings = {}) {
  writeTree(place.root, { 'user-data/User/settings.json': JSON.stringify({ ...QUIET_SETTINGS, ...settings }, null, 2) });
}

/** The flags that keep an editor's state inside a scratch folder. */
export const profileArguments = (place) => [`--user-data-dir=${place.at('user-data')}`, `--extensions-dir=${place.at('extensions')}`];

function invocation(place, args, extraEnv) {
  const [command, ...leading] = ensureCodeServer();
  // code-server lets these variables override its flags.
  const env = { ...place.env, PORT: undefined, CODE_SERVER_HOST: undefined, HASHED_PASSWORD: undefined, EXTENSIONS_GALLERY: '{}', ...extraEnv };
  return [command, [...leading, ...profileArguments(place), `--config=${place.at('code-server.yaml')}`, ...args], { env, cwd: place.root }];
}

export function installExtension(place, vsix) {
  const { status, stdout, stderr } = spawnSync(...invocation(place, ['--install-extension', vsix]));
  if (status !== 0) throw new Error(`code-server could not install ${vsix}:\n${stdout}${stderr}`);
}

function addressOf(server) {
  return new Promise((resolve, reject) => {
    let output = '';
    const fail = (why) => reject(new Error(`code-server ${why}:\n${output}`));
    setTimeout(fail, PATIENCE_MS, 'did not start in time').unref();
    server.on('error', reject).on('exit', () => fail('stopped'));
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (chunk) => {
        output = (output + chunk).slice(-10_000);
        const address = /listening on http:\/\/(127\.0\.0\.1:\d+)\//.exec(output)?.[1];
        if (address) resolve(address);
      });
    }
  });
}

/** Serves the editor on a free loopback port. Only a test run may go without a password. */
export async function startCodeServer(place, { password, restricted = false, args = [] } = {}) {
  const flags = [
    '--bind-addr=127.0.0.1:0', `--auth=${password ? 'password' : 'none'}`, '--disable-telemetry', '--disable-update-check', '--disable-proxy',
    '--disable-getting-started-override', ...(restricted ? [] : ['--disable-workspace-trust']), ...args,
  ];
  const [command, allArgs, options] = invocation(place, flags, { PASSWORD: password });
  // A process group of its own, so that its extension hosts end with it.
  const server = spawn(command, allArgs, { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(server, 'exit');
  const isRunning = () => server.exitCode === null && server.signalCode === null;
  const kill = () => isRunning() && process.kill(-server.pid, 'SIGKILL');
  const interrupt = () => process.exit(130);
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  process.prependListener('exit', kill);
  signals.forEach((signal) => process.on(signal, interrupt));
  async function stop() {
    kill();
    await exited;
    process.off('exit', kill);
    signals.forEach((signal) => process.off(signal, interrupt));
  }
  return { address: await addressOf(server), exited, stop };
}

export async function launchBrowser() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: ensureBrowser(), args: ['--disable-gpu', '--disable-quic'], timeout: PATIENCE_MS });
}
