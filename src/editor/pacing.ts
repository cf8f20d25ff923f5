import { setImmediate } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Steps } from '../core/steps';

/** Other extensions share this thread. */
const SLICE_MS = 8;

let lastTurn: Promise<void> = Promise.resolve();

/** The event loop runs all the immediates that are due at one go, so jobs queue up for a turn of it each. */
function nextTurn(): Promise<void> {
  return (lastTurn = lastTurn.then(() => setImmediate()));
}

/** Runs long work in short slices. Throws a `CancellationError` once `isCancelled` says so. */
export async function runInSlices<Result>(steps: Steps<Result>, isCancelled: () => boolean = () => false): Promise<Result> {
  for (;;) {
    await nextTurn();
    if (isCancelled()) throw new vscode.CancellationError();
    for (const sliceEnd = performance.now() + SLICE_MS; performance.now() < sliceEnd;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (!step.value) continue;
      await step.value();
      break;
    }
  }
}

/** Timers by key, each of which waits for its own pause. */
export class Delays implements vscode.Disposable {
  private readonly timers = new Map<string, NodeJS.Timeout>();

  /** Runs the action once there has been no call with this key for `delayMs`. */
  afterPause(key: string, delayMs: number, action: () => void): void {
    clearTimeout(this.timers.get(key));
    this.timers.delete(key);
    this.within(key, delayMs, action);
  }

  /** Runs the action `delayMs` after the first call, however many follow. */
  within(key: string, delayMs: number, action: () => void): void {
    if (this.timers.has(key)) return;
    this.timers.set(key, setTimeout(() => {
      this.timers.delete(key);
      action();
    }, delayMs));
  }

  dispose(): void {
    this.timers.forEach(clearTimeout);
  }
}
