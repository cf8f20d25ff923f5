import { copyHookScript, planHookInstall, planHookUninstall, refreshHookScript } from '../../node/hookInstall';
import type { Lens } from '../lens';
import type { Command } from './subject';

function bundledScript({ extension }: Lens): string {
  return extension.asAbsolutePath('dist/hook.js');
}

/** The script has to be in place before the settings name it. */
export const installHook: Command = (lens) =>
  lens.changes.run(planHookInstall, { review: true, beforeWriting: () => copyHookScript(lens.host, bundledScript(lens)) });

export const uninstallHook: Command = ({ changes }) => changes.run(planHookUninstall, { review: true });

export function updateHook(lens: Lens): void {
  refreshHookScript(lens.host, bundledScript(lens));
}
