import * as l10n from '@vscode/l10n';
import { editableIndexPath } from '../../core/organize/indexPath';
import { planMoveStore } from '../../core/organize/moveStore';
import { suggestNewFolders } from '../../core/organize/suggestFolders';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import type { Store } from '../../core/store/store';
import type { Cli, DefineCommand, WriteOptions } from '../cli';
import { addWriteOption } from '../options';
import { plain, table } from '../terminal';

function suggest(cli: Cli, store: Store, options: WriteOptions): void {
  editableIndexPath(cli.host, store);
  const suggestions = suggestNewFolders(cli.host, store, cli.stores(), [cli.cwd]);
  const advice = l10n.t('Name the project\'s new folder with --project DIR.');
  if (options.write) throw new Refusal(advice);
  if (options.json) return cli.printJson({ store: store.path, suggestions });
  cli.print(suggestions.length > 0 ? l10n.t('The project may now be in one of these folders:') : l10n.t('No likely folder was found.'));
  for (const row of table(suggestions.map(({ folder, reason }) => [`  ${plain(displayPath(cli.host, folder))}`, reason]))) cli.print(row);
  cli.print(advice);
}

export const define: DefineCommand = (command, cli) => {
  addWriteOption(command)
    .description(l10n.t('merge a stranded store into the store of the project\'s new folder'))
    .argument('<store>', l10n.t('the store\'s folder'))
    .option('--project <dir>', l10n.t('where the project is now; without it, likely folders are listed'))
    .action(async (path: string, options: WriteOptions & { project?: string }) => {
      const store = cli.store(path);
      if (options.project === undefined) return suggest(cli, store, options);
      await cli.carryOut(planMoveStore(cli.host, cli.config, store, cli.resolve(options.project)), options);
    });
};
