import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { registerCommands } from './editor/commands/register';
import { createLens } from './editor/createLens';
import type { Lens } from './editor/lens';
import { showBadges } from './editor/tree/badges';
import { ContextTree } from './editor/tree/contextTree';

/** Not a public interface: the editor tests look at the views through it. */
interface Internals {
  readonly lens: Lens;
  readonly contextTree: ContextTree;
}

const HOOK_UPDATE_DELAY_MS = 5000;

export function activate(extension: vscode.ExtensionContext): Internals {
  // The core is shared with the command line, so it has a translator of its own.
  if (vscode.l10n.bundle) l10n.config({ contents: vscode.l10n.bundle });
  const lens = createLens(extension);
  const contextTree = new ContextTree(lens);
  const { subscriptions } = extension;
  subscriptions.push(contextTree, registerCommands(lens), showBadges());

  // These read the disk and set up the rules, which activation should not wait for.
  const timers = [
    setTimeout(() => import('./editor/followFiles').then(({ followFiles }) => subscriptions.push(...followFiles(lens))).catch(lens.notifier.logFault)),
    setTimeout(() => import('./editor/commands/hook').then(({ updateHook }) => updateHook(lens)).catch(lens.notifier.logFault), HOOK_UPDATE_DELAY_MS),
  ];
  subscriptions.push({ dispose: () => timers.forEach(clearTimeout) });
  return { lens, contextTree };
}
