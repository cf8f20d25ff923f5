import { homedir } from 'node:os';
import path from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { profileArguments } from './codeServer.mjs';
import { CACHE } from './programs.mjs';

const OLDEST_SUPPORTED = '1.101.0';
const DOWNLOAD_IDLE_MS = 10_000;

/** `{ executable }` of a desktop VS Code, or `{ obstacle }` with the reason that none can run here. */
export async function findDesktopEditor() {
  const { DISPLAY, WAYLAND_DISPLAY, MEMORY_LENS_TEST_EDITOR: chosen } = process.env;
  if (chosen === 'code-server') return { obstacle: 'MEMORY_LENS_TEST_EDITOR asks for code-server' };
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return { obstacle: 'there is no display' };
  if (chosen) return { executable: chosen };
  try {
    return { executable: await downloadAndUnzipVSCode({ version: OLDEST_SUPPORTED, cachePath: path.join(CACHE, 'vscode'), timeout: DOWNLOAD_IDLE_MS }) };
  } catch (error) {
    return { obstacle: `it could not be downloaded (${error.message ?? error})` };
  }
}

export function desktopArguments(place) {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // A scratch home has no keychain.
  return [...profileArguments(place), '--disable-workspace-trust', '--use-inmemory-secretstorage', '--password-store=basic', ...asRoot];
}

/** The scratch environment, with what a window needs to reach the display. Other inherited variables are set to undefined. */
export function desktopEnv(place) {
  const { XAUTHORITY = path.join(homedir(), '.Xauthority'), XDG_RUNTIME_DIR } = process.env;
  const cleared = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  return { ...cleared, ...place.env, XAUTHORITY, XDG_RUNTIME_DIR, ELECTRON_RUN_AS_NODE: undefined };
}
