import * as vscode from 'vscode';
import { taskGroupsOf } from '../../core/agents/codex/taskGroups';
import type { Config } from '../../core/config';
import { isDismissed } from '../../core/dismissals';
import type { Host } from '../../core/host';
import { needsRecheck } from '../../core/rules/content/staleState';
import { redactWordsOf } from '../../core/secrets/inDocument';
import { labelledValuesInSteps } from '../../core/secrets/inStore';
import type { Steps } from '../../core/steps';
import { NOTE_TYPES, shownFieldOf } from '../../core/store/note';
import type { FileRole, SourceFile, StoreSnapshot, UnreadableEntry } from '../../core/store/store';
import type { Span } from '../../core/text/span';
import type { Settings } from '../model/settings';
import type { FileNode, GroupNode, TreeNode } from './nodes';

const ORDERS: Readonly<Record<Config['sortBy'], (one: SourceFile, other: SourceFile) => number>> = {
  name: (one, other) => Number(one.relativePath.includes('/')) - Number(other.relativePath.includes('/')) || one.relativePath.localeCompare(other.relativePath),
  size: (one, other) => other.bytes - one.bytes,
  date: (one, other) => other.modifiedMs - one.modifiedMs,
};

const GROUP_ICONS: Readonly<Record<string, string>> = {
  user: 'account', feedback: 'comment-discussion', project: 'project', reference: 'references', rollout: 'history', skill: 'tools', extension: 'extensions',
};

/** Roles that a store has one file of, in the order shown. */
const SINGLE_ROLES: readonly FileRole[] = ['index', 'summary', 'handbook', 'raw'];

function groupKeyOf({ role, document }: SourceFile): string {
  return role === 'note' ? shownFieldOf(document, 'type')?.toLowerCase() ?? '' : role;
}

function groupLabelOf(key: string, { role }: SourceFile): string {
  switch (role) {
    case 'rollout': return vscode.l10n.t('Rollout summaries');
    case 'skill': return vscode.l10n.t('Skills');
    case 'extension': return vscode.l10n.t('Extensions and ad-hoc notes');
    default: return key || vscode.l10n.t('no type');
  }
}

function groupRank(key: string): number {
  const known: readonly string[] = [...NOTE_TYPES, 'rollout', 'skill', 'extension'];
  return known.includes(key) ? known.indexOf(key) : known.length + Number(key === '');
}

function taskGroupsByProject(host: Host, file: SourceFile): GroupNode[] {
  const groups = taskGroupsOf(file.document);
  const foldersOf = ({ projectFolders }: (typeof groups)[number]): readonly string[] => (projectFolders.length > 0 ? projectFolders : ['']);
  return [...new Set(groups.flatMap(foldersOf))].map((folder) => ({
    kind: 'group',
    id: `${file.path}\n${folder}`,
    label: folder ? host.path.basename(folder) : vscode.l10n.t('no project'),
    icon: 'repo',
    children: groups.filter((group) => foldersOf(group).includes(folder)).map((span) =>
      ({ kind: 'passage', id: `${file.path}\n${folder}\n${span.start}`, label: redactWordsOf(file.document, span.title), file, span })),
  }));
}

/** A store's rows: its single files, the notes to recheck, then the rest by type or role. */
export function* groupFiles(
  host: Host, { config, dismissals }: Settings, snapshot: StoreSnapshot, isShown: (entry: SourceFile | UnreadableEntry) => boolean,
): Steps<TreeNode[]> {
  const { store, files, unreadable } = snapshot;
  const secrets = yield* labelledValuesInSteps(snapshot);
  const shown = files.filter(isShown).sort(ORDERS[config.sortBy]);
  const fileNode = (parentId: string) => (file: SourceFile): FileNode =>
    ({ kind: 'file', id: `${parentId}\n${file.relativePath}`, file, secrets, children: file.role === 'handbook' ? taskGroupsByProject(host, file) : [] });
  const group = (key: string, label: string, icon: string, members: readonly SourceFile[]): GroupNode[] => {
    const id = `${store.path}\n${key}`;
    return members.length > 0 ? [{ kind: 'group', id, label, icon, children: members.map(fileNode(id)) }] : [];
  };

  const byKey = new Map<string, [SourceFile, ...SourceFile[]]>();
  const toRecheck: SourceFile[] = [];
  for (const file of shown.filter(({ role }) => !SINGLE_ROLES.includes(role))) {
    yield;
    const counts = (span: Span): boolean => !isDismissed(dismissals, { rule: 'stale-state', path: file.path, file, span });
    if (file.role === 'note' && needsRecheck(file, config, host.now(), counts)) toRecheck.push(file);
    const key = groupKeyOf(file);
    if (!byKey.get(key)?.push(file)) byKey.set(key, [file]);
  }
  return [
    ...SINGLE_ROLES.flatMap((role) => shown.filter((file) => file.role === role)).map(fileNode(store.path)),
    ...group('recheck', vscode.l10n.t('Recheck first'), 'issue-reopened', toRecheck),
    ...[...byKey].sort(([one], [other]) => groupRank(one) - groupRank(other) || one.localeCompare(other))
      .flatMap(([key, members]) => group(`type ${key}`, groupLabelOf(key, members[0]), Object.hasOwn(GROUP_ICONS, key) ? GROUP_ICONS[key] as string : 'tag', members)),
    ...unreadable.filter(isShown).map((entry): TreeNode => ({ kind: 'unreadable', id: `${store.path}\nunreadable ${entry.path}`, store, entry })),
  ];
}
