import * as vscode from 'vscode';
import { landingCautions, outsideCautions } from '../../core/edits/cautions';
import type { FileChange, Plan } from '../../core/edits/plan';
import type { Host } from '../../core/host';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { joinSentences } from '../../core/text/joinSentences';
import type { Lens } from '../lens';
import { closeTabsOf, openFolders, saveWithoutFormatting, unsavedAmong, withUnsavedText } from '../model/buffers';
import type { Offer } from '../notifier';
import { Review, sidesOf, type ReviewOptions } from './review';

/** Builds a plan from the files as the host shows them. It may be called more than once. */
export type Planner = (host: Host) => Plan;

export interface RunOptions extends ReviewOptions {
  /** Show the diff first. Bulk and deleting changes always do. */
  readonly review?: boolean;
  /** Files that the plan reads without changing them, and whose unsaved edits it should see. */
  readonly reads?: readonly string[];
  /** The change is itself an undo, so there is none to offer. */
  readonly isUndo?: boolean;
  /** Runs once the person has agreed, or when there is nothing to agree to. */
  readonly beforeWriting?: () => void;
}

/** Takes a plan from its planner to the disk: saves, previews, warns, writes and confirms. */
export class Changes implements vscode.Disposable {
  readonly review: Review;
  private lastWritten: Plan | undefined;

  constructor(private readonly lens: Pick<Lens, 'host' | 'notifier' | 'settings' | 'library' | 'projects' | 'auditor' | 'texts'>) {
    this.review = new Review(lens.host, lens.texts);
  }

  /** The plan that was written, or undefined if there was nothing to do or the person declined. */
  async run(planner: Planner, options: RunOptions = {}): Promise<Plan | undefined> {
    const { notifier } = this.lens;
    const { applyPlan } = await import('../../node/writer');
    const proposed = await this.planFromSavedText(planner, options.reads ?? []);
    if (proposed.changes.length === 0) {
      options.beforeWriting?.();
      // An undo or a restore may still have folders or a record to tidy.
      await applyPlan(this.lens.host, proposed);
      return void notifier.inform(joinSentences(vscode.l10n.t('There is nothing to change.'), ...proposed.notices));
    }
    const plan = await this.agreedPart(proposed, options);
    if (!plan || plan.changes.length === 0) return undefined;
    try {
      this.refuseUnsavedEdits(plan);
      options.beforeWriting?.();
      await applyPlan(this.lens.host, plan);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return void notifier.refuse(error.message, [vscode.l10n.t('Plan Again'), () => this.run(planner, options)]);
    }
    this.noteWritten(plan);
    await closeTabsOf(plan.changes.filter(({ after }) => !after).map(({ path }) => path)).catch(notifier.logFault);
    const undo: Offer = [vscode.l10n.t('Undo'), () => this.undoIfLast(plan)];
    const show: Offer = [vscode.l10n.t('Show Changes'), () => this.showDiffs(plan.title, plan.changes)];
    notifier.inform(joinSentences(vscode.l10n.t('Done: {0}.', plan.title), ...plan.notices), ...(options.isUndo ? [show] : [undo, show]));
    return plan;
  }

  async undo(): Promise<void> {
    const { planUndo } = await import('../../node/undo');
    await this.run(planUndo, { isUndo: true });
  }

  async showDiffs(title: string, changes: readonly Pick<FileChange, 'path' | 'before' | 'after'>[]): Promise<void> {
    const { host, texts } = this.lens;
    await vscode.commands.executeCommand('vscode.changes', title, changes.map((change) => {
      const [before, after] = sidesOf(host, texts, change);
      return [vscode.Uri.file(change.path), change.before && before, change.after && after];
    }));
  }

  /** An old notification's button must not take back a newer change. */
  private async undoIfLast(plan: Plan): Promise<void> {
    const [last] = (await import('../../node/undo')).recentChanges(this.lens.host);
    if (this.lastWritten !== plan || last?.title !== plan.title) {
      throw new Refusal(vscode.l10n.t('That is no longer the last change. "Undo Last Change" takes changes back one at a time, the newest first.'));
    }
    await this.undo();
  }

  private noteWritten(plan: Plan): void {
    const { settings, library, projects, auditor } = this.lens;
    this.lastWritten = plan;
    // Dismissals moved with the files, and the findings would come back until the watcher noticed.
    if (plan.moves) settings.reload();
    for (const { path } of plan.changes) library.touch(path);
    library.rediscover();
    projects.reload();
    auditor.recheckAll();
  }

  /** Agents read the disk, so unsaved edits in a plan's files are saved first, and the plan is made again from there. */
  private async planFromSavedText(planner: Planner, reads: readonly string[]): Promise<Plan> {
    const { host } = this.lens;
    const asEdited = withUnsavedText(host);
    let plan = planner(asEdited);
    if (asEdited !== host) {
      await saveWithoutFormatting(host, unsavedAmong(host, [...reads, ...plan.changes.map(({ path }) => path)]));
      plan = planner(host);
    }
    const outside = vscode.workspace.isTrusted ? [] : outsideCautions(host, plan, openFolders(), this.lens.library.discovery.stores);
    return { ...plan, cautions: [...plan.cautions, ...landingCautions(host, plan), ...outside] };
  }

  private async agreedPart(plan: Plan, options: RunOptions): Promise<Plan | undefined> {
    const previewsAll = vscode.workspace.getConfiguration('memoryLens').get<boolean>('previewEveryChange');
    if (options.review || previewsAll || (plan.backUp.length > 0 && !options.isUndo)) return this.review.ask(plan, options);
    if (plan.cautions.length === 0) return plan;
    const [proceed, preview] = [vscode.l10n.t('Continue'), vscode.l10n.t('Preview')];
    const answer = await vscode.window.showWarningMessage(plan.title, { modal: true, detail: plan.cautions.join('\n\n') }, proceed, preview);
    return answer === preview ? this.review.ask(plan, options) : answer === proceed ? plan : undefined;
  }

  private refuseUnsavedEdits(plan: Plan): void {
    const { host } = this.lens;
    const [edited] = unsavedAmong(host, plan.changes.map(({ path }) => path));
    if (edited) throw new Refusal(vscode.l10n.t('{0} was edited after the preview, so nothing was changed.', displayPath(host, edited.uri.fsPath)));
  }

  dispose(): void {
    this.review.dispose();
  }
}
