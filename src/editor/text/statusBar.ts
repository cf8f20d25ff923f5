import * as vscode from 'vscode';
import { agents } from '../../core/agents';
import { describeBudget, describeLoss } from '../../core/store/describeStore';
import { formatTokens } from '../../core/text/quantities';
import type { Lens } from '../lens';
import { budgetOf } from '../model/budgets';
import { Delays } from '../pacing';
import { redrawOnChange } from './redraw';

const COUNT_PAUSE_MS = 400;

/** Shows the active index's use of its budget, and tells menus whether the active file is memory. */
export function showBudget(lens: Lens): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('memoryLens.budget', vscode.StatusBarAlignment.Right, 101);
  item.name = vscode.l10n.t('Memory Lens: index budget');
  item.command = 'memoryLens.context.focus';
  const delays = new Delays();
  /** The last count stays up while typing goes on, so that the item does not flicker. */
  let counted: { path: string; text: string; tokens: number } | undefined;

  function draw(): void {
    const document = vscode.window.activeTextEditor?.document;
    const file = document && lens.library.fileOf(document);
    void vscode.commands.executeCommand('setContext', 'memoryLens.activeRole', file?.role ?? '');
    const budget = budgetOf(lens.settings.config, file);
    if (!file?.store || !budget) return item.hide();

    const { name, measuredVersion } = agents[file.store.agent];
    const isNear = lens.auditor.checkFile(file).some(({ rule }) => rule === 'near-limit');
    item.text = [...describeBudget(budget), ...(counted?.path === file.path ? [formatTokens(counted.tokens)] : [])].join(' · ');
    item.backgroundColor = budget.cut || isNear ? new vscode.ThemeColor(`statusBarItem.${budget.cut ? 'error' : 'warning'}Background`) : undefined;
    item.tooltip = [
      describeLoss(file.document, budget) ?? vscode.l10n.t('The whole file loads.'),
      vscode.l10n.t('Counted as {0} {1} counts. Tokens are an estimate.', name, measuredVersion),
    ].join('\n');
    item.show();

    if (counted?.path === file.path && counted.text === budget.loadedText) return;
    delays.afterPause('count', COUNT_PAUSE_MS, () => lens.tokens.count(budget.loadedText).then((tokens) => {
      counted = { path: file.path, text: budget.loadedText, tokens };
      draw();
    }, lens.notifier.logFault));
  }

  return vscode.Disposable.from(item, delays, redrawOnChange(lens, draw));
}
