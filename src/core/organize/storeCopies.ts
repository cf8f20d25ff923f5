import { parseDocument, type Document } from '../document/document';
import { findField } from '../document/frontmatter';
import { setFieldEdits } from '../edits/frontmatterEdits';
import { isSameContent } from '../edits/plan';
import { applyEdits, replaceSpan } from '../edits/textEdit';
import type { Host } from '../host';
import { isInside, relativePath } from '../paths';
import { noteFieldsOf } from '../store/note';
import { linkGraphOf, referencesOf } from '../store/references';
import type { SourceFile, StoreSnapshot } from '../store/store';
import { decodeText, encodeText, readBytes, type Unreadable } from '../text/textFile';
import { followEdits, stemOf, type Moves } from './followMoves';
import { INDEX_NAME } from './indexPath';
import { isOnDisk, numberedPath } from './noteText';

/** A file of the old store, of any kind. */
interface Original {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** Its place in the new store, were there no clash. */
  readonly home: string;
  readonly note: SourceFile | undefined;
}

export interface Copy {
  readonly fromPath: string;
  readonly path: string;
  readonly bytes: Uint8Array;
  /** The new store has this very file, under `path`. */
  readonly isPresent: boolean;
  readonly isRenamed: boolean;
}

export interface StoreCopies {
  readonly copies: readonly Copy[];
  readonly moves: Moves;
  readonly skipped: readonly (Unreadable & { readonly path: string })[];
}

/** Version control, locks and folder views belong to the old place. */
const PLUMBING = /^(?:\.git|\.DS_Store|\..*lock)$/;

function* filesBelow(host: Host, folder: string, visited = new Set<string | undefined>()): Generator<{ path: string; content: Uint8Array | Unreadable }> {
  if (visited.has(host.realPath(folder))) return;
  visited.add(host.realPath(folder));
  const entries = host.list(folder);
  if (!entries) yield { path: folder, content: { failure: 'denied' } };
  for (const { name, kind } of (entries ?? []).filter((entry) => !PLUMBING.test(entry.name)).sort((one, other) => (one.name < other.name ? -1 : 1))) {
    const path = host.path.join(folder, name);
    if (kind === 'directory') yield* filesBelow(host, path, visited);
    else yield { path, content: readBytes(host, path) };
  }
}

/** Line endings, a BOM and the Unicode form change as a store goes from one system to another. */
function spelledAlike(text: string): string {
  return text.normalize().replace(/\r\n?/g, '\n').trimEnd();
}

function saysTheSame(one: Uint8Array, other: Uint8Array): boolean {
  if (isSameContent(one, other)) return true;
  const [first, second] = [decodeText(one), decodeText(other)];
  return 'text' in first && 'text' in second && spelledAlike(first.text) === spelledAlike(second.text);
}

/** The text less what a copy may spell differently: its name and its references. */
function outlineOf(document: Document): string {
  const name = findField(document.frontmatter, 'name');
  const spans = [...name ? [name.valueSpan] : [], ...referencesOf(document)];
  const apart = spans.filter((span, order) => span.start >= (spans[order - 1]?.end ?? 0));
  return spelledAlike(applyEdits(document.text, apart.map((span) => replaceSpan(span, ''))));
}

function mayBeCopy(host: Host, { bytes, note }: Original, path: string): boolean {
  const present = readBytes(host, path);
  if ('failure' in present) return false;
  if (saysTheSame(bytes, present)) return true;
  const text = decodeText(present);
  return note !== undefined && !('failure' in text) && outlineOf(parseDocument(text.text)) === outlineOf(note.document);
}

function bytesAfter(host: Host, moves: Moves, { note, bytes }: Original): Uint8Array {
  if (!note) return bytes;
  const name = moves.nameAfter(note);
  const naming = name === undefined || name === noteFieldsOf(note.document).name ? [] : setFieldEdits(note.document, 'name', name);
  return encodeText({ text: applyEdits(note.document.text, [...naming, ...followEdits(host, moves, note)]), hasBom: note.document.hasBom });
}

function movesFor(host: Host, snapshot: StoreSnapshot, root: string, places: ReadonlyMap<string, string>): Moves {
  const pathAfter = (path: string): string =>
    places.get(path) ?? (isInside(host, snapshot.store.path, path) ? host.path.join(root, relativePath(host, snapshot.store.path, path)) : path);
  return {
    graph: linkGraphOf(snapshot), root, pathAfter,
    nameAfter({ path, document }) {
      const { name } = noteFieldsOf(document);
      return name === undefined ? undefined : name + stemOf(host, pathAfter(path)).slice(stemOf(host, path).length);
    },
  };
}

/**
 * Where each file of a store but the index goes in the folder `root`, and with what bytes. A file that differs from its
 * namesake there takes a numbered name. One that an earlier run put there is found again, links and all.
 */
export function copiesOf(host: Host, snapshot: StoreSnapshot, root: string): StoreCopies {
  const notes = new Map(snapshot.files.map((file) => [file.path, file]));
  const found = [...filesBelow(host, snapshot.store.path)].filter(({ path }) => path !== host.path.join(snapshot.store.path, INDEX_NAME));
  const skipped = found.flatMap(({ path, content }) => ('failure' in content ? [{ path, ...content }] : []));
  const homeOf = (path: string): string => {
    const name = relativePath(host, snapshot.store.path, path);
    const spellings = [name, name.normalize('NFC'), name.normalize('NFD')].map((spelling) => host.path.join(root, spelling));
    return spellings.find((spelling) => isOnDisk(host, spelling)) ?? host.path.join(root, name);
  };
  const originals = found.flatMap(({ path, content }): Original[] =>
    ('failure' in content ? [] : [{ path, bytes: content, note: notes.get(path), home: homeOf(path) }]));
  const homes = new Set(originals.map(({ home }) => home.toLowerCase()));
  const ruledOut = new Set<string>();

  function placeOf(original: Original, passedOver?: string): string {
    for (let number = 1; ; number++) {
      const path = number === 1 ? original.home : numberedPath(host, original.home, number);
      if (path === passedOver || ruledOut.has(path) || (number > 1 && homes.has(path.toLowerCase()))) continue;
      if (!isOnDisk(host, path) || mayBeCopy(host, original, path)) return path;
    }
  }

  // A copy's links depend on where the others go, so a likeness is assumed first and checked once all are placed.
  for (;;) {
    const moves = movesFor(host, snapshot, root, new Map(originals.map((original) => [original.path, placeOf(original)])));
    const unlike: { path: string; hasLaterCopy: boolean }[] = [];
    const copies = originals.map((original): Copy => {
      const [path, bytes] = [moves.pathAfter(original.path), bytesAfter(host, moves, original)];
      const present = readBytes(host, path);
      const isPresent = !('failure' in present);
      if (isPresent && !saysTheSame(present, bytes) && !saysTheSame(present, original.bytes)) {
        unlike.push({ path, hasLaterCopy: isOnDisk(host, placeOf(original, path)) });
      }
      return { fromPath: original.path, path, bytes, isPresent, isRenamed: path !== original.home };
    });
    if (unlike.length === 0) return { copies, moves, skipped };
    // The others may differ only in their links to those that have a likelier place.
    const misplaced = unlike.filter(({ hasLaterCopy }) => hasLaterCopy);
    for (const { path } of misplaced.length > 0 ? misplaced : unlike) ruledOut.add(path);
  }
}
