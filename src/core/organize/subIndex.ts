import type { Config } from '../config';
import { contentOf, parseDocument } from '../document/document';
import { linkDestination } from '../edits/relink';
import { isEntryReference } from '../store/references';
import { joinBlocks, type Block } from './blocks';
import { clip } from './clauses';
import { entriesOf, referencesIn } from './entries';
import { linkLabel, noteText, plainWords, slugFor } from './noteText';
import { sectionTitleOf } from './sections';
import { keywordsOf } from './topics';
import { SUB_INDEX_FIELD, type OpenFile, type WorkingStore } from './workingStore';

/** Blocks of the index that are to share one sub-index. */
export interface Group {
  readonly title: string;
  readonly blocks: readonly Block[];
  readonly isGuarded: boolean;
}

const MAX_TITLE_LENGTH = 30;
const MIN_HOOK_LENGTH = 60;

/** What the group's entries are about, so that the agent can tell when to open it. */
function hookFor(working: WorkingStore, { document }: OpenFile, { blocks, isGuarded }: Group, room: number): string {
  const { wording } = working;
  const keywords = keywordsOf(blocks.map((block) => plainWords(referencesIn(document, block)[0]?.label ?? contentOf(block.first), document)));
  const phrase = (count: number): string => (isGuarded ? wording.guardedSubIndexHook : wording.subIndexHook)(keywords.slice(0, count).join(wording.listSeparator));
  let count = 1;
  while (count < keywords.length && phrase(count + 1).length <= room) count++;
  return keywords.length > 0 ? phrase(count) : '';
}

/** A file passes for an index when its lines open with their links. One that lists notes in another way has to be named so. */
function fileNameFor(working: WorkingStore, title: string, text: string): string {
  const document = parseDocument(`\n${text}`);
  const opening = entriesOf(document).filter(({ references }) => isEntryReference(document, references[0]));
  const lines = document.lines.filter(({ kind }) => kind === 'item' || kind === 'text' || kind === 'table');
  const stem = `index-${slugFor(title)}`;
  const isPlain = entriesOf(document).length === 0 || opening.length * 2 >= lines.length;
  let folder = stem;
  for (let number = 2; !isPlain && !working.freePath(`${folder}/index.md`).endsWith('index.md'); number++) folder = `${stem}-${number}`;
  return isPlain ? `${stem}.md` : `${folder}/index.md`;
}

/** Writes the group into a new sub-index, and returns the line that leads to it. */
export function createSubIndex(working: WorkingStore, config: Config, index: OpenFile, group: Group): string {
  const { host, wording } = working;
  const { document } = index;
  const [first] = group.blocks;
  const title = clip(plainWords(group.title, document), MAX_TITLE_LENGTH) || wording.other;
  const section = first && first.first !== first.heading ? sectionTitleOf(document, first) : '';
  const text = (section === '' || section === group.title ? '' : `## ${section}\n`) + joinBlocks(document, group.blocks);
  const path = working.freePath(fileNameFor(working, title, text));
  const label = wording.subIndexLabel(title);
  const link = `- [${linkLabel(label)}](${linkDestination(host, index.path, path)})`;
  const hook = hookFor(working, index, group, Math.max(MIN_HOOK_LENGTH, config['index.maxEntryLength'] - link.length - 3));
  const name = host.path.basename(host.path.basename(path) === 'index.md' ? host.path.dirname(path) : path, '.md');
  const body = `# ${wording.subIndexLabel(group.title)}\n\n${working.carry(text, index.path, path)}`;
  working.createFromIndex(path, noteText(name, { title: label, description: hook === '' ? label : `${label} — ${hook}`, type: 'reference', body }, [SUB_INDEX_FIELD]));
  return hook === '' ? `${link}\n` : `${link} — ${hook}\n`;
}
