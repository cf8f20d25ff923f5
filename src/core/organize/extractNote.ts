import * as l10n from '@vscode/l10n';
import type { Config } from '../config';
import { contentOf, isProse, parseDocument } from '../document/document';
import type { Plan } from '../edits/plan';
import type { Host } from '../host';
import { underLabel } from '../promote/listShape';
import { contextOf, qualifiersOf } from '../prose/qualifiers';
import { Refusal } from '../refusal';
import type { Store } from '../store/store';
import { overlaps, spanAt, type Span } from '../text/span';
import { blocksOf, isContent, joinBlocks, removalEdits, type Block } from './blocks';
import { comparable } from './clauses';
import { entriesOf, guardedParts, soleNoteOf } from './entries';
import { indexBudget } from './headroom';
import { shortenEntries } from './longEntries';
import { plainWords } from './noteText';
import { noteFromProse, proseBlocksOf } from './prose';
import { sectionTitleOf } from './sections';
import { WorkingStore } from './workingStore';

/** The prose under a heading, else the blocks that the place touches. Entries stay, so that their notes stay listed. */
function chosenBlocks(working: WorkingStore, place: Span): Block[] {
  const { document } = working.index;
  const touched = blocksOf(document).filter((block) => overlaps(block, place));
  const prose = new Set(proseBlocksOf(working));
  const [only] = touched;
  if (touched.length === 1 && only?.first.kind === 'heading') return [...prose].filter(({ heading }) => heading === only.first);
  const last = touched.findLast((block) => prose.has(block));
  const [first] = touched.filter((block) => prose.has(block));
  const headsProse = (block: Block): boolean => block.first === block.heading && !!first && !!last && block.start > first.start && block.start < last.start
    && blocksOf(document).every((other) => other.heading !== block.first || other === block || (prose.has(other) && other.start <= last.start));
  return touched.filter((block) => prose.has(block) || headsProse(block));
}

function extractBlocks(working: WorkingStore, config: Config, blocks: readonly [Block, ...Block[]]): Plan {
  const { document, path: indexPath } = working.index;
  const text = joinBlocks(document, blocks);
  const [opening = '', ...contexts] = blocks.map(({ first }) => contextOf(document, first.contentStart));
  const label = contexts.every((context) => context.startsWith(opening)) ? opening : '';
  // The note's title has the heading, but its description would read as an order.
  const isForbidden = qualifiersOf(document, blocks[0].first.contentStart).some(({ kind }) => kind === 'forbids');
  const staysBehind = blocksOf(document).some((block) => block.heading === blocks[0].heading && isContent(document, block) && !blocks.includes(block));
  const guarded = guardedParts(parseDocument(`\n${text}`).lines.filter(isProse).map(contentOf)).map((words) => words.trim());
  const heading = staysBehind && !text.trimEnd().includes('\n') ? '' : sectionTitleOf(document, blocks[0]);
  const { path, entry } = noteFromProse(working, config, heading, underLabel(label === heading && !isForbidden ? '' : label, text), guarded.join(' '));
  working.edit(indexPath, removalEdits(document, blocks, entry), { needs: [path] });
  const hidden = guarded.filter((words) => !comparable(entry).includes(comparable(plainWords(words, document))));
  const isCut = indexBudget(config, working.store, working.index.document).cut !== undefined;
  return working.draft.finish(l10n.t('Extract to the note {0}', working.host.path.basename(path)), {
    cautions: hidden.map((words) => l10n.t('This will be read only when the note is opened: {0}', plainWords(words, document))),
    notices: isCut ? [l10n.t('The index is still too long. Reindex the store to make all of it load.')] : [],
  });
}

/**
 * Turns the line, selection or heading's prose at a place in the index into a note, and leaves one line that leads to it.
 * An entry has a note already, so the end of a long one goes there.
 */
export function planExtractNote(host: Host, config: Config, store: Store, at: number | Span): Plan {
  const working = new WorkingStore(host, store);
  const { index } = working;
  const place = typeof at === 'number' ? { start: at, end: at + 1 } : { start: at.start, end: Math.max(at.end, at.start + 1) };
  const [first, ...others] = chosenBlocks(working, place);
  if (first) return extractBlocks(working, config, [first, ...others]);

  const entry = spanAt(entriesOf(index.document), place.start);
  const note = entry && soleNoteOf(working, index, entry);
  if (!entry || !note) throw new Refusal(l10n.t('There is no prose to extract here. Choose text, or a heading with text under it.'));
  if (shortenEntries(working, config, [entry]) === 0) {
    throw new Refusal(l10n.t('This entry has a note already, and is short or holds only rules and open state. Reword it by hand.'));
  }
  working.draft.write(index.path, working.draft.bytes(index.path), { needs: [note.path] });
  return working.draft.finish(l10n.t('Move the end of the entry into {0}', note.relativePath));
}
