import * as vscode from 'vscode';
import { agents } from '../../core/agents';
import type { Config } from '../../core/config';
import type { Host } from '../../core/host';
import type { Problem } from '../../core/lint';
import { displayPath } from '../../core/paths';
import { describeBudget, describeLoss, describeOwner, describeProjectFolders, describeProjectTrouble, describeSettings, describeSwitch } from '../../core/store/describeStore';
import { shownFieldOf } from '../../core/store/note';
import { isGenerated, type FileRole, type SourceFile, type Store } from '../../core/store/store';
import { formatAge, formatBytes, formatTokens } from '../../core/text/quantities';
import { describeUnreadable, type Unreadable } from '../../core/text/textFile';
import { allProblems, problemsAt, type Auditor } from '../model/auditor';
import { budgetOf } from '../model/budgets';
import type { TokenCounts } from '../model/tokenCounts';
import { rangeOf } from '../ranges';
import { badgeUri, countProblems, describeLargeCount } from './badges';
import type { FileNode, StoreNode, TreeNode } from './nodes';
import { openCommand, type Row } from './rows';

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;
const ROLE_ICONS: Readonly<Partial<Record<FileRole, string>>> = { index: 'list-unordered', summary: 'list-unordered', handbook: 'book', raw: 'output' };
const OPENABLE: readonly Unreadable['failure'][] = ['not-utf8', 'too-large', 'too-many-lines'];

/** What the rows are drawn from. */
export interface RowSources {
  readonly host: Host;
  readonly config: Config;
  readonly auditor: Auditor;
  readonly tokens: TokenCounts;
  startFileOf(store: Store): SourceFile | undefined;
  isExpanded(node: TreeNode): boolean;
}

function tokensOf({ config, tokens }: RowSources, file: SourceFile | undefined): string | undefined {
  const count = file && tokens.peek(file.document, () => budgetOf(config, file)?.loadedText ?? file.document.text);
  return count === undefined ? undefined : formatTokens(count);
}

function describeCount(problems: readonly Problem[]): string | false {
  return countProblems(problems) > 0 && vscode.l10n.t('Problems: {0}', countProblems(problems));
}

function storeRow(sources: RowSources, node: StoreNode): Row {
  const { host, config, auditor } = sources;
  const { store } = node;
  const startFile = sources.startFileOf(store);
  const budget = budgetOf(config, startFile);
  const findings = auditor.peek(store);
  const problems = findings ? allProblems(findings) : [];
  const trouble = describeProjectTrouble(store);
  const generated = agents[store.agent].isMemoryGenerated;
  const owner = describeOwner(host, store);
  const usage = budget ? describeBudget(budget) : [];
  const folders = describeProjectFolders(host, store);
  return {
    id: node.id,
    label: store.name,
    icon: trouble ? 'warning' : { project: 'repo', subagent: 'hubot', user: 'database', folder: 'folder-library' }[store.kind],
    iconColor: budget?.cut ? 'list.errorForeground' : trouble && 'list.warningForeground',
    description: [
      trouble, describeSwitch(store), !store.name.startsWith(owner) && owner, usage[0], generated && vscode.l10n.t('generated'),
      tokensOf(sources, startFile), describeLargeCount(problems),
    ],
    tooltip: [
      [store.name, owner, trouble, describeSwitch(store)].filter(Boolean).join(' · '),
      folders && vscode.l10n.t('Project: {0}', folders),
      vscode.l10n.t('Store: {0}', displayPath(host, store.path)),
      ...describeSettings(store),
      [...usage, tokensOf(sources, startFile)].filter(Boolean).join(' · '),
      describeCount(problems),
    ],
    state: sources.isExpanded(node) ? Expanded : Collapsed,
    traits: ['store', generated ? 'generated' : 'editable', ['missing', 'superseded', 'unknown'].includes(store.project.state) && !generated && 'stranded'],
    badge: badgeUri(problems),
  };
}

function fileRow(sources: RowSources, { id, file, secrets, children }: FileNode): Row {
  const { host, config, auditor } = sources;
  const status = shownFieldOf(file.document, 'status', secrets);
  const description = shownFieldOf(file.document, 'description', secrets);
  const budget = budgetOf(config, file);
  const loss = budget && describeLoss(file.document, budget);
  const findings = file.store && auditor.peek(file.store);
  const problems = findings ? problemsAt(findings, file.path) : [];
  const facts = [...(budget ? describeBudget(budget) : [formatBytes(file.bytes)]), formatAge(host.now() - file.modifiedMs), tokensOf(sources, file)];
  const generated = isGenerated(file.role);
  const subfolder = file.role === 'note' && file.relativePath.slice(0, file.relativePath.lastIndexOf('/') + 1);
  return {
    id,
    label: file.role === 'note' ? host.path.basename(file.path).replace(/\.md$/i, '') : file.relativePath.replace(/^(?:rollout_summaries|skills|extensions)\//, ''),
    icon: ROLE_ICONS[file.role] ?? 'note',
    iconColor: loss && 'list.errorForeground',
    description: [subfolder, loss, status, generated && vscode.l10n.t('generated'), ...facts, describeLargeCount(problems), description],
    tooltip: [
      description,
      displayPath(host, file.path),
      [loss, status, ...facts].filter(Boolean).join(' · '),
      describeCount(problems),
      generated && vscode.l10n.t('Codex generates this file, so edits to it may not last.'),
    ],
    state: children.length > 0 ? Collapsed : None,
    traits: ['file', file.role, generated ? 'generated' : 'editable'],
    command: openCommand(file.path),
    badge: badgeUri(problems),
  };
}

export function rowOf(sources: RowSources, node: TreeNode): Row {
  const { id } = node;
  const warning = { id, icon: 'warning', iconColor: 'list.warningForeground' };
  switch (node.kind) {
    case 'store': return storeRow(sources, node);
    case 'file': return fileRow(sources, node);
    case 'group': return {
      id, label: `${node.label} (${node.children.length})`, icon: node.icon, state: sources.isExpanded(node) ? Expanded : Collapsed, traits: ['group'],
    };
    case 'passage': return {
      id, label: node.label, icon: 'symbol-namespace',
      command: openCommand(node.file.path, rangeOf(node.file.document, { start: node.span.start, end: node.span.start })),
    };
    case 'unreadable': return {
      ...warning, label: sources.host.path.relative(node.store.path, node.entry.path) || node.store.name,
      description: [describeUnreadable(node.entry)], traits: ['unreadable'],
      command: OPENABLE.includes(node.entry.failure) ? openCommand(node.entry.path) : undefined,
    };
    case 'warning': return { ...warning, label: node.message, command: node.path === undefined ? undefined : openCommand(node.path) };
  }
}
