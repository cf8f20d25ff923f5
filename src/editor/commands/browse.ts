import * as vscode from 'vscode';
import { agents } from '../../core/agents';
import { loadedTextOf } from '../../core/agents/describeContext';
import type { Config } from '../../core/config';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { secretValuesAroundLoaded } from '../../core/store/secretsAround';
import type { Lens } from '../lens';
import type { ContextNode } from '../tree/contextTree';
import { answered, choose } from './prompts';
import { uriOf, type Command } from './subject';

export const refresh: Command = async ({ library, projects, settings }) => {
  settings.reload();
  await library.reload();
  projects.reload();
};

/** In the user's settings, unless the workspace's would hide that. */
function changeSetting(key: string, value: unknown): Thenable<void> {
  const settings = vscode.workspace.getConfiguration('memoryLens');
  return settings.update(key, value, settings.inspect(key)?.workspaceValue === undefined ? vscode.ConfigurationTarget.Global : vscode.ConfigurationTarget.Workspace);
}

const sortBy = (order: Config['sortBy']): Command => () => changeSetting('sortBy', order);

export const sortByName = sortBy('name');
export const sortBySize = sortBy('size');
export const sortByDate = sortBy('date');

export const revealInFileManager: Command = (_lens, subject) => vscode.commands.executeCommand('revealFileInOS', answered(uriOf(subject)));

export const copyPath: Command = (_lens, subject, selected) =>
  vscode.env.clipboard.writeText((selected ?? [subject]).flatMap((one) => uriOf(one)?.fsPath ?? []).join('\n'));

export const showSearchedFolders: Command = ({ host, library }) =>
  choose(vscode.l10n.t('Memory Lens looked for stores in these folders'), library.discovery.searched.map((folder) => ({
    value: folder, label: displayPath(host, folder), icon: 'folder', description: host.stat(folder) ? undefined : vscode.l10n.t('does not exist'),
  })));

export async function showLoadedText({ host, library, projects, texts }: Lens, node: ContextNode | undefined): Promise<void> {
  if (projects.contexts.length === 0) throw new Refusal(vscode.l10n.t('Open a folder to see what the agents load in it.'));
  const context = node?.context ?? await choose(vscode.l10n.t('Which agent?'), projects.contexts.map((value) =>
    ({ value, label: agents[value.agent].name, description: vscode.workspace.asRelativePath(value.folder) })));
  const secrets = secretValuesAroundLoaded(host, library.discovery.stores, context.files);
  await vscode.window.showTextDocument(texts.add(`${vscode.l10n.t('Loaded by {0}', agents[context.agent].name)}.md`, () => loadedTextOf(context, secrets)));
}

export async function openRuleDocs({ extension }: Lens, rule: string | undefined): Promise<void> {
  await vscode.commands.executeCommand('markdown.showPreviewToSide', vscode.Uri.joinPath(extension.extensionUri, 'docs', 'rules.md').with({ fragment: rule }));
}

export const toggleClasses: Command = () => changeSetting('showClasses', !vscode.workspace.getConfiguration('memoryLens').get('showClasses'));
