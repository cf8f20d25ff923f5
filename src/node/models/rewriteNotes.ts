import * as l10n from '@vscode/l10n';
import { compressionPrompt } from '../../core/compress/prompt';
import { judgeRewrite, noteInAnswer, type Rewrite, type Skipped } from '../../core/compress/rewrite';
import { Refusal } from '../../core/refusal';
import type { SourceFile } from '../../core/store/store';
import { byteLength } from '../../core/text/textFile';
import type { TextModel } from './model';

export interface RewriteOptions {
  /** For each note. Zero waits without limit. */
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
  onDone?(file: SourceFile): void;
}

export interface RewriteResults {
  readonly rewrites: readonly Rewrite[];
  readonly skipped: readonly Skipped[];
  /** Why the remaining notes were not tried. */
  readonly stoppedBy: string | undefined;
}

/** Quick enough for a store, and gentle on a rate limit. */
const AT_ONCE = 3;
const MAX_TIMER_MS = 2 ** 31 - 1;

async function rewriteNote(model: TextModel, file: SourceFile, { timeoutSeconds, signal }: RewriteOptions): Promise<Rewrite> {
  const request = new AbortController();
  const abort = (): void => request.abort();
  const timer = setTimeout(abort, Math.min(timeoutSeconds * 1000 || Infinity, MAX_TIMER_MS));
  signal.addEventListener('abort', abort);
  try {
    const rewrite = judgeRewrite(file, noteInAnswer(await model.ask(compressionPrompt(file.document), request.signal), 'model'));
    if (rewrite.problems.length === 0 && byteLength(rewrite.text) >= byteLength(file.document.text)) throw new Refusal(l10n.t('The rewrite was no shorter.'));
    return rewrite;
  } catch (error) {
    if (!request.signal.aborted) throw error;
    throw new Refusal(l10n.t('No answer came within {0} seconds. "memoryLens.compress.timeoutSeconds" sets the limit.', timeoutSeconds));
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
  }
}

/** Has each note rewritten and guarded. Answers cost time and money, so those that came before a stop are kept. */
export async function rewriteNotes(model: TextModel, notes: readonly SourceFile[], options: RewriteOptions): Promise<RewriteResults> {
  const outcomes = new Map<SourceFile, Rewrite | Skipped>();
  const waiting = [...notes];
  let stoppedBy: string | undefined;
  async function work(limit: number): Promise<void> {
    for (let count = 0; count < limit && stoppedBy === undefined && !options.signal.aborted; count++) {
      const file = waiting.shift();
      if (!file) return;
      try {
        outcomes.set(file, await rewriteNote(model, file, options));
      } catch (error) {
        if (options.signal.aborted) return;
        if (error instanceof Refusal) outcomes.set(file, { file, reason: error.message });
        else stoppedBy ??= error instanceof Error ? error.message : String(error);
      }
      options.onDone?.(file);
    }
  }
  // The first goes alone, so that a model that asks for consent or is not signed in does so once.
  await work(1);
  await Promise.all(Array.from({ length: AT_ONCE }, () => work(Infinity)));
  const inOrder = notes.flatMap((file) => outcomes.get(file) ?? []);
  return {
    rewrites: inOrder.filter((outcome) => 'text' in outcome),
    skipped: inOrder.filter((outcome) => 'reason' in outcome),
    stoppedBy: stoppedBy ?? (options.signal.aborted ? l10n.t('Cancelled after {0} of {1} notes.', inOrder.length, notes.length) : undefined),
  };
}
