import * as vscode from 'vscode';
import type { Config } from '../../core/config';
import { isDismissed } from '../../core/dismissals';
import type { Host } from '../../core/host';
import { Linter, type Problem } from '../../core/lint';
import { memoize } from '../../core/memoize';
import type * as Rules from '../../core/rules';
import { canOverrule, withoutOverruled } from '../../core/rules/overruled';
import { withSecretsHidden } from '../../core/secrets/inMessages';
import { labelledValuesInSteps } from '../../core/secrets/inStore';
import type { Steps } from '../../core/steps';
import type { SourceFile, Store, StoreSnapshot } from '../../core/store/store';
import type { Notifier } from '../notifier';
import { Delays, runInSlices } from '../pacing';
import type { Library } from './library';
import type { Settings } from './settings';

const TYPING_PAUSE_MS = 350;

/** A store's findings by path, less the dismissed ones. */
export interface StoreFindings {
  readonly snapshot: StoreSnapshot;
  readonly inFile: ReadonlyMap<string, readonly Problem[]>;
  readonly acrossFiles: ReadonlyMap<string, readonly Problem[]>;
  /** With the dismissed ones, so that dismissing a finding does not bring up the one that it overruled. */
  readonly overruling: ReadonlyMap<string, readonly Problem[]>;
  /** Values that the store's files label as secrets, which a message may quote from another file. */
  readonly secrets: readonly string[];
}

export function problemsAt({ inFile, acrossFiles }: StoreFindings, path: string): Problem[] {
  return [...inFile.get(path) ?? [], ...acrossFiles.get(path) ?? []];
}

export function allProblems({ inFile, acrossFiles }: StoreFindings): Problem[] {
  return [...inFile.values(), ...acrossFiles.values()].flat();
}

function byPath(problems: readonly Problem[]): Map<string, Problem[]> {
  const groups = new Map<string, Problem[]>();
  for (const problem of problems) {
    if (!groups.get(problem.path)?.push(problem)) groups.set(problem.path, [problem]);
  }
  return groups;
}

export function createLinter(host: Host, config: Config, notifier: Notifier): Linter {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Activation should not wait for the rules and their languages.
  const { allRules } = require('../../core/rules') as typeof Rules;
  return new Linter({
    host, config, rules: allRules,
    onRuleFault(rule, path, error) {
      notifier.log.error(vscode.l10n.t('The rule {0} failed on {1}. The other rules still ran.', rule, path));
      notifier.logFault(error);
    },
  });
}

/** Checks a store when first asked, and from then on keeps its findings up to date. */
export class Auditor implements vscode.Disposable {
  private readonly followed = new Map<string, Store>();
  private readonly checks = new Map<string, Promise<StoreFindings>>();
  private readonly findings = new Map<string, StoreFindings>();
  private checkedTogether: readonly StoreSnapshot[] = [];
  private readonly auditedPaths = new Set<string>();
  private readonly auditedChanged = new vscode.EventEmitter<void>();
  private readonly delays = new Delays();
  private readonly listeners: vscode.Disposable[];
  private readonly checked = new vscode.EventEmitter<StoreFindings>();
  private readonly linterFor = memoize((config: Config) => createLinter(this.host, config, this.notifier));
  readonly onDidCheck = this.checked.event;
  readonly onDidChangeAudited = this.auditedChanged.event;

  constructor(private readonly host: Host, private readonly settings: Settings, private readonly library: Library, private readonly notifier: Notifier) {
    this.listeners = [
      library.onDidChangeContent((store) => this.recheck(store)),
      library.onDidChangeStores(() => this.recheckAll()),
      settings.onDidChange(() => this.recheckAll()),
    ];
  }

  /** What can be told from the one file, at once. */
  checkFile(file: SourceFile): readonly Problem[] {
    const { overruling, secrets = [] } = (file.store && this.peek(file.store)) ?? {};
    return withoutOverruled(this.shown(this.linterFor(this.settings.config).checkFile(file), secrets), overruling?.get(file.path) ?? []);
  }

  withoutDismissed(problems: readonly Problem[]): Problem[] {
    const { dismissals } = this.settings;
    return problems.filter((problem) => !isDismissed(dismissals, problem));
  }

  /** The latest findings, which may be a moment old. */
  peek(store: Store): StoreFindings | undefined {
    return this.findings.get(store.path);
  }

