import type { Document } from '../document/document';
import type { Unreadable } from '../text/textFile';

export type AgentId = 'claude' | 'codex';

/** `user` belongs to no project, as Codex's does. `folder` was named by the person, outside any known location. */
export type StoreKind = 'project' | 'subagent' | 'user' | 'folder';

/**
 * `index` and `note` are written by Claude Code, and people may edit them. `summary` to `extension` are Codex's generated
 * files. `instructions` is a CLAUDE.md, an AGENTS.md or their like, and lies in no store.
 */
export type FileRole = 'index' | 'note' | 'summary' | 'handbook' | 'raw' | 'rollout' | 'skill' | 'extension' | 'instructions';

/** How a store relates to a project folder. */
export type StoreProject =
  | { readonly state: 'known'; readonly folder: string }
  /** The folder is gone, or its drive is unplugged. */
  | { readonly state: 'missing'; readonly folder: string }
  /** The folder exists, but the agent now reads another store for it. */
  | { readonly state: 'superseded'; readonly folder: string; readonly activeStore: string }
  /** Several folders read and write this one store. */
  | { readonly state: 'shared'; readonly folders: readonly string[] }
  | { readonly state: 'unknown' }
  /** The store serves every project. */
  | { readonly state: 'none' };

/** A folder of memory files. */
export interface Store {
  readonly agent: AgentId;
  readonly kind: StoreKind;
  readonly path: string;
  /** The project folder's or the subagent's name. A slug only where the project is unknown. */
  readonly name: string;
  readonly project: StoreProject;
  /** A sentence on the setting that put the store here, where it is not the default place. */
  readonly chosenBy?: string;
  /** A phrase that names the setting which keeps the agent from reading this store. */
  readonly turnedOffBy?: string;
  /** The instruction file that imports the index, which then loads whole. It is not sought for a small index of a project that is not open. */
  readonly indexImportedBy?: string;
}

/** A file in a store, before it is read. */
export interface StoreEntry {
  readonly path: string;
  /** From the store's folder, with forward slashes. */
  readonly relativePath: string;
  readonly role: FileRole;
  readonly bytes: number;
  readonly modifiedMs: number;
}

/** A parsed file. An instruction file, or a note that was named by itself, has no store. */
export interface SourceFile extends StoreEntry {
  readonly store: Store | undefined;
  readonly document: Document;
}

export interface UnreadableEntry extends Unreadable {
  readonly path: string;
  /** Undefined for a folder. */
  readonly role: FileRole | undefined;
}

/** A store as it was read at one moment. Files that did not change keep their identity in the next snapshot. */
export interface StoreSnapshot {
  readonly store: Store;
  readonly files: readonly SourceFile[];
  /** The file that the agent loads at start: the index or the summary. */
  readonly startFile: SourceFile | undefined;
  readonly unreadable: readonly UnreadableEntry[];
}

/** The one folder that a store belongs to, whether or not it still exists. */
export function projectFolderOf({ project }: Store): string | undefined {
  return 'folder' in project ? project.folder : undefined;
}

/** The folders in which the agent reads a store, where those are known. */
export function readingFoldersOf({ project }: Store): readonly string[] {
  return project.state === 'known' ? [project.folder] : project.state === 'shared' ? project.folders : [];
}

export function isStartRole(role: FileRole | undefined): boolean {
  return role === 'index' || role === 'summary';
}

/** Codex rewrites these from its database, so nothing may edit them. */
export function isGenerated(role: FileRole): boolean {
  return role !== 'index' && role !== 'note' && role !== 'instructions';
}
