import * as l10n from '@vscode/l10n';
import { Option } from 'commander';
import { cleanUpScope, type CleanUpScope } from '../../core/compress/cleanUp';
import { planCompress } from '../../core/compress/planCompress';
import { describeProblem, describeSkipped, notesToSend, planRewrites, type Rewrite } from '../../core/compress/rewrite';
import { distinctTexts, measureSavings, textsByLoading, withSavings } from '../../core/compress/savings';
import { diffOf } from '../../core/edits/diff';
import type { Plan } from '../../core/edits/plan';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { redactSecrets } from '../../core/secrets/findSecrets';
import { labelledValuesIn } from '../../core/secrets/inStore';
import type { AgentId } from '../../core/store/store';
import { joinSentences } from '../../core/text/joinSentences';
import { encodeText } from '../../core/text/textFile';
import { readDismissals } from '../../node/dismissals';
import { AGENT_MODELS } from '../../node/models/agentModels';
import { rewriteNotes } from '../../node/models/rewriteNotes';
import type { Cli, DefineCommand, WriteOptions } from '../cli';
import { addWriteOption } from '../options';
import { colors, plain } from '../terminal';

interface CompressOptions extends WriteOptions {
  readonly with?: AgentId;
}

async function carryOut(cli: Cli, { files }: CleanUpScope, plan: Plan, options: WriteOptions, details: object = {}): Promise<void> {
  const [texts, count] = [textsByLoading(cli.config, files, plan), await cli.tokenCounter()];
  const savings = measureSavings(texts, new Map(distinctTexts(texts).map((text) => [text, count(text)])));
  await cli.carryOut(withSavings(plan, savings), options, { ...savings, ...details });
}

/** A rewrite that failed the check, as it may be shown. */
interface Rejection {
  readonly path: string;
  readonly problems: Rewrite['problems'];
  readonly diff: string;
}

function rejectionOf({ host }: Cli, { file: { path, document }, text, problems }: Rewrite, secrets: readonly string[]): Rejection {
  return {
    path,
    problems: problems.map((problem) => ({ ...problem, message: redactSecrets(problem.message, secrets) })),
    diff: diffOf(host, { path, before: encodeText(document), after: encodeText({ text, hasBom: document.hasBom }) }, secrets),
  };
}

function printRejection(cli: Cli, { path, problems, diff }: Rejection): void {
  cli.print(colors.bold(plain(l10n.t('The rewrite of {0} failed the check, and is not applied:', displayPath(cli.host, path)))));
  for (const problem of problems) cli.print(colors.red(`  ${plain(describeProblem(problem))}`));
  cli.print(`${colors.dim(plain(diff))}\n`);
}

async function compressWith(cli: Cli, agent: AgentId, scope: CleanUpScope, options: WriteOptions): Promise<void> {
  const { host, config } = cli;
  const { notes, withheld } = notesToSend(host, scope);
  const model = AGENT_MODELS[agent](host, config);
  cli.warn(joinSentences(l10n.t('Sending the text of the notes ({0}).', notes.length), model.destination));

  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  let done = 0;
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  const { rewrites, skipped, stoppedBy } = await rewriteNotes(model, notes, {
    timeoutSeconds: config['compress.timeoutSeconds'],
    signal: interruption.signal,
    onDone: ({ path }) => cli.warn(`${++done}/${notes.length} ${displayPath(host, path)}`),
  });
  process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  if (interruption.signal.aborted) throw new Refusal(l10n.t('Cancelled. Nothing was changed.'));

  const left = [...withheld, ...skipped];
  const reasons = [...left.map((one) => describeSkipped(host, one)), ...stoppedBy === undefined ? [] : [stoppedBy]];
  if (rewrites.length === 0) throw new Refusal(reasons.join('\n'));
  const [passed, secrets] = [rewrites.filter(({ problems }) => problems.length === 0), labelledValuesIn(scope.snapshots)];
  const rejected = rewrites.filter(({ problems }) => problems.length > 0).map((rewrite) => rejectionOf(cli, rewrite, secrets));
  if (!options.json) for (const rejection of rejected) printRejection(cli, rejection);
  const again = options.write || passed.length === 0 ? [] : [l10n.t('--write asks the model again, so its rewrites may differ from these.')];
  await carryOut(cli, scope, planRewrites(host, passed, [...scope.notices, ...reasons, ...again]), options, {
    rejected,
    skipped: left.map(({ file, reason }) => ({ path: file.path, reason })),
  });
  process.exitCode = stoppedBy === undefined ? Number(rejected.length > 0) : 2;
}

export const define: DefineCommand = (command, cli) => {
  addWriteOption(command)
    .description(l10n.t('remove success logs and spare hashes, or have a model rewrite notes'))
    .argument('<path...>', l10n.t('files, stores, or folders to search for stores'))
    .addOption(new Option('--with <agent>', l10n.t('send the notes to your own agent to be rewritten, and check each rewrite')).choices(Object.keys(AGENT_MODELS)))
    .action(async (paths: string[], options: CompressOptions) => {
      const { host, config } = cli;
      const scope = cleanUpScope(host, cli.select(paths));
      if (options.with) await compressWith(cli, options.with, scope, options);
      else await carryOut(cli, scope, planCompress(host, scope, { config, dismissals: readDismissals(host, cli.warn) }), options);
    });
};
