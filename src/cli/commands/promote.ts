import * as l10n from '@vscode/l10n';
import { Draft } from '../../core/edits/draft';
import { displayPath } from '../../core/paths';
import { planPromotion, projectChoiceFor, ProjectNeededRefusal, type PromoteSource } from '../../core/promote';
import { Refusal } from '../../core/refusal';
import { locateFile } from '../../core/store/selection';
import type { Span } from '../../core/text/span';
import type { Cli, DefineCommand } from '../cli';
import { addWriteOption } from '../options';
import { addTargetOptions, targetFrom, targetsHelp, type TargetOptions } from '../targetOptions';

interface PromoteOptions extends TargetOptions {
  readonly keep?: boolean;
  readonly as?: string;
}

const LINE_RANGE = /:(\d{1,15})(?:-(\d{1,15}))?$/;

function spanOfLines(cli: Cli, path: string, first: number, last: number): Span {
  const { lines } = new Draft(cli.host).document(path);
  const count = lines.length - Number(lines.at(-1)?.text === '');
  const [from, to] = [lines[first - 1], lines[last - 1]];
  if (first > last) throw new Refusal(l10n.t('The range {0}-{1} runs backwards. Put the first line first.', first, last));
  if (!from || !to || last > count) {
    throw new Refusal(l10n.t('{0} has no line {1}. Its last line is {2}.', displayPath(cli.host, path), from ? last : first, count));
  }
  return { start: from.start, end: to.end };
}

function sourceFrom(cli: Cli, argument: string): PromoteSource {
  const { host } = cli;
  const range = host.stat(cli.resolve(argument)) ? null : LINE_RANGE.exec(argument);
  const named = cli.resolve(argument.slice(0, range?.index));
  const kind = host.stat(named)?.kind;
  if (!kind && /:\d[\d,:-]{0,40}$/.test(named)) throw new Refusal(l10n.t('Name the lines as FILE:LINE or FILE:LINE-LINE.'));
  if (!kind) throw new Refusal(l10n.t('{0} does not exist.', displayPath(host, named)));
  const location = kind === 'file' ? locateFile(host, cli.stores(), named) : undefined;
  if (!location && (kind !== 'file' || !/\.(?:md|markdown)$/i.test(named))) {
    throw new Refusal(l10n.t('{0} is not a memory file.', displayPath(host, named)));
  }
  const path = location?.path ?? named;
  return { path, store: location?.store, span: range ? spanOfLines(cli, path, Number(range[1]), Number(range[2] ?? range[1])) : undefined };
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('move a rule from memory to a file that the agent always reads'))
    .argument('<file>', l10n.t('FILE:LINE or FILE:LINE-LINE, or FILE alone for a whole note'));
  addTargetOptions(command, l10n.t('the project that the rule belongs to, by default the store\'s own'))
    .option('--keep', l10n.t('copy the rule, and leave the memory as it is'))
    .option('--as <text>', l10n.t('write the rule in these words'));
  addWriteOption(command).addHelpText('after', targetsHelp()).action(async (argument: string, options: PromoteOptions) => {
    const source = sourceFrom(cli, argument);
    const project = options.project === undefined ? projectChoiceFor(cli.host, source, [cli.cwd]).project : cli.resolve(options.project);
    const target = targetFrom(cli, options, project);
    try {
      const { keep, heading, as: wording } = options;
      await cli.carryOut(planPromotion(cli.host, cli.config, { source, target, project, keep, heading, wording }), options);
    } catch (error) {
      throw error instanceof ProjectNeededRefusal ? new Refusal(l10n.t('{0} Name the project with --project DIR.', error.message)) : error;
    }
  });
};
