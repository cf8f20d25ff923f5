import * as vscode from 'vscode';
import { agents } from '../../core/agents';
import type { Document } from '../../core/document/document';
import { Draft } from '../../core/edits/draft';
import type { Host } from '../../core/host';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { describeOwner, describeProjectTrouble } from '../../core/store/describeStore';
import type { Location } from '../../core/store/selection';
import type { Store } from '../../core/store/store';
import type { Span } from '../../core/text/span';
import type { Lens } from '../lens';
import { spanOf } from '../ranges';
import type { TreeNode } from '../tree/nodes';
import { choose } from './prompts';

/** A selection in a document, as quick fixes pass it. */
export interface TextPlace {
  readonly kind: 'text';
  readonly uri: vscode.Uri;
  readonly range: vscode.Range;
}

/** What a command was run on. From the palette it is undefined, which stands for the active editor. */
export type Subject = TreeNode | TextPlace | vscode.Uri | undefined;

/** `selected` holds every selected row of the tree, when there are several. */
export type Command = (lens: Lens, subject: Subject, selected?: readonly TreeNode[]) => unknown;

export function uriOf(subject: Subject): vscode.Uri | undefined {
  if (!subject) return vscode.window.activeTextEditor?.document.uri;
  if (subject instanceof vscode.Uri) return subject;
  switch (subject.kind) {
    case 'text': return subject.uri;
    case 'store': return vscode.Uri.file(subject.store.path);
    case 'file': case 'passage': return vscode.Uri.file(subject.file.path);
    case 'unreadable': return vscode.Uri.file(subject.entry.path);
    default: return undefined;
  }
}

/** Undefined when the subject is a whole file, as a row of the tree is. */
export function textPlaceOf(subject: Subject): TextPlace | undefined {
  const editor = vscode.window.activeTextEditor;
  if (subject && !(subject instanceof vscode.Uri)) return subject.kind === 'text' ? subject : undefined;
  return editor && !subject ? { kind: 'text', uri: editor.document.uri, range: editor.selection } : undefined;
}

export function memoryFileOf({ library }: Lens, subject: Subject): Location {
  const uri = uriOf(subject);
  const location = uri && library.locate(uri);
  if (!location) throw new Refusal(vscode.l10n.t('Open a memory file first, or choose one in the Memory Lens sidebar.'));
  return location;
}

/** The files at and below the selected rows, or the one file of the subject. */
export async function memoryFilesOf(lens: Lens, subject: Subject, selected: readonly TreeNode[] | undefined): Promise<Location[]> {
  const below = async (node: TreeNode): Promise<Location[]> => {
    if (node.kind === 'group') return (await Promise.all(node.children.map(below))).flat();
    const files = node.kind === 'store' ? (await lens.library.read(node.store)).files : node.kind === 'file' ? [node.file] : [];
    return files.flatMap(({ store, role, path }) => (store ? [{ store, role, path }] : []));
  };
  const nodes = Array.isArray(selected) ? selected as readonly TreeNode[] : subject && 'id' in subject ? [subject] : undefined;
  const files = nodes ? (await Promise.all(nodes.map(below))).flat() : [memoryFileOf(lens, subject)];
  return [...new Map(files.map((file) => [file.path, file])).values()];
}

/** The subject's store. From the palette the person chooses, and the active file's store comes first. */
export async function storeOf(lens: Lens, subject: Subject, accepts: (store: Store) => boolean = () => true): Promise<Store> {
  const { host, library } = lens;
  const uri = uriOf(subject);
  const own = uri && (library.discovery.stores.find(({ path }) => vscode.Uri.file(path).fsPath === uri.fsPath) ?? library.locate(uri)?.store);
  if (own && subject) return own;
  const stores = [...new Set([own ?? [], library.discovery.stores].flat())].filter(accepts);
  if (stores.length === 0) throw new Refusal(vscode.l10n.t('There is no store that this applies to.'));
  return choose(vscode.l10n.t('Which store?'), stores.map((store) => ({
    value: store,
    label: store.name,
    description: [describeOwner(host, store), describeProjectTrouble(store)].filter(Boolean).join(' · '),
    detail: displayPath(host, store.path),
  })));
}

export function isEditable({ agent }: Store): boolean {
  return !agents[agent].isMemoryGenerated;
}

function findLines(document: Document, wanted: readonly string[], firstLine: number): number | undefined {
  const standsAt = (index: number): boolean => wanted.every((text, offset) => document.lines[index + offset]?.text === text);
  const places = standsAt(firstLine) ? [firstLine] : [...document.lines.keys()].filter(standsAt);
  return places.length === 1 ? places[0] : undefined;
}

/** Remembers the selected lines by their words, since an agent may write to the file while the person answers questions. */
export async function pinSelection({ uri, range }: TextPlace): Promise<(host: Host) => Span> {
  const buffer = await vscode.workspace.openTextDocument(uri);
  const wanted = Array.from({ length: range.end.line - range.start.line + 1 }, (_, offset) => buffer.lineAt(range.start.line + offset).text);
  return (host) => {
    const document = new Draft(host).document(uri.fsPath);
    const line = findLines(document, wanted, range.start.line);
    if (line === undefined) throw new Refusal(vscode.l10n.t('The selected text has changed, so nothing was done. Select it again.'));
    const shift = line - range.start.line;
    return spanOf(document, new vscode.Range(range.start.translate(shift), range.end.translate(shift)));
  };
}
