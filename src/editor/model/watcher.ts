import * as vscode from 'vscode';
import { allAgents } from '../../core/agents';
import { isFolder, isInside, landingPath, relativePath } from '../../core/paths';
import { namesAnyOf } from '../../core/rules/structure/namesAnyOf';
import { listStore } from '../../core/store/snapshot';
import type { Store } from '../../core/store/store';
import type { Lens } from '../lens';
import { Delays } from '../pacing';
import { openFolders } from './buffers';

const POLL_MS = 2000;
const SETTLE_MS = 150;
/** Below a searched folder, a store is at most `<project>/memory`. Deeper lie only transcripts. */
const STORE_DEPTH = 2;
const INSTRUCTION_NAMES = ['CLAUDE.md', 'AGENTS.md'];
const PROJECT_FILES = '**/{CLAUDE.md,CLAUDE.local.md,AGENTS.md,AGENTS.override.md,.gitignore,.claude/*.json,.claude/rules/**,.codex/config.toml}';

/**
 * Follows the disk. Folders that hold stores get file watchers. Scattered single paths, and folders that do not exist yet,
 * are polled instead, since there can be hundreds of them.
 */
export class Watcher implements vscode.Disposable {
  private readonly watchers = new Map<string, vscode.Disposable>();
  private readonly stamps = new Map<string, string>();
  private readonly changedNames = new Set<string>();
  private readonly storesAtStart: ReadonlySet<string>;
  private readonly delays = new Delays();
  private readonly listeners: vscode.Disposable[];
  private readonly poller = setInterval(() => this.poll(), POLL_MS);
  private isSearching = false;
  private isDisposed = false;

