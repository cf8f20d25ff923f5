import * as vscode from 'vscode';
import { buildReport, textsToCount } from '../../core/report/buildReport';
import type { Report } from '../../core/report/report';
import type { Store, StoreSnapshot } from '../../core/store/store';
import type { Lens } from '../lens';
import { allProblems } from '../model/auditor';
import { openFolders, withUnsavedText } from '../model/buffers';
import { runInSlices } from '../pacing';

export interface CountedReport {
  readonly report: Report;
  readonly snapshots: readonly StoreSnapshot[];
  readonly tokens: ReadonlyMap<string, number>;
}

/** The report on one store or on all, with unsaved text. Throws a `CancellationError` once `isCancelled` says so. */
export async function gatherReport(lens: Lens, only: Store | undefined, isCancelled: () => boolean): Promise<CountedReport> {
  const { host, library, auditor, projects, settings } = lens;
  async function inTurn<Item, Result>(items: readonly Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
    const results: Result[] = [];
    for (const item of items) {
      if (isCancelled()) throw new vscode.CancellationError();
      results.push(await work(item));
    }
    return results;
  }

  const stores = only ? [library.discovery.stores.find(({ path }) => path === only.path) ?? only] : library.discovery.stores;
  // All are read before any is checked, since some rules compare stores.
  await inTurn(stores, (store) => library.read(store));
  const findings = await inTurn(stores, (store) => auditor.check(store));
  const snapshots = findings.map(({ snapshot }) => snapshot);
  const report = await runInSlices(buildReport({
    host: withUnsavedText(host),
    config: settings.config,
    dismissals: settings.dismissals,
    snapshots,
    problems: [...findings.flatMap(allProblems), ...only ? [] : projects.problems],
    folders: !only || only.project.state === 'none' ? openFolders() : [],
  }), isCancelled);
  return { report, snapshots, tokens: new Map(await inTurn(textsToCount(report), async (text) => [text, await lens.tokens.count(text)] as const)) };
}
