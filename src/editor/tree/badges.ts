import * as vscode from 'vscode';
import type { Problem } from '../../core/lint';

const SCHEME = 'memory-lens-badge';
const MAX_BADGE = 99;

/** Hints are suggestions, so they are not counted, as in the Problems panel. */
export function countProblems(problems: readonly Problem[]): number {
  return problems.filter(({ severity }) => severity !== 'hint').length;
}

/** A row's badge is a file decoration on this address, which carries all that the badge shows. */
export function badgeUri(problems: readonly Problem[]): vscode.Uri | undefined {
  const count = countProblems(problems);
  const worst = ['error', 'warning'].find((severity) => problems.some((problem) => problem.severity === severity)) ?? 'info';
  return count > 0 ? vscode.Uri.from({ scheme: SCHEME, path: `/${worst}/${count}` }) : undefined;
}

export function showBadges(): vscode.Disposable {
  return vscode.window.registerFileDecorationProvider({
    provideFileDecoration({ scheme, path }) {
      if (scheme !== SCHEME) return undefined;
      const [, worst, count = ''] = path.split('/');
      // A badge has room for two characters. The row's description gives a larger count in full.
      const badge = Number(count) > MAX_BADGE ? '⚠' : count;
      return { badge, color: worst === 'info' ? undefined : new vscode.ThemeColor(`list.${worst}Foreground`) };
    },
  });
}

export function describeLargeCount(problems: readonly Problem[]): string | undefined {
  const count = countProblems(problems);
  return count > MAX_BADGE ? vscode.l10n.t('{0} problems', count) : undefined;
}
