import * as vscode from 'vscode';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { joinSentences } from '../../core/text/joinSentences';
import { formatBytes } from '../../core/text/quantities';
import { backUpStore, listBackups } from '../../node/backup/backups';
import { changesSinceBackup } from '../../node/backup/changesSince';
import { planRestore } from '../../node/backup/restore';
import { storeNode } from '../tree/nodes';
import { choose } from './prompts';
import { storeOf, type Command } from './subject';

function localTime(ms: number): string {
  return new Date(ms).toLocaleString(vscode.env.language, { dateStyle: 'medium', timeStyle: 'medium' });
}

export const backUp: Command = async (lens, subject) => {
  const store = await storeOf(lens, subject);
  const { archive, fileCount, skipped } = await backUpStore(lens.host, store.path);
  lens.notifier.inform(joinSentences(
    vscode.l10n.t('Backed up "{0}" to {1}. Files: {2}.', store.name, displayPath(lens.host, archive), fileCount),
    ...(skipped.length > 0 ? [vscode.l10n.t('These could not be read, and are left out: {0}', skipped.join(', '))] : []),
  ));
};

/** From the palette every backup is offered, since the store itself may be gone. */
export const restore: Command = async (lens, subject) => {
  const { host, library, changes, notifier } = lens;
  const { stores } = library.discovery;
  const { backups, problems } = listBackups(host, subject && (await storeOf(lens, subject)).path);
  problems.forEach((problem) => notifier.log.warn(problem));
  if (backups.length === 0) throw new Refusal(problems[0] ?? vscode.l10n.t('There is no backup yet.'));
  const archive = await choose(vscode.l10n.t('Restore which backup?'), backups.map((backup) => ({
    value: backup.archive,
    label: localTime(backup.madeMs),
    description: [
      stores.find(({ path }) => path === backup.store)?.name ?? displayPath(host, backup.store), vscode.l10n.t('files: {0}', backup.fileCount), formatBytes(backup.bytes),
    ].join(' · '),
    detail: backup.reason === undefined ? vscode.l10n.t('taken on request') : vscode.l10n.t('before "{0}"', backup.reason),
    icon: 'archive',
  })));
  // Choosing the archive is the explicit request that a Codex store needs.
  await changes.run((current) => planRestore(current, archive, { stores, allowGenerated: true }), { review: true });
};

export const showChangesSinceBackup: Command = async (lens, subject) => {
  const store = await storeOf(lens, subject);
  const since = changesSinceBackup(lens.host, store.path);
  if (!since) return lens.notifier.inform(vscode.l10n.t('There is no backup yet.'), [vscode.l10n.t('Back Up Now'), () => backUp(lens, storeNode(store))]);
  if (since.changes.length === 0) return lens.notifier.inform(vscode.l10n.t('Nothing has changed since the backup of {0}.', localTime(since.madeMs)));
  return lens.changes.showDiffs(vscode.l10n.t('{0} since {1}', store.name, localTime(since.madeMs)), since.changes);
};

export const undo: Command = ({ changes }) => changes.undo();
