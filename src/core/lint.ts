import * as l10n from '@vscode/l10n';
import { allAgents } from './agents';
import type { SettingsProblem } from './agents/agent';
import { isAtLeast, type RuleId, type Severity } from './rules/catalog';
import type { DocumentFact, Finding, Report, Rule, RuleContext, StoreContext } from './rules/rule';
import { redactSecrets } from './secrets/findSecrets';
import { secretValuesOf } from './secrets/inDocument';
import { runSteps, type Steps } from './steps';
import { instructionsFor, readInstructions } from './store/loadedInstructions';
import { isGenerated, type FileRole, type SourceFile, type StoreSnapshot } from './store/store';
import { joinSentences } from './text/joinSentences';

/** A finding with its rule, its severity and its place. `file` is undefined for a folder or a file that could not be read. */
export interface Problem extends Finding {
  readonly rule: RuleId;
  readonly severity: Severity;
  readonly path: string;
  readonly file: SourceFile | undefined;
}

export interface LintSetup extends RuleContext {
  readonly rules: readonly Rule[];
  /** A fix holds on to all that its rule worked out, which a caller that only reports can spare. */
  readonly dropsFixes?: boolean;
  /** Told of a rule that threw. The other rules still run. */
  onRuleFault(rule: RuleId, path: string, error: unknown): void;
  onSettingsProblem?(problem: SettingsProblem): void;
}

/** People cannot edit generated files, so only secrets and load limits are more than a hint there. */
const LOUD_IN_GENERATED_FILES: readonly RuleId[] = ['secret', 'not-loaded', 'near-limit', 'unreadable'];

/** Pasted data can hold a million findings. The editor shows no more than this in a file either. */
export const MAX_FINDINGS_OF_A_RULE = 1000;

export function compareProblems(one: Problem, other: Problem): number {
  if (one.path !== other.path) return one.path < other.path ? -1 : 1;
  return one.span.start - other.span.start || (one.rule < other.rule ? -1 : Number(one.rule > other.rule));
}

function workOut(factOf: DocumentFact, { document }: SourceFile): void {
  try {
    factOf(document);
  } catch {
    // A rule that needs the fact meets the same fault, and is named for it.
  }
}

/** Runs the rules under one configuration, and remembers each file's findings for as long as the file lives. */
export class Linter {
  private readonly rules: readonly Rule[];
  private readonly needs: readonly DocumentFact[];
  private readonly rulesByRole = new Map<FileRole, readonly Rule[]>();
  private readonly foundInFile = new WeakMap<SourceFile, readonly Problem[]>();
  private lastMessage = { written: '', safe: '' };

  constructor(private readonly setup: LintSetup) {
    this.rules = setup.rules.filter(({ id }) => setup.config[`rules.${id}`] !== 'off');
    this.needs = [...new Set(this.rules.flatMap(({ needs }) => needs ?? []))];
  }

  /** Nothing is worked out ahead here, since after a keystroke the rules read only the lines near it. */
  checkFile(file: SourceFile): readonly Problem[] {
    return this.foundInFile.get(file) ?? runSteps(this.runRules(file));
  }

  *checkFileInSteps(file: SourceFile): Steps<readonly Problem[]> {
    const known = this.foundInFile.get(file);
    if (known) return known;
    for (const factOf of this.needs) {
      yield;
      workOut(factOf, file);
    }
    return yield* this.runRules(file);
  }

  /**
   * Checks several files, and lets the rules that compare files take what they need of them. Each rule reads them all before the
   * next one starts, while its code and tables are in the processor's cache.
   */
  checkFiles(files: readonly SourceFile[]): void {
    const unchecked = files.filter((file) => !this.foundInFile.has(file)).map((file) => ({ file, problems: [] as Problem[] }));
    for (const factOf of this.needs) for (const { file } of unchecked) workOut(factOf, file);
    for (const rule of this.rules) {
      for (const { file, problems } of unchecked) if (rule.roles?.includes(file.role)) this.runRule(rule, file, problems);
    }
    for (const { file, problems } of unchecked) this.foundInFile.set(file, problems);
    for (const rule of this.rules.filter(({ prepare }) => prepare)) {
      for (const file of files) {
        try {
          rule.prepare?.(file);
        } catch (error) {
          this.setup.onRuleFault(rule.id, file.path, error);
        }
      }
    }
  }

