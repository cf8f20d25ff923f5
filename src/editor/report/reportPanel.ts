import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import type { Target } from '../../core/report/page/page';
import { planReportFile } from '../../core/report/planReportFile';
import { renderReport } from '../../core/report/renderReport';
import type { Action, Place, Report } from '../../core/report/report';
import type { Store, StoreSnapshot } from '../../core/store/store';
import { answered } from '../commands/prompts';
import type { Lens } from '../lens';
import { gatherReport, type CountedReport } from './gather';

interface ShownReport extends CountedReport {
  readonly store: Store | undefined;
  readonly targets: ReadonlyMap<string, Target>;
  readonly instructions: string;
}

const WEBVIEW_OPTIONS = { enableScripts: true, enableForms: false, enableFindWidget: true, retainContextWhenHidden: true, localResourceRoots: [] };

function hasSameText({ files }: StoreSnapshot, other: StoreSnapshot): boolean {
  return files.length === other.files.length
    && files.every(({ path, document }, index) => other.files[index]?.path === path && other.files[index].document.text === document.text);
}

/** Differs once an instruction file on the page is written, or an open folder's project on it loads another. */
function stampOfInstructions({ host, projects }: Lens, report: Report): string {
  const listed = report.projects.flatMap(({ agents }) => agents.flatMap(({ files }) => files.flatMap(({ isMemory, place }) => (isMemory ? [] : [place.path]))));
  const loaded = projects.contexts.filter(({ folder }) => report.projects.some((project) => project.folder === displayPath(host, folder)))
    .flatMap(({ files }) => files.flatMap(({ role, path }) => (role === 'memory' ? [] : [path])));
  return [...listed, ...loaded].map((path) => `${path} ${host.stat(path)?.modifiedMs}`).join('\n');
}

/** The report's one tab. The page can only send back keys, each of which selects a target that was made here. */
export class ReportPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private shown: ShownReport | undefined;
  private latestRequest = 0;
  private readonly listener: vscode.Disposable;

  constructor(private readonly lens: Lens) {
    this.listener = vscode.Disposable.from(
      lens.auditor.onDidCheck(({ snapshot }) => this.compareWith(snapshot)),
      lens.projects.onDidChange(() => this.shown && this.shown.instructions !== stampOfInstructions(lens, this.shown.report) && this.sayOutdated()),
    );
  }

  /** Reports on one store, or on all. */
  async show(store: Store | undefined): Promise<void> {
    await this.draw(store);
    this.panel?.reveal();
  }

  private async draw(store: Store | undefined): Promise<void> {
    const request = ++this.latestRequest;
    const options = { location: vscode.ProgressLocation.Notification, title: vscode.l10n.t('Making the report'), cancellable: true };
    const counted = await vscode.window.withProgress(options, (_progress, token) =>
      gatherReport(this.lens, store, () => token.isCancellationRequested || request !== this.latestRequest));
    if (request !== this.latestRequest) return;
    const { html, targets } = renderReport(counted.report, { medium: 'editor', tokens: counted.tokens, nonce: randomUUID() });
    this.shown = { ...counted, store, targets, instructions: stampOfInstructions(this.lens, counted.report) };
    this.panel ??= this.createPanel();
    this.panel.webview.html = html;
    for (const snapshot of this.lens.library.loadedSnapshots) this.compareWith(snapshot);
  }

  private compareWith(current: StoreSnapshot): void {
    const drawn = this.shown?.snapshots.find(({ store }) => store.path === current.store.path);
    if (drawn && !hasSameText(drawn, current)) this.sayOutdated();
  }

  /** The page is not redrawn under the reader's eyes. */
  private sayOutdated(): void {
    void this.panel?.webview.postMessage('outdated');
  }

  private createPanel(): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel('memoryLens.report', vscode.l10n.t('Memory Report'), vscode.ViewColumn.Active, WEBVIEW_OPTIONS);
    panel.iconPath = vscode.Uri.joinPath(this.lens.extension.extensionUri, 'media', 'icon.png');
    panel.webview.onDidReceiveMessage((message: unknown) => {
      const target = typeof message === 'string' ? this.shown?.targets.get(message) : undefined;
      if (target) void this.lens.notifier.attempt(() => this.follow(target));
    });
    panel.onDidDispose(() => {
      this.latestRequest++;
      [this.panel, this.shown] = [undefined, undefined];
    });
    return panel;
  }

  private follow(target: Target): Promise<void> {
    switch (target.kind) {
      case 'place': return this.open(target.place);
      case 'action': return this.run(target.action);
      case 'refresh': return this.draw(this.shown?.store);
      case 'save': return this.save();
    }
  }

  private async open({ path, line }: Place): Promise<void> {
    const { host } = this.lens;
    if (host.stat(path)?.kind !== 'file') throw new Refusal(vscode.l10n.t('There is no file at {0}.', displayPath(host, path)));
    const selection = line === undefined ? undefined : new vscode.Range(line - 1, 0, line - 1, 0);
    await vscode.commands.executeCommand('vscode.open', vscode.Uri.file(path), { selection, viewColumn: vscode.ViewColumn.Beside });
  }

  /** The plan is made anew, from the files as they are now. */
  private async run({ plan }: Action): Promise<void> {
    if (await this.lens.changes.run(plan, { review: true }) && this.shown) await this.draw(this.shown.store);
  }

  private async save(): Promise<void> {
    const { host, library, changes } = this.lens;
    const { report, tokens } = answered(this.shown);
    const defaultUri = vscode.Uri.file(host.path.join(host.home, 'memory-report.html'));
    const { fsPath } = answered(await vscode.window.showSaveDialog({ defaultUri, filters: { HTML: ['html'] } }));
    const { html } = renderReport(report, { medium: 'file', tokens, nonce: randomUUID() });
    await changes.run((current) => planReportFile(current, library.discovery.stores, html, fsPath));
  }

  dispose(): void {
    this.listener.dispose();
    this.panel?.dispose();
  }
}
