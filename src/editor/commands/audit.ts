import * as vscode from 'vscode';
import { shownFieldOf } from '../../core/store/note';
import type { SourceFile, Store } from '../../core/store/store';
import { resetDismissals as forgetDismissals } from '../../node/dismissals';
import type { Lens } from '../lens';
import { allProblems, type StoreFindings } from '../model/auditor';
import { countProblems } from '../tree/badges';
import type { TreeFilter } from '../tree/storesTree';
import { choose, type Choice } from './prompts';
import { storeOf, type Command } from './subject';

/** All are read before any is checked, so that a rule repeated across them is found. */
function checkStores({ library, auditor }: Lens, stores: readonly Store[]): Thenable<StoreFindings[]> {
  const options = { location: vscode.ProgressLocation.Notification, title: vscode.l10n.t('Checking memory'), cancellable: true };
  return vscode.window.withProgress(options, async (progress, token) => {
    const findings: StoreFindings[] = [];
    for (const store of stores) {
      if (token.isCancellationRequested) throw new vscode.CancellationError();
      await library.read(store);
    }
    auditor.recheckAll();
    for (const store of stores) {
      progress.report({ message: store.name.replaceAll('](', '] ('), increment: 100 / stores.length });
      findings.push(await auditor.check(store, token));
    }
    return findings;
  });
}

async function audit(lens: Lens, stores: readonly Store[]): Promise<void> {
  const findings = await checkStores(lens, stores);
  stores.forEach((store) => lens.auditor.markAudited(store));
  const problems = findings.flatMap(allProblems);
  const [files, counted] = [findings.reduce((sum, { snapshot }) => sum + snapshot.files.length, 0), countProblems(problems)];
  if (counted > 0) await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
  lens.notifier.inform(vscode.l10n.t('Files checked: {0}. Problems: {1}. Suggestions, shown in the files: {2}.', files, counted, problems.length - counted));
}

export const auditStore: Command = async (lens, subject) => audit(lens, [await storeOf(lens, subject)]);

export const auditAll: Command = (lens) => audit(lens, lens.library.discovery.stores);

export const clearAudit: Command = ({ auditor }) => auditor.clearAudited();

export const resetDismissals: Command = ({ host, settings, notifier }) => {
  const count = forgetDismissals(host);
  settings.reload();
  notifier.inform(vscode.l10n.t('Findings shown again: {0}', count));
};

function filtersFor(group: string, values: readonly (string | undefined)[], matches: (value: string) => TreeFilter['matches']): Choice<TreeFilter>[] {
  const counts = new Map<string, number>();
  for (const value of values) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one).map(([label, count]) =>
    ({ value: { label, matches: matches(label) }, label, description: String(count), group }));
}

export const filter: Command = async (lens) => {
  const findings = await checkStores(lens, lens.library.discovery.stores);
  const files = findings.flatMap(({ snapshot }) => snapshot.files);
  const field = (name: 'type' | 'status') => (file: SourceFile | undefined): string | undefined => file && shownFieldOf(file.document, name);
  const [label, group] = [vscode.l10n.t('Any problem'), vscode.l10n.t('Problem')];
  lens.tree.setFilter(await choose(vscode.l10n.t('Show only files with…'), [
    { value: { label, matches: (_file, problems) => countProblems(problems) > 0 }, label, group },
    ...filtersFor(group, findings.flatMap(allProblems).map(({ rule }) => rule), (id) => (_file, problems) => problems.some(({ rule }) => rule === id)),
    ...filtersFor(vscode.l10n.t('Type'), files.map(field('type')), (type) => (file) => field('type')(file) === type),
    ...filtersFor(vscode.l10n.t('Status'), files.map(field('status')), (status) => (file) => field('status')(file) === status),
  ]));
};

export const clearFilter: Command = ({ tree }) => tree.setFilter(undefined);