  /** The findings that need more than one file. */
  *checkAcrossFiles(snapshot: StoreSnapshot, audited: readonly StoreSnapshot[]): Steps<Problem[]> {
    const { host, config } = this.setup;
    const context: StoreContext = { host, config, snapshot, audited, instructionsAt: instructionsFor(host, snapshot.store) };
    const problems: Problem[] = [];
    for (const rule of this.rules) {
      if (!rule.checkStore) continue;
      yield;
      try {
        yield* rule.checkStore(context, this.reporter(rule, problems));
      } catch (error) {
        this.setup.onRuleFault(rule.id, snapshot.store.path, error);
      }
    }
    return problems;
  }

  *checkStore(snapshot: StoreSnapshot, audited: readonly StoreSnapshot[] = [snapshot]): Steps<Problem[]> {
    const perFile: (readonly Problem[])[] = [];
    for (const file of snapshot.files) {
      perFile.push(this.checkFile(file));
      yield;
    }
    return perFile.flat().concat(yield* this.checkAcrossFiles(snapshot, audited));
  }

  /** The findings in the instruction files of a project folder. */
  checkProject(folder: string): Problem[] {
    const { host, config } = this.setup;
    const contexts = allAgents.map((agent) => agent.loadContext(host, folder));
    for (const problem of contexts.flatMap(({ problems }) => problems)) this.setup.onSettingsProblem?.(problem);
    const paths = contexts.flatMap(({ files, onDemand, skipped }) => [
      ...[...files, ...onDemand].filter(({ role }) => role === 'instructions'),
      ...skipped.filter(({ isMemory }) => !isMemory),
    ]);
    const files = readInstructions(host, paths.map(({ path }) => path));
    const problems = files.flatMap((file) => this.checkFile(file));
    for (const rule of this.rules) {
      try {
        rule.checkProject?.({ host, config, folder, contexts, files }, this.reporter(rule, problems));
      } catch (error) {
        this.setup.onRuleFault(rule.id, folder, error);
      }
    }
    return problems;
  }

  private *runRules(file: SourceFile): Steps<readonly Problem[]> {
    const problems: Problem[] = [];
    for (const rule of this.rulesFor(file.role)) {
      yield;
      this.runRule(rule, file, problems);
    }
    this.foundInFile.set(file, problems);
    return problems;
  }

  private runRule(rule: Rule, file: SourceFile, problems: Problem[]): void {
    try {
      const findings = rule.checkFile?.(file, this.setup);
      if (!findings?.length) return;
      const report = this.reporter(rule, problems);
      for (const finding of findings) report(file, finding);
    } catch (error) {
      this.setup.onRuleFault(rule.id, file.path, error);
    }
  }

  private rulesFor(role: FileRole): readonly Rule[] {
    const rules = this.rulesByRole.get(role) ?? this.rules.filter(({ roles }) => roles?.includes(role));
    this.rulesByRole.set(role, rules);
    return rules;
  }

  /** A message may quote a note's words, so it is guarded here as well as in its rule. Most are the same as the one before. */
  private withoutSecrets(message: string, known: readonly string[]): string {
    if (known.length > 0) return redactSecrets(message, known);
    if (message !== this.lastMessage.written) this.lastMessage = { written: message, safe: redactSecrets(message) };
    return this.lastMessage.safe;
  }

  private reporter({ id }: Rule, problems: Problem[]): Report {
    const configured = this.setup.config[`rules.${id}`] as Severity;
    const counts = new Map<SourceFile | string, number>();
    return (place, { span, message, atMost, related, fixes }) => {
      const count = (counts.get(place) ?? 0) + 1;
      if (count > MAX_FINDINGS_OF_A_RULE) return;
      counts.set(place, count);
      const file = typeof place === 'string' ? undefined : place;
      const path = typeof place === 'string' ? place : place.path;
      const ceiling = file && isGenerated(file.role) && !LOUD_IN_GENERATED_FILES.includes(id) ? 'hint' : atMost ?? configured;
      const severity = isAtLeast(configured, ceiling) ? ceiling : configured;
      const safe = this.withoutSecrets(message, file ? secretValuesOf(file.document) : []);
      const shown = count < MAX_FINDINGS_OF_A_RULE ? safe : joinSentences(safe, l10n.t('After {0} findings of this rule, no more are listed for this file.', count));
      problems.push({ span, message: shown, atMost, related, fixes: this.setup.dropsFixes ? undefined : fixes, rule: id, severity, path, file });
    };
  }
}
