import * as vscode from 'vscode';
import { agents } from '../../core/agents';
import type { Host } from '../../core/host';
import type { Problem } from '../../core/lint';
import type { Steps } from '../../core/steps';
import { belongsToOpenFolder } from '../../core/store/selection';
import { readSourceFile } from '../../core/store/snapshot';
import type { FileRole, SourceFile, Store, StoreSnapshot, UnreadableEntry } from '../../core/store/store';
import type { Lens } from '../lens';
import { problemsAt } from '../model/auditor';
import { openFolders } from '../model/buffers';
import { Delays, runInSlices } from '../pacing';
import { storeNode, type TreeNode } from './nodes';
import { toTreeItem } from './rows';
import { rowOf, type RowSources } from './storeRows';

const REFRESH_MS = 200;

/** Narrows the tree to some files. */
export interface TreeFilter {
  readonly label: string;
  /** `file` is undefined for one that cannot be read. */
  matches(file: SourceFile | undefined, problems: readonly Problem[]): boolean;
}

/** What one look into a store's folder tells, so that a hundred stores show without reading their notes. */
interface Glance {
  readonly isEmpty: boolean;
  readonly startFile: SourceFile | undefined;
}

function glanceAt(host: Host, store: Store): Glance {
  const { roleOf, startFileName } = agents[store.agent];
  const path = host.path.join(store.path, startFileName);
  const startFile = readSourceFile(host, path, roleOf(startFileName) as FileRole, store);
  if ('document' in startFile) return { isEmpty: false, startFile };
  const entries = (host.list(store.path) ?? []).filter(({ name }) => !name.startsWith('.'));
  const hasMemory = entries.some(({ name, kind }) => (kind === 'directory' ? host.list(host.path.join(store.path, name))?.length : roleOf(name)));
  return { isEmpty: !hasMemory, startFile: undefined };
}

/** The "Memory stores" view. */
export class StoresTree implements vscode.TreeDataProvider<TreeNode>, vscode.Disposable {
  private activeFilter: TreeFilter | undefined;
  private readonly glances = new WeakMap<Store, Glance>();
  private readonly drawnAhead = new WeakMap<TreeNode, vscode.TreeItem>();
  private readonly delays = new Delays();
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly listeners: vscode.Disposable[];
  readonly onDidChangeTreeData = this.changed.event;
  readonly view = vscode.window.createTreeView('memoryLens.stores', { treeDataProvider: this, canSelectMany: true, showCollapseAll: true });

  constructor(private readonly lens: Pick<Lens, 'host' | 'settings' | 'library' | 'auditor' | 'tokens'>) {
    const { library, auditor, settings, tokens } = lens;
    const refresh = (): void => this.delays.within('refresh', REFRESH_MS, () => this.changed.fire());
    this.listeners = [
      ...[library.onDidChangeStores, auditor.onDidCheck, settings.onDidChange, tokens.onDidCount].map((event: vscode.Event<unknown>) => event(refresh)),
      library.onDidChangeContent((store) => {
        this.glances.delete(store);
        // A checked store is drawn again when its findings arrive, and not on every keystroke.
        if (!auditor.peek(store)) refresh();
      }),
    ];
  }

  setFilter(filter: TreeFilter | undefined): void {
    this.activeFilter = filter;
    this.view.description = filter?.label;
    void vscode.commands.executeCommand('setContext', 'memoryLens.isFiltered', filter !== undefined);
    this.changed.fire();
  }

  async getChildren(node?: TreeNode): Promise<TreeNode[]> {
    if (!node) return this.roots();
    if (node.kind !== 'store') return 'children' in node ? runInSlices(this.drawAhead(node.children)) : [];
    const { host, settings, library, auditor } = this.lens;
    const snapshot = await library.read(node.store);
    auditor.follow(node.store);
    // Grouping reads sentences, and so needs the languages, which the rows of stores do not.
    const { groupFiles } = await import('./grouping');
    return runInSlices(groupFiles(host, settings, snapshot, (entry) => this.isShown(node.store, entry)));
  }

  getTreeItem(node: TreeNode): vscode.TreeItem {
    const item = this.drawnAhead.get(node) ?? this.draw(node);
    this.drawnAhead.delete(node);
    return item;
  }

  /** The editor asks for all the rows of a group at one go, and there can be thousands. */
  private *drawAhead(nodes: readonly TreeNode[]): Steps<TreeNode[]> {
    for (const node of nodes) {
      this.drawnAhead.set(node, this.draw(node));
      yield;
    }
    return [...nodes];
  }

  private draw(node: TreeNode): vscode.TreeItem {
    const { host, settings, auditor, tokens, library } = this.lens;
    const sources: RowSources = {
      host, auditor, tokens, config: settings.config,
      startFileOf: (store) => (auditor.peek(store) ? library.peek(store)?.startFile : this.glance(store).startFile),
      isExpanded: (one) => this.activeFilter !== undefined
        || (one.kind === 'store' && one.store === library.discovery.stores[0] && belongsToOpenFolder(host, one.store, openFolders())),
    };
    const row = rowOf(sources, node);
    // The editor remembers which ids were folded, and a filter should open them all.
    return toTreeItem({ ...row, id: `${this.activeFilter?.label ?? ''}\n${row.id}` });
  }

  private roots(): TreeNode[] {
    const { library, settings } = this.lens;
    const { stores, problems } = library.discovery;
    if (this.activeFilter) return stores.filter((store) => this.hasShown(library.peek(store))).map(storeNode);
    const empty = stores.filter((store) => this.glance(store).isEmpty);
    const warnings = [...problems, ...settings.problems.map((message) => ({ message }))].map((problem): TreeNode => ({ kind: 'warning', id: problem.message, ...problem }));
    const filled = stores.filter((store) => !empty.includes(store)).map(storeNode);
    // With no rows at all, the welcome view says how to turn memory on.
    const folded: TreeNode[] = empty.length > 0 && filled.length > 0
      ? [{ kind: 'group', id: 'empty', label: vscode.l10n.t('Empty stores'), icon: 'archive', children: empty.map(storeNode) }]
      : [];
    return [...warnings, ...filled, ...folded];
  }

  private hasShown(snapshot: StoreSnapshot | undefined): boolean {
    return snapshot !== undefined && [...snapshot.files, ...snapshot.unreadable].some((entry) => this.isShown(snapshot.store, entry));
  }

  private isShown(store: Store, entry: SourceFile | UnreadableEntry): boolean {
    if (!this.activeFilter) return true;
    const findings = this.lens.auditor.peek(store);
    return this.activeFilter.matches('document' in entry ? entry : undefined, findings ? problemsAt(findings, entry.path) : []);
  }

  private glance(store: Store): Glance {
    const glance = this.glances.get(store) ?? glanceAt(this.lens.host, store);
    this.glances.set(store, glance);
    return glance;
  }

  dispose(): void {
    vscode.Disposable.from(this.view, this.delays, ...this.listeners).dispose();
  }
}
