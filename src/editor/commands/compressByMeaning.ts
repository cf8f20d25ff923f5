import * as vscode from 'vscode';
import { cleanUpScope } from '../../core/compress/cleanUp';
import { compressionPrompt } from '../../core/compress/prompt';
import { describeProblem, describeSkipped, judgeRewrite, noteInAnswer, notesToSend, planRewrites, type Rewrite } from '../../core/compress/rewrite';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import type { SourceFile } from '../../core/store/store';
import { formatBytes } from '../../core/text/quantities';
import { byteLength } from '../../core/text/textFile';
import { AGENT_MODELS } from '../../node/models/agentModels';
import type { TextModel } from '../../node/models/model';
import { rewriteNotes, type RewriteResults } from '../../node/models/rewriteNotes';
import type { Lens } from '../lens';
import { withUnsavedText } from '../model/buffers';
import type { TreeNode } from '../tree/nodes';
import { reviewCleanUp, selectionOf } from './compress';
import { chatModel } from './compressChatModel';
import { choose } from './prompts';
import { memoryFileOf, type Command, type Subject } from './subject';

/** The review has room for a few lines above its files. The log has them all. */
const MAX_SHOWN = 4;

function firstFew(lines: readonly string[]): readonly string[] {
  return lines.length <= MAX_SHOWN + 1 ? lines : [...lines.slice(0, MAX_SHOWN), vscode.l10n.t('The Memory Lens log lists {0} more.', lines.length - MAX_SHOWN)];
}

/** A rewrite that failed the guard is listed with its reasons, and the person has to tick it themselves. */
async function reviewRewrites(lens: Lens, rewrites: readonly Rewrite[], notices: readonly string[] = []): Promise<void> {
  const failed = rewrites.filter(({ problems }) => problems.length > 0);
  const reasons = failed.flatMap(({ file, problems }) => problems.map((problem) => `${file.relativePath}: ${describeProblem(problem)}`));
  for (const reason of reasons) lens.notifier.log.warn(reason);
  const cautions = failed.length === 0 ? [] : [vscode.l10n.t('Rewrites that failed the check are not ticked.'), ...firstFew(reasons)];
  await reviewCleanUp(lens, (host) => ({ plan: { ...planRewrites(host, rewrites, notices), cautions }, files: rewrites.filter((one) => !failed.includes(one)).map(({ file }) => file) }), {
    reads: rewrites.map(({ file }) => file.path),
    unticked: failed.map(({ file }) => file.path),
    remarks: new Map(failed.map(({ file, problems }) => [file.path, problems.map(describeProblem).join(' ')])),
  });
}

/** Choosing a model is the consent to send, so the list says what goes and where. */
function chooseModel({ host, settings }: Lens, notes: readonly SourceFile[], chats: readonly vscode.LanguageModelChat[]): Promise<TextModel> {
  const choices = (group: string, models: readonly TextModel[]): { value: TextModel; label: string; detail: string; group: string }[] =>
    models.map((model) => ({ value: model, label: model.name, detail: model.destination, group }));
  const size = formatBytes(notes.reduce((sum, { document }) => sum + byteLength(document.text), 0));
  return choose(notes.length === 1 ? vscode.l10n.t('Send 1 note ({0}) to which model?', size) : vscode.l10n.t('Send {0} notes ({1}) to which model?', notes.length, size), [
    ...choices(vscode.l10n.t("The editor's models"), chats.map(chatModel)),
    ...choices(vscode.l10n.t('Your agents'), Object.values(AGENT_MODELS).map((create) => create(host, settings.config))),
  ], vscode.l10n.t('Nothing is sent until you choose, and nothing is changed until you have seen the diff.'));
}

function rewriteWithProgress({ settings }: Lens, model: TextModel, notes: readonly SourceFile[]): Thenable<RewriteResults> {
  const options = { location: vscode.ProgressLocation.Notification, title: vscode.l10n.t('Rewriting notes'), cancellable: true };
  return vscode.window.withProgress(options, (progress, token) => {
    const cancellation = new AbortController();
    token.onCancellationRequested(() => cancellation.abort());
    let done = 0;
    return rewriteNotes(model, notes, {
      timeoutSeconds: settings.config['compress.timeoutSeconds'],
      signal: cancellation.signal,
      onDone: () => progress.report({ increment: 100 / notes.length, message: `${++done}/${notes.length}` }),
    });
  });
}

/** `chats` takes the place of the editor's own models, for a caller that brings one. */
export async function compressWithModel(lens: Lens, subject: Subject, selected?: readonly TreeNode[], chats?: readonly vscode.LanguageModelChat[]): Promise<void> {
  const { host, notifier } = lens;
  const selection = await selectionOf(lens, subject, selected);
  const scope = cleanUpScope(withUnsavedText(host), selection);
  const { notes, withheld } = notesToSend(host, scope);
  const model = await chooseModel(lens, notes, chats ?? await vscode.lm.selectChatModels());
  const { rewrites, skipped, stoppedBy } = await rewriteWithProgress(lens, model, notes);
  const reasons = [...stoppedBy === undefined ? [] : [stoppedBy], ...[...withheld, ...skipped].map((one) => describeSkipped(host, one)), ...scope.notices];
  for (const reason of reasons) notifier.log.info(reason);
  if (rewrites.length === 0) throw new Refusal(firstFew(reasons).join(' '));
  await reviewRewrites(lens, rewrites, firstFew(reasons));
}

/** The note as it stands in the editor, unsaved edits included. */
function noteOf(lens: Lens, subject: Subject): SourceFile {
  const { store, path } = memoryFileOf(lens, subject);
  const selection = { stores: [store], includes: (one: string) => one === path, looseFiles: [], unreadable: [], projects: [] };
  return cleanUpScope(withUnsavedText(lens.host), selection).files[0] as SourceFile;
}

export const checkRewrite: Command = async (lens, subject) => {
  const file = noteOf(lens, subject);
  const pasted = await vscode.env.clipboard.readText();
  if (pasted.trim() === '' || pasted.replaceAll('\r\n', '\n') === compressionPrompt(file.document)) {
    throw new Refusal(vscode.l10n.t("Copy the model's rewrite of {0} to the clipboard first.", displayPath(lens.host, file.path)));
  }
  const rewrite = judgeRewrite(file, noteInAnswer(pasted, 'paste'));
  await reviewRewrites(lens, [rewrite], rewrite.problems.length === 0 ? [vscode.l10n.t('The check found no loss.')] : []);
};

export const copyCompressionPrompt: Command = async (lens, subject) => {
  const file = noteOf(lens, subject);
  notesToSend(lens.host, { files: [file], snapshots: file.store ? [await lens.library.read(file.store)] : [] });
  await vscode.env.clipboard.writeText(compressionPrompt(file.document));
  lens.notifier.inform(
    vscode.l10n.t('The prompt and the whole of {0} are on the clipboard. Paste them into any model, then copy its answer and check it.', file.relativePath),
    [vscode.l10n.t('Check a Pasted Rewrite'), () => checkRewrite(lens, vscode.Uri.file(file.path))],
  );
};
