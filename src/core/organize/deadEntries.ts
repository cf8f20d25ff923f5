import { decodeTarget } from '../document/inline';
import { retargetEdit } from '../edits/relink';
import { applyEdits, replaceSpan, type TextEdit } from '../edits/textEdit';
import { memoize } from '../memoize';
import { isInside } from '../paths';
import { projectTreeOf } from '../rules/structure/projectTree';
import { runSteps } from '../steps';
import type { Reference } from '../store/references';
import type { SourceFile, StoreSnapshot } from '../store/store';
import { blocksOf, groupBy, removalEdits } from './blocks';
import { comparable } from './clauses';
import { entriesOf, guardedParts, statementsOf, unlinkEdit, type Entry } from './entries';
import { isOnDisk } from './noteText';
import { isSubIndex, type OpenFile, type WorkingStore } from './workingStore';

/** `README.md` and `docs/api.md` are the project's files, where `router.md` would be a note. */
const NOTE_NAME = /^[^A-Z\\/~][^\\/]*$/;

const projectOf = memoize(({ host, store }: WorkingStore) => projectTreeOf(host, store));

/** The note that a reference promises and the store lacks. Files outside the store are not judged, and wikilinks may dangle. */
function missingNoteOf(working: WorkingStore, from: OpenFile, entry: Entry, reference: Reference): string | undefined {
  const { host, store, graph } = working;
  if (reference.kind === 'wiki' || graph.resolve(from, reference)) return undefined;
  if (reference.kind === 'bare' && !(entry.leads && reference === entry.references[0] && NOTE_NAME.test(reference.target))) return undefined;
  const path = working.targetOf(from, reference) ?? (reference.kind === 'bare' ? host.path.join(store.path, reference.target) : '');
  const isUnreadable = working.unreadable.some((other) => isInside(host, other.path, path));
  return /\.md$/i.test(path) && isInside(host, store.path, path) && !isUnreadable && !isOnDisk(host, path) ? path : undefined;
}

/** Agents also name the project's documents, by a path from its root or by name alone. */
function mayBeProjectFile(working: WorkingStore, reference: Reference, path: string): boolean {
  const project = projectOf(working);
  if (!project) return !working.host.stat(working.host.path.dirname(path));
  return reference.kind === 'bare' ? runSteps(project.named(reference.target)).length > 0 : project.has(decodeTarget(reference.target));
}

function spellingOf(path: string): string {
  return comparable(path.split(/[\\/]/).at(-1) ?? '');
}

const notesBySpelling = memoize(({ files }: StoreSnapshot) => groupBy(files.filter(({ role }) => role === 'note'), ({ path }) => spellingOf(path)));

/** The note that a link names in the wrong case, which leads nowhere on this disk. */
function miscasedNoteOf(working: WorkingStore, from: OpenFile, reference: Reference): SourceFile | undefined {
  const { host, graph } = working;
  const note = reference.kind === 'markdown' ? graph.resolve(from, reference) : undefined;
  const written = host.path.resolve(host.path.dirname(from.path), decodeTarget(reference.target));
  return note && written !== note.path && written.toLowerCase() === note.path.toLowerCase() && !isOnDisk(host, written) ? note : undefined;
}

/** Points a link at its note where that was only moved to another folder, or spelled with other separators or in another case. */
function mendLinks(working: WorkingStore, from: OpenFile): number {
  const edits = entriesOf(from.document).flatMap((entry) => entry.references.flatMap((reference) => {
    const miscased = miscasedNoteOf(working, from, reference);
    if (miscased && reference.kind !== 'bare') return [retargetEdit(working.host, reference, from.path, miscased.path)];
    const missing = missingNoteOf(working, from, entry, reference);
    const [note, ...others] = missing === undefined ? [] : notesBySpelling(working.snapshot).get(spellingOf(missing)) ?? [];
    if (!note || others.length > 0 || projectOf(working)?.has(decodeTarget(reference.target))) return [];
    return [reference.kind === 'bare' ? replaceSpan(reference, note.relativePath) : retargetEdit(working.host, reference, from.path, note.path)];
  }));
  working.edit(from.path, edits);
  return edits.length;
}

function dropFrom(working: WorkingStore, from: OpenFile): { dropped: number; unlinked: number } {
  const { document } = from;
  const isDead = (entry: Entry, reference: Reference): boolean => {
    const path = missingNoteOf(working, from, entry, reference);
    return path !== undefined && !mayBeProjectFile(working, reference, path);
  };
  const dead = entriesOf(document)
    .map((entry) => ({ entry, missing: entry.references.filter((reference) => isDead(entry, reference)) }))
    .filter(({ missing }) => missing.length > 0);
  if (dead.length === 0) return { dropped: 0, unlinked: 0 };
  const rest = applyEdits(document.text, dead.map(({ entry }) => replaceSpan(entry, '\n')));
  let elsewhere: string | undefined;
  const isSaidElsewhere = (words: string): boolean => (elsewhere ??= comparable(
    [rest, ...working.snapshot.files.filter(({ path }) => path !== from.path).map((file) => file.document.text)].join('\n'),
  )).includes(comparable(words));

  const [dropped, unlinks]: [Entry[], TextEdit[]] = [[], []];
  for (const { entry, missing } of dead) {
    const leadsNowhere = entry.references.every((reference) => missing.includes(reference) || (reference.kind !== 'markdown' && !working.graph.resolve(from, reference)));
    const isWhollyDead = entry.leads && !entry.hasChildren && missing[0] === entry.references[0] && leadsNowhere;
    if (isWhollyDead && guardedParts(statementsOf(document, entry)).every(isSaidElsewhere)) dropped.push(entry);
    else unlinks.push(...missing.map(unlinkEdit));
  }
  working.edit(from.path, [...removalEdits(document, dropped), ...unlinks]);
  return { dropped: dropped.length, unlinked: unlinks.length };
}

/** Drops entries whose note is gone. One that holds a rule or open state found nowhere else loses only its link. */
export function dropDeadEntries(working: WorkingStore): { mended: number; dropped: number; unlinked: number } {
  const total = { mended: 0, dropped: 0, unlinked: 0 };
  for (const { path } of working.indexes) {
    total.mended += mendLinks(working, working.open(path));
    const { dropped, unlinked } = dropFrom(working, working.open(path));
    total.dropped += dropped;
    total.unlinked += unlinked;
  }
  return total;
}

/** Deletes each sub-index that lists nothing any more, with the line that leads to it. */
export function dropEmptySubIndexes(working: WorkingStore): void {
  for (const { path, document } of working.indexes) {
    if (path === working.indexPath || !isSubIndex(document) || blocksOf(document).some(({ first }) => first.kind !== 'heading')) continue;
    for (const from of working.indexes) {
      const pointers = entriesOf(from.document).filter(({ leads, references }) => leads && references.length === 1 && working.targetOf(from, references[0]) === path);
      working.edit(from.path, removalEdits(from.document, pointers));
    }
    if (working.graph.incoming({ path }).length === 0) working.write(path, undefined);
  }
}
