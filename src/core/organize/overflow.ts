import type { Budget } from '../agents/agent';
import type { Config } from '../config';
import { lineAt } from '../document/document';
import { isOpenStatus, noteFieldsOf } from '../store/note';
import type { SourceFile } from '../store/store';
import { textOf } from '../text/span';
import { byteLength } from '../text/textFile';
import { blocksOf, groupBy, isContent, removalEdits, type Block } from './blocks';
import { guardedBlocksOf } from './guardedBlocks';
import { comfortableExtent, hasHeadroom, indexBudget, type Extent } from './headroom';
import { addUnder, isFileTitle, layoutPartOf, sectionTitleOf } from './sections';
import { createSubIndex, type Group } from './subIndex';
import { noteOfBlock, topicNamer, typeOf, typeTitleOf } from './topics';
import { isSubIndex, type WorkingStore } from './workingStore';

/** A block of a crowded index, with what it costs there. */
interface Item extends Extent {
  readonly block: Block;
  readonly note: SourceFile | undefined;
  readonly section: string;
  readonly isGuarded: boolean;
  /** Content, other than a line that leads to a sub-index. */
  readonly isMovable: boolean;
}

interface Candidate {
  readonly title: string;
  readonly items: readonly Item[];
}

const MIN_GROUP_ITEMS = 5;
const MAX_GROUP_ITEMS = 100;
/** A section with more entries than this is no one topic. */
const MAX_UNSPLIT_ITEMS = 40;
const POINTER: Extent = { lines: 1, size: 200 };
const MAX_ROUNDS = 12;
/** Note types and parts of the layout that matter in every session, the most needed last. */
const LAST_TO_GO: readonly (string | undefined)[] = ['user', 'feedback', 'recheck', 'must'];

function itemsOf(working: WorkingStore, budget: Budget): Item[] {
  const { index } = working;
  const { document } = index;
  return blocksOf(document).map((block, order, all) => {
    const span = { start: block.start, end: all[order + 1]?.start ?? block.end };
    const note = noteOfBlock(working, index, block);
    const status = note && noteFieldsOf(note.document).status;
    return {
      block, note, section: sectionTitleOf(document, block),
      lines: lineAt(document, span.end - 1).number - block.first.number + 1,
      size: budget.size.unit === 'bytes' ? byteLength(textOf(document.text, span)) : span.end - span.start,
      isGuarded: guardedBlocksOf(document).has(block) || isOpenStatus(status) || status === 'rule' || layoutPartOf(block.heading) !== undefined,
      isMovable: isContent(document, block) && !(note && isSubIndex(note.document)) && layoutPartOf(block.heading) !== 'policyHeading',
    };
  });
}

function chunksOf({ title, items }: Candidate): Candidate[] {
  const count = Math.ceil(items.length / MAX_GROUP_ITEMS);
  const length = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, order) => ({ title, items: items.slice(order * length, (order + 1) * length) }));
}

/** A section's items as one group, or by type or topic where they are many. */
function splitSection(working: WorkingStore, items: readonly Item[]): Candidate[] {
  const { wording } = working;
  const section = items[0]?.section ?? '';
  if (section !== '' && (items.length <= MAX_UNSPLIT_ITEMS || layoutPartOf(items[0]?.block.heading))) return [{ title: section, items }];
  const topicOf = items.length > 2 * MAX_GROUP_ITEMS ? topicNamer(wording, items.map(({ note }) => note)) : (note?: SourceFile) => typeTitleOf(wording, note);
  const topics = [...groupBy(items, ({ note }) => topicOf(note))];
  return topics.map(([title, members]) => ({ title: topics.length === 1 && section !== '' ? section : title, items: members }));
}

/** Groups within sections, in the order in which they should leave the index: the largest first. */
function groupsOf(working: WorkingStore, items: readonly Item[]): Candidate[] {
  const reluctance = ({ items: [first] }: Candidate): number => LAST_TO_GO.indexOf(layoutPartOf(first?.block.heading) ?? typeOf(first?.note));
  return [...groupBy(items, ({ block }) => block.heading).values()].flatMap((own) => splitSection(working, own))
    .filter((group) => group.items.length >= MIN_GROUP_ITEMS || total(group.items).size >= MIN_GROUP_ITEMS * POINTER.size)
    .sort((one, other) => reluctance(one) - reluctance(other) || other.items.length - one.items.length).flatMap(chunksOf);
}

