import type { Document } from '../document/document';
import type { Host } from '../host';
import type { Steps } from '../steps';
import type { AgentId, FileRole, SourceFile, Store } from '../store/store';
import type { Span } from '../text/span';

export interface Usage {
  readonly used: number;
  readonly max: number;
}

/** How much of a store's start file the agent loads. */
export interface Budget {
  /** Counted as the agent counts. Undefined where there is no line limit. */
  readonly lines: Usage | undefined;
  readonly size: Usage & { readonly unit: 'units' | 'bytes' };
  /** The part that never reaches the model, from its first to its last visible character, and the limit that cut it. */
  readonly cut: (Span & { readonly limit: 'lines' | 'size' | 'file-size' }) | undefined;
  /** Where text that still loads passes the size limit as the agent's documentation states it. */
  readonly documentedLimitOffset: number | undefined;
  readonly loadedText: string;
  /** It loads as an instruction file, to which the limits do not apply. */
  readonly isImported?: boolean;
}

export interface BudgetOptions {
  /** Hold an index to the documented 25,000 bytes, instead of the measured 25,000 UTF-16 units. */
  readonly hardByteLimit: boolean;
}

/** A file that reaches the model at the start of a session. */
export interface LoadedFile {
  readonly path: string;
  readonly role: 'instructions' | 'memory';
  /** What the model receives of it. */
  readonly text: string;
  readonly truncated: boolean;
  /** The last line that is not blank and arrives, numbered as in the file. */
  readonly lastLoadedLine: number;
  /** Half-open ranges of the file as stored, for an agent that cuts by bytes. */
  readonly loadedBytes?: readonly (readonly [number, number])[];
  /** The part of the file's text that a limit drops. */
  readonly cut?: Span;
  readonly importedBy?: string;
}

/** A file that the agent reads only when the work calls for it. */
export interface OnDemandFile {
  readonly path: string;
  readonly role: 'instructions' | 'memory';
  /** When it is read, as a short phrase. */
  readonly reason: string;
}

export type SkipCause =
  | 'hidden' | 'excluded' | 'empty' | 'unreadable' | 'not-read' | 'turned-off' | 'untrusted' | 'over-budget'
  | 'import-missing' | 'import-too-deep' | 'import-unapproved' | 'import-unsupported';

/** A file that one might expect to load, and that does not. */
export interface SkippedFile {
  readonly path: string;
  readonly cause: SkipCause;
  /** One or two sentences for the person. */
  readonly reason: string;
  /** The file that hides or imports it. */
  readonly by?: string;
  /** The `@import` in the text of `by`. */
  readonly span?: Span;
  /** It lies in a store, and is no instruction file. */
  readonly isMemory?: boolean;
}

export interface SettingValue {
  readonly key: string;
  readonly value: string;
  /** A file's path, or words such as "default". */
  readonly source: string;
}

/** A settings file that is broken or cannot be read. The message names it. */
export interface SettingsProblem {
  readonly path: string;
  readonly message: string;
}

/** What an agent loads when it starts in one folder. */
export interface AgentContext {
  readonly agent: AgentId;
  readonly folder: string;
  /** Undefined when memory is off. */
  readonly memoryDir: string | undefined;
  /** A short phrase that names the setting which turned memory on or off, and where it is set. */
  readonly memoryDecidedBy: string;
  /** In load order, the memory last. */
  readonly files: readonly LoadedFile[];
  readonly onDemand: readonly OnDemandFile[];
  readonly skipped: readonly SkippedFile[];
  readonly settings: readonly SettingValue[];
  readonly problems: readonly SettingsProblem[];
}

export interface Discovery {
  readonly stores: readonly Store[];
  /** The folders in which stores were sought, whether or not they exist. A new store appears at or below one of them. */
  readonly searched: readonly string[];
  readonly problems: readonly SettingsProblem[];
}

/** All that differs between agents. Rules and planners use these answers, and never test an agent's name. */
export interface Agent {
  readonly id: AgentId;
  readonly name: string;
  /** The release on which the behaviour was measured. */
  readonly measuredVersion: string;
  /** The agent rebuilds its memory from data of its own, so nothing may edit its stores. */
  readonly isMemoryGenerated: boolean;
  /** An `@path` in an instruction file loads that file too. */
  readonly followsImports: boolean;
  /** `openFolders` are the workspace's folders or the working directory. */
  findStores(host: Host, openFolders: readonly string[]): Steps<Discovery>;
  /** Describes a folder outside the searched places as this agent's store, if its name or contents say that it is one. */
  recognizeStore(host: Host, folder: string): Store | undefined;
  /** Undefined for plumbing. The path is relative to the store, with forward slashes. */
  roleOf(relativePath: string): FileRole | undefined;
  /** Where one store serves every project: the folders that the text at `offset` is about, whether or not they still exist. */
  projectFoldersAt?(host: Host, file: SourceFile, offset: number): readonly string[];
  /** The files other than Markdown that belong to a memory file, such as a skill's scripts. */
  attachmentsOf?(host: Host, file: SourceFile): readonly string[];
  /** The file in a store that loads when a session starts. */
  readonly startFileName: string;
  budgetOf(store: Store, startFile: Document, options?: BudgetOptions): Budget;
  /** For an agent that drops a start file which is not UTF-8: a sentence that says so, if it drops this one. */
  whyMisencodedIsDropped?(host: Host, path: string): string | undefined;
  loadContext(host: Host, folder: string): AgentContext;
  /** The instruction file in this folder that the agent already reads, else the one it would usually read. */
  projectFile(host: Host, folder: string): string;
  /** The instruction file that the agent reads in every project. */
  userFile(host: Host): string;
  /** The settings files that hold in every project, whether or not they exist. */
  settingsFiles(host: Host): readonly string[];
  /** The settings files in a project that can move its store or turn it off. */
  storeSettingsFiles?(host: Host, folder: string): readonly string[];
}
