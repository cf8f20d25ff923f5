import * as l10n from '@vscode/l10n';
import { agents } from '../../agents';
import { planMoveStore } from '../../organize/moveStore';
import { displayPath } from '../../paths';
import type { StoreSnapshot } from '../../store/store';
import type { Finding, Rule, StoreContext } from '../rule';
import { reportOnStore } from './wholeStore';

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

function findingOf(context: StoreContext): Omit<Finding, 'span'> | undefined {
  const { host, config, snapshot: { store } } = context;
  const { project } = store;
  if (project.state !== 'missing' && project.state !== 'superseded') return undefined;
  const folder = displayPath(host, project.folder);
  const destination = project.state === 'superseded' ? project.folder : successorOf(context, project.folder);
  if (destination === undefined) {
    return { message: l10n.t('The folder {0} is missing, so nothing reads this memory. If it was moved or renamed, move the store to it.', folder) };
  }
  return {
    message: project.state === 'superseded'
      ? l10n.t('{0} no longer reads this memory: in {1} it uses {2}. Merge this store into that one.',
        agents[store.agent].name, folder, displayPath(host, project.activeStore))
      : l10n.t('The folder {0} is missing, so nothing reads this memory. If it is now {1}, move the store there.', folder, displayPath(host, destination)),
    fixes: () => [{
      title: l10n.t('Merge this store into that of {0}', displayPath(host, destination)),
      plan: (current) => planMoveStore(current, config, store, destination),
    }],
  };
}

export const strandedStore: Rule = {
  id: 'stranded-store',
  *checkStore(context, report) {
    const finding = findingOf(context);
    if (finding) reportOnStore(context.snapshot, report, finding);
    yield;
  },
};
