import { memoize } from '../../memoize';
import type { Steps } from '../../steps';
import { isGenerated, type SourceFile, type StoreSnapshot } from '../../store/store';
import type { Sketch } from './sketch';
import { SketchTable } from './sketchTable';
import { sayTheSame, statementsOf, type Statement } from './statements';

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
  readonly sketch: Sketch;
  /** Shared by all that say the same, once there are two. */
  fellows: Entry[] | undefined;
}

/** Later statements are compared with a group's first few wordings only, so that its meaning cannot drift. */
const MAX_WORDINGS = 4;
const STATEMENTS_PER_STEP = 40;

/** A description is meant to echo its note, and a sentence is bound to resemble its own paragraph. */
function isEcho(one: Occurrence, other: Occurrence): boolean {
  return one.file === other.file && (one.statement.kind !== 'paragraph' || other.statement.kind !== 'paragraph');
}

function join(table: SketchTable<Entry>, entry: Entry, clusters: Entry[][]): void {
  const candidates = table.candidatesFor(entry.sketch);
  const match = candidates.find((other) => !isEcho(entry, other) && sayTheSame(other.statement, entry.statement));
  if (match && !match.fellows) clusters.push(match.fellows = [match]);
  entry.fellows = match?.fellows;
  entry.fellows?.push(entry);
  if (!match || (match.statement.text !== entry.statement.text && (entry.fellows?.length ?? 0) <= MAX_WORDINGS)) table.add(entry);
}

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (lists.get(key)?.push(item) === undefined) lists.set(key, [item]);
}

function* findRepeats(snapshots: readonly StoreSnapshot[]): Steps<Repeats> {
  const entries: Entry[] = [];
  for (const snapshot of snapshots) {
    for (const file of snapshot.files) {
      if (isGenerated(file.role)) continue;
      for (const statement of statementsOf(file.document)) entries.push({ snapshot, file, statement, sketch: statement.sketch, fellows: undefined });
      yield;
    }
  }
  const table = new SketchTable<Entry>(entries.length);
  const clusters: Entry[][] = [];
  for (let order = 0; order < entries.length; order++) {
    join(table, entries[order] as Entry, clusters);
    if (order % STATEMENTS_PER_STEP === 0) yield;
  }
  const repeats = new Map<SourceFile, { statement: Statement; group: Group }[]>();
  for (const cluster of clusters) {
    const group = new Map<StoreSnapshot, Occurrence[]>();
    for (const entry of cluster) {
      append(group, entry.snapshot, entry);
      append(repeats, entry.file, { statement: entry.statement, group });
    }
    yield;
  }
  return repeats;
}

const resultFor = memoize<readonly StoreSnapshot[], { repeats?: Repeats }>(() => ({}));

/** One pass over all the audited stores serves each of them. */
export function* repeatsIn(audited: readonly StoreSnapshot[]): Steps<Repeats> {
  return (resultFor(audited).repeats ??= yield* findRepeats(audited));
}
