import * as l10n from '@vscode/l10n';
import { auditSelection, type Audit, type AuditOptions } from '../core/audit';
import { isDismissed } from '../core/dismissals';
import { Linter, type LintSetup } from '../core/lint';
import { displayPath } from '../core/paths';
import { allRules } from '../core/rules';
import { withoutOverruled } from '../core/rules/overruled';
import { withSecretsHidden } from '../core/secrets/inMessages';
import { labelledValuesIn } from '../core/secrets/inStore';
import type { Selection } from '../core/store/selection';
import { readDismissals } from '../node/dismissals';
import type { Cli } from './cli';

/** Checks a selection with every rule, and leaves out what the person has dismissed. */
export function auditPaths(cli: Cli, selection: Selection, options?: AuditOptions & Pick<LintSetup, 'dropsFixes'>): Audit {
  const { host, config } = cli;
  const linter = new Linter({
    host, config, rules: allRules, dropsFixes: options?.dropsFixes,
    onRuleFault: (rule, path) => cli.warn(l10n.t('The rule {0} failed on {1}. The other rules still ran.', rule, displayPath(host, path))),
    onSettingsProblem: ({ message }) => cli.warn(message),
  });
  const { snapshots, problems } = auditSelection(host, linter, selection, options);
  const dismissals = readDismissals(host, cli.warn);
  const shown = withoutOverruled(problems).filter((problem) => !isDismissed(dismissals, problem));
  return { snapshots, problems: withSecretsHidden(shown, labelledValuesIn(snapshots)) };
}
