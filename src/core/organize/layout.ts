import { openWordsOf } from '../prose/openWords';
import { qualifiersOf } from '../prose/qualifiers';
import { isOpenStatus, noteFieldsOf } from '../store/note';
import type { SourceFile } from '../store/store';
import { spanAt, textOf } from '../text/span';
import { blocksOf, groupBy, joinBlocks, removalEdits, type Block } from './blocks';
import { holdsOpenState, holdsStandingRule } from './clauses';
import { entriesOf, statementsOf } from './entries';
import { addUnder, appendToSection, insertAbove, layoutPartOf, sectionHeadingsOf, sectionTitleOf } from './sections';
import { noteOfBlock, topicNamer } from './topics';
import { WORDINGS } from './wording';
import { isSubIndex, type OpenFile, type WorkingStore } from './workingStore';

type Place = 'must' | 'recheck' | 'topic';

interface Move {
  readonly from: OpenFile;
  readonly block: Block;
  readonly note: SourceFile;
  readonly place: Place;
}

const SETTLED_STATUSES: readonly (string | undefined)[] = ['deployed', 'historical'];

function placeFor({ document }: OpenFile, block: Block, note: SourceFile): Place {
  const { status } = noteFieldsOf(note.document);
  if (isOpenStatus(status)) return 'recheck';
  if (status === 'rule') return 'must';
  const entry = spanAt(entriesOf(document), block.start);
  const statements = entry ? statementsOf(document, entry).join('\n- ') : '';
  if (holdsOpenState(statements)) return 'recheck';
  if (holdsStandingRule(statements)) return 'must';
  return !SETTLED_STATUSES.includes(status) && openWordsOf(note.document).length > 0 ? 'recheck' : 'topic';
}

/**
 * What the person put under MUST or RECHECK FIRST stays there, until the note's status says that the work is over. So does an
 * entry under "Obsolete" or "Staging only", which would say something else anywhere else.
 */
function shouldMove(working: WorkingStore, { from, block, note, place }: Move): boolean {
  if (qualifiersOf(from.document, block.first.contentStart).length > 0 && !layoutPartOf(block.heading)) return false;
  if (from.path !== working.indexPath) return place !== 'topic';
  const part = layoutPartOf(block.heading);
  if (part) return part === 'recheck' && place !== 'recheck' && SETTLED_STATUSES.includes(noteFieldsOf(note.document).status);
  const title = sectionTitleOf(from.document, block);
  return place !== 'topic' || title === '' || WORDINGS.some(({ notes }) => notes === title);
}

function movesOf(working: WorkingStore): Move[] {
  const { index } = working;
  const placed = new Set(blocksOf(index.document).filter(({ heading }) => layoutPartOf(heading)).map((block) => noteOfBlock(working, index, block)?.path));
  return working.indexes.filter(({ path }) => !placed.has(path)).flatMap((from) => blocksOf(from.document).flatMap((block) => {
    const note = noteOfBlock(working, from, block);
    return note && !isSubIndex(note.document) ? [{ from, block, note, place: placeFor(from, block, note) }] : [];
  })).filter((move) => shouldMove(working, move));
}

/** Takes the blocks out, and with them each heading that is left with nothing under it. */
function takeOut(working: WorkingStore, { path, document }: OpenFile, blocks: readonly Block[]): void {
  const [all, taken] = [blocksOf(document), new Set(blocks)];
  const emptied = [...groupBy(all, ({ heading }) => heading).values()].flatMap(([opener, ...content]) => {
    if (!opener || sectionTitleOf(document, opener) === '' || content.length === 0 || !content.every((block) => taken.has(block))) return [];
    const next = all.find(({ start }) => start > (content.at(-1)?.start ?? 0));
    const marks = /^#*/.exec(textOf(document.text, opener))?.[0] ?? '';
    return next?.first.text.startsWith(`${marks}#`) ? [] : [opener];
  });
  working.edit(path, removalEdits(document, [...blocks, ...emptied]));
}

function linesOf(working: WorkingStore, moves: readonly Move[]): string {
  return [...groupBy(moves, ({ from }) => from)]
    .map(([from, own]) => working.carry(joinBlocks(from.document, own.map(({ block }) => block)), from.path, working.indexPath)).join('');
}

function addToPart(working: WorkingStore, part: 'must' | 'recheck', lines: string): void {
  if (lines === '') return;
  const { document, path } = working.index;
  const headings = sectionHeadingsOf(document);
  const own = headings.find((heading) => layoutPartOf(heading) === part);
  const below = headings.find((heading) => part === 'must' || layoutPartOf(heading) !== 'must');
  working.edit(path, [own ? appendToSection(document, own, lines) : insertAbove(document, below, `## ${working.wording[part]}\n${lines}`)]);
}

/** Arranges the index as MUST, RECHECK FIRST, topics and a supersession policy. The person's own headings are the topics. */
export function layOut(working: WorkingStore): void {
  const { wording, indexPath } = working;
  const moves = movesOf(working);
  for (const [from, own] of groupBy(moves, (move) => move.from)) takeOut(working, from, own.map(({ block }) => block));
  const byPlace = groupBy(moves, ({ place }) => place);
  addToPart(working, 'must', linesOf(working, byPlace.get('must') ?? []));
  addToPart(working, 'recheck', linesOf(working, byPlace.get('recheck') ?? []));
  const routed = byPlace.get('topic') ?? [];
  const topicOf = topicNamer(wording, routed.map(({ note }) => note));
  for (const [topic, own] of [...groupBy(routed, ({ note }) => topicOf(note))].sort(([one], [other]) => (one < other ? -1 : 1))) {
    working.edit(indexPath, [addUnder(working.index.document, topic, linesOf(working, own))]);
  }
  if (sectionHeadingsOf(working.index.document).some((heading) => layoutPartOf(heading) === 'policyHeading')) return;
  working.edit(indexPath, [addUnder(working.index.document, wording.policyHeading, wording.policy.map((line) => `- ${line}\n`).join(''))]);
}
