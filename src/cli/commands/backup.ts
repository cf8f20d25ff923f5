import * as l10n from '@vscode/l10n';
import { diffOf } from '../../core/edits/diff';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { labelledValuesAroundChanges } from '../../core/store/secretsAround';
import type { Store } from '../../core/store/store';
import { formatBytes } from '../../core/text/quantities';
import { backUpStore, type Backup } from '../../node/backup/backups';
import { changesSinceBackup, type ChangeSinceBackup } from '../../node/backup/changesSince';
import type { Cli, DefineCommand } from '../cli';
import { localTime } from '../localTime';
import { colors, plain, table } from '../terminal';

interface Options {
  readonly changes?: boolean;
  readonly diff?: boolean;
  readonly json?: boolean;
}

/** A store that cannot be backed up does not keep the others from it. */
async function backUp(cli: Cli, stores: readonly Store[], options: Options): Promise<void> {
  const { host } = cli;
  const backups: Backup[] = [];
  for (const store of stores) {
    try {
      backups.push(await backUpStore(host, store.path));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      cli.warn(error.message);
      process.exitCode = 2;
    }
  }
  for (const { store, archive, fileCount, bytes, skipped } of backups) {
    for (const name of skipped) cli.warn(l10n.t('{0} cannot be read as a file, so it is not in the backup.', displayPath(host, host.path.join(store, name))));
    if (options.json) continue;
    cli.print(plain(l10n.t('Backed up {0} to {1}. Files: {2} ({3}).', displayPath(host, store), displayPath(host, archive), fileCount, formatBytes(bytes))));
  }
  if (options.json) cli.printJson({ backups: backups.map(({ store, archive, fileCount, bytes, skipped }) => ({ store, archive, files: fileCount, bytes, skipped })) });
}

function labelOf({ kind }: ChangeSinceBackup): string {
  return { added: l10n.t('added'), rewritten: l10n.t('rewritten'), deleted: l10n.t('deleted') }[kind];
}

function showChanges(cli: Cli, stores: readonly Store[], options: Options): void {
  const { host } = cli;
  const results = stores.map(({ path }) => ({ store: path, since: changesSinceBackup(host, path) }));
  const secrets = options.json || options.diff ? labelledValuesAroundChanges(host, stores, results.flatMap(({ since }) => since?.changes ?? [])) : [];
  if (options.json) {
    const toJson = (change: ChangeSinceBackup): object => ({ path: change.path, kind: change.kind, diff: diffOf(host, change, secrets) });
    return cli.printJson({ stores: results.map(({ store, since }) => ({ store, archive: since?.archive ?? null, changes: since?.changes.map(toJson) ?? [] })) });
  }
  for (const { store, since } of results) {
    cli.print(colors.bold(plain(displayPath(host, store))));
    if (!since) {
      cli.print(l10n.t('It has no backup yet. "memory-lens backup" takes one.'));
      continue;
    }
    const time = localTime(since.madeMs);
    cli.print(since.changes.length > 0 ? l10n.t('Changed since the backup of {0}:', time) : l10n.t('Nothing changed since the backup of {0}.', time));
    for (const line of table(since.changes.map((change) => [`  ${labelOf(change)}`, plain(change.relativePath)]))) cli.print(line);
    for (const change of options.diff ? since.changes : []) cli.print(plain(diffOf(host, change, secrets)));
  }
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('save each store as a zip outside it'))
    .argument('[paths...]', l10n.t('stores, or folders to search for stores (default: every store)'))
    .option('--changes', l10n.t('list what was added, rewritten or deleted since the last backup, and take none'))
    .option('--diff', l10n.t('like --changes, with the changed lines'))
    .action(async (paths: string[], options: Options) => {
      const stores = cli.select(paths).stores.filter(({ path }) => cli.host.stat(path));
      if (stores.length === 0 && paths.length > 0) throw new Refusal(l10n.t('No memory store was found there. "memory-lens list" shows the stores.'));
      if (stores.length === 0) cli.warn(l10n.t('There are no memory stores yet.'));
      if (options.changes || options.diff) showChanges(cli, stores, options);
      else await backUp(cli, stores, options);
    });
};
