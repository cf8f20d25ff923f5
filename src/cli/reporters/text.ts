import * as l10n from '@vscode/l10n';
import { positionAt } from '../../core/document/document';
import type { Host } from '../../core/host';
import type { Problem } from '../../core/lint';
import { memoize } from '../../core/memoize';
import { displayPath } from '../../core/paths';
import { SEVERITIES, type Severity } from '../../core/rules/catalog';
import type { SourceFile } from '../../core/store/store';
import { colors, plain, table } from '../terminal';
import { regionOf } from './json';

const MAX_RELATED_SHOWN = 3;
const PIECE_UNITS = 16 * 1024;
const PAINT: Readonly<Record<Severity, (text: string) => string>> = { error: colors.red, warning: colors.yellow, info: colors.blue, hint: colors.dim };

function severityName(severity: Severity): string {
  return { error: l10n.t('error'), warning: l10n.t('warning'), info: l10n.t('info'), hint: l10n.t('hint') }[severity];
}

function rowsOf(problem: Problem, severity: string, nameOf: (file: SourceFile) => string): string[][] {
  const { line, column } = regionOf(problem);
  const related = (problem.related ?? []).slice(0, MAX_RELATED_SHOWN).map(({ file, span, message }) =>
    ['', '', '', '', colors.dim(`${nameOf(file)}:${positionAt(file.document, span.start).line}  ${plain(message)}`)]);
  return [['', colors.dim(`${line}:${column}`), severity, colors.cyan(problem.rule), plain(problem.message)], ...related];
}

/** The findings by file, which must come sorted, and then a line of totals. Each piece is whole lines, less the last line ending. */
export function* textReport(host: Host, problems: readonly Problem[], fileCount: number): Generator<string> {
  const names = new Map(SEVERITIES.map((severity) => [severity, PAINT[severity](severityName(severity))]));
  const nameOf = memoize(({ path }: SourceFile) => plain(displayPath(host, path)));
  let piece = '';
  let rows: string[][] = [];
  for (const [order, problem] of problems.entries()) {
    rows.push(...rowsOf(problem, names.get(problem.severity) ?? '', nameOf));
    if (problems[order + 1]?.path === problem.path) continue;
    piece += `${colors.underline(problem.file ? nameOf(problem.file) : plain(displayPath(host, problem.path)))}\n${table(rows).join('\n')}\n`;
    rows = [];
    if (piece.length < PIECE_UNITS) {
      piece += '\n';
    } else {
      yield piece;
      piece = '';
    }
  }
  const totals = SEVERITIES
    .map((severity) => ({ name: names.get(severity), count: problems.filter((problem) => problem.severity === severity).length }))
    .filter(({ count }) => count > 0)
    .map(({ name, count }) => `${name} ${count}`);
  yield piece + [l10n.t('Memory files checked: {0}', fileCount), ...(totals.length > 0 ? totals : [colors.green(l10n.t('no findings'))])].join(' · ');
}
