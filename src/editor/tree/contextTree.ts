import * as vscode from 'vscode';
import { agents } from '../../core/agents';
import type { AgentContext } from '../../core/agents/agent';
import { describeExtent, describeMemory, importTreesOf, type ImportTree } from '../../core/agents/describeContext';
import { displayPath, isInside, relativePath } from '../../core/paths';
import { formatTokens } from '../../core/text/quantities';
import type { Lens } from '../lens';
import { openFolders } from '../model/buffers';
import { openCommand, toTreeItem, type Row } from './rows';

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;

export interface ContextNode {
  readonly row: Row;
  readonly children: readonly ContextNode[];
  readonly context?: AgentContext;
}

/** The "Loaded at start" view. */
export class ContextTree implements vscode.TreeDataProvider<ContextNode>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly parts: vscode.Disposable[];
  readonly onDidChangeTreeData = this.changed.event;

  constructor(private readonly lens: Lens) {
    this.parts = [
      vscode.window.createTreeView('memoryLens.context', { treeDataProvider: this }),
      lens.projects.onDidChange(() => this.changed.fire()),
      lens.tokens.onDidCount(() => this.changed.fire()),
    ];
  }

  getTreeItem({ row }: ContextNode): vscode.TreeItem {
    return toTreeItem(row);
  }

  getChildren(node?: ContextNode): ContextNode[] {
    return node ? [...node.children] : this.lens.projects.contexts.map((context) => this.agentNode(context));
  }

  private agentNode(context: AgentContext): ContextNode {
    const { host, tokens } = this.lens;
    const { name, measuredVersion } = agents[context.agent];
    const id = `${context.folder}\n${context.agent}`;
    const counts = context.files.map((file) => tokens.peek(file, () => file.text));
    const total = counts.every((count) => count !== undefined) && formatTokens(counts.reduce((sum, count) => sum + count, 0));
    const leaves = (group: string, rows: readonly Omit<Row, 'id'>[]): ContextNode[] =>
      rows.map((row, index) => ({ row: { ...row, id: `${id}\n${group}\n${index}` }, children: [] }));
    const group = (label: string, icon: string, rows: readonly Omit<Row, 'id'>[], state = Collapsed): ContextNode[] =>
      rows.length > 0 ? [{ row: { id: `${id}\n${label}`, label: `${label} (${rows.length})`, icon, state }, children: leaves(label, rows) }] : [];
    const reasoned = (icon: string) => ({ path, reason }: { path: string; reason: string }): Omit<Row, 'id'> => ({
      label: this.nameOf(context, path), icon, description: [reason], tooltip: [displayPath(host, path), reason],
      command: host.stat(path)?.kind === 'file' ? openCommand(path) : undefined,
    });
    return {
      context,
      row: {
        id, label: name, icon: 'sparkle', state: Expanded, traits: ['agent'],
        description: [openFolders().length > 1 && host.path.basename(context.folder), context.files.length > 0 ? total : vscode.l10n.t('nothing loads')],
        tooltip: [vscode.l10n.t('What {0} {1} loads when it starts in {2}. Tokens are an estimate.', name, measuredVersion, displayPath(host, context.folder))],
      },
      children: [
        ...leaves('problems', context.problems.map(({ path, message }) =>
          ({ label: message, icon: 'warning', iconColor: 'list.warningForeground', command: openCommand(path) }))),
        ...importTreesOf(context).map((tree, index) => this.fileNode(context, `${id}\n${index}`, tree)),
        ...group(vscode.l10n.t('Not loaded'), 'eye-closed', context.skipped.map(reasoned('circle-slash')), Expanded),
        ...group(vscode.l10n.t('On demand'), 'clock', context.onDemand.map(reasoned('note'))),
        ...group(vscode.l10n.t('Settings'), 'settings-gear', context.settings.map(({ key, value, source }) =>
          ({ label: `${key} = ${value}`, icon: 'symbol-property', description: [displayPath(host, source)] }))),
        ...leaves('memory', [{ label: describeMemory(context), icon: context.memoryDir === undefined ? 'circle-slash' : 'pass' }]),
      ],
    };
  }

  private fileNode(context: AgentContext, id: string, { file, imports }: ImportTree): ContextNode {
    const count = this.lens.tokens.peek(file, () => file.text);
    const description = [describeExtent(this.lens.host, file), count !== undefined && formatTokens(count)];
    return {
      row: {
        id, description,
        label: (file.importedBy === undefined ? '' : '@') + this.nameOf(context, file.path),
        icon: file.role === 'memory' ? 'list-unordered' : 'file-text',
        iconColor: file.truncated ? 'list.errorForeground' : undefined,
        tooltip: [displayPath(this.lens.host, file.path), ...description],
        state: imports.length > 0 ? Expanded : None,
        command: openCommand(file.path, file.truncated ? new vscode.Range(file.lastLoadedLine, 0, file.lastLoadedLine, 0) : undefined),
      },
      children: imports.map((tree, index) => this.fileNode(context, `${id}\n${index}`, tree)),
    };
  }

  private nameOf({ folder, memoryDir }: AgentContext, path: string): string {
    const { host } = this.lens;
    const base = [memoryDir, folder].find((candidate) => candidate !== undefined && candidate !== host.home && isInside(host, candidate, path));
    return base === undefined ? displayPath(host, path) : relativePath(host, base, path);
  }

  dispose(): void {
    vscode.Disposable.from(...this.parts).dispose();
  }
}
