import * as l10n from '@vscode/l10n';
import { Option } from 'commander';
import { Refusal } from '../../core/refusal';
import { keepLastChange, planUndo, recentChanges } from '../../node/undo';
import type { Cli, DefineCommand, WriteOptions } from '../cli';
import { localTime } from '../localTime';
import { addWriteOption } from '../options';
import { plain, table } from '../terminal';

interface Options extends WriteOptions {
  readonly list?: boolean;
  readonly skip?: boolean;
}

function list(cli: Cli, options: Options): void {
  const changes = recentChanges(cli.host);
  if (options.json) return cli.printJson({ changes: changes.map(({ title, madeMs, paths }) => ({ title, made: new Date(madeMs).toISOString(), paths })) });
  if (changes.length === 0) cli.print(l10n.t('There is no change to undo.'));
  for (const line of table(changes.map(({ title, madeMs }) => [localTime(madeMs), plain(title)]))) cli.print(line);
}

async function skip(cli: Cli, options: Options): Promise<void> {
  const [last] = recentChanges(cli.host);
  if (!last) throw new Refusal(l10n.t('There is no change to undo.'));
  if (options.write) await keepLastChange(cli.host);
  if (options.json) return cli.printJson({ skipped: last.title, written: Boolean(options.write) });
  cli.print(plain(options.write
    ? l10n.t('"{0}" stays, and can no longer be undone.', last.title)
    : l10n.t('"{0}" would stay, and could no longer be undone. Add --write to do this.', last.title)));
}

export const define: DefineCommand = (command, cli) => {
  addWriteOption(command)
    .description(l10n.t('take back the last change, then the one before it'))
    .addOption(new Option('--list', l10n.t('list the changes that can be taken back')).conflicts(['write', 'skip']))
    .option('--skip', l10n.t('keep the last change for good, to reach the one before it'))
    .action(async (options: Options) => {
      if (options.list) return list(cli, options);
      if (options.skip) return skip(cli, options);
      await cli.carryOut(planUndo(cli.host), options);
    });
};