function total(items: readonly Extent[]): Extent {
  return items.reduce((sum, { lines, size }) => ({ lines: sum.lines + lines, size: sum.size + size }), { lines: 0, size: 0 });
}

/** The first of `parts` whose savings add up to `excess`. */
function enough<Part>(parts: readonly Part[], excess: Extent, savingOf: (part: Part) => Extent): Part[] {
  let saved: Extent = { lines: 0, size: 0 };
  return parts.filter((part) => {
    const isNeeded = saved.lines < excess.lines || saved.size < excess.size;
    saved = total([saved, savingOf(part)]);
    return isNeeded;
  });
}

function groupOf({ title, items }: Candidate): Group {
  return { title, blocks: items.map(({ block }) => block), isGuarded: items.some(({ isGuarded }) => isGuarded) };
}

/** Moves groups out, each leaving a line where it began. Of guarded ones, only as many of the oldest entries as have to go. */
function moveGroups(working: WorkingStore, config: Config, items: readonly Item[], excess: Extent): void {
  const { index } = working;
  const groups = enough(groupsOf(working, items), excess, (group) => total([...group.items, { lines: -POINTER.lines, size: -POINTER.size }]));
  const needed = new Set(enough(groups.flatMap((group) => group.items), total([excess, ...groups.map(() => POINTER)]), (item) => item));
  const pointers = new Map<Block | undefined, string>();
  const moved = groups.flatMap((group) => {
    const chosen = groupOf({ ...group, items: group.items.filter((item, order) => !item.isGuarded || needed.has(item) || order < MIN_GROUP_ITEMS) });
    pointers.set(chosen.blocks[0], createSubIndex(working, config, index, chosen));
    return chosen.blocks;
  });
  const replacements = [...pointers].flatMap(([block, pointer]) => (block ? removalEdits(index.document, [block], pointer) : []));
  working.edit(index.path, [...replacements, ...removalEdits(index.document, moved.filter((block) => !pointers.has(block)))]);
}

/** Moves the last of `runs` out with their headings, for an index whose sections are too many and too small to gain by. */
function moveTail(working: WorkingStore, config: Config, runs: readonly (readonly Item[])[], excess: Extent): void {
  const { index, wording } = working;
  const pointers = Array.from({ length: 3 + Math.ceil(runs.flat().length / MAX_GROUP_ITEMS) }, () => POINTER);
  const items = enough(runs.toReversed(), total([excess, ...pointers]), total).toReversed().flat();
  if (total(items).lines <= MIN_GROUP_ITEMS && total(items).size <= 2 * POINTER.size) return;
  const lines = chunksOf({ title: wording.other, items }).map((chunk) => createSubIndex(working, config, index, groupOf(chunk)));
  working.edit(index.path, removalEdits(index.document, items.map(({ block }) => block)));
  working.edit(index.path, [addUnder(working.index.document, wording.other, lines.join(''))]);
}

/** Ways to make room, from the one that hides least to the one that always works. */
function remediesFor(working: WorkingStore, config: Config, budget: Budget, excess: Extent): (() => void)[] {
  const items = itemsOf(working, budget);
  const loose = items.filter(({ block }) => !layoutPartOf(block.heading) && !isFileTitle(working.index.document, block.first));
  const sections = [...groupBy(loose, ({ block }) => block.heading).values()];
  const quiet = sections.filter((own) => own[0]?.section !== '' && own.some(({ isMovable }) => isMovable) && !own.some(({ isGuarded }) => isGuarded));
  return [
    () => moveGroups(working, config, items.filter(({ isMovable, isGuarded }) => isMovable && !isGuarded), excess),
    () => moveTail(working, config, quiet, excess),
    () => moveGroups(working, config, items.filter(({ isMovable }) => isMovable), excess),
    () => moveTail(working, config, sections, excess),
  ];
}

/** Moves groups of entries to linked sub-indexes until the index loads whole with headroom. Rules and open state go last. */
export function makeRoom(working: WorkingStore, config: Config): void {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const budget = indexBudget(config, working.store, working.index.document);
    if (hasHeadroom(config, budget)) return;
    const target = comfortableExtent(config, budget);
    const excess = { lines: (budget.lines?.used ?? 0) - target.lines, size: budget.size.used - target.size };
    const { revision } = working;
    const hasHelped = remediesFor(working, config, budget, excess).some((remedy) => {
      remedy();
      return working.revision > revision;
    });
    if (!hasHelped) return;
  }
}
