import * as l10n from '@vscode/l10n';
import type { Host } from '../../core/host';
import type { Problem } from '../../core/lint';
import { displayPath } from '../../core/paths';
import { SEVERITIES, type Severity } from '../../core/rules/catalog';
import { colors, plain, table } from '../terminal';
import { regionOf } from './json';

const MAX_RELATED_SHOWN = 3;
const PAINT: Readonly<Record<Severity, (text: string) => string>> = { error: colors.red, warning: colors.yellow, info: colors.blue, hint: colors.dim };

function severityName(severity: Severity): string {
  return { error: l10n.t('error'), warning: l10n.t('warning'), info: l10n.t('info'), hint: l10n.t('hint') }[severity];
}

function rowsOf(host: Host, problem: Problem, severity: string): string[][] {
  const { line, column } = regionOf(problem);
  const related = (problem.related ?? []).slice(0, MAX_RELATED_SHOWN).map((place) =>
    ['', '', '', '', colors.dim(plain(`${displayPath(host, place.file.path)}:${regionOf(place).line}  ${place.message}`))]);
  return [['', colors.dim(`${line}:${column}`), severity, colors.cyan(problem.rule), plain(problem.message)], ...related];
}

/** The findings by file, which must come sorted, and then a line of totals. */
export function textReport(host: Host, problems: readonly Problem[], fileCount: number): string {
  const names = new Map(SEVERITIES.map((severity) => [severity, PAINT[severity](severityName(severity))]));
  const rowsByFile = new Map<string, string[][]>();
  for (const problem of problems) {
    const rows = rowsByFile.get(problem.path) ?? [];
    rowsByFile.set(problem.path, rows);
    rows.push(...rowsOf(host, problem, names.get(problem.severity) ?? ''));
  }
  const totals = SEVERITIES
    .map((severity) => ({ name: names.get(severity), count: problems.filter((problem) => problem.severity === severity).length }))
    .filter(({ count }) => count > 0)
    .map(({ name, count }) => `${name} ${count}`);
  return [
    ...[...rowsByFile].map(([path, rows]) => `${colors.underline(plain(displayPath(host, path)))}\n${table(rows).join('\n')}\n`),
    [l10n.t('Memory files checked: {0}', fileCount), ...(totals.length > 0 ? totals : [colors.green(l10n.t('no findings'))])].join(' · '),
  ].join('\n');
}
