import * as vscode from 'vscode';
import type { Host } from '../../core/host';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { redactSecrets } from '../../core/secrets/findSecrets';
import { withoutIcons, withoutLinks } from '../notifier';

// Each of these throws a CancellationError when the person backs out, which ends the command quietly.

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly description?: string | undefined;
  readonly detail?: string | undefined;
  readonly icon?: string;
  /** A separator with this title stands above the first of a run of choices. */
  readonly group?: string;
}

export function answered<Value>(answer: Value | undefined): Value {
  if (answer === undefined) throw new vscode.CancellationError();
  return answer;
}

export function toPickItem<Value>({ value, label, description, detail, icon }: Choice<Value>): vscode.QuickPickItem & { value: Value } {
  const asText = (text: string | undefined): string => withoutIcons(redactSecrets(text ?? ''));
  return { value, label: asText(label), description: asText(description), detail: asText(detail), iconPath: icon === undefined ? undefined : new vscode.ThemeIcon(icon) };
}

export async function choose<Value>(title: string, choices: readonly Choice<Value>[], placeHolder?: string): Promise<Value> {
  const items = choices.flatMap((choice, index) => [
    ...(choice.group && choice.group !== choices[index - 1]?.group ? [{ value: choice.value, label: choice.group, kind: vscode.QuickPickItemKind.Separator }] : []),
    toPickItem(choice),
  ]);
  return answered(await vscode.window.showQuickPick(items, { title, placeHolder, matchOnDescription: true, ignoreFocusOut: true })).value;
}

export interface Question {
  readonly title: string;
  readonly prompt: string;
  readonly value?: string | undefined;
  readonly mayBeEmpty?: boolean;
  /** Returns the trouble with an answer, or throws it as a Refusal. */
  readonly check?: (answer: string) => unknown;
}

export async function ask({ title, prompt, value, mayBeEmpty = false, check }: Question): Promise<string> {
  function validateInput(answer: string): string | undefined {
    if (answer.trim() === '') return mayBeEmpty ? undefined : vscode.l10n.t('Type something, or press Escape to cancel.');
    try {
      const trouble = check?.(answer.trim());
      return typeof trouble === 'string' ? withoutLinks(trouble) : undefined;
    } catch (error) {
      if (error instanceof Refusal) return withoutLinks(error.message);
      throw error;
    }
  }
  return answered(await vscode.window.showInputBox({ title, prompt: withoutLinks(prompt), value, validateInput, ignoreFocusOut: true })).trim();
}

/** One of the suggested folders, or any other through the folder dialog. */
export async function chooseFolder(host: Host, title: string, suggestions: readonly { folder: string; reason?: string }[]): Promise<string> {
  const distinct = suggestions.filter(({ folder }, index) => suggestions.findIndex((other) => other.folder === folder) === index);
  const chosen = await choose<string | null>(title, [
    ...distinct.map(({ folder, reason }) => ({ value: folder, label: host.path.basename(folder), description: displayPath(host, folder), detail: reason, icon: 'folder' })),
    { value: null, label: vscode.l10n.t('Another folder…'), icon: 'folder-opened' },
  ]);
  return chosen ?? answered((await vscode.window.showOpenDialog({ title, canSelectFiles: false, canSelectFolders: true }))?.[0]).fsPath;
}

/** Globs as people type them: parted by commas or spaces, except within braces. */
export function splitGlobs(text: string): string[] {
  return text.match(/(?:\{[^{}]{0,200}\}|[^\s,、])+/g) ?? [];
}
