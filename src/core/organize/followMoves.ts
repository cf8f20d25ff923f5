import { codeSpanAt } from '../document/inline';
import { linkDestination, linkedPath, retargetEdit } from '../edits/relink';
import { replaceSpan, type TextEdit } from '../edits/textEdit';
import type { Host } from '../host';
import { isSamePath, relativePath } from '../paths';
import { noteFieldsOf } from '../store/note';
import { referencesOf, type LinkGraph, type Reference } from '../store/references';
import type { SourceFile } from '../store/store';
import { comparable } from './clauses';
import type { OpenFile } from './workingStore';

/** Where files are going. */
export interface Moves {
  /** The links of the store as they are before the move. */
  readonly graph: LinkGraph;
  /** The store's folder afterwards. */
  readonly root: string;
  /** The same path for whatever stays. */
  pathAfter(path: string): string;
  /** The `name` under which wikilinks will find the note. */
  nameAfter(note: SourceFile): string | undefined;
}

export function stemOf(host: Host, path: string): string {
  return host.path.basename(path, host.path.extname(path));
}

function wikilinkEdits(host: Host, moves: Moves, reference: Reference, note: SourceFile): TextEdit[] {
  const { name } = noteFieldsOf(note.document);
  const [newName, newPath] = [moves.nameAfter(note), moves.pathAfter(note.path)];
  const isByName = name !== undefined && comparable(name) === comparable(reference.target);
  if (isByName ? newName === name : relativePath(host, moves.root, newPath) === note.relativePath) return [];
  const target = isByName && newName !== undefined && !/[[\]|#]/.test(newName) ? newName : stemOf(host, newPath);
  return [replaceSpan(reference.targetSpan, target)];
}

/** A name with spaces or Japanese in it may begin before the reference does, or after. */
function bareNameEdits(host: Host, moves: Moves, { document, path }: OpenFile, reference: Reference, note: SourceFile): TextEdit[] {
  const newName = relativePath(host, moves.root, moves.pathAfter(note.path));
  if (newName === note.relativePath) return [];
  const name = host.path.basename(note.path);
  const written = [name.normalize('NFC'), name.normalize('NFD')].find((form) => document.text.endsWith(form, reference.end));
  const staysInFolder = host.path.dirname(newName) === host.path.dirname(note.relativePath);
  const isPath = /[\\/]/.test(reference.target);
  if (isPath && staysInFolder && written !== undefined) return [replaceSpan({ start: reference.end - written.length, end: reference.end }, host.path.basename(newName))];
  const span = { start: written === undefined || isPath ? reference.start : reference.end - written.length, end: reference.end };
  const destination = linkDestination(host, moves.pathAfter(path), moves.pathAfter(note.path));
  if (document.text.endsWith(']: ', span.start)) return [replaceSpan(span, destination)];
  // A name that ends in a bracket or a mark is found only as a link.
  return [replaceSpan(span, /[\p{L}\p{N}\p{M}_-]\.md$/u.test(newName) || codeSpanAt(document, span.start) ? newName : `[${newName}](${destination})`)];
}

/** A label that spells the file's name follows it. */
function labelEdits(host: Host, { document }: OpenFile, reference: Reference, path: string, newPath: string): TextEdit[] {
  const [name, newName] = [host.path.basename(path), host.path.basename(newPath)];
  const label = reference.label.replaceAll('`', '');
  const start = document.text.indexOf(label, reference.start);
  if (name === newName || label === '' || start < 0 || start >= reference.targetSpan.start) return [];
  const newLabel = label === name ? newName : label === stemOf(host, path) ? stemOf(host, newPath) : undefined;
  return newLabel === undefined ? [] : [replaceSpan({ start, end: start + label.length }, newLabel.replace(/[[\]]/g, '\\$&'))];
}

/** Edits after which every reference in a file still leads to what it did, wherever that or the file itself has gone. */
export function followEdits(host: Host, moves: Moves, from: OpenFile): TextEdit[] {
  const newFrom = moves.pathAfter(from.path);
  return referencesOf(from.document).flatMap((reference) => {
    const note = moves.graph.resolve(from, reference);
    if (reference.kind === 'bare') return note ? bareNameEdits(host, moves, from, reference, note) : [];
    if (reference.kind === 'wiki') return note ? wikilinkEdits(host, moves, reference, note) : [];
    const path = note?.path ?? linkedPath(host, host.path.dirname(from.path), reference);
    if (path === undefined) return [];
    const [newPath, leadsTo] = [moves.pathAfter(path), linkedPath(host, host.path.dirname(newFrom), reference)];
    const isUnaffected = newPath === path && (leadsTo === undefined || host.path.dirname(newFrom) === host.path.dirname(from.path));
    if (isUnaffected || (leadsTo !== undefined && isSamePath(host, leadsTo.normalize(), newPath.normalize()))) return [];
    return [...labelEdits(host, from, reference, path, newPath), retargetEdit(host, reference, newFrom, newPath)];
  });
}
