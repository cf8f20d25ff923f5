import * as vscode from 'vscode';
import { allAgents } from '../../core/agents';
import type { AgentContext } from '../../core/agents/agent';
import type { Host } from '../../core/host';
import type { Problem } from '../../core/lint';
import { isSamePath, landingPath } from '../../core/paths';
import { instructionFolderOf } from '../../core/store/instructionFiles';
import type { Notifier } from '../notifier';
import { Delays } from '../pacing';
import { createLinter, type Auditor } from './auditor';
import { openDocuments, openFolders, withUnsavedText } from './buffers';
import type { Settings } from './settings';

const TYPING_PAUSE_MS = 250;

/** What the agents load in the open folders, and what is wrong with the instruction files there. */
export class Projects implements vscode.Disposable {
  private loaded: readonly AgentContext[] | undefined;
  private found: readonly Problem[] | undefined;
  private readonly delays = new Delays();
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  constructor(private readonly host: Host, private readonly settings: Settings, private readonly auditor: Auditor, private readonly notifier: Notifier) {}

  /** From the disk, because that is what the agents read. */
  get contexts(): readonly AgentContext[] {
    return (this.loaded ??= openFolders().flatMap((folder) => allAgents.map((agent) => agent.loadContext(this.host, folder))));
  }

  /** With unsaved text. An open instruction file that no open folder accounts for is judged from its own folder. */
  get problems(): readonly Problem[] {
    if (this.found) return this.found;
    const linter = createLinter(withUnsavedText(this.host), this.settings.config, this.notifier);
    const elsewhere = openDocuments().flatMap(({ uri: { fsPath } }) => {
      const folder = instructionFolderOf(this.host, fsPath);
      if (folder === undefined || this.isAccountedFor(fsPath)) return [];
      return linter.checkProject(folder).filter(({ path }) => this.isSameFile(path, fsPath));
    });
    const problems = [...openFolders().flatMap((folder) => linter.checkProject(folder)), ...elsewhere];
    const distinct = new Map(problems.map((problem) => [`${problem.path}\n${problem.rule}\n${problem.span.start}`, problem]));
    return (this.found = this.auditor.withoutDismissed([...distinct.values()]));
  }

  problemsIn(path: string): Problem[] {
    return this.problems.filter((problem) => this.isSameFile(problem.path, path));
  }

  isInstructionFile({ scheme, fsPath }: vscode.Uri): boolean {
    return scheme === 'file' && (instructionFolderOf(this.host, fsPath) !== undefined || this.isAccountedFor(fsPath));
  }

  /** Takes note of typing in an instruction file. */
  edited(): void {
    this.found = undefined;
    this.delays.afterPause('changed', TYPING_PAUSE_MS, () => this.changed.fire());
  }

  /** Takes note of a change on disk. */
  reload(): void {
    this.loaded = undefined;
    this.edited();
  }

  private isAccountedFor(path: string): boolean {
    const name = this.host.path.basename(path);
    return this.contexts.some(({ files, onDemand, skipped }) => [...files, ...onDemand, ...skipped].some((file) =>
      !('role' in file ? file.role === 'memory' : file.isMemory) && this.host.path.basename(file.path) === name && this.isSameFile(file.path, path)));
  }

  private isSameFile(one: string, other: string): boolean {
    return isSamePath(this.host, landingPath(this.host, one), landingPath(this.host, other));
  }

  dispose(): void {
    this.delays.dispose();
  }
}
