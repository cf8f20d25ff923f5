import * as l10n from '@vscode/l10n';
import type { Problem } from '../../core/lint';
import { Refusal } from '../../core/refusal';
import { RULE_IDS } from '../../core/rules/catalog';
import { withCounterparts } from '../../core/rules/counterparts';
import { joinSentences } from '../../core/text/joinSentences';
import { dismiss, resetDismissals } from '../../node/dismissals';
import { auditPaths } from '../auditPaths';
import type { Cli, DefineCommand } from '../cli';
import { regionOf } from '../reporters/json';

interface DismissOptions {
  readonly rule?: string;
  readonly reset?: boolean;
  readonly json?: boolean;
}

const MAX_LINES_NAMED = 10;

/** `inFile` are the findings that the file does have. */
function describeMiss(place: string, inFile: readonly Problem[]): string {
  const lines = [...new Set(inFile.map((problem) => regionOf(problem).line))].slice(0, MAX_LINES_NAMED);
  return joinSentences(l10n.t('There is no such finding at {0}.', place), lines.length > 0
    ? l10n.t('Give FILE:LINE, with the line on which one starts: {0}.', lines.join(', '))
    : l10n.t('It has none, or they are dismissed already.'));
}

function dismissAt(cli: Cli, place: string, rule: string | undefined): number {
  if (rule !== undefined && !RULE_IDS.some((id) => id === rule)) throw new Refusal(l10n.t('There is no rule "{0}". The rules are: {1}.', rule, RULE_IDS.join(', ')));
  const [, path = place, line = '1'] = /^(.+?):(\d+)(?::\d+)?$/.exec(place) ?? [];
  // Some findings, such as a rule repeated in several stores, appear only when everything is checked.
  const named = cli.select([path]);
  const everything = cli.select([]);
  const stores = [...new Set([...named.stores, ...everything.stores])];
  const { problems } = auditPaths(cli, { ...named, stores, projects: [...everything.projects, ...named.projects], includes: everything.includes });
  const realPath = cli.host.realPath(cli.resolve(path));
  const inFile = problems.filter((problem) => (rule ?? problem.rule) === problem.rule && named.includes(problem.path) && cli.host.realPath(problem.path) === realPath);
  const chosen = withCounterparts(inFile.filter((problem) => regionOf(problem).line === Number(line)), problems);
  if (chosen.length === 0) throw new Refusal(describeMiss(place, inFile));
  dismiss(cli.host, chosen);
  return chosen.length;
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('hide the findings on a line, here and in the editor'))
    .argument('[file:line]', l10n.t('where the finding starts'))
    .option('--rule <id>', l10n.t('only the finding of this rule'))
    .option('--reset', l10n.t('show every dismissed finding again'))
    .action((place: string | undefined, { rule, reset, json }: DismissOptions) => {
      if ((place === undefined) !== Boolean(reset)) throw new Refusal(l10n.t('Give either FILE:LINE or --reset.'));
      const count = place === undefined ? resetDismissals(cli.host, rule) : dismissAt(cli, place, rule);
      if (json) cli.printJson(reset ? { restored: count } : { dismissed: count });
      else cli.print(reset ? l10n.t('Findings shown again: {0}', count) : l10n.t('Findings dismissed: {0}', count));
    });
};
