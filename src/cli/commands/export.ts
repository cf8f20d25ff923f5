import * as l10n from '@vscode/l10n';
import { landingCautions } from '../../core/edits/cautions';
import { exportNotes } from '../../core/export/exportNotes';
import { planExport } from '../../core/export/planExport';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import type { Selection } from '../../core/store/selection';
import { readStore } from '../../core/store/snapshot';
import type { SourceFile } from '../../core/store/store';
import { describeUnreadable } from '../../core/text/textFile';
import { applyPlan } from '../../node/writer';
import type { Cli, DefineCommand, WriteOptions } from '../cli';
import { plain } from '../terminal';

interface Options extends WriteOptions {
  readonly out?: string;
  readonly rules?: boolean;
}

/** Says which of the chosen files cannot be read, since an export that lacks them looks complete. */
function readChosen(cli: Cli, selection: Selection): SourceFile[] {
  const snapshots = selection.stores.map((store) => readStore(cli.host, store));
  const isChosen = ({ path }: { path: string }): boolean => selection.includes(path);
  for (const entry of [...snapshots.flatMap(({ unreadable }) => unreadable).filter(isChosen), ...selection.unreadable]) {
    cli.warn(l10n.t('{0} is left out. {1}', displayPath(cli.host, entry.path), describeUnreadable(entry)));
  }
  return [...snapshots.flatMap(({ files }) => files).filter(isChosen), ...selection.looseFiles];
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('join notes, or only their rules, into one Markdown file with secrets redacted'))
    .argument('[paths...]', l10n.t('notes, stores, or folders to search for stores (default: every store)'))
    .option('--out <file>', l10n.t('write this file, instead of printing the Markdown'))
    .option('--rules', l10n.t('export only the rules'))
    .option('--write', l10n.t('replace the file if it exists, instead of only showing the diff'))
    .action(async (paths: string[], options: Options) => {
      const selection = cli.select(paths);
      const exported = exportNotes(readChosen(cli, selection), { rulesOnly: options.rules });
      if (exported.files.length === 0) throw new Refusal(options.rules ? l10n.t('No rules were found to export.') : l10n.t('No notes were found to export.'));
      const files = exported.files.map(({ path }) => path);
      if (options.out === undefined) return options.json ? cli.printJson({ files, markdown: exported.markdown }) : cli.print(plain(exported.markdown.trimEnd()));

      const out = cli.resolve(options.out);
      const plan = planExport(cli.host, [...cli.stores(), ...selection.stores], exported, out);
      const replacesText = plan.changes.some(({ before }) => before !== undefined && before.length > 0);
      if (replacesText) return cli.carryOut(plan, options, { files, out });
      landingCautions(cli.host, plan).forEach((caution) => cli.warn(caution));
      await applyPlan(cli.host, plan);
      if (options.json) cli.printJson({ files, out, written: true });
      else cli.print(plain(l10n.t('Exported to {0}. Files: {1}.', displayPath(cli.host, out), files.length)));
    });
};
