import * as l10n from '@vscode/l10n';
import { landingCautions } from '../core/edits/cautions';
import { diffOf } from '../core/edits/diff';
import type { Host } from '../core/host';
import { labelledValuesAroundChanges } from '../core/store/secretsAround';
import type { DiskChange, DiskPlan } from '../node/diskPlan';
import { applyPlan, hasWork } from '../node/writer';
import type { Cli, WriteOptions } from './cli';
import { colors, plain } from './terminal';

function colorDiffLine(line: string): string {
  if (line.startsWith('+++ ') || line.startsWith('--- ')) return colors.bold(line);
  if (line.startsWith('@@')) return colors.cyan(line);
  return line.startsWith('+') ? colors.green(line) : line.startsWith('-') ? colors.red(line) : line;
}

/** A link has no text, so the diff shows a line that says where it leads. */
function shownAs(bytes: Uint8Array | undefined, link: string | undefined): Uint8Array | undefined {
  return link === undefined ? bytes : Buffer.from(`${l10n.t('(a link to {0})', link)}\n`);
}

function describeChange(host: Host, change: DiskChange, secrets: readonly string[]): { path: string; action: 'create' | 'edit' | 'delete'; diff: string } {
  const { path } = change;
  const [before, after] = [shownAs(change.before, change.linkBefore), shownAs(change.after, change.linkAfter)];
  return { path, action: !before ? 'create' : after ? 'edit' : 'delete', diff: diffOf(host, { path, before, after }, secrets) };
}

function describeOutcome(plan: DiskPlan, written: boolean): string {
  if (!hasWork(plan)) return l10n.t('There is nothing to change.');
  if (!written) return l10n.t('Nothing was changed. Add --write to apply this.');
  return plan.undoes === undefined ? l10n.t('Written. "memory-lens undo --write" takes it back.') : l10n.t('The change was taken back.');
}

export async function carryOut(cli: Cli, plan: DiskPlan, options: WriteOptions, details: object = {}): Promise<void> {
  const cautions = [...plan.cautions, ...landingCautions(cli.host, plan)];
  const secrets = labelledValuesAroundChanges(cli.host, cli.stores(), plan.changes);
  const changes = plan.changes.map((change) => describeChange(cli.host, change, secrets));
  if (!options.json) {
    cli.print(colors.bold(plain(plan.title)));
    for (const { diff } of changes) cli.print(plain(diff).replace(/\n$/, '').split('\n').map(colorDiffLine).join('\n'));
  }
  cautions.forEach(cli.warn);

  const written = Boolean(options.write) && hasWork(plan);
  if (written) await applyPlan(cli.host, plan);
  if (options.json) return cli.printJson({ title: plan.title, written, changes, notices: plan.notices, cautions, ...details });
  for (const notice of plan.notices) cli.print(plain(notice));
  cli.print(colors.dim(describeOutcome(plan, written)));
}
