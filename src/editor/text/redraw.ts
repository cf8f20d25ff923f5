import * as vscode from 'vscode';
import type { Lens } from '../lens';
import { Delays } from '../pacing';

const REDRAW_MS = 60;

/** Calls `draw` now, and soon after anything that can change how the visible memory files should look. */
export function redrawOnChange({ library, settings }: Lens, draw: () => void, ...alsoOn: vscode.Event<unknown>[]): vscode.Disposable {
  const delays = new Delays();
  const redraw = (): void => delays.within('draw', REDRAW_MS, draw);
  const events = [
    vscode.window.onDidChangeActiveTextEditor, vscode.window.onDidChangeVisibleTextEditors,
    library.onDidChangeStores, library.onDidChangeContent, settings.onDidChange, ...alsoOn,
  ];
  draw();
  return vscode.Disposable.from(delays, ...events.map((event) => event(redraw)));
}
