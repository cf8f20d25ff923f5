import * as l10n from '@vscode/l10n';
import { agents } from '../../core/agents';
import type { AgentContext, LoadedFile, OnDemandFile } from '../../core/agents/agent';
import { describeExtent, describeMemory, importTreesOf, type ImportTree } from '../../core/agents/describeContext';
import type { Host } from '../../core/host';
import { displayPath, isInside } from '../../core/paths';
import { formatTokens } from '../../core/text/quantities';
import { colors, plain, table } from '../terminal';

const MAX_ON_DEMAND_ROWS = 10;

export type TokensByFile = ReadonlyMap<LoadedFile, number>;

export function totalOf(tokens: TokensByFile): number {
  return [...tokens.values()].reduce((sum, count) => sum + count, 0);
}

/** One agent's context as a report for the terminal. With `showsAll`, long lists are not shortened. */
export function contextText(host: Host, context: AgentContext, tokens: TokensByFile, showsAll: boolean): string {
  const { name, measuredVersion } = agents[context.agent];
  const shown = (path: string): string =>
    plain(isInside(host, context.folder, host.path.dirname(path)) ? host.path.relative(context.folder, path) : displayPath(host, path));

  const fileRows = ({ file, imports }: ImportTree, depth: number): string[][] => {
    const extent = describeExtent(host, file);
    const label = '  '.repeat(depth) + (file.importedBy ? '@' : '') + shown(file.path);
    const row = [label, file.truncated ? colors.yellow(extent) : extent, colors.dim(formatTokens(tokens.get(file) ?? 0))];
    return [row, ...imports.flatMap((child) => fileRows(child, depth + 1))];
  };
  const loaded = table(importTreesOf(context).flatMap((tree) => fileRows(tree, 0)));
  const settings = context.settings.map(({ key, value, source }) =>
    [plain(key), plain(value), colors.dim(plain(host.path.isAbsolute(source) ? displayPath(host, source) : source))]);

  return [
    [
      colors.bold(l10n.t('{0}, started in {1}', name, plain(displayPath(host, context.folder)))),
      colors.dim(l10n.t('As measured on version {0}', measuredVersion)),
      plain(describeMemory(context)),
      ...(context.memoryDir === undefined ? [] : [l10n.t('Memory folder: {0}', plain(displayPath(host, context.memoryDir)))]),
    ],
    section(l10n.t('Loaded at start: {0}', formatTokens(totalOf(tokens))), loaded.length > 0 ? loaded : [l10n.t('Nothing loads.')]),
    section(l10n.t('On demand'), onDemandLines(context.onDemand, shown, showsAll ? Infinity : MAX_ON_DEMAND_ROWS)),
    section(l10n.t('Not loaded'), context.skipped.flatMap(({ path, reason }) => [colors.yellow(shown(path)), `  ${plain(reason)}`])),
    section(l10n.t('Settings'), table(settings)),
  ].filter((lines) => lines.length > 0).map((lines) => lines.join('\n')).join('\n\n');
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [colors.bold(title), ...lines.map((line) => `  ${line}`)];
}

function onDemandLines(files: readonly OnDemandFile[], shown: (path: string) => string, maxRows: number): string[] {
  const lines = table(files.slice(0, maxRows).map(({ path, reason }) => [shown(path), colors.dim(plain(reason))]));
  return files.length > maxRows ? [...lines, colors.dim(l10n.t('{0} more. Add --all to list them.', files.length - maxRows))] : lines;
}
