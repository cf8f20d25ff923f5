import { randomUUID } from 'node:crypto';
import * as l10n from '@vscode/l10n';
import { landingCautions } from '../../core/edits/cautions';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { buildReport, textsToCount } from '../../core/report/buildReport';
import { planReportFile } from '../../core/report/planReportFile';
import { rankActions, savingOf } from '../../core/report/ranking';
import { renderReport, REPORT_MARK } from '../../core/report/renderReport';
import type { Report } from '../../core/report/report';
import { redactSecrets } from '../../core/secrets/findSecrets';
import { runSteps } from '../../core/steps';
import { selectEverything } from '../../core/store/selection';
import type { Store } from '../../core/store/store';
import type { TokenCounter } from '../../core/text/tokens';
import { readDismissals } from '../../node/dismissals';
import { applyPlan } from '../../node/writer';
import { auditPaths } from '../auditPaths';
import type { Cli, DefineCommand, WriteOptions } from '../cli';
import { plain } from '../terminal';

interface Options extends WriteOptions {
  readonly out?: string;
}

/** A report is of whole stores, so a note stands for the store that it is in. */
function reportOn(cli: Cli, paths: readonly string[], stores: readonly Store[]): Report {
  const folders = paths.length === 0 || stores.some(({ project }) => project.state === 'none') ? [cli.cwd] : [];
  const { snapshots, problems } = auditPaths(cli, selectEverything(stores, paths.length === 0 ? folders : []));
  return runSteps(buildReport({ host: cli.host, config: cli.config, dismissals: readDismissals(cli.host, cli.warn), snapshots, problems, folders }));
}

function actionsJson({ actions }: Report, count: TokenCounter): object[] {
  return rankActions(actions, count).map(({ title, command, atStart, onDemand }) => ({
    title: redactSecrets(title), command: redactSecrets(command.line), tokensSaved: { atStart: savingOf(atStart, count), onDemand: savingOf(onDemand, count) },
  }));
}

async function report(cli: Cli, paths: string[], options: Options): Promise<void> {
  const { stores } = cli.select(paths);
  if (paths.length > 0 && stores.length === 0) throw new Refusal(l10n.t('No store was found there. A store is a folder with a MEMORY.md or a memory_summary.md.'));
  const built = reportOn(cli, paths, stores);
  const texts = textsToCount(built);
  const countTokens = texts.length > 0 ? await cli.tokenCounter() : () => 0;
  const tokens = new Map(texts.map((text) => [text, countTokens(text)]));
  const { html } = renderReport(built, { medium: 'file', tokens, nonce: randomUUID() });
  const summary = { stores: built.stores.map(({ path }) => path), actions: actionsJson(built, (text) => tokens.get(text) ?? 0) };
  if (options.out === undefined) return options.json ? cli.printJson({ ...summary, html }) : cli.print(html.trimEnd());

  const out = cli.resolve(options.out);
  const plan = planReportFile(cli.host, [...cli.stores(), ...stores], html, out);
  const replaced = new TextDecoder().decode(plan.changes[0]?.before);
  if (replaced !== '' && !replaced.includes(REPORT_MARK) && !options.write) {
    throw new Refusal(l10n.t('{0} exists, and is not a report. Choose another name, or add --write to replace it.', displayPath(cli.host, out)));
  }
  const cautions = landingCautions(cli.host, plan);
  cautions.forEach((caution) => cli.warn(caution));
  // A repository may have put a link there.
  if (cautions.length > 0 && cli.host.readLink(out) !== undefined && replaced === '' && !options.write) throw new Refusal(l10n.t('Nothing was changed. Add --write to apply this.'));
  await applyPlan(cli.host, plan);
  if (options.json) cli.printJson({ ...summary, out });
  else cli.print(plain(l10n.t('The report is in {0}. Open it in a browser.', displayPath(cli.host, out))));
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('make one HTML page on the state of memory, and on what would help most'))
    .argument('[path...]', l10n.t('stores, or folders to search for stores (default: every store)'))
    .option('--out <file>', l10n.t('write this file, instead of printing the page'))
    .option('--write', l10n.t('replace the file even if it is not an earlier report'))
    .action((paths: string[], options: Options) => report(cli, paths, options));
};
