import type { Config } from '../config';
import { contentOf, isProse, parseDocument, type Document } from '../document/document';
import { linkDestination } from '../edits/relink';
import { spanAt, textOf } from '../text/span';
import { blocksOf, isContent, joinBlocks, removalEdits, type Block } from './blocks';
import { clip } from './clauses';
import { entriesOf, referencesIn } from './entries';
import { guardedBlocksOf } from './guardedBlocks';
import { linkLabel, noteText, plainWords, slugFor } from './noteText';
import { layoutPartOf, sectionTitleOf } from './sections';
import type { WorkingStore } from './workingStore';

/** Less than this is an introduction or a remark, and costs little more than the line that would replace it. */
const MIN_PROSE = { lines: 6, length: 600 };
const MAX_TITLE_LENGTH = 40;
const ENTRY_LENGTH = 150;
const MIN_HOOK_LENGTH = 40;

/** Content that routes nowhere: it names no note, and does not open with a link. */
export function proseBlocksOf(working: WorkingStore): Block[] {
  const { index, graph } = working;
  const { document } = index;
  const routing = new Set(entriesOf(document).filter(({ words, references: [first] }) => first.kind !== 'bare' && first.start - words.start < 4)
    .map(({ start }) => spanAt(blocksOf(document), start)));
  return blocksOf(document).filter((block) => isContent(document, block) && !routing.has(block)
    && !referencesIn(document, block).some((reference) => graph.resolve(index, reference)?.role === 'note'));
}

/** Writes `text` of the index into a new note, and returns its path and the line that leads to it. */
export function noteFromProse(working: WorkingStore, config: Config, heading: string, text: string, hook?: string): { path: string; entry: string } {
  const { host, indexPath, wording, index: { document: index } } = working;
  const lines = parseDocument(`\n${text}`).lines.filter(isProse);
  const summary = plainWords(lines.map((line, order) => (order > 0 && !line.isWrapped && !/[.:。：]$/.test(lines[order - 1]?.text ?? '') ? '; ' : ' ') + contentOf(line)).join(''), index);
  const title = clip(plainWords(heading, index) || summary, MAX_TITLE_LENGTH) || wording.notes;
  const path = working.freePath(`${slugFor(title)}.md`);
  const body = heading === '' ? text : `# ${heading}\n\n${text}`;
  working.createFromIndex(path, noteText(host.path.basename(path, '.md'), { title, description: clip(summary, ENTRY_LENGTH), type: 'project', body }));
  const link = `- [${linkLabel(title)}](${linkDestination(host, indexPath, path)})`;
  const room = Math.max(MIN_HOOK_LENGTH, (hook ? config['index.maxEntryLength'] : Math.min(ENTRY_LENGTH, config['index.maxEntryLength'])) - link.length - 3);
  const words = clip(hook ? plainWords(hook, index) : summary, room);
  return { path, entry: words === '' || words === title ? `${link}\n` : `${link} — ${words}\n` };
}

function introduces(document: Document, block: Block): boolean {
  return /[:：]\**$/.test(textOf(document.text, block).trimEnd().slice(-4)) || /^\*\*[^*]{1,100}\*\*$/.test(textOf(document.text, block).trim());
}

function splitWhere<Item>(items: readonly Item[], isParted: (before: Item, item: Item, run: readonly Item[]) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const [run, before] = [runs.at(-1), runs.at(-1)?.at(-1)];
    if (run && before && !isParted(before, item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Blocks that make no sense apart: a lead-in with its list, a sentence with its code, and numbered steps. */
function passagesOf(document: Document, run: readonly Block[]): Block[][] {
  return splitWhere(run, (before, block, [opener = before]) => {
    if (introduces(document, before) || block.first.kind === 'fence' || block.first.kind === 'code') return false;
    return !(block.first.kind === 'item' && before.first.kind === 'item' && (introduces(document, opener) || /^\s*\d/.test(block.first.text)));
  });
}

function isWorthMoving(document: Document, blocks: readonly Block[]): boolean {
  const text = joinBlocks(document, blocks);
  return text.length >= MIN_PROSE.length || text.split(/[\r\n]+/).length > MIN_PROSE.lines;
}

/** Moves each long run of prose into a note of its own. Rules and open state stay in the index. Returns how many notes were made. */
export function moveProseToNotes(working: WorkingStore, config: Config): number {
  const { document, path } = working.index;
  const prose = proseBlocksOf(working).filter(({ heading }) => !layoutPartOf(heading));
  const moves = splitWhere(prose, (before, block) => document.text.slice(before.end, block.start).trim() !== '')
    .filter((run) => isWorthMoving(document, run))
    .map((run) => passagesOf(document, run).filter((passage) =>
      !passage.some((block) => guardedBlocksOf(document).has(block)) && !passage.slice(-1).some((block) => introduces(document, block))).flat())
    .filter((blocks) => isWorthMoving(document, blocks));
  working.edit(path, moves.flatMap((blocks) => {
    const { entry } = noteFromProse(working, config, blocks[0] ? sectionTitleOf(document, blocks[0]) : '', joinBlocks(document, blocks));
    return removalEdits(document, blocks, entry);
  }));
  return moves.length;
}
