import * as l10n from '@vscode/l10n';
import { cleanUpScope } from '../../core/compress/cleanUp';
import { planCompress } from '../../core/compress/planCompress';
import { distinctTexts, measureSavings, textsByLoading, withSavings } from '../../core/compress/savings';
import { readDismissals } from '../../node/dismissals';
import type { DefineCommand, WriteOptions } from '../cli';
import { addWriteOption } from '../options';

export const define: DefineCommand = (command, cli) => {
  addWriteOption(command)
    .description(l10n.t('remove success logs and spare hashes, or have a model rewrite notes'))
    .argument('<path...>', l10n.t('files, stores, or folders to search for stores'))
    .action(async (paths: string[], options: WriteOptions) => {
      const { host, config } = cli;
      const scope = cleanUpScope(host, cli.select(paths));
      const plan = planCompress(host, scope, { config, dismissals: readDismissals(host, cli.warn) });
      const [texts, count] = [textsByLoading(config, scope.files, plan), await cli.tokenCounter()];
      const savings = measureSavings(texts, new Map(distinctTexts(texts).map((text) => [text, count(text)])));
      await cli.carryOut(withSavings(plan, savings), options, savings);
    });
};
