import * as l10n from '@vscode/l10n';
import type { Draft } from '../edits/draft';
import type { Plan } from '../edits/plan';
import type { Host } from '../host';
import { editableIndexPath } from '../organize/indexPath';
import { displayPath } from '../paths';
import { Refusal } from '../refusal';
import type { Selection } from '../store/selection';
import { readStore, snapshotOf, withKnownDocument } from '../store/snapshot';
import { isGenerated, type SourceFile, type Store, type StoreSnapshot } from '../store/store';
import { describeUnreadable } from '../text/textFile';

/** The files that a clean-up may change, with their stores and a word on whatever it passes over. */
export interface CleanUpScope {
  readonly files: readonly SourceFile[];
  readonly snapshots: readonly StoreSnapshot[];
  readonly notices: readonly string[];
}

/** The store as it is now. Files that are as they were `earlier` are not judged again. */
export function readAgain(host: Host, store: Store, earlier: StoreSnapshot | undefined): StoreSnapshot {
  const known = new Map(earlier?.files.map(({ path, document }) => [path, document]));
  const { files, unreadable } = readStore(host, store);
  return snapshotOf(store, files.map((file) => withKnownDocument(file, known.get(file.path))), unreadable);
}

/** Refuses a selection that holds nothing that may be edited. */
export function cleanUpScope(host: Host, selection: Selection, earlier: readonly StoreSnapshot[] = []): CleanUpScope {
  const snapshots = selection.stores.map((store) => readAgain(host, store, earlier.find((snapshot) => snapshot.store.path === store.path)));
  const selected = snapshots.flatMap(({ files }) => files).filter(({ path }) => selection.includes(path));
  const files = [...selected.filter(({ role }) => !isGenerated(role)), ...selection.looseFiles];
  const generated = selected.find(({ role }) => isGenerated(role))?.store;
  const unreadable = [...snapshots.flatMap((snapshot) => snapshot.unreadable).filter(({ path }) => selection.includes(path)), ...selection.unreadable]
    .map((entry) => l10n.t('{0} was left out. {1}', displayPath(host, entry.path), describeUnreadable(entry)));
  if (files.length === 0) {
    if (generated) editableIndexPath(host, generated);
    throw new Refusal(unreadable[0] ?? l10n.t('There is no index or note there. Only memory is compressed, and never an instruction file.'));
  }
  return { files, snapshots, notices: [...unreadable, ...generated ? [l10n.t("Codex's memory is generated, and was left alone.")] : []] };
}

/** A plan that backs up each store that it changes. */
export function finishCleanUp(draft: Draft, files: readonly SourceFile[], title: (count: number) => string, notices: readonly string[]): Plan {
  const changed = new Set(draft.finish('').changes.map(({ path }) => path));
  const backUp = [...new Set(files.flatMap(({ path, store }) => (store && changed.has(path) ? [store.path] : [])))];
  return draft.finish(changed.size === 0 ? l10n.t('Compress') : title(changed.size), { notices, backUp });
}
