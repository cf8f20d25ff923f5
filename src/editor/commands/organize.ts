import * as vscode from 'vscode';
import { exportNotes } from '../../core/export/exportNotes';
import { planExport } from '../../core/export/planExport';
import { planExtractNote } from '../../core/organize/extractNote';
import { editableIndexPath } from '../../core/organize/indexPath';
import { planMoveAboveCut } from '../../core/organize/moveAboveCut';
import { planMoveStore } from '../../core/organize/moveStore';
import { planReindex } from '../../core/organize/reindex';
import { suggestNewFolders } from '../../core/organize/suggestFolders';
import { Refusal } from '../../core/refusal';
import { labelledValuesIn } from '../../core/secrets/inStore';
import { readSourceFile } from '../../core/store/snapshot';
import { openFolders, withUnsavedText } from '../model/buffers';
import { storeNode } from '../tree/nodes';
import { answered, choose, chooseFolder } from './prompts';
import { isEditable, memoryFileOf, memoryFilesOf, pinSelection, storeOf, textPlaceOf, type Command } from './subject';

export const reindex: Command = async (lens, subject) => {
  const store = await storeOf(lens, subject, isEditable);
  const layout = await choose(vscode.l10n.t('Reindex {0}', store.name), [
    { value: false, label: vscode.l10n.t('Keep my headings and order'), detail: vscode.l10n.t('Lists every note once, in short lines, so that the index loads whole.') },
    { value: true, label: vscode.l10n.t('Lay it out afresh'), detail: vscode.l10n.t('MUST, RECHECK FIRST, routing by topic, and a short supersession policy.') },
  ]);
  await lens.changes.run((host) => planReindex(host, lens.settings.config, store, { layout }), { review: true, leading: editableIndexPath(lens.host, store) });
};

export const moveAboveCut: Command = async (lens, subject) => {
  const { store } = memoryFileOf(lens, subject);
  const findSpan = await pinSelection(answered(textPlaceOf(subject)));
  await lens.changes.run((host) => planMoveAboveCut(host, lens.settings.config, store, findSpan(host).start));
};

export const extractNote: Command = async (lens, subject) => {
  const { store } = memoryFileOf(lens, subject);
  const findSpan = await pinSelection(answered(textPlaceOf(subject)));
  await lens.changes.run((host) => planExtractNote(host, lens.settings.config, store, findSpan(host)));
};

export const moveStore: Command = async (lens, subject) => {
  const store = await storeOf(lens, subject, (candidate) => isEditable(candidate) && candidate.kind !== 'subagent');
  const suggestions = suggestNewFolders(lens.host, store, lens.library.discovery.stores, openFolders());
  const folder = await chooseFolder(lens.host, vscode.l10n.t('Which folder does "{0}" belong to now?', store.name), suggestions);
  await lens.changes.run((host) => planMoveStore(host, lens.settings.config, store, folder), { review: true });
};

export const exportMemory: Command = async (lens, subject, selected) => {
  const { host, library, changes } = lens;
  const chosen = await memoryFilesOf(lens, subject ?? storeNode(await storeOf(lens, subject)), selected);
  const rulesOnly = await choose(vscode.l10n.t('Export, with secrets redacted'), [
    { value: false, label: vscode.l10n.t('Whole notes') },
    { value: true, label: vscode.l10n.t('Only the rules') },
  ]);
  const asEdited = withUnsavedText(host);
  const files = chosen.map(({ path, role, store }) => readSourceFile(asEdited, path, role, store)).filter((file) => 'document' in file);
  const snapshots = await Promise.all([...new Set(chosen.map(({ store }) => store))].map((store) => library.read(store)));
  const exported = exportNotes(files, { rulesOnly, secrets: labelledValuesIn(snapshots) });
  if (exported.files.length === 0) throw new Refusal(rulesOnly ? vscode.l10n.t('No rules were found to export.') : vscode.l10n.t('No notes were found to export.'));
  const defaultUri = vscode.Uri.file(host.path.join(host.home, 'memory-export.md'));
  const target = answered(await vscode.window.showSaveDialog({ defaultUri, filters: { Markdown: ['md'] } }));
  if (await changes.run((current) => planExport(current, library.discovery.stores, exported, target.fsPath))) await vscode.window.showTextDocument(target);
};
