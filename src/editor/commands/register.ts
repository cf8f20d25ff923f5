import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import type { Lens } from '../lens';

interface Manifest {
  readonly contributes: { readonly menus: Record<'view/title', readonly { readonly command?: string }[]> };
}

type Handler = (lens: Lens, ...args: never[]) => unknown;

/** A module is loaded when one of its commands first runs, which keeps activation short. Each export is `memoryLens.<its name>`. */
function commandsIn<Name extends string>(load: () => Promise<Record<NoInfer<Name>, Handler>>, ...names: Name[]): [string, () => Promise<Handler>][] {
  return names.map((name) => [`memoryLens.${name}`, async () => (await load())[name]]);
}

const COMMANDS = [
  ...commandsIn(
    () => import('./browse'), 'refresh', 'sortByName', 'sortBySize', 'sortByDate', 'revealInFileManager', 'copyPath', 'showSearchedFolders',
    'showLoadedText', 'openRuleDocs', 'toggleClasses',
  ),
  ...commandsIn(() => import('./audit'), 'auditStore', 'auditAll', 'clearAudit', 'resetDismissals', 'filter', 'clearFilter'),
  ...commandsIn(() => import('./report'), 'showReport', 'showFullReport'),
  ...commandsIn(() => import('./search'), 'search'),
  ...commandsIn(() => import('./fixes'), 'applyFix', 'noteFix', 'dismissFinding'),
  ...commandsIn(() => import('./promote'), 'promoteToClaude', 'promoteToAgents', 'promoteTo', 'addRule', 'askCodex'),
  ...commandsIn(() => import('./moveSection'), 'moveSection'),
  ...commandsIn(() => import('./notes'), 'newNote', 'renameNote', 'mergeNotes', 'deleteNotes', 'setStatus'),
  ...commandsIn(() => import('./compress'), 'compress'),
  ...commandsIn(() => import('./compressByMeaning'), 'compressWithModel', 'copyCompressionPrompt', 'checkRewrite'),
  ...commandsIn(() => import('./organize'), 'reindex', 'moveAboveCut', 'extractNote', 'moveStore', 'exportMemory'),
  ...commandsIn(() => import('./backups'), 'backUp', 'restore', 'showChangesSinceBackup', 'undo'),
  ...commandsIn(() => import('./hook'), 'installHook', 'uninstallHook'),
];

/**
 * A row's menu passes the row and the selected rows. While the tree is redrawn, the editor passes undefined for them,
 * which a command would take for the file in the active editor.
 */
function hasLostRow(args: readonly unknown[]): boolean {
  const [row, selected] = args;
  return args.length === 2 && [row, ...Array.isArray(selected) ? selected as unknown[] : []].includes(undefined);
}

export function registerCommands(lens: Lens): vscode.Disposable {
  const { menus } = (lens.extension.extension.packageJSON as Manifest).contributes;
  // The title bar passes the same two, and no row at all until one has been clicked.
  const needsRow = (id: string): boolean => !menus['view/title'].some(({ command }) => command === id);
  return vscode.Disposable.from(...COMMANDS.map(([id, load]) => vscode.commands.registerCommand(id, (...args: never[]) => lens.notifier.attempt(async () => {
    if (hasLostRow(args) && needsRow(id)) throw new Refusal(vscode.l10n.t('The list changed as you chose that row, so nothing was done. Choose it again.'));
    return (await load())(lens, ...args);
  }))));
}
