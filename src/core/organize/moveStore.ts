import * as l10n from '@vscode/l10n';
import { storePathFor } from '../agents/claudeCode/storeLocation';
import type { Config } from '../config';
import { parseDocument } from '../document/document';
import { copiedFrom } from '../edits/draft';
import type { Plan } from '../edits/plan';
import { applyEdits } from '../edits/textEdit';
import type { Host } from '../host';
import { displayPath, isFolder, isInside, landingPath, relativePath } from '../paths';
import { Refusal } from '../refusal';
import type { Store } from '../store/store';
import { describeUnreadable, encodeText } from '../text/textFile';
import { followEdits } from './followMoves';
import { indexBudget } from './headroom';
import { joinIndex } from './joinIndex';
import { copiesOf, type Copy } from './storeCopies';
import { addUnindexedNotes } from './unindexedNotes';
import { WorkingStore } from './workingStore';

function destinationFor(host: Host, store: Store, projectFolder: string): Store {
  if (store.kind === 'subagent') throw new Refusal(l10n.t('A subagent\'s memory is found by the subagent\'s name, so it cannot join a project\'s store.'));
  if (!isFolder(host, projectFolder)) {
    throw new Refusal(l10n.t('{0} is not a folder. Name the folder where the project is now.', displayPath(host, projectFolder)));
  }
  const path = storePathFor(host, projectFolder);
  const [from, to] = [landingPath(host, store.path), landingPath(host, path)];
  if (isInside(host, from, to) && isInside(host, to, from)) throw new Refusal(l10n.t('{0} uses this store already.', displayPath(host, projectFolder)));
  if (isInside(host, from, to) || isInside(host, to, from)) {
    throw new Refusal(l10n.t('One of the two stores lies inside the other, so they cannot be merged. The other is {0}.', displayPath(host, path)));
  }
  return { agent: store.agent, kind: 'project', path, name: host.path.basename(projectFolder), project: { state: 'known', folder: projectFolder } };
}

function describeCopies(host: Host, from: Store, to: Store, copies: readonly Copy[]): string[] {
  const written = copies.filter(({ isPresent }) => !isPresent);
  return [
    l10n.t('Files copied to {0}: {1}.', displayPath(host, to.path), written.length),
    ...copies.length > written.length ? [l10n.t('Files that it has already: {0}.', copies.length - written.length)] : [],
    ...written.filter(({ isRenamed }) => isRenamed).map(({ fromPath, path }) =>
      l10n.t('Both stores have a {0}, so the old store\'s is kept as {1}.', relativePath(host, from.path, fromPath), relativePath(host, to.path, path))),
    l10n.t('The old store stays as it is. Delete {0} yourself once you no longer need it.', displayPath(host, from.path)),
  ];
}

/** Merges a store into the one that the agent reads for `projectFolder`. Nothing is overwritten, and the old store is left alone. */
export function planMoveStore(host: Host, config: Config, store: Store, projectFolder: string): Plan {
  const source = new WorkingStore(host, store);
  const target = new WorkingStore(host, destinationFor(host, store, projectFolder));
  const [oldIndex, hadIndex] = [source.snapshot.startFile, target.draft.bytes(target.indexPath) !== undefined];
  const { copies, moves, skipped } = copiesOf(host, source.snapshot, target.store.path);
  const notePaths = new Set(source.snapshot.files.map(({ path }) => path));
  const written = copies.filter(({ isPresent }) => !isPresent);
  for (const { fromPath, path, bytes } of written) {
    (notePaths.has(fromPath) ? target : target.draft).write(path, bytes, copiedFrom(host, fromPath));
  }

  if (oldIndex) {
    const text = applyEdits(oldIndex.document.text, followEdits(host, moves, oldIndex));
    if (hadIndex) joinIndex(target, parseDocument(text), oldIndex.modifiedMs);
    else target.write(target.indexPath, encodeText({ text, hasBom: oldIndex.document.hasBom }), copiedFrom(host, oldIndex.path));
  }
  // The agent lists every note of a store that has no index, and stops doing so once there is one.
  const copied = new Set(copies.map(({ path }) => path));
  if (hadIndex !== (oldIndex !== undefined)) addUnindexedNotes(target, ({ path }) => copied.has(path) === hadIndex);
  target.draft.write(target.indexPath, target.draft.bytes(target.indexPath), { needs: written.map(({ path }) => path) });

  const plan = target.draft.finish(l10n.t('Merge {0} into the store of {1}', store.name, displayPath(host, projectFolder)));
  const left = [...skipped, ...source.unreadable.filter(({ role }) => role === 'index')];
  const cautions = left.map((file) => l10n.t('{0} was passed over. {1}', displayPath(host, file.path), describeUnreadable(file)));
  if (plan.changes.length === 0) return { ...plan, cautions };
  const isCut = indexBudget(config, target.store, target.index.document).cut !== undefined;
  return {
    ...plan,
    moves: new Map([...copies.map(({ fromPath, path }) => [fromPath, path] as const), [source.indexPath, target.indexPath]]),
    folderModes: new Map([[target.store.path, store.path] as const, ...written.map(({ path, fromPath }) => [host.path.dirname(path), host.path.dirname(fromPath)] as const)]
      .map(([folder, original]) => [folder, host.stat(original)?.mode])),
    notices: describeCopies(host, store, target.store, copies),
    cautions: [...cautions, ...isCut ? [l10n.t('The joined index is too long to load whole. Reindex the new store afterwards.')] : []],
    backUp: host.stat(target.store.path) ? [store.path, target.store.path] : [store.path],
  };
}
