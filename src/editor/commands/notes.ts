import * as vscode from 'vscode';
import { Draft } from '../../core/edits/draft';
import { checkedFieldEdits } from '../../core/edits/frontmatterEdits';
import type { Plan } from '../../core/edits/plan';
import type { Host } from '../../core/host';
import { planDeleteNotes } from '../../core/organize/deleteNotes';
import { planMergeNotes } from '../../core/organize/mergeNotes';
import { planNewNote } from '../../core/organize/newNote';
import { noteNameProblem, planRenameNote } from '../../core/organize/renameNote';
import { relativePath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { NOTE_STATUSES, NOTE_TYPES } from '../../core/store/note';
import type { Store } from '../../core/store/store';
import type { Lens } from '../lens';
import { bufferEdit } from '../ranges';
import { describeStatus } from '../statuses';
import type { TreeNode } from '../tree/nodes';
import { ask, choose } from './prompts';
import { isEditable, memoryFilesOf, storeOf, textPlaceOf, type Command, type Subject } from './subject';

async function notesOf(lens: Lens, subject: Subject, selected: readonly TreeNode[] | undefined): Promise<{ store: Store; paths: [string, ...string[]] }> {
  const [first, ...others] = (await memoryFilesOf(lens, subject, selected)).filter(({ role }) => role === 'note');
  if (!first) throw new Refusal(vscode.l10n.t('Choose a note first. This does not apply to an index or to generated files.'));
  if (others.some(({ store }) => store.path !== first.store.path)) throw new Refusal(vscode.l10n.t('Choose notes of one store only.'));
  return { store: first.store, paths: [first.path, ...others.map(({ path }) => path)] };
}

/** Runs a plan that makes a note, and returns the note if it was written. */
async function makeNote({ changes }: Lens, planner: (host: Host) => { plan: Plan; path: string }): Promise<vscode.Uri | undefined> {
  let path = '';
  const written = await changes.run((host) => {
    const made = planner(host);
    path = made.path;
    return made.plan;
  });
  return written?.changes.some((change) => change.path === path) ? vscode.Uri.file(path) : undefined;
}

export const newNote: Command = async (lens, subject) => {
  const store = await storeOf(lens, subject, isEditable);
  const heading = vscode.l10n.t('New note');
  const title = await ask({ title: heading, prompt: vscode.l10n.t('Its title') });
  const description = await ask({ title: heading, prompt: vscode.l10n.t('One line for the index, which tells the agent when to read it') });
  const type = await choose(vscode.l10n.t('Which type?'), NOTE_TYPES.map((value) => ({ value, label: value })));
  const note = await makeNote(lens, (host) => planNewNote(host, store, { title, description, type, body: description }));
  if (note) await vscode.window.showTextDocument(note);
};

export const renameNote: Command = async (lens, subject) => {
  const { store, paths: [path] } = await notesOf(lens, subject, undefined);
  const wasActive = vscode.window.activeTextEditor?.document.uri.fsPath === vscode.Uri.file(path).fsPath;
  const name = await ask({
    title: vscode.l10n.t('Rename note'), prompt: vscode.l10n.t('The index and every link will follow.'), value: lens.host.path.basename(path, '.md'), check: noteNameProblem,
  });
  const note = await makeNote(lens, (host) => planRenameNote(host, store, path, name));
  if (note && wasActive) await vscode.window.showTextDocument(note);
};

export const mergeNotes: Command = async (lens, subject, selected) => {
  const { store, paths } = await notesOf(lens, subject, selected);
  const others = (await lens.library.read(store)).files.filter(({ role, path }) => role === 'note' && !paths.includes(path)).map(({ path }) => path);
  const target = await choose(vscode.l10n.t('Merge into which note?'), (paths.length > 1 ? paths : others).map((value) =>
    ({ value, label: relativePath(lens.host, store.path, value), icon: 'note' })));
  await lens.changes.run((host) => planMergeNotes(host, store, paths.filter((path) => path !== target), target), { review: true });
};

export const deleteNotes: Command = async (lens, subject, selected) => {
  const { store, paths } = await notesOf(lens, subject, selected);
  await lens.changes.run((host) => planDeleteNotes(host, store, paths), { review: true });
};

export const setStatus: Command = async (lens, subject, selected) => {
  const { store, paths } = await notesOf(lens, subject, selected);
  const status = await choose(vscode.l10n.t('Set status'), NOTE_STATUSES.map((value) => ({ value, label: value, description: describeStatus(value) })));
  const place = textPlaceOf(subject);
  const open = place && await vscode.workspace.openTextDocument(place.uri);
  const file = open && lens.library.fileOf(open);
  if (open && file) {
    await vscode.workspace.applyEdit(bufferEdit(open.uri, file.document, checkedFieldEdits(file.document, 'status', status)));
    return lens.fileTimes.fixed(open, file.document.text);
  }
  return lens.changes.run((host) => {
    const draft = new Draft(host);
    for (const path of paths) draft.edit(path, checkedFieldEdits(draft.document(path), 'status', status), { modified: 'keep' });
    return draft.finish(vscode.l10n.t('Set the status to {0}', status), { backUp: paths.length > 1 ? [store.path] : [] });
  });
};
