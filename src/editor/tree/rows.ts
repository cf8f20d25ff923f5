import * as vscode from 'vscode';
import { redactSecrets } from '../../core/secrets/findSecrets';

type Words = readonly (string | false | undefined)[];

export interface Row {
  readonly id: string;
  readonly label: string;
  readonly icon: string;
  readonly iconColor?: string;
  readonly description?: Words;
  readonly tooltip?: Words;
  readonly state?: vscode.TreeItemCollapsibleState;
  /** Words for the `when` clauses of menus. */
  readonly traits?: Words;
  readonly command?: vscode.Command;
  readonly badge?: vscode.Uri;
}

const MAX_DESCRIPTION_UNITS = 240;

/** Tooltips are plain strings and never Markdown, so a note's words stay words. */
export function toTreeItem({ id, label, icon, iconColor, description = [], tooltip = [], state, traits = [], command, badge }: Row): vscode.TreeItem {
  const join = (words: Words, separator: string): string => redactSecrets(words.filter(Boolean).join(separator));
  const item = new vscode.TreeItem(redactSecrets(label), state);
  item.id = id;
  item.iconPath = new vscode.ThemeIcon(icon, iconColor === undefined ? undefined : new vscode.ThemeColor(iconColor));
  item.description = join(description, ' · ').slice(0, MAX_DESCRIPTION_UNITS);
  item.tooltip = join(tooltip, '\n') || join([label, ...description], '\n');
  item.accessibilityInformation = { label: join([label, ...description], ', ') };
  item.contextValue = traits.filter(Boolean).join(' ');
  item.command = command;
  item.resourceUri = badge;
  return item;
}

export function openCommand(path: string, selection?: vscode.Range): vscode.Command {
  return { command: 'vscode.open', title: vscode.l10n.t('Open'), arguments: [vscode.Uri.file(path), { selection }] };
}
