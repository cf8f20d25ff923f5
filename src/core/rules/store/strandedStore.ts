import * as l10n from '@vscode/l10n';
import { agents } from '../../agents';
import { slugOf, storePathFor } from '../../agents/claudeCode/storeLocation';
import { planMoveStore } from '../../organize/moveStore';
import { suggestNewFolders } from '../../organize/suggestFolders';
import { displayPath, isSamePath } from '../../paths';
import type { StoreSnapshot } from '../../store/store';
import type { Fix, Rule, StoreContext } from '../rule';
import { reportOnStore } from './wholeStore';

const MAX_FIXES = 3;

function isAllNewer(later: StoreSnapshot, earlier: StoreSnapshot): boolean {
  const lastWritten = earlier.files.reduce((time, { modifiedMs }) => Math.max(time, modifiedMs), 0);
  return later.files.every(({ modifiedMs }) => modifiedMs >= lastWritten);
}

/** A moved folder keeps its name, and a renamed one its parent. Either way its new store began after the old one fell silent. */
function successorOf({ host, snapshot, audited }: StoreContext, missing: string): string | undefined {
  const { basename, dirname } = host.path;
  const younger = audited.flatMap((other) => {
    const { kind, project } = other.store;
    return kind === 'project' && project.state === 'known' && isAllNewer(other, snapshot) ? [project.folder] : [];
  });
  const moved = younger.filter((folder) => basename(folder) === basename(missing));
  const candidates = moved.length > 0 ? moved : younger.filter((folder) => dirname(folder) === dirname(missing));
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** A folder that is renamed from one Japanese word to another of the same length keeps its store. */
function siblingReading({ host, snapshot: { store } }: StoreContext, missing: string): string | undefined {
  const parent = host.path.dirname(missing);
  return (host.list(parent) ?? []).map(({ name, kind }) => (kind === 'directory' ? host.path.join(parent, name) : ''))
    .find((folder) => slugOf(folder) === slugOf(missing) && isSamePath(host, storePathFor(host, folder), store.path));
}

function describeStranding({ host, snapshot: { store } }: StoreContext, folder: string, successor: string | undefined): string {
  const shown = displayPath(host, folder);
  if (store.project.state === 'superseded') {
    return l10n.t('{0} no longer reads this memory: in {1} it uses {2}. Merge this store into that one.',
      agents[store.agent].name, shown, displayPath(host, store.project.activeStore));
  }
  return successor === undefined
    ? l10n.t('The folder {0} is missing, so nothing reads this memory. If it was moved or renamed, move the store to it.', shown)
    : l10n.t('The folder {0} is missing, so nothing reads this memory. If it is now {1}, move the store there.', shown, displayPath(host, successor));
}

/** It keeps the stores and not their files, which the finding would otherwise hold on to. */
function mergeFixes({ host, config, snapshot: { store }, audited }: StoreContext, successor: string | undefined): () => Fix[] {
  const stores = audited.map((other) => other.store);
  return () => {
    const suggested = suggestNewFolders(host, store, stores, []).map(({ folder }) => folder);
    return [...new Set([successor ?? [], suggested].flat())].slice(0, MAX_FIXES).map((folder) => ({
      title: l10n.t('Merge this store into that of {0}', displayPath(host, folder)),
      plan: (current) => planMoveStore(current, config, store, folder),
    }));
  };
}

export const strandedStore: Rule = {
  id: 'stranded-store',
  *checkStore(context, report) {
    const { project } = context.snapshot.store;
    if (project.state !== 'missing' && project.state !== 'superseded') return;
    const successor = project.state === 'missing' ? successorOf(context, project.folder) : undefined;
    const reader = project.state === 'missing' ? siblingReading(context, project.folder) : undefined;
    const message = reader === undefined ? describeStranding(context, project.folder, successor) : l10n.t(
      'The folder {0} is missing, and {1} reads this memory, because their names encode alike. If that is another project, move the store.',
      displayPath(context.host, project.folder), displayPath(context.host, reader));
    reportOnStore(context.snapshot, report, { message, atMost: reader === undefined ? undefined : 'info', fixes: mergeFixes(context, successor) });
    yield;
  },
};
