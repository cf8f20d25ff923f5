/** One file, whole, before and after. Undefined means that the file does not exist. */
export interface FileChange {
  readonly path: string;
  /** The writer refuses the plan unless the file still holds exactly this. */
  readonly before: Uint8Array | undefined;
  readonly after: Uint8Array | undefined;
  /** The time the file is to carry, so that a clean-up does not make an old note look fresh. */
  readonly modifiedMs?: number;
  /** The permissions the file is to carry, so that a copy is as private as its source. Without them, a file keeps its own. */
  readonly mode?: number;
  /** Other changed files without which this change would lose text or break a link. */
  readonly needs?: readonly string[];
}

/** A change to files that is previewed, applied and undone as one. */
export interface Plan {
  readonly title: string;
  /** In writing order: destinations come first, so that an interruption doubles a line and never loses it. */
  readonly changes: readonly FileChange[];
  /** What the person should know of the result. */
  readonly notices: readonly string[];
  /** What the person must be told before anything is written. */
  readonly cautions: readonly string[];
  /** Folders of the stores to back up first. Every bulk or deleting change names its stores. */
  readonly backUp: readonly string[];
  /** The permissions of folders, should they have to be made. */
  readonly folderModes?: ReadonlyMap<string, number | undefined>;
  /** Where each file's text goes on under another name, so that its dismissed findings can follow. */
  readonly moves?: ReadonlyMap<string, string>;
}

/** The plan for the accepted files alone, less any change that needs a file which was left out. */
export function acceptFiles(plan: Plan, accepted: ReadonlySet<string>): Plan {
  const planned = new Set(plan.changes.map(({ path }) => path));
  const changes = plan.changes.filter(({ path, needs = [] }) =>
    accepted.has(path) && needs.every((needed) => accepted.has(needed) || !planned.has(needed)));
  const remaining = new Set(changes.map(({ path }) => path));
  return remaining.size < accepted.size ? acceptFiles(plan, remaining) : { ...plan, changes };
}

export function isSameContent(one: Uint8Array | undefined, other: Uint8Array | undefined): boolean {
  return one && other ? one.length === other.length && one.every((byte, index) => byte === other[index]) : one === other;
}
