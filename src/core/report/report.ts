import type { Budget } from '../agents/agent';
import type { Config } from '../config';
import type { Dismissals } from '../dismissals';
import type { Plan } from '../edits/plan';
import type { Host } from '../host';
import type { Problem } from '../lint';
import type { LineClass } from '../prose/classify';
import type { Store, StoreSnapshot } from '../store/store';
import type { StoreNamer } from './storeNames';

/** What a report is made from. */
export interface ReportSource {
  readonly host: Host;
  readonly config: Config;
  readonly dismissals: Dismissals;
  readonly snapshots: readonly StoreSnapshot[];
  /** The findings in those stores and in `folders`, less the dismissed ones. */
  readonly problems: readonly Problem[];
  /** The open folders, where they are part of the report. Each store's own project always is. */
  readonly folders: readonly string[];
}

export interface Place {
  readonly path: string;
  readonly line?: number | undefined;
}

/** Words that lead to a place. */
export interface Pointer {
  readonly label: string;
  readonly place: Place;
}

export interface StartFile extends Pointer {
  /** What the model receives. It is only counted, and never shown. */
  readonly text: string;
  readonly isMemory: boolean;
  /** How much of it loads, when that is not all. */
  readonly extent: string | undefined;
}

export interface AgentStart {
  readonly agent: string;
  readonly files: readonly StartFile[];
}

/** What the agents load when they start in one folder, or what a store that no project loads gives its own reader. */
export interface ProjectStart {
  readonly name: string;
  readonly folder: string;
  readonly isOpen: boolean;
  readonly agents: readonly AgentStart[];
}

/** A store's index or summary against its limits. */
export interface IndexUse {
  readonly store: Store;
  /** Whose store it is, and what is amiss with its project. */
  readonly remarks: readonly string[];
  readonly place: Place;
  readonly budget: Budget;
  readonly isNearLimit: boolean;
  readonly cut: { readonly loss: Pointer; readonly lines: readonly Pointer[]; readonly lineCount: number } | undefined;
}

export interface NoteExtent extends Pointer {
  readonly store: Store;
  readonly bytes: number;
  readonly ageMs: number;
}

export type ClassCounts = Readonly<Record<Exclude<LineClass, 'none'>, number>>;

/** A file that the person should look at, with the most pressing of its reasons. */
export interface Recheck extends Pointer {
  readonly store: Store | undefined;
  readonly reason: 'secret' | 'contradiction' | 'store' | 'unreadable' | 'stale' | 'status' | 'path';
  readonly detail: string;
  readonly otherReasons: number;
  readonly ageMs: number | undefined;
}

/** Texts as they are, and as a plan would leave them. */
export interface Rewrite {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

export type ActionKind = 'redact' | 'uncut' | 'merge' | 'import' | 'reindex' | 'repeats' | 'compress';

/** Something to do, which has been planned to see what it would change. */
export interface Action {
  readonly kind: ActionKind;
  readonly title: string;
  readonly reason: string;
  /** The command that previews it, or for `check`, that lists the findings behind it. */
  readonly command: { readonly name: string; readonly line: string };
  readonly plan: (host: Host) => Plan;
  readonly fileCount: number;
  readonly atStart: Rewrite;
  readonly onDemand: Rewrite;
}

export interface Report {
  readonly timeMs: number;
  readonly stores: readonly Store[];
  readonly nameOf: StoreNamer;
  readonly projects: readonly ProjectStart[];
  readonly indexes: readonly IndexUse[];
  readonly notes: readonly NoteExtent[];
  readonly classes: readonly { readonly store: Store; readonly lines: ClassCounts }[];
  readonly rechecks: readonly Recheck[];
  readonly actions: readonly Action[];
}

export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}
