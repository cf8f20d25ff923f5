import * as l10n from '@vscode/l10n';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { formatBytes } from '../../core/text/quantities';
import { listBackups } from '../../node/backup/backups';
import { planRestore } from '../../node/backup/restore';
import type { Cli, DefineCommand, WriteOptions } from '../cli';
import { localTime } from '../localTime';
import { addWriteOption } from '../options';
import { colors, plain, table } from '../terminal';

interface Options extends WriteOptions {
  readonly into?: string;
}

function list(cli: Cli, options: Options): void {
  const { backups, problems } = listBackups(cli.host);
  for (const problem of problems) cli.warn(problem);
  if (options.json) {
    return cli.printJson({ backups: backups.map(({ store, archive, madeMs, reason = null, fileCount, bytes }) =>
      ({ store, archive, made: new Date(madeMs).toISOString(), reason, files: fileCount, bytes })) });
  }
  if (backups.length === 0) cli.print(l10n.t('There are no backups yet. "memory-lens backup" takes one.'));
  for (const store of new Set(backups.map((backup) => backup.store))) {
    cli.print(colors.bold(plain(displayPath(cli.host, store))));
    const rows = backups.filter((backup) => backup.store === store).map(({ madeMs, bytes, archive, reason }) =>
      [`  ${localTime(madeMs)}`, formatBytes(bytes), displayPath(cli.host, archive), reason === undefined ? '' : l10n.t('before "{0}"', reason)].map(plain));
    for (const line of table(rows)) cli.print(line);
  }
}

export const define: DefineCommand = (command, cli) => {
  addWriteOption(command)
    .description(l10n.t('put a store back as a backup holds it, or list the backups'))
    .argument('[archive]', l10n.t('a zip that "backup" made (default: list them)'))
    .option('--into <folder>', l10n.t('restore into this store or empty folder, instead of where the backup came from'))
    .action(async (archive: string | undefined, options: Options) => {
      if (archive === undefined && (options.write || options.into)) throw new Refusal(l10n.t('Name the backup to restore. "memory-lens restore" lists them.'));
      if (archive === undefined) return list(cli, options);
      const into = options.into === undefined ? undefined : cli.resolve(options.into);
      // Naming the archive is the explicit request that a Codex store needs.
      const plan = planRestore(cli.host, cli.resolve(archive), { stores: cli.stores(), into, allowGenerated: true });
      await cli.carryOut(plan, options);
    });
};
