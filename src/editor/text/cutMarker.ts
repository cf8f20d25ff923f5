import * as vscode from 'vscode';
import type { Lens } from '../lens';
import { budgetOf } from '../model/budgets';
import { rangeOf } from '../ranges';
import { redrawOnChange } from './redraw';
import { MARKDOWN_FILES } from './selector';

function cutOf({ library, settings, projects }: Lens, document: vscode.TextDocument): vscode.Range | undefined {
  const file = library.fileOf(document);
  const cut = budgetOf(settings.config, file)?.cut;
  if (file) return cut && rangeOf(file.document, cut);
  const problem = projects.isInstructionFile(document.uri) ? projects.problemsIn(document.uri.fsPath).find(({ rule }) => rule === 'not-loaded') : undefined;
  return problem?.file && rangeOf(problem.file.document, problem.span);
}

/** Fades the text that an agent never loads, and draws a line where it begins. */
export function showCuts(lens: Lens): vscode.Disposable {
  const color = new vscode.ThemeColor('editorError.foreground');
  const faded = vscode.window.createTextEditorDecorationType({
    opacity: '0.45', overviewRulerColor: color, overviewRulerLane: vscode.OverviewRulerLane.Left,
  });
  const line = vscode.window.createTextEditorDecorationType({
    isWholeLine: true, borderColor: color, borderStyle: 'dashed', borderWidth: '1px 0 0 0',
  });
  const redraw = new vscode.EventEmitter<void>();

  const drawing = redrawOnChange(lens, () => {
    for (const editor of vscode.window.visibleTextEditors) {
      const cut = cutOf(lens, editor.document);
      editor.setDecorations(faded, cut ? [cut] : []);
      editor.setDecorations(line, cut ? [new vscode.Range(cut.start, cut.start)] : []);
    }
    redraw.fire();
  }, lens.projects.onDidChange);

  // A code lens takes a row of its own, so the label can be read however long the lines are.
  const label = vscode.languages.registerCodeLensProvider(MARKDOWN_FILES, {
    onDidChangeCodeLenses: redraw.event,
    provideCodeLenses(document) {
      const cut = cutOf(lens, document);
      if (!cut) return [];
      const title = `$(eye-closed)\u00a0${vscode.l10n.t('The agent stops reading here. The faded text never loads.')}`;
      return [new vscode.CodeLens(cut.with({ end: cut.start }), { title, command: 'memoryLens.openRuleDocs', arguments: ['not-loaded'] })];
    },
  });
  return vscode.Disposable.from(faded, line, drawing, label);
}
