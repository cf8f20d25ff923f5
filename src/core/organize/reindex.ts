import * as l10n from '@vscode/l10n';
import type { Budget } from '../agents/agent';
import type { Config } from '../config';
import type { FileChange, Plan } from '../edits/plan';
import { insertAt } from '../edits/textEdit';
import type { Host } from '../host';
import type { Store } from '../store/store';
import { formatCount } from '../text/quantities';
import { dropDeadEntries, dropEmptySubIndexes } from './deadEntries';
import { dropDoubledEntries } from './doubledEntries';
import { guardedBlocksOf } from './guardedBlocks';
import { hasHeadroom, indexBudget } from './headroom';
import { layOut } from './layout';
import { shortenEntries } from './longEntries';
import { makeRoom } from './overflow';
import { moveProseToNotes } from './prose';
import { addUnindexedNotes } from './unindexedNotes';
import { isSubIndex, WorkingStore } from './workingStore';

export interface ReindexOptions {
  /** Arrange the index as MUST, RECHECK FIRST, topics and a supersession policy. */
  readonly layout?: boolean;
}

/** The index's extent, counted as the agent counts it. */
export interface IndexExtent {
  readonly lines: number;
  readonly size: number;
  readonly loadsWhole: boolean;
}

export type ReindexCounts = Record<'added' | 'mended' | 'dropped' | 'unlinked' | 'doubled' | 'shortened' | 'extracted' | 'subIndexes', number>;

/** A plan with the figures that its notices give in words. */
export interface ReindexPlan extends Plan {
  readonly before: IndexExtent;
  readonly after: IndexExtent;
  readonly counts: Readonly<ReindexCounts>;
}

const MAX_PASSES = 6;

/** One step can make work for an earlier one, so they repeat until none does. That is also why a second run changes nothing. */
function tidy(working: WorkingStore, config: Config, { layout = false }: ReindexOptions): ReindexCounts {
  const counts = { added: 0, mended: 0, dropped: 0, unlinked: 0, doubled: 0, shortened: 0, extracted: 0, subIndexes: 0 };
  for (let [pass, revision] = [0, -1]; pass < MAX_PASSES && revision !== working.revision; pass++) {
    revision = working.revision;
    const { mended, dropped, unlinked } = dropDeadEntries(working);
    counts.mended += mended;
    counts.dropped += dropped;
    counts.unlinked += unlinked;
    counts.doubled += dropDoubledEntries(working);
    counts.extracted += moveProseToNotes(working, config);
    counts.added += addUnindexedNotes(working);
    counts.shortened += shortenEntries(working, config);
    if (layout) layOut(working);
    dropEmptySubIndexes(working);
    makeRoom(working, config);
  }
  return counts;
}

/** Text flows from old sub-indexes to the index, and from there to new sub-indexes and notes. Each waits for those downstream. */
function inSafeOrder(working: WorkingStore, changes: readonly FileChange[]): FileChange[] {
  const rankOf = ({ path, before, after }: FileChange): number => {
    if (path === working.indexPath) return 2;
    if (after && !isSubIndex(working.open(path).document)) return 0;
    return before ? 3 : 1;
  };
  const ranked = changes.map((change) => ({ change, rank: rankOf(change) })).sort((one, other) => one.rank - other.rank);
  return ranked.map(({ change, rank }) => ({
    ...change, needs: rank === 0 ? [] : ranked.filter((other) => other.change !== change && other.rank <= rank).map((other) => other.change.path),
  }));
}

function extentOf({ lines, size, cut }: Budget): IndexExtent {
  return { lines: lines?.used ?? 0, size: size.used, loadsWhole: !cut };
}

function describeCounts(counts: ReindexCounts): string[] {
  const sentences: [number, string][] = [
    [counts.added, l10n.t('Notes added to the index: {0}.', counts.added)],
    [counts.mended, l10n.t('Links pointed at a note that had moved: {0}.', counts.mended)],
    [counts.dropped, l10n.t('Entries dropped because their note is gone: {0}.', counts.dropped)],
    [counts.unlinked, l10n.t('Dead links removed from lines whose words stay: {0}.', counts.unlinked)],
    [counts.doubled, l10n.t('Doubled entries dropped: {0}.', counts.doubled)],
    [counts.shortened, l10n.t('Long entries shortened, with their whole wording in their notes: {0}.', counts.shortened)],
    [counts.extracted, l10n.t('Notes made from prose in the index: {0}.', counts.extracted)],
    [counts.subIndexes, l10n.t('Sub-indexes made, which the agent opens on demand: {0}.', counts.subIndexes)],
  ];
  return sentences.filter(([count]) => count > 0).map(([, sentence]) => sentence);
}

function describeExtents(before: Budget, after: Budget): string {
  const figures = [before.lines?.used ?? 0, after.lines?.used ?? 0, formatCount(before.size.used), formatCount(after.size.used)];
  return after.size.unit === 'bytes'
    ? l10n.t('The index goes from {0} to {1} lines, and from {2} to {3} bytes.', ...figures)
    : l10n.t('The index goes from {0} to {1} lines, and from {2} to {3} characters.', ...figures);
}

/** Makes the index list every note once, in short lines, and load whole. No words are lost but those of plain dead entries. */
export function planReindex(host: Host, config: Config, store: Store, options: ReindexOptions = {}): ReindexPlan {
  const working = new WorkingStore(host, store);
  const before = indexBudget(config, store, working.index.document);
  if (!working.draft.bytes(working.indexPath)) working.edit(working.indexPath, [insertAt(0, `# ${working.wording.indexTitle}\n\n`)]);
  const tidied = tidy(working, config, options);
  const after = indexBudget(config, store, working.index.document);
  const subIndexes = working.snapshot.files.filter(({ path, document }) => isSubIndex(document) && !host.stat(path));
  const counts = { ...tidied, subIndexes: subIndexes.length };
  const hidden = subIndexes.reduce((sum, { document }) => sum + guardedBlocksOf(document).size, 0);

  const plan = working.draft.finish(l10n.t('Reindex {0}', store.name));
  const isChanged = plan.changes.length > 0;
  return {
    ...plan, counts, before: extentOf(before), after: extentOf(after),
    changes: inSafeOrder(working, plan.changes),
    backUp: isChanged ? [store.path] : [],
    notices: isChanged ? [...describeCounts(counts), describeExtents(before, after), ...before.cut && !after.cut ? [l10n.t('It now loads whole.')] : []] : [],
    cautions: [
      ...working.unreadableCautions(),
      ...hidden > 0 ? [l10n.t('Rules and open state that do not fit the index, and move to a sub-index: {0}. Promote the rules that must always load.', hidden)] : [],
      ...hasHeadroom(config, after) ? [] : [l10n.t('The index is still at or near its limit. Shorten what is left by hand.')],
    ],
  };
}
