import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';
import { Delays } from '../pacing';

/** The table takes 70 MB, so the worker ends when it has been idle for this long. */
const IDLE_MS = 120_000;
const ANNOUNCE_MS = 300;
/** Loading the table keeps a core busy, so the rows that asked for the counts are shown first. */
const START_MS = 200;

/** Estimates tokens in a worker, because the table takes over a second to load. */
export class TokenCounts implements vscode.Disposable {
  private worker: Worker | undefined;
  private firstStart: Promise<void> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly counts = new WeakMap<object, number | undefined>();
  private readonly delays = new Delays();
  private readonly counted = new vscode.EventEmitter<void>();
  readonly onDidCount = this.counted.event;

  constructor(private readonly workerPath: string, private readonly logFault: (error: unknown) => void) {}

  count(text: string): Promise<number> {
    const counting = this.queue.then(async () => {
      this.delays.afterPause('idle', IDLE_MS, () => this.stopWorker());
      await (this.firstStart ??= new Promise((resolve) => this.delays.within('start', START_MS, resolve)));
      this.worker ??= new Worker(this.workerPath);
      this.worker.postMessage(text);
      const [tokens] = await once(this.worker, 'message') as [number];
      return tokens;
    });
    this.queue = counting.catch(() => this.stopWorker());
    return counting;
  }

  /** The count for the text of an immutable object, if it is known. If not, `onDidCount` follows. */
  peek(owner: object, text: () => string): number | undefined {
    if (this.counts.has(owner)) return this.counts.get(owner);
    this.counts.set(owner, undefined);
    this.count(text()).then((tokens) => {
      this.counts.set(owner, tokens);
      this.delays.within('announce', ANNOUNCE_MS, () => this.counted.fire());
    }, this.logFault);
    return undefined;
  }

  private stopWorker(): void {
    void this.worker?.terminate();
    this.worker = undefined;
    this.queue = Promise.resolve();
  }

  dispose(): void {
    this.delays.dispose();
    this.stopWorker();
  }
}
