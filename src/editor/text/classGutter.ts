import * as vscode from 'vscode';
import { classifyInSteps, explainClass, type ClassifiedLine, type LineClass } from '../../core/prose/classify';
import type { Lens } from '../lens';
import { runInSlices } from '../pacing';
import { redrawOnChange } from './redraw';
import { MARKDOWN_FILES } from './selector';

/** Each class has a letter as well as a colour. The colours hold on light and dark backgrounds alike. */
const MARKS: Readonly<Record<LineClass, readonly [letter: string, color: string] | undefined>> = {
  RULE: ['R', '#8957e5'], PROJECT: ['P', '#1f6feb'], HISTORY: ['H', '#6e7681'], EPHEMERAL: ['E', '#b06a00'], none: undefined,
};

function gutterIcon(lineClass: LineClass, isOpen: boolean): vscode.Uri {
  const mark = MARKS[lineClass];
  const tile = mark && `<rect x="1" y="2" width="12" height="12" rx="3" fill="${mark[1]}"/>`
    + `<text x="7" y="11.5" font-family="sans-serif" font-size="9.5" font-weight="bold" text-anchor="middle" fill="#fff">${mark[0]}</text>`;
  const dot = isOpen && '<circle cx="12.5" cy="3.5" r="3" fill="#e5484d" stroke="#fff"/>';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">${[tile, dot].filter(Boolean).join('')}</svg>`;
  return vscode.Uri.parse(`data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`);
}

function isOn(): boolean {
  return vscode.workspace.getConfiguration('memoryLens').get('showClasses') === true;
}

/** It is cancelled by the next edit, and by the toggle. */
async function shownClasses({ library }: Lens, document: vscode.TextDocument): Promise<readonly ClassifiedLine[]> {
  const { version } = document;
  const file = isOn() ? library.fileOf(document) : undefined;
  return file ? runInSlices(classifyInSteps(file), () => document.version !== version || !isOn()) : [];
}

/** While the toggle is on, shows each line's class in the gutter and explains it in a hover. */
export function showClasses(lens: Lens): vscode.Disposable {
  const marks = (Object.keys(MARKS) as LineClass[]).flatMap((lineClass) => [false, true].map((open) => ({ lineClass, open })))
    .filter(({ lineClass, open }) => open || lineClass !== 'none')
    .map((mark) => ({ ...mark, type: vscode.window.createTextEditorDecorationType({ gutterIconPath: gutterIcon(mark.lineClass, mark.open), gutterIconSize: 'contain' }) }));

  async function draw(editor: vscode.TextEditor): Promise<void> {
    const lines = await shownClasses(lens, editor.document);
    for (const { lineClass, open, type } of marks) {
      const marked = lines.filter((line) => line.class === lineClass && line.open === open);
      editor.setDecorations(type, marked.map(({ line }) => new vscode.Range(line.number - 1, 0, line.number - 1, 0)));
    }
  }

  const drawing = redrawOnChange(lens, () => vscode.window.visibleTextEditors.forEach((editor) => draw(editor).catch(lens.notifier.logFault)));
  const hover = vscode.languages.registerHoverProvider(MARKDOWN_FILES, {
    async provideHover(document, position) {
      const classified = (await shownClasses(lens, document)).find(({ line }) => line.number === position.line + 1);
      const explanation = classified && explainClass(classified);
      return explanation ? new vscode.Hover(new vscode.MarkdownString(classified.class === 'none' ? '' : `**${classified.class}** `).appendText(explanation)) : undefined;
    },
  });
  return vscode.Disposable.from(drawing, hover, ...marks.map(({ type }) => type));
}
