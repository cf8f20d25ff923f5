import * as vscode from 'vscode';
import type { Problem } from '../../core/lint';
import { memoize } from '../../core/memoize';
import type { RuleId, Severity } from '../../core/rules/catalog';
import type { RelatedPlace } from '../../core/rules/rule';
import { redactSecrets } from '../../core/secrets/findSecrets';
import type { Steps } from '../../core/steps';
import type { SourceFile } from '../../core/store/store';
import type { Lens } from '../lens';
import { openDocuments } from '../model/buffers';
import { Delays, runInSlices } from '../pacing';
import { rangeOf } from '../ranges';

const KEYSTROKE_MS = 25;
const SEVERITIES: Readonly<Record<Severity, vscode.DiagnosticSeverity>> = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
  hint: vscode.DiagnosticSeverity.Hint,
};

export function problemRange({ file, span }: Problem): vscode.Range {
  return file ? rangeOf(file.document, span) : new vscode.Range(0, 0, 0, 0);
}

/** An audit makes thousands of diagnostics, which share these parts. */
const codes = new Map<RuleId, vscode.Diagnostic['code']>();
const uriOf = memoize(({ path }: SourceFile) => vscode.Uri.file(path));
const relatedInformationOf = memoize(({ file, span, message }: RelatedPlace) =>
  new vscode.DiagnosticRelatedInformation(new vscode.Location(uriOf(file), rangeOf(file.document, span)), redactSecrets(message)));

function codeOf(rule: RuleId): vscode.Diagnostic['code'] {
  if (!codes.has(rule)) codes.set(rule, { value: rule, target: vscode.Uri.from({ scheme: 'command', path: 'memoryLens.openRuleDocs', query: JSON.stringify([rule]) }) });
  return codes.get(rule);
}

export function toDiagnostic(problem: Problem): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(problemRange(problem), problem.message, SEVERITIES[problem.severity]);
  diagnostic.source = 'Memory Lens';
  diagnostic.code = codeOf(problem.rule);
  diagnostic.relatedInformation = problem.related?.map(relatedInformationOf);
  return diagnostic;
}

/** A diagnostic collection that is told only of what changed. */
class Underlines implements vscode.Disposable {
  private readonly collection: vscode.DiagnosticCollection;
  private readonly shown = new Map<string, readonly Problem[]>();

  constructor(name: string) {
    this.collection = vscode.languages.createDiagnosticCollection(name);
  }

  get paths(): string[] {
    return [...this.shown.keys()];
  }

  show(path: string, problems: readonly Problem[]): void {
    const before = this.shown.get(path) ?? [];
    if (problems.length > 0) this.shown.set(path, problems);
    else this.shown.delete(path);
    if (before.length === problems.length && before.every((problem, index) => isSameProblem(problem, problems[index] as Problem))) return;
    this.collection.set(vscode.Uri.file(path), problems.length > 0 ? problems.map(toDiagnostic) : undefined);
  }

  dispose(): void {
    this.collection.dispose();
  }
}

function isSamePlace(one: Pick<Problem, 'file' | 'span' | 'message'>, other: typeof one | undefined): boolean {
  return other !== undefined && one.file?.path === other.file?.path && one.file?.document === other.file?.document
    && one.span.start === other.span.start && one.span.end === other.span.end && one.message === other.message;
}

function isSameProblem(one: Problem, other: Problem): boolean {
  return one === other || (isSamePlace(one, other) && one.severity === other.severity
    && one.related?.length === other.related?.length && (one.related ?? []).every((place, index) => isSamePlace(place, other.related?.[index])));
}

/**
 * Fills the Problems panel for open memory files, audited stores and instruction files. Findings that need other files
 * arrive after a pause, so they have their own collection, and the editor moves them along with the text meanwhile.
 */
export class Diagnostics implements vscode.Disposable {
  private readonly inFile = new Underlines('memoryLens.file');
  private readonly acrossFiles = new Underlines('memoryLens.store');
  private readonly inProject = new Underlines('memoryLens.project');
  private readonly delays = new Delays();
  private readonly listeners: vscode.Disposable[];

  constructor(private readonly lens: Lens) {
    const { auditor, library, projects, settings } = lens;
    this.listeners = [
      vscode.workspace.onDidOpenTextDocument((document) => this.opened(document)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.edited(document)),
      vscode.workspace.onDidCloseTextDocument((document) => this.closed(document)),
      auditor.onDidCheck(() => this.publishStores()),
      auditor.onDidChangeAudited(() => this.publishStores()),
      projects.onDidChange(() => this.publishProjects()),
      library.onDidChangeStores(() => this.refresh()),
      settings.onDidChange(() => this.refresh()),
    ];
    this.refresh();
  }

  private refresh(): void {
    for (const document of openDocuments()) this.checkDocument(document);
    for (const store of this.lens.library.openStores) this.lens.auditor.follow(store);
    this.lens.projects.edited();
    this.publishStores();
  }

  private opened(document: vscode.TextDocument): void {
    if (this.lens.library.locate(document.uri) || this.lens.projects.isInstructionFile(document.uri)) this.refresh();
  }

  private edited(document: vscode.TextDocument): void {
    const { library, projects } = this.lens;
    const store = library.locate(document.uri)?.store;
    if (!store) return void (projects.isInstructionFile(document.uri) && projects.edited());
    this.delays.within(document.uri.fsPath, KEYSTROKE_MS, () => this.checkDocument(document));
    library.changed(store);
  }

  private closed(document: vscode.TextDocument): void {
    this.edited(document);
    if (this.lens.library.locate(document.uri)) this.publishStores();
  }

  private checkDocument(document: vscode.TextDocument): void {
    const file = document.isClosed ? undefined : this.lens.library.fileOf(document);
    if (file) this.inFile.show(document.uri.fsPath, this.lens.auditor.checkFile(file));
  }

  private publishStores(): void {
    this.delays.within('stores', 0, () => runInSlices(this.storeUpdates()).catch(this.lens.notifier.logFault));
  }

  private *storeUpdates(): Steps<void> {
    const { host, auditor, library } = this.lens;
    const storeOf = new Map(auditor.auditedFindings.flatMap(({ snapshot, inFile, acrossFiles }) => [...inFile.keys(), ...acrossFiles.keys()].map((path) => [path, snapshot.store])));
    const open = new Map(openDocuments().flatMap((document) => {
      const location = library.locate(document.uri);
      // The editor keeps the document of a deleted file for minutes after its tab is closed.
      return location && (document.isDirty || host.stat(location.path)) ? [[document.uri.fsPath, { document, location }]] : [];
    }));
    for (const path of new Set([...storeOf.keys(), ...open.keys(), ...this.inFile.paths, ...this.acrossFiles.paths])) {
      const opened = open.get(path);
      const store = opened?.location.store ?? storeOf.get(path);
      const findings = store && auditor.peek(store);
      if (opened) this.checkDocument(opened.document);
      else this.inFile.show(path, findings?.inFile.get(path) ?? []);
      this.acrossFiles.show(path, findings?.acrossFiles.get(opened?.location.path ?? path) ?? []);
      yield;
    }
  }

  private publishProjects(): void {
    const { problems } = this.lens.projects;
    for (const path of new Set([...this.inProject.paths, ...problems.map((problem) => problem.path)])) {
      this.inProject.show(path, problems.filter((problem) => problem.path === path));
    }
  }

  dispose(): void {
    vscode.Disposable.from(this.inFile, this.acrossFiles, this.inProject, this.delays, ...this.listeners).dispose();
  }
}
