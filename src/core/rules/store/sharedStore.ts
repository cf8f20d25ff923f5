import * as l10n from '@vscode/l10n';
import { displayPath } from '../../paths';
import type { Rule } from '../rule';
import { reportOnStore } from './wholeStore';

export const sharedStore: Rule = {
  id: 'shared-store',
  *checkStore({ host, snapshot }, report) {
    const { project, chosenBy } = snapshot.store;
    // Projects whose settings name one store share it on purpose.
    if (project.state !== 'shared' || chosenBy !== undefined) return;
    const message = l10n.t(
      'These folders share this one memory, because their names encode alike: {0}. Rename one, or give it its own autoMemoryDirectory.',
      project.folders.map((folder) => displayPath(host, folder)).join(', '));
    reportOnStore(snapshot, report, { message });
    yield;
  },
};