  constructor(private readonly lens: Lens) {
    const { library, projects, settings } = lens;
    this.storesAtStart = new Set(library.discovery.stores.map(({ path }) => path));
    this.listeners = [
      watch(PROJECT_FILES, () => this.projectChanged()),
      watch('**/*', (uri) => this.fileCameOrWent(uri), { ignoresEdits: true }),
      vscode.workspace.onDidChangeTextDocument(({ document }) => lens.fileTimes.edited(document)),
      vscode.workspace.onWillSaveTextDocument(({ document }) => lens.fileTimes.saving(document)),
      vscode.workspace.onDidSaveTextDocument((document) => this.saved(document)),
      library.onDidChangeStores(() => {
        this.arrange();
        this.poll();
      }),
      settings.onDidChange(() => this.layoutChanged()),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.layoutChanged()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => projects.reload()),
      vscode.workspace.onDidOpenTextDocument(({ uri }) => library.locate(uri) && this.arrange()),
    ];
    this.arrange();
    this.poll();
  }

  /** Watches each outermost folder once. A recursive watcher does not follow links, so a linked store needs its own. */
  private arrange(): void {
    const { host, library } = this.lens;
    const folders = [...library.discovery.searched, ...[...library.discovery.stores, ...library.openStores].map(({ path }) => path)];
    const roots = new Map<string, string>();
    for (const folder of folders.filter((path) => isFolder(host, path) && !isInside(host, path, host.home))) {
      const real = landingPath(host, folder);
      const isCovered = [...roots].some(([root, realRoot]) => isInside(host, root, folder) && host.path.join(realRoot, host.path.relative(root, folder)) === real);
      if (!isCovered) roots.set(folder, real);
    }
    for (const [root, watcher] of this.watchers) {
      if (roots.has(root)) continue;
      watcher.dispose();
      this.watchers.delete(root);
    }
    for (const [root, real] of roots) {
      if (this.watchers.has(root)) continue;
      const pattern = new vscode.RelativePattern(vscode.Uri.file(real), '**/*');
      this.watchers.set(root, watch(pattern, (uri, isEdit) => this.onEvent(root, relativePath(host, real, uri.fsPath), isEdit)));
    }
  }

  private onEvent(root: string, relative: string, isEdit: boolean): void {
    const { host, library } = this.lens;
    const parts = relative.split('/');
    if (parts.includes('.git')) return;
    const path = host.path.join(root, ...parts);
    const isInStore = library.touch(path);
    if (isInStore) this.delays.within('context', SETTLE_MS, () => this.lens.projects.reload());
    const mayBeStore = /(?:^|\/)(?:MEMORY|memory_summary)\.md$/.test(relative) || library.discovery.stores.some((store) => store.path === path);
    if (!isEdit && (mayBeStore || (!isInStore && parts.length <= STORE_DEPTH))) this.layoutChanged();
  }

  private saved(document: vscode.TextDocument): void {
    const { fileTimes, library, projects, notifier } = this.lens;
    try {
      if (fileTimes.saved(document)) library.touch(library.locate(document.uri)?.path ?? document.uri.fsPath);
    } catch (error) {
      notifier.logFault(error);
    }
    if (projects.isInstructionFile(document.uri)) this.projectChanged();
  }

  /** A build makes and deletes thousands of files, so the stores are looked through once for them all. */
  private fileCameOrWent({ fsPath }: vscode.Uri): void {
    const { host, auditor, notifier } = this.lens;
    this.changedNames.add(host.path.basename(fsPath).normalize());
    this.delays.within('names', POLL_MS / 2, () => {
      const names = new Set(this.changedNames);
      this.changedNames.clear();
      auditor.recheckStores((snapshot) => namesAnyOf(snapshot, names)).catch(notifier.logFault);
    });
  }

  private layoutChanged(): void {
    this.delays.within('layout', SETTLE_MS, () => this.followLayout().catch(this.lens.notifier.logFault));
  }

  private async followLayout(): Promise<void> {
    if (this.isSearching) return this.layoutChanged();
    this.isSearching = true;
    await this.lens.library.rediscoverInSlices().finally(() => (this.isSearching = false));
    if (this.isDisposed) return;
    this.lens.projects.reload();
    this.arrange();
  }

  private projectChanged(): void {
    this.layoutChanged();
    this.lens.auditor.recheckAll();
  }

  private poll(): void {
    const { host, library, auditor, projects, settings } = this.lens;
    const hasChanged = (path: string, isEditOfInterest = true): boolean => {
      const stat = host.stat(path);
      return this.hasNewStamp(path, isEditOfInterest ? `${stat?.modifiedMs} ${stat?.bytes}` : `${stat?.kind}`);
    };
    const { searched, stores, problems } = library.discovery;
    const projectFiles = [
      ...allAgents.flatMap((agent) => [agent.userFile(host), ...agent.settingsFiles(host)]),
      ...problems.map(({ path }) => path),
      ...projects.contexts.flatMap(({ files }) => files.filter(({ role }) => role === 'instructions').map(({ path }) => path)),
      // Findings in a store rest on its project's instruction files, whether or not that is open.
      ...stores.flatMap((store) => (auditor.peek(store) && store.project.state === 'known' ? [store.project.folder] : []))
        .flatMap((folder) => INSTRUCTION_NAMES.map((name) => host.path.join(folder, name))),
    ];
    const projectFolders = stores.flatMap(({ project }) => ('folder' in project && !openFolders().includes(project.folder) ? [project.folder] : []));
    const storeSettings = projectFolders.flatMap((folder) => allAgents.flatMap((agent) => agent.storeSettingsFiles?.(host, folder) ?? []));

    if (storeSettings.filter((path) => hasChanged(path)).length > 0) this.layoutChanged();
    if (settings.files.filter((path) => hasChanged(path)).length > 0) settings.reload();
    if (projectFiles.filter((path) => hasChanged(path)).length > 0) this.projectChanged();
    if ([...searched, ...projectFolders].filter((path) => !stores.some((store) => store.path === path) && hasChanged(path, false)).length > 0) this.layoutChanged();
    for (const store of stores) if (this.hasNewStamp(store.path, this.stampOf(store))) library.changed(store);
  }

  /** Agents replace files by renaming, which shows in the folder's time. That covers the seconds before a watcher starts. */
  private stampOf(store: Store): string {
    const { host } = this.lens;
    // On Linux the editor's watcher misses the inner of two folders that are made at once, as a new store's are.
    const files = this.storesAtStart.has(store.path) ? [] : listStore(host, store).entries;
    return [host.stat(store.path)?.modifiedMs, ...files.map(({ relativePath: name, bytes, modifiedMs }) => `${name} ${bytes} ${modifiedMs}`)].join('\n');
  }

  private hasNewStamp(key: string, stamp: string): boolean {
    const before = this.stamps.get(key);
    this.stamps.set(key, stamp);
    return before !== undefined && before !== stamp;
  }

  dispose(): void {
    this.isDisposed = true;
    clearInterval(this.poller);
    vscode.Disposable.from(this.delays, ...this.listeners, ...this.watchers.values()).dispose();
  }
}

function watch(pattern: vscode.GlobPattern, listener: (uri: vscode.Uri, isEdit: boolean) => void, { ignoresEdits = false } = {}): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(pattern, false, ignoresEdits);
  watcher.onDidCreate((uri) => listener(uri, false));
  watcher.onDidDelete((uri) => listener(uri, false));
  watcher.onDidChange((uri) => listener(uri, true));
  return watcher;
}
