import { indexEntryFor } from '../edits/indexEntry';
import { underlinedValuesIn } from '../secrets/inStore';
import { notesInNamedFolders } from '../store/namedFolders';
import type { SourceFile } from '../store/store';
import { blocksOf, groupBy } from './blocks';
import { addUnder, layoutPartOf, sectionHeadingsOf, sectionTitleOf, titleOf } from './sections';
import { noteOfBlock, typeOf, typeTitleOf } from './topics';
import { isSubIndex, type WorkingStore } from './workingStore';

const FOLDER_INDEX = /(?:^|\/)(?:memory|index|readme)\.md$/i;

/** Picks a new entry's section: the one named for its type, else the only one, else one that is mostly of its type. */
function sectionChooser(working: WorkingStore): (note: SourceFile) => string {
  const { index, wording } = working;
  const headings = sectionHeadingsOf(index.document);
  const listed = blocksOf(index.document).filter((block) => !layoutPartOf(block.heading) && noteOfBlock(working, index, block));
  const sections = [...groupBy(listed, (block) => sectionTitleOf(index.document, block))]
    .map(([title, blocks]) => ({ title, types: blocks.map((block) => typeOf(noteOfBlock(working, index, block))) }));
  return (note) => {
    const type = typeOf(note);
    const names = [type, typeTitleOf(wording, note).toLowerCase()];
    const named = headings.map(titleOf).find((title) => names.includes(title.toLowerCase().split(/[ (（]/, 1)[0]));
    if (named !== undefined || headings.length === 0) return named ?? '';
    if (sections.length === 1 && headings.length === 1) return sections[0]?.title ?? '';
    const [alike, ...others] = sections.filter(({ types }) => types.filter((other) => other === type).length * 2 > types.length);
    return alike && others.length === 0 ? alike.title : typeTitleOf(wording, note);
  };
}

function list(working: WorkingStore, notes: readonly SourceFile[]): void {
  const bullet = /^[*+] /.exec(blocksOf(working.index.document).find(({ first }) => first.kind === 'item')?.first.text ?? '')?.[0] ?? '- ';
  const secrets = underlinedValuesIn([working.snapshot]);
  for (const [title, members] of groupBy(notes, sectionChooser(working))) {
    const lines = members.map(({ relativePath, document }) => `${indexEntryFor(relativePath, document, secrets).replace(/^- /, bullet)}\n`);
    working.edit(working.indexPath, [addUnder(working.index.document, title, lines.join(''))]);
  }
}

/** Lists each note that the index does not lead to, by its name or its folder's. Notes that are indexes go first, since they bring theirs along. */
export function addUnindexedNotes(working: WorkingStore, isWanted: (note: SourceFile) => boolean = () => true): number {
  const unindexed = (): SourceFile[] => {
    const unlisted = working.snapshot.files.filter((file) => file.role === 'note' && !working.graph.isReachable(file) && isWanted(file));
    const excused = notesInNamedFolders(working.graph, unlisted);
    return unlisted.filter((file) => !excused.has(file));
  };
  const indexes = unindexed().filter(({ relativePath, document }) => FOLDER_INDEX.test(relativePath) || isSubIndex(document));
  if (indexes.length > 0) list(working, indexes);
  const notes = unindexed().filter(({ path }) => !indexes.some((index) => index.path === path));
  if (notes.length > 0) list(working, notes);
  return indexes.length + notes.length;
}
