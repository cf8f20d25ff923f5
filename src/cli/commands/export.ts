import * as l10n from '@vscode/l10n';
import { landingCautions } from '../../core/edits/cautions';
import { exportNotes } from '../../core/export/exportNotes';
import { planExport } from '../../core/export/planExport';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { applyPlan } from '../../node/writer';
import type { DefineCommand, WriteOptions } from '../cli';
import { readChosen } from '../readChosen';
import { plain } from '../terminal';

interface Options extends WriteOptions {
  readonly out?: string;
  readonly rules?: boolean;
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
      const chosen = readChosen(cli, selection);
      const exported = exportNotes(chosen.files, { rulesOnly: options.rules, secrets: chosen.labelledValues() });
      if (exported.files.length === 0) throw new Refusal(options.rules ? l10n.t('No rules were found to export.') : l10n.t('No notes were found to export.'));
      const files = exported.files.map(({ path }) => path);
      if (options.out === undefined) return options.json ? cli.printJson({ files, markdown: exported.markdown }) : cli.print(plain(exported.markdown.trimEnd()));

      const out = cli.resolve(options.out);
      const plan = planExport(cli.host, [...cli.stores(), ...selection.stores], exported, out);
      const replacesText = plan.changes.some(({ before }) => before !== undefined && before.length > 0);
      const cautions = landingCautions(cli.host, plan);
      // A repository may have put a link there.
      if (replacesText || (cautions.length > 0 && cli.host.readLink(out) !== undefined)) return cli.carryOut(plan, options, { files, out });
      cautions.forEach((caution) => cli.warn(caution));
      await applyPlan(cli.host, plan);
      if (options.json) cli.printJson({ files, out, written: true });
      else cli.print(plain(l10n.t('Exported to {0}. Files: {1}.', displayPath(cli.host, out), files.length)));
    });
};
