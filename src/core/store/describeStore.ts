import * as l10n from '@vscode/l10n';
import { agents } from '../agents';
import type { Budget } from '../agents/agent';
import type { Document } from '../document/document';
import type { Host } from '../host';
import { displayPath } from '../paths';
import { formatBytes, formatCount } from '../text/quantities';
import { projectFolderOf, type Store } from './store';

/** Whose store it is, in a few words. */
export function describeOwner(host: Host, store: Store): string {
  const folder = projectFolderOf(store);
  if (store.kind !== 'subagent') return agents[store.agent].name;
  return folder === undefined ? l10n.t('subagent') : l10n.t('subagent of {0}', host.path.basename(folder));
}

/** What is amiss with the store's project, in a few words. */
export function describeProjectTrouble({ project, kind }: Store): string | undefined {
  switch (project.state) {
    case 'missing': return l10n.t('folder is missing');
    case 'superseded': return l10n.t('no longer read');
    case 'shared': return l10n.t('shared by {0} folders', project.folders.length);
    case 'unknown': return kind === 'project' ? l10n.t('project unknown') : undefined;
    default: return undefined;
  }
}

export function describeSwitch({ turnedOffBy }: Store): string | undefined {
  return turnedOffBy && l10n.t('turned off');
}

/** The settings that put the store where it is, or turn it off. */
export function describeSettings({ chosenBy, turnedOffBy }: Store): string[] {
  return [chosenBy ?? [], turnedOffBy === undefined ? [] : l10n.t('Turned off: {0}', turnedOffBy)].flat();
}

export function describeProjectFolders(host: Host, store: Store): string | undefined {
  const folders = store.project.state === 'shared' ? store.project.folders : [projectFolderOf(store) ?? []].flat();
  return folders.map((folder) => displayPath(host, folder)).join(', ') || undefined;
}

/** `187/200 lines` and `21.3k/25k`, or only the size where lines are not limited. An imported index has no limits to name. */
export function describeBudget({ lines, size, isImported }: Budget): string[] {
  if (isImported && lines) return [l10n.t('{0} lines, imported whole', lines.used), formatCount(size.used)];
  const format = size.unit === 'bytes' ? formatBytes : formatCount;
  return [...(lines ? [l10n.t('{0}/{1} lines', lines.used, lines.max)] : []), `${format(size.used)}/${format(size.max)}`];
}

/** What the cut costs, in a few words. Undefined when everything loads. */
export function describeLoss(document: Document, { cut, lines }: Budget): string | undefined {
  if (!cut) return undefined;
  if (!lines) return l10n.t('the middle never loads');
  const lost = document.lines.filter(({ kind, end, start }) => kind !== 'blank' && end > cut.start && start < cut.end);
  const entries = lost.filter(({ kind, depth }) => kind === 'item' && depth === 1).length;
  if (entries > 0) return entries === 1 ? l10n.t('1 entry never loads') : l10n.t('{0} entries never load', entries);
  return lost.length === 1 ? l10n.t('1 line never loads') : l10n.t('{0} lines never load', lost.length);
}
