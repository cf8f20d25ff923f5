import type * as vscode from 'vscode';
import type { Lens } from './lens';
import { Watcher } from './model/watcher';
import { showClasses } from './text/classGutter';
import { provideCodeActions } from './text/codeActions';
import { provideCompletions } from './text/completions';
import { showCuts } from './text/cutMarker';
import { Diagnostics } from './text/diagnostics';
import { provideLinks } from './text/links';
import { showBudget } from './text/statusBar';

/** Starts all that works on open files or follows the disk. The views need none of it to show. */
export function followFiles(lens: Lens): vscode.Disposable[] {
  return [
    provideCodeActions(lens), provideLinks(lens), provideCompletions(lens),
    new Diagnostics(lens), showCuts(lens), showBudget(lens), showClasses(lens), new Watcher(lens),
  ];
}
