import * as vscode from 'vscode';
import { acceptFiles, type FileChange, type Plan } from '../../core/edits/plan';
import type { Host } from '../../core/host';
import { displayPath, landingPath } from '../../core/paths';
import { joinSentences } from '../../core/text/joinSentences';
import { formatBytes } from '../../core/text/quantities';
import { toTreeItem } from '../tree/rows';
import type { ReadOnlyTexts } from './readOnlyTexts';

const { Checked, Unchecked } = vscode.TreeItemCheckboxState;

/** How a plan is put before the person. */
export interface ReviewOptions {
  /** A few words beside a file, such as why it is not ticked. */
  readonly remarks?: ReadonlyMap<string, string>;
  /** Files that the person has to tick themselves. */
  readonly unticked?: readonly string[];
  /** The file to show first, where that is not the first to be written. */
  readonly leading?: string;
}

interface Session extends ReviewOptions {
  readonly plan: Plan;
  readonly sides: ReadonlyMap<FileChange, readonly [vscode.Uri, vscode.Uri]>;
  accepted: Set<string>;
  finish(accepted: Plan | undefined): void;
}

/** Both sides of a change, as documents for the diff editor. */
export function sidesOf(host: Host, texts: ReadOnlyTexts, { path, before, after }: Pick<FileChange, 'path' | 'before' | 'after'>): [vscode.Uri, vscode.Uri] {
  const side = (bytes: Uint8Array | undefined): vscode.Uri => texts.add(displayPath(host, path), () => new TextDecoder().decode(bytes));
  return [side(before), side(after)];
}

/** The "Review changes" view: a plan's files with tick boxes, each opening its diff. */
export class Review implements vscode.TreeDataProvider<FileChange>, vscode.Disposable {
  private session: Session | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly view = vscode.window.createTreeView('memoryLens.review', { treeDataProvider: this, manageCheckboxStateManually: true });
  private readonly parts = [
    this.view,
    this.view.onDidChangeCheckboxState(({ items }) => items.forEach(([change, state]) => this.tick(change.path, state === Checked))),
    vscode.commands.registerCommand('memoryLens.review.apply', () => this.close(true)),
    vscode.commands.registerCommand('memoryLens.review.discard', () => this.close(false)),
  ];

  constructor(private readonly host: Host, private readonly texts: ReadOnlyTexts) {}

  /** The plan for the files that the person accepted, or undefined if they discarded it. */
  async ask(plan: Plan, options: ReviewOptions = {}): Promise<Plan | undefined> {
    await this.close(false);
    const shown = plan.changes.toSorted((one, other) => Number(other.path === options.leading) - Number(one.path === options.leading));
    const sides = new Map(shown.map((change) => [change, sidesOf(this.host, this.texts, change)]));
    const ticked = new Set(plan.changes.map(({ path }) => path).filter((path) => !options.unticked?.includes(path)));
    const accepted = new Set(acceptFiles(plan, ticked).changes.map(({ path }) => path));
    const answer = new Promise<Plan | undefined>((finish) => (this.session = { ...options, plan, sides, accepted, finish }));
    const opening = vscode.l10n.t('{0}: nothing is written until you apply it with ✓.', plan.title);
    this.view.message = joinSentences(opening, ...plan.cautions.map((caution) => `⚠ ${caution}`), ...plan.notices);
    this.redraw();
    // If the answer comes first, the view is gone and never takes the focus.
    await Promise.race([answer, this.reveal(shown[0])]);
    return answer;
  }

  private async reveal(first: FileChange | undefined): Promise<void> {
    await vscode.commands.executeCommand('setContext', 'memoryLens.isReviewing', true);
    // Otherwise the diff would take the place of a file that was opened with a single click.
    await vscode.commands.executeCommand('workbench.action.keepEditor');
    const diff = first && this.diffCommand(first);
    if (diff) await vscode.commands.executeCommand(diff.command, ...diff.arguments ?? []);
    if (this.session) await vscode.commands.executeCommand('memoryLens.review.focus');
  }

  getChildren(change?: FileChange): FileChange[] {
    return change || !this.session ? [] : [...this.session.sides.keys()];
  }

  getTreeItem(change: FileChange): vscode.TreeItem {
    const { path, before, after } = change;
    const remark = this.session?.remarks?.get(path);
    const sizes = !before ? vscode.l10n.t('new') : after ? `${formatBytes(before.length)} → ${formatBytes(after.length)}` : vscode.l10n.t('deleted');
    const folder = this.host.path.dirname(path);
    const item = toTreeItem({
      id: `${this.session?.sides.get(change)?.[0].query}`,
      label: this.host.path.basename(path),
      icon: remark ? 'warning' : !before ? 'diff-added' : after ? 'diff-modified' : 'diff-removed',
      description: [sizes, remark, !this.session?.plan.backUp.includes(folder) && displayPath(this.host, folder)],
      tooltip: [landingPath(this.host, path), sizes, remark],
      command: this.diffCommand(change),
    });
    item.checkboxState = this.session?.accepted.has(path) ? Checked : Unchecked;
    return item;
  }

  /** Text that moves needs its destination, so files are ticked and unticked together with those that they depend on. */
  tick(path: string, isTicked: boolean): void {
    const { session } = this;
    if (!session) return;
    const wanted = new Set(session.accepted);
    const withNeeds = new Set([path]);
    for (const needed of withNeeds) session.plan.changes.find((change) => change.path === needed)?.needs?.forEach((more) => withNeeds.add(more));
    if (isTicked) withNeeds.forEach((needed) => wanted.add(needed));
    else wanted.delete(path);
    session.accepted = new Set(acceptFiles(session.plan, wanted).changes.map((change) => change.path));
    this.redraw();
  }

  private redraw(): void {
    // A view that fills the sidebar shows its title, and no description.
    if (this.session) this.view.title = vscode.l10n.t('Review {0}/{1}', this.session.accepted.size, this.session.plan.changes.length);
    this.changed.fire();
  }

  private diffCommand(change: FileChange): vscode.Command | undefined {
    const sides = this.session?.sides.get(change);
    const title = vscode.l10n.t('{0} (preview)', this.host.path.basename(change.path));
    return sides && { command: 'vscode.diff', title, arguments: [...sides, title, { preview: true, preserveFocus: true }] };
  }

  private async close(isAccepted: boolean): Promise<void> {
    const { session } = this;
    if (!session) return;
    this.session = undefined;
    this.redraw();
    await vscode.commands.executeCommand('setContext', 'memoryLens.isReviewing', false);
    await this.texts.close([...session.sides.values()].flat());
    const isWhole = session.accepted.size === session.plan.changes.length;
    // The notices describe the whole plan, and would be wrong for a part of it.
    session.finish(!isAccepted ? undefined : isWhole ? session.plan : { ...acceptFiles(session.plan, session.accepted), notices: [] });
  }

  dispose(): void {
    vscode.Disposable.from(...this.parts).dispose();
  }
}
