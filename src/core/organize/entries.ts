import { contentOf, hangsUnder, paragraphsOf, type Document } from '../document/document';
import type { Line } from '../document/lines';
import { replaceSpan, type TextEdit } from '../edits/textEdit';
import { memoize } from '../memoize';
import { isEntryReference, referencesOf, type Reference } from '../store/references';
import type { SourceFile } from '../store/store';
import { indexAt, type Span } from '../text/span';
import { appendLines, endOfLine, opensEntry } from './blocks';
import { clausesOf, comparable, isGuarded } from './clauses';
import { oneLine } from './noteText';
import type { OpenFile, WorkingStore } from './workingStore';

/** The whole lines of a list item or paragraph that names a file, less its children. */
export interface Entry extends Span {
  readonly lines: readonly [Line, ...Line[]];
  /** After the bullet, and before the last line ending. */
  readonly words: Span;
  readonly references: readonly [Reference, ...Reference[]];
  /** It is about the first file that it names, rather than a sentence that mentions one. */
  readonly leads: boolean;
  readonly hasChildren: boolean;
}

const MAX_LEAD_LENGTH = 60;
/** `Deploys: deploy.md`, `Deploys → [steps](deploy.md)`. */
const LEAD_END = /(?:[:：→—–]|->| -)[ *`]{0,4}$/;
const AFTER_REFERENCE = /^[*_`]{0,3}(?:[ \u3000]{0,3}(?:[—–:：]|--?(?= )))?[ \u3000]{0,3}/;

export function referencesIn(document: Document, span: Span): readonly Reference[] {
  const references = referencesOf(document);
  return references.slice(indexAt(references, span.start - 1) + 1, indexAt(references, span.end - 1) + 1);
}

function entryOf(document: Document, lines: readonly [Line, ...Line[]]): Entry[] {
  const [first, last = first] = [lines[0], lines.at(-1)];
  const words = { start: first.contentStart, end: last.end };
  const [reference, ...others] = referencesIn(document, words);
  if (!reference) return [];
  const lead = document.text.slice(words.start, reference.start);
  let next = last.number;
  while (document.lines[next]?.kind === 'blank') next++;
  const below = document.lines[next];
  return [{
    start: first.start, end: endOfLine(document, last), lines, words, references: [reference, ...others],
    leads: lead === '' || isEntryReference(document, reference) || (lead.length <= MAX_LEAD_LENGTH && LEAD_END.test(lead)),
    hasChildren: first.kind === 'item' && below !== undefined && hangsUnder(first, below),
  }];
}

export const entriesOf = memoize((document: Document): readonly Entry[] => paragraphsOf(document).flatMap(({ lines }) => {
  if (lines[0].kind === 'heading') return [];
  const runs: [Line, ...Line[]][] = [];
  for (const line of lines) {
    if (opensEntry(line) || !runs.at(-1)?.push(line)) runs.push([line]);
  }
  return runs.flatMap((run) => entryOf(document, run));
}));

/** The entry on one line, parted after its first reference and the dash that follows. */
export function partsOf(document: Document, { lines, words, references: [reference] }: Entry): { head: string; hook: string } {
  const rest = lines.filter(({ end }) => end >= reference.end)
    .map((line, order) => (order === 0 ? document.text.slice(reference.end, line.end) : contentOf(line)).trimEnd()).join(' ');
  const separator = AFTER_REFERENCE.exec(rest)?.[0] ?? '';
  return { head: document.text.slice(words.start, reference.end) + separator, hook: rest.slice(separator.length) };
}

function namesFile({ label, target }: Reference): boolean {
  return /\.md`?$/i.test(label) || comparable(`${label}.md`) === comparable(target);
}

/** What an entry says besides where it leads: any words before the link, the label, and the hook. */
export function statementsOf(document: Document, entry: Entry): string[] {
  const [reference] = entry.references;
  const lead = document.text.slice(entry.words.start, reference.start);
  return [lead, namesFile(reference) ? '' : reference.label, partsOf(document, entry).hook].map(oneLine).filter((words) => /[\p{L}\p{N}]/u.test(words));
}

/** The rules and open state among `statements`, clause by clause where a clause shows it alone. */
export function guardedParts(statements: readonly string[]): string[] {
  const parts = statements.flatMap((words) => {
    const clauses = clausesOf(words).filter(isGuarded);
    return clauses.length === 0 && isGuarded(words) ? [words] : clauses;
  });
  const whole = statements.join(' — ');
  return parts.length === 0 && isGuarded(whole) ? [whole] : parts;
}

/** The note that an entry is about, when it names no other. */
export function soleNoteOf(working: WorkingStore, from: OpenFile, { references }: Entry, graph = working.graph): SourceFile | undefined {
  const [note, ...others] = references.map((reference) => graph.resolve(from, reference));
  return note?.role === 'note' && note.path !== from.path && others.every((other) => !other || other === note) ? note : undefined;
}

/** Leaves a link's words. A label that is a file name loses its extension, or it would still be a reference. */
export function unlinkEdit(reference: Reference): TextEdit {
  return replaceSpan(reference, reference.label.replace(/\.md(`?)$/i, '$1'));
}

/** Adds words that leave an index to the end of their note, unless it says them already. */
export function keepInNote(working: WorkingStore, from: OpenFile, notePath: string, statements: readonly string[]): void {
  const { document } = working.open(notePath);
  const said = comparable(document.text);
  const missing = statements.map((words) => working.carry(words, from.path, notePath)).filter((words) => !said.includes(comparable(words)));
  if (missing.length > 0) working.edit(notePath, [appendLines(document, `${working.wording.fromIndex} ${missing.join(' — ')}`)]);
}
