import type { Document } from '../document/document';
import type { Line } from '../document/lines';
import type { ChangeOptions } from '../edits/draft';
import type { TextEdit } from '../edits/textEdit';
import { memoize } from '../memoize';
import { levelOf } from '../prose/labels';
import { openStateOf } from '../prose/openState';
import { qualifiersOf } from '../prose/qualifiers';
import { spanAt, textOf } from '../text/span';
import { blocksOf, groupBy, insertLines, joinBlocks, type Block } from './blocks';
import { entriesOf } from './entries';
import { oneLine } from './noteText';
import { headingPathsOf, insertAbove, isFileTitle, layoutPartOf, sectionHeadingsOf, titleOf } from './sections';
import type { WorkingStore } from './workingStore';

const ENDS_IN_COLON = /[:：]\*{0,2}$/;
/** A number is part of a step, but not of an entry. */
const BULLETS = /^[ \t]{0,40}(?:[-*+]\s|・|\d{1,9}[.)]\s(?=\[))/gm;

function keyOf(path: readonly Line[]): string {
  return path.map((heading) => titleOf(heading).toLowerCase()).join('\n');
}

function wordsOf(document: Document, block: Block): string {
  return oneLine(textOf(document.text, block).replace(BULLETS, '- '));
}

function isLeadIn(document: Document, block: Block): boolean {
  return block.first.kind === 'text' && ENDS_IN_COLON.test(wordsOf(document, block));
}

/** For each list item, the paragraph with a colon that introduces its list. */
const leadInsOf = memoize((document: Document): ReadonlyMap<Block, Block | undefined> => {
  let leadIn: Block | undefined;
  return new Map(blocksOf(document).map((block) => {
    if (block.first.kind === 'item') return [block, leadIn];
    if (block.first.kind === 'comment') return [block, undefined];
    leadIn = isLeadIn(document, block) ? block : undefined;
    return [block, undefined];
  }));
});

/** Two blocks with one name say the same. An entry is about its note, while "Status: not deployed" is about its heading. */
function namerFor(document: Document, pathOf = (block: Block) => headingPathsOf(document).get(block.heading) ?? []): (block: Block) => string {
  const [leadIns, entries] = [leadInsOf(document), new Set(entriesOf(document).filter(({ leads }) => leads).map(({ start }) => start))];
  return (block) => {
    const leadIn = leadIns.get(block);
    const context = entries.has(block.start)
      ? layoutPartOf(block.heading) ? [] : qualifiersOf(document, block.first.contentStart).map(({ text }) => text)
      : [keyOf(pathOf(block)), leadIn ? wordsOf(document, leadIn) : ''];
    return [...context, wordsOf(document, block)].join('\n');
  };
}

function missingBlocks(target: WorkingStore, old: Document): Block[] {
  const present = new Set(target.indexes.flatMap(({ document }) => [
    ...blocksOf(document).map(namerFor(document)),
    // Lines under no heading are added below the first one, whatever it says.
    ...blocksOf(document).filter(({ heading }) => isFileTitle(document, heading)).map(namerFor(document, () => [])),
    // An entry that the old index does not limit adds nothing to one that is listed anywhere.
    ...blocksOf(document).map((block) => wordsOf(document, block)),
  ]));
  // A reindex moves lines to sub-indexes, away from the headings that they had.
  const moved = new Set(target.indexes.slice(1).flatMap(({ document }) => blocksOf(document).map((block) => wordsOf(document, block))));
  const [nameOf, leadIns] = [namerFor(old), leadInsOf(old)];
  const missing = new Set(blocksOf(old).filter((block) =>
    block.first !== block.heading && block.first.kind !== 'break' && !present.has(nameOf(block)) && !moved.has(wordsOf(old, block))));
  // A list comes with the paragraph before it, where that introduces it or parts it from a list that has a lead-in.
  const kept: Block[] = [];
  let opener: Block | undefined;
  for (const block of blocksOf(old)) {
    if (block.first.kind !== 'item' && block.first.kind !== 'comment') opener = block.first === block.heading ? undefined : block;
    if (!missing.has(block)) continue;
    const last = kept.at(-1);
    const followsLeadIn = last !== undefined && last.heading === block.heading && (leadIns.get(last) !== undefined || isLeadIn(old, last));
    if (opener && opener !== block && opener.start > (last?.start ?? -1) && (leadIns.get(block) || followsLeadIn)) kept.push(opener);
    kept.push(block);
  }
  return kept;
}

