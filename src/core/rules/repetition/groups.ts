import { memoizeSteps, type Steps } from '../../steps';
import { isGenerated, type SourceFile, type StoreSnapshot } from '../../store/store';
import { contains } from '../../text/span';
import { sayTheSame } from './sameStatement';
import type { Sketch } from './sketch';
import { SketchTable } from './sketchTable';
import { statementsOf, type Statement } from './statements';

/** A statement in its place. */
export interface Occurrence {
  readonly snapshot: StoreSnapshot;
  readonly file: SourceFile;
  readonly statement: Statement;
}

/** The places that say one thing, with each store's own kept together. */
export type Group = ReadonlyMap<StoreSnapshot, readonly Occurrence[]>;

/** For each file, its statements that are made elsewhere too. */
export type Repeats = ReadonlyMap<SourceFile, readonly { readonly statement: Statement; readonly group: Group }[]>;

interface Entry extends Occurrence {
  /** Shared by all that say the same, once there are two. */
  group: Map<StoreSnapshot, Occurrence[]> | undefined;
}

/** One way to find an entry: by its own words, or by their usual form. */
interface Handle {
  readonly entry: Entry;
  readonly statement: Statement;
  readonly sketch: Sketch;
}

/** Later statements are compared with a group's first few wordings only, so that its meaning cannot drift. */
const MAX_WORDINGS = 4;
const STATEMENTS_PER_STEP = 40;

/** A description is meant to echo its note, and a sentence is bound to resemble its own paragraph. */
function isEcho(one: Occurrence, other: Occurrence): boolean {
  return one.file === other.file && (one.statement.kind !== 'paragraph' || other.statement.kind !== 'paragraph');
}

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (lists.get(key)?.push(item) === undefined) lists.set(key, [item]);
}

function hasRoomForWording(group: Group): boolean {
  return group.size <= MAX_WORDINGS && [...group.values()].reduce((count, { length }) => count + length, 0) <= MAX_WORDINGS;
}

function join(table: SketchTable<Handle>, handle: Handle, repeats: Map<SourceFile, Entry[]>): void {
  const { entry, statement } = handle;
  if (entry.group) return hasRoomForWording(entry.group) ? table.add(handle) : undefined;
  // A part of a passage that is itself a copy would count that place twice.
  const isPart = statement.kind === 'rule' || statement.kind === 'reworded';
  if (isPart && repeats.get(entry.file)?.slice(-2).some((repeat) => contains(repeat.statement, statement))) return;
  const match = table.candidatesFor(handle.sketch).find((other) => other.entry !== entry && !isEcho(entry, other.entry) && sayTheSame(other.statement, statement));
  if (!match) return table.add(handle);
  const group = match.entry.group ?? new Map<StoreSnapshot, Occurrence[]>();
  for (const member of match.entry.group ? [entry] : [match.entry, entry]) {
    member.group = group;
    append(group, member.snapshot, member);
    append(repeats, member.file, member);
  }
  if (match.statement.text !== statement.text && hasRoomForWording(group)) table.add(handle);
}

function* findRepeats(snapshots: readonly StoreSnapshot[]): Steps<Repeats> {
  const written = (snapshot: StoreSnapshot): SourceFile[] => snapshot.files.filter(({ role }) => !isGenerated(role));
  let count = 0;
  for (const file of snapshots.flatMap(written)) {
    count += statementsOf(file.document).length;
    yield;
  }
  const table = new SketchTable<Handle>(count);
  const repeats = new Map<SourceFile, Entry[]>();
  for (const snapshot of snapshots) {
    for (const file of written(snapshot)) {
      let entry: Entry | undefined;
      for (const statement of statementsOf(file.document)) {
        if (statement.kind !== 'reworded' || !entry) entry = { snapshot, file, statement, group: undefined };
        if (statement.kind !== 'clause') join(table, { entry, statement, sketch: statement.sketch }, repeats);
        if (--count % STATEMENTS_PER_STEP === 0) yield;
      }
    }
  }
  // Only an entry with a group is listed.
  return repeats as Repeats;
}

/** One pass over all the audited stores serves each of them. */
export const repeatsIn = memoizeSteps(findRepeats);
