import * as l10n from '@vscode/l10n';
import { landingCautions } from '../core/edits/cautions';
import { diffOf } from '../core/edits/diff';
import type { Plan } from '../core/edits/plan';
import { applyPlan } from '../node/writer';
import type { Cli, WriteOptions } from './cli';
import { colors, plain } from './terminal';

function colorDiffLine(line: string): string {
  if (line.startsWith('+++ ') || line.startsWith('--- ')) return colors.bold(line);
  if (line.startsWith('@@')) return colors.cyan(line);
  return line.startsWith('+') ? colors.green(line) : line.startsWith('-') ? colors.red(line) : line;
}

export async function carryOut(cli: Cli, plan: Plan, options: WriteOptions, details: object = {}): Promise<void> {
  const cautions = [...plan.cautions, ...landingCautions(cli.host, plan)];
  const changes = plan.changes.map((change) => ({
    path: change.path,
    action: !change.before ? 'create' : change.after ? 'edit' : 'delete',
    diff: diffOf(cli.host, change),
  }));
  if (!options.json) {
    cli.print(colors.bold(plain(plan.title)));
    for (const { diff } of changes) cli.print(plain(diff).replace(/\n$/, '').split('\n').map(colorDiffLine).join('\n'));
  }
  cautions.forEach(cli.warn);

  const written = Boolean(options.write) && changes.length > 0;
  if (written) await applyPlan(cli.host, plan);
  if (options.json) return cli.printJson({ title: plan.title, written, changes, notices: plan.notices, cautions, ...details });
  for (const notice of plan.notices) cli.print(plain(notice));
  if (changes.length === 0) cli.print(l10n.t('There is nothing to change.'));
  else cli.print(colors.dim(written ? l10n.t('Written. "memory-lens undo --write" takes it back.') : l10n.t('Nothing was changed. Add --write to apply this.')));
}
