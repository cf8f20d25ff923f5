import * as l10n from '@vscode/l10n';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Plan } from '../core/edits/plan';
import { planAddHook } from '../core/hook/planHook';
import { HOOK_CHECKS_NAME, HOOK_SCRIPT_NAME } from '../core/hook/scriptNames';
import type { Host } from '../core/host';
import { Refusal } from '../core/refusal';
import { putDataFile } from './atomicWrite';
import { dataFolder } from './dataFolder';

export { planHookUninstall } from '../core/hook/planHook';

const OLDEST_NODE = 20;
const NODE_TIMEOUT_MS = 10_000;

function hookScriptPath(host: Host): string {
  return host.path.join(dataFolder(host), HOOK_SCRIPT_NAME);
}

/** The editor has a Node of its own, but Claude Code can only use one on PATH. */
function requireNode(host: Host): void {
  const { stdout } = spawnSync('node', ['--version'], { cwd: host.home, env: host.env, encoding: 'utf8', timeout: NODE_TIMEOUT_MS, windowsHide: true });
  if (Number(/^v(\d+)\./.exec(stdout ?? '')?.[1]) >= OLDEST_NODE) return;
  throw new Refusal(l10n.t('The hook needs Node.js {0} or later on PATH, so nothing was changed. Install Node.js and try again.', OLDEST_NODE));
}

/** The change to the settings. Call `copyHookScript` just before applying it, also when it is empty. */
export function planHookInstall(host: Host): Plan {
  requireNode(host);
  return planAddHook(host, hookScriptPath(host));
}

function copyIfChanged(host: Host, source: string, target: string): void {
  const content = readFileSync(source);
  const copy = host.read(target, content.length + 1);
  if (typeof copy === 'string' || !content.equals(copy)) putDataFile(host, target, content);
}

/** Copies dist/hook.js, and the rules beside it, into the data folder, whose path an update does not change. */
export function copyHookScript(host: Host, bundledScript: string): void {
  const { dirname, join } = host.path;
  copyIfChanged(host, join(dirname(bundledScript), HOOK_CHECKS_NAME), join(dataFolder(host), HOOK_CHECKS_NAME));
  copyIfChanged(host, bundledScript, hookScriptPath(host));
}

/** Brings the copy up to date after an update. Where the hook was never installed, it writes nothing. */
export function refreshHookScript(host: Host, bundledScript: string): void {
  if (host.stat(hookScriptPath(host))) copyHookScript(host, bundledScript);
}