  /** The findings for the store as it is now. */
  check(store: Store, token?: vscode.CancellationToken): Promise<StoreFindings> {
    const running = this.checks.get(store.path);
    if (running) return running;
    const isOutdated = (): boolean => this.checks.get(store.path) !== check;
    const check: Promise<StoreFindings> = this.readWithOthers(store)
      .then((snapshot) => runInSlices(this.findProblems(snapshot), () => isOutdated() || Boolean(token?.isCancellationRequested)))
      .then((findings) => {
        const earlier = this.findings.get(store.path);
        this.findings.set(store.path, findings);
        if (earlier && earlier.snapshot !== findings.snapshot) this.recheckDependents(findings.snapshot);
        this.checked.fire(findings);
        return findings;
      }, (error: unknown) => {
        if (isOutdated() && !token?.isCancellationRequested) return this.check(this.followed.get(store.path) ?? store, token);
        if (!isOutdated()) this.checks.delete(store.path);
        throw error;
      });
    this.followed.set(store.path, store);
    this.checks.set(store.path, check);
    return check;
  }

  /** The stores whose every finding is shown. Of other stores, only open files' findings are. */
  get auditedFindings(): StoreFindings[] {
    return [...this.auditedPaths].flatMap((path) => this.findings.get(path) ?? []);
  }

  markAudited(store: Store): void {
    this.auditedPaths.add(store.path);
    this.auditedChanged.fire();
  }

  clearAudited(): void {
    this.auditedPaths.clear();
    this.auditedChanged.fire();
  }

  follow(store: Store): void {
    if (!this.followed.has(store.path)) this.check(store).catch(this.notifier.logFault);
  }

  /** For when something outside the stores changed, such as an instruction file. */
  recheckAll(): void {
    const current = new Map([...this.library.openStores, ...this.library.discovery.stores].map((store) => [store.path, store]));
    for (const path of [...this.followed.keys()]) {
      const store = current.get(path);
      if (store) this.recheck(store);
      else for (const map of [this.followed, this.checks, this.findings]) map.delete(path);
    }
  }

  /** Checks each of the checked stores again that `isOutdated` picks. */
  async recheckStores(isOutdated: (snapshot: StoreSnapshot) => Steps<boolean>): Promise<void> {
    for (const { snapshot } of [...this.findings.values()]) if (await runInSlices(isOutdated(snapshot))) this.recheckAt(snapshot.store.path);
  }

  /** A finding in another store may point at text that this one no longer has. */
  private recheckDependents({ store, files }: StoreSnapshot): void {
    const current = new Set(files.map(({ document }) => document));
    const isOutdated = ({ related }: Problem): boolean => related?.some(({ file }) => file.store?.path === store.path && !current.has(file.document)) === true;
    for (const [path, { acrossFiles }] of [...this.findings]) {
      if (path !== store.path && [...acrossFiles.values()].some((problems) => problems.some(isOutdated))) this.recheckAt(path);
    }
  }

  private recheckAt(path: string): void {
    const store = this.followed.get(path);
    if (store) this.recheck(store);
  }

  private recheck(store: Store): void {
    if (!this.followed.has(store.path)) return;
    this.followed.set(store.path, store);
    this.checks.delete(store.path);
    this.delays.afterPause(store.path, TYPING_PAUSE_MS, () => this.check(store).catch(this.notifier.logFault));
  }

  /** Stores are compared with each other, which would start over for each one that was read later. */
  private async readWithOthers(store: Store): Promise<StoreSnapshot> {
    const reading = this.library.read(store);
    await Promise.allSettled([reading, ...[...this.followed.values()].map((other) => this.library.read(other))]);
    return reading;
  }

  private *findProblems(snapshot: StoreSnapshot): Steps<StoreFindings> {
    const inFile = new Map<string, readonly Problem[]>();
    const linter = this.linterFor(this.settings.config);
    const secrets = yield* labelledValuesInSteps(snapshot);
    for (const file of snapshot.files) {
      inFile.set(file.path, this.shown(yield* linter.checkFileInSteps(file), secrets));
      yield;
    }
    const found = yield* linter.checkAcrossFiles(snapshot, this.snapshotsWith(snapshot));
    const overruling = byPath(found.filter(canOverrule));
    for (const [path, problems] of overruling) inFile.set(path, withoutOverruled(inFile.get(path) ?? [], problems));
    return { snapshot, inFile, acrossFiles: byPath(this.shown(found, secrets)), overruling, secrets };
  }

  private shown(problems: readonly Problem[], secrets: readonly string[]): readonly Problem[] {
    return withSecretsHidden(this.withoutDismissed(problems), secrets);
  }

  /** Rules memoize their indexes on this array, so it stays the same one until a store changes. */
  private snapshotsWith(snapshot: StoreSnapshot): readonly StoreSnapshot[] {
    const loaded = this.library.loadedSnapshots;
    const snapshots = loaded.includes(snapshot) ? loaded : [snapshot, ...loaded.filter(({ store }) => store.path !== snapshot.store.path)];
    if (snapshots.length !== this.checkedTogether.length || snapshots.some((one, index) => one !== this.checkedTogether[index])) this.checkedTogether = snapshots;
    return this.checkedTogether;
  }

  dispose(): void {
    vscode.Disposable.from(this.delays, ...this.listeners).dispose();
  }
}
