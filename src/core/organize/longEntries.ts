import type { Config } from '../config';
import { contentOf } from '../document/document';
import { replaceSpan, type TextEdit } from '../edits/textEdit';
import { textOf } from '../text/span';
import { abridge } from './clauses';
import { entriesOf, keepInNote, partsOf, soleNoteOf, type Entry } from './entries';
import { isSubIndex, type WorkingStore } from './workingStore';

/** A shorter hook would not tell the agent when to open the note. */
const MIN_HOOK_LENGTH = 60;

/** Cuts entries of the index down to the configured length, once their whole wording is in their notes. Returns how many changed. */
export function shortenEntries(working: WorkingStore, config: Config, entries: readonly Entry[] = entriesOf(working.index.document)): number {
  const { index, graph } = working;
  const { document } = index;
  const edits: TextEdit[] = [];
  for (const entry of entries) {
    const [first] = entry.lines;
    const room = config['index.maxEntryLength'] - (first.contentStart - first.start);
    const words = entry.lines.map((line) => contentOf(line).trimEnd()).join(' ');
    const isListed = first.kind === 'item' || (first.kind === 'text' && entry.leads);
    const note = words.length > room && isListed ? soleNoteOf(working, index, entry, graph) : undefined;
    if (!note || isSubIndex(note.document)) continue;
    const { head, hook } = entry.leads ? partsOf(document, entry) : { head: '', hook: words };
    const link = textOf(document.text, entry.references[0].targetSpan);
    const short = abridge(hook, Math.max(MIN_HOOK_LENGTH, room - head.length), (clause) => !entry.leads && clause.includes(link));
    if (short === '' || short.length >= hook.length) continue;
    keepInNote(working, index, note.path, [hook]);
    edits.push(replaceSpan(entry.words, head + short));
  }
  working.edit(index.path, edits);
  return edits.length;
}