/** The line before which a section can take more: the next heading, or the lead-in of the lists that end it. */
function endOfOpenText(document: Document, heading: Line | undefined): Line | undefined {
  const [blocks, leadIns] = [blocksOf(document), leadInsOf(document)];
  let next = sectionHeadingsOf(document).find(({ start }) => start > (heading?.start ?? -1));
  for (;;) {
    const end = next?.start ?? Infinity;
    const last = blocks.findLast(({ start, first }) => start < end && first.kind !== 'break');
    const leadIn = last && (leadIns.get(last) ?? (isLeadIn(document, last) ? last : undefined));
    if (!leadIn) return next;
    next = leadIn.first;
  }
}

/** Adds lines under a path of headings, and makes those of them that the index lacks. */
function addUnderPath(document: Document, path: readonly Line[], lines: string): TextEdit[] {
  const paths = [...headingPathsOf(document)].filter(([, own]) => own.length > 0) as [Line, readonly Line[]][];
  const find = (depth: number): Line | undefined => paths.find(([, own]) => keyOf(own) === keyOf(path.slice(0, depth)))?.[0];
  let depth = path.length;
  while (depth > 0 && !find(depth)) depth--;
  const parent = find(depth);
  if (depth === path.length) return lines === '' ? [] : [insertAbove(document, endOfOpenText(document, parent), lines)];
  const tops = paths.filter(([, own]) => own.length === 1).map(([heading]) => heading);
  const level = parent ? levelOf(parent) + 1 : Math.min(2, ...tops.map(levelOf));
  const next = parent
    ? paths.find(([heading]) => heading.start > parent.start && levelOf(heading) < level)?.[0]
    : tops.find((heading) => layoutPartOf(heading) === 'policyHeading');
  const headings = path.slice(depth).map((heading, order) => `${'#'.repeat(Math.min(6, level + order))} ${titleOf(heading)}\n`);
  return [insertAbove(document, next, headings.join('') + lines)];
}

/** Items go to the end of the list with the same lead-in, where the section has one. Returns the blocks that are left. */
function extendLists(target: WorkingStore, old: Document, blocks: readonly Block[], options: ChangeOptions | undefined): Block[] {
  const pathKeyOf = (document: Document, { heading }: Block): string => keyOf(headingPathsOf(document).get(heading) ?? []);
  const placed = new Set<Block>();
  for (const [leadIn, items] of groupBy(blocks, (block) => leadInsOf(old).get(block))) {
    const { document, path } = target.index;
    const isSame = (other: Block | undefined): boolean =>
      leadIn !== undefined && other !== undefined && wordsOf(document, other) === wordsOf(old, leadIn) && pathKeyOf(document, other) === pathKeyOf(old, leadIn);
    const last = blocksOf(document).findLast((block) => isSame(leadInsOf(document).get(block)));
    if (!leadIn || !last) continue;
    target.edit(path, [insertLines(document, last.end, joinBlocks(old, items))], options);
    for (const block of [leadIn, ...items]) placed.add(block);
  }
  return blocks.filter((block) => !placed.has(block));
}

/** Adds what the new index lacks, under the same headings. Within each the old lines come after those that load today. */
export function joinIndex(target: WorkingStore, old: Document, oldModifiedMs: number): void {
  const missing = missingBlocks(target, old);
  const byHeading = groupBy(missing, (block) => block.heading);
  const sections = groupBy(blocksOf(old), (block) => block.heading);
  const isParent = new Set([...headingPathsOf(old).values()].flatMap((path) => path.slice(0, -1)));
  // Open state from the old index must not look as fresh as the new one.
  const isOpen = openStateOf(old).some(({ start }) => spanAt(missing, start));
  const options = isOpen ? { modified: Math.min(oldModifiedMs, target.host.stat(target.indexPath)?.modifiedMs ?? Infinity) } : undefined;
  for (const [heading, all] of sections) {
    const blocks = extendLists(target, old, byHeading.get(heading) ?? [], options);
    // A heading with nothing under it may be a statement itself.
    const isBare = heading && all.length === 1 && !isParent.has(heading);
    if (blocks.length === 0 && !isBare) continue;
    target.edit(target.indexPath, addUnderPath(target.index.document, headingPathsOf(old).get(heading) ?? [], joinBlocks(old, blocks)), options);
  }
}
