import * as l10n from '@vscode/l10n';
import { Draft } from '../edits/draft';
import { addIndexEntry } from '../edits/indexEntry';
import type { Plan } from '../edits/plan';
import { linkDestination } from '../edits/relink';
import { insertAt } from '../edits/textEdit';
import type { Host } from '../host';
import { Refusal } from '../refusal';
import type { Store } from '../store/store';
import { clip } from './clauses';
import { editableIndexPath } from './indexPath';
import { freePath, isOnDisk, linkLabel, noteText, plainWords, slugFor, type NewNote } from './noteText';

/** Claude Code asks for index lines of about 150 characters. */
const MAX_LABEL_LENGTH = 50;
const MAX_HOOK_LENGTH = 90;

/** Creates a note under a name that is free, lists it in the index, and returns its path. */
export function addNote(draft: Draft, store: Store, note: NewNote): string {
  return createNote(draft, store, note).path;
}

function createNote(draft: Draft, store: Store, note: NewNote): { path: string; cautions: readonly string[] } {
  const { host } = draft;
  const indexPath = editableIndexPath(host, store);
  const [title, description] = [plainWords(note.title), plainWords(note.description)];
  if (title === '') throw new Refusal(l10n.t('A note needs a title.'));
  const wanted = host.path.join(store.path, `${slugFor(title)}.md`);
  const path = freePath(host, wanted, (candidate) => isOnDisk(host, candidate) || draft.bytes(candidate) !== undefined);
  draft.edit(path, [insertAt(0, noteText(host.path.basename(path, '.md'), note))]);
  const link = `[${linkLabel(clip(title, MAX_LABEL_LENGTH))}](${linkDestination(host, indexPath, path)})`;
  const entry = description === '' || description === title ? `- ${link}` : `- ${link} — ${clip(description, MAX_HOOK_LENGTH)}`;
  return { path, cautions: addIndexEntry(draft, store, entry, { needs: [path] }).cautions };
}

/** The plan, and the path of the note to open afterwards. */
export function planNewNote(host: Host, store: Store, note: NewNote): { plan: Plan; path: string } {
  const draft = new Draft(host);
  const { path, cautions } = createNote(draft, store, note);
  return { plan: draft.finish(l10n.t('Create the note {0}', host.path.basename(path)), { cautions }), path };
}
