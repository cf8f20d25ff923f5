import * as l10n from '@vscode/l10n';
import { planReindex, type ReindexOptions } from '../../core/organize/reindex';
import type { DefineCommand, WriteOptions } from '../cli';
import { addWriteOption } from '../options';

export const define: DefineCommand = (command, cli) => {
  addWriteOption(command)
    .description(l10n.t('make the index list every note once and load whole'))
    .argument('<store>', l10n.t('the store\'s folder'))
    .option('--layout', l10n.t('arrange the index as MUST, RECHECK FIRST, topics and a supersession policy'))
    .action(async (store: string, options: WriteOptions & ReindexOptions) => {
      const { before, after, counts, ...plan } = planReindex(cli.host, cli.config, cli.store(store), options);
      await cli.carryOut(plan, options, { before, after, counts });
    });
};
