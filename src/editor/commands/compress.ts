import * as vscode from 'vscode';
import { cleanUpScope } from '../../core/compress/cleanUp';
import { planCompress, rehearseCompress } from '../../core/compress/planCompress';
import { distinctTexts, measureSavings, textsByLoading, withSavings } from '../../core/compress/savings';
import type { Plan } from '../../core/edits/plan';
import type { Host } from '../../core/host';
import type { Selection } from '../../core/store/selection';
import type { SourceFile } from '../../core/store/store';
import type { RunOptions } from '../changes/changes';
import type { Lens } from '../lens';
import { withUnsavedText } from '../model/buffers';
import { runInSlices } from '../pacing';
import type { TreeNode } from '../tree/nodes';
import { choose } from './prompts';
import { isEditable, memoryFilesOf, storeOf, uriOf, type Command, type Subject } from './subject';

/** The selected rows or the given file. From the palette the person chooses between the open file and a store. */
export async function selectionOf(lens: Lens, subject: Subject, selected: readonly TreeNode[] | undefined): Promise<Selection> {
  const nothingElse = { looseFiles: [], unreadable: [], projects: [] };
  const uri = uriOf(subject);
  const active = uri && lens.library.locate(uri);
  const isWholeStore = !subject && (!active || !isEditable(active.store) || await choose(vscode.l10n.t('What should be compressed?'), [
    { value: false, label: vscode.l10n.t('This file'), description: lens.host.path.basename(active.path), icon: 'file' },
    { value: true, label: vscode.l10n.t('A whole store…'), icon: 'database' },
  ]));
  if (isWholeStore) return { ...nothingElse, stores: [await storeOf(lens, subject, isEditable)], includes: () => true };
  const files = await memoryFilesOf(lens, subject, selected);
  const paths = new Set(files.map(({ path }) => path));
  return { ...nothingElse, stores: [...new Map(files.map(({ store }) => [store.path, store])).values()], includes: (path) => paths.has(path) };
}

/** Puts a clean-up before the person, with its sizes. Tokens are counted ahead and in a worker, since planning cannot wait. */
export async function reviewCleanUp(lens: Lens, planner: (host: Host) => { plan: Plan; files: readonly SourceFile[] }, options: RunOptions = {}): Promise<void> {
  const { config } = lens.settings;
  const tokens = new Map<string, number>();
  await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: vscode.l10n.t('Counting tokens') }, async () => {
    const { plan, files } = planner(withUnsavedText(lens.host));
    for (const text of plan.changes.length > 0 ? distinctTexts(textsByLoading(config, files, plan)) : []) tokens.set(text, await lens.tokens.count(text));
  });
  await lens.changes.run((host) => {
    const { plan, files } = planner(host);
    return withSavings(plan, measureSavings(textsByLoading(config, files, plan), tokens));
  }, { ...options, review: true });
}

export const compress: Command = async (lens, subject, selected) => {
  const selection = await selectionOf(lens, subject, selected);
  const snapshots = await Promise.all(selection.stores.map((store) => lens.library.read(store)));
  const options = { location: vscode.ProgressLocation.Window, title: vscode.l10n.t('Planning the clean-up') };
  await vscode.window.withProgress(options, async () => {
    for (const snapshot of snapshots) await runInSlices(rehearseCompress(snapshot, snapshot.files.filter(({ path }) => selection.includes(path)), lens.settings));
  });
  await reviewCleanUp(lens, (host) => {
    const scope = cleanUpScope(host, selection, snapshots);
    return { plan: planCompress(host, scope, lens.settings), files: scope.files };
  });
};
