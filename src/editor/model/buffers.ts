import * as vscode from 'vscode';
import type { Host } from '../../core/host';
import { overlayHost } from '../../core/overlayHost';
import { isSamePath, landingPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { describeUnreadable, encodeText, readText } from '../../core/text/textFile';

export function openFolders(): string[] {
  return (vscode.workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file').map(({ uri }) => uri.fsPath);
}

export function openDocuments(): vscode.TextDocument[] {
  return vscode.workspace.textDocuments.filter(({ uri, isClosed }) => uri.scheme === 'file' && !isClosed);
}

export function unsavedDocuments(): vscode.TextDocument[] {
  return openDocuments().filter(({ isDirty }) => isDirty);
}

/** The documents with unsaved edits that are one of these files, under any name. */
export function unsavedAmong(host: Host, paths: readonly string[]): vscode.TextDocument[] {
  return unsavedDocuments().filter(({ uri }) => paths.some((path) => isSamePath(host, landingPath(host, path), landingPath(host, uri.fsPath))));
}

export function hasBom(document: vscode.TextDocument): boolean {
  return document.encoding === 'utf8bom';
}

/** The editor read a file in another encoding as UTF-8. Saving it would put replacement characters where its text was. */
export function isGarbled(host: Host, document: vscode.TextDocument): boolean {
  const onDisk = document.getText().includes('\ufffd') ? readText(host, document.uri.fsPath) : undefined;
  return onDisk !== undefined && 'failure' in onDisk && onDisk.failure === 'not-utf8';
}

/** The disk as it would be if every document were saved. */
export function withUnsavedText(host: Host): Host {
  return overlayHost(host, new Map(unsavedDocuments().map((document) =>
    [document.uri.fsPath, encodeText({ text: document.getText(), hasBom: hasBom(document) })])));
}

/** `document.save()` would run formatters, and the command that skips them works on the active editor only. */
export async function saveWithoutFormatting(host: Host, documents: readonly vscode.TextDocument[]): Promise<void> {
  const garbled = documents.find((document) => isGarbled(host, document));
  if (garbled) {
    throw new Refusal(vscode.l10n.t('Nothing was changed, because of {0}. {1}', vscode.workspace.asRelativePath(garbled.uri), describeUnreadable({ failure: 'not-utf8' })));
  }
  const active = vscode.window.activeTextEditor;
  for (const document of documents) {
    await vscode.window.showTextDocument(document, vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn);
    await vscode.commands.executeCommand('workbench.action.files.saveWithoutFormatting');
    if (document.isDirty) throw new Refusal(vscode.l10n.t('{0} could not be saved, so nothing was changed.', vscode.workspace.asRelativePath(document.uri)));
  }
  if (active && active.document !== vscode.window.activeTextEditor?.document) await vscode.window.showTextDocument(active.document, active.viewColumn);
}

/** Saving from the tab of a deleted file would bring the file back. */
export async function closeTabsOf(paths: readonly string[]): Promise<void> {
  const gone = new Set(paths.map((path) => vscode.Uri.file(path).fsPath));
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  await vscode.window.tabGroups.close(tabs.filter(({ input, isDirty }) => !isDirty && input instanceof vscode.TabInputText && gone.has(input.uri.fsPath)), true);
}
