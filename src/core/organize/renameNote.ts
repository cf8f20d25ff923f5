import * as l10n from '@vscode/l10n';
import { parseDocument } from '../document/document';
import { copiedFrom } from '../edits/draft';
import { setFieldEdits } from '../edits/frontmatterEdits';
import type { Plan } from '../edits/plan';
import { applyEdits } from '../edits/textEdit';
import type { Host } from '../host';
import { Refusal } from '../refusal';
import { noteFieldsOf } from '../store/note';
import type { SourceFile, Store } from '../store/store';
import { encodeText } from '../text/textFile';
import { comparable } from './clauses';
import { followEdits, stemOf, type Moves } from './followMoves';
import { isOnDisk, RESERVED_STEM } from './noteText';
import { WorkingStore } from './workingStore';

const MAX_NAME_LENGTH = 80;

/** Why `name` cannot be a note's name, for an input box to show. It may lead into a folder, and `.md` is optional. */
export function noteNameProblem(name: string): string | undefined {
  const segments = name.trim().replace(/\.md$/i, '').split('/');
  if (segments.some((segment) => segment.trim() === '')) return l10n.t('Enter a name for the note.');
  if (/[<>:"\\|?*#[\]\p{Cc}]/u.test(name)) return l10n.t('A note\'s name cannot hold any of these: {0}', '< > : " \\ | ? * # [ ]');
  if (segments.some((segment) => /^\.|[. ]$/.test(segment))) return l10n.t('A note\'s name cannot start or end with a dot.');
  if (segments.some((segment) => segment.length > MAX_NAME_LENGTH)) return l10n.t('A note\'s name can have at most {0} characters.', MAX_NAME_LENGTH);
  return RESERVED_STEM.test(segments.at(-1) ?? '') ? l10n.t('That name has a meaning of its own to the agents or the system. Choose another.') : undefined;
}

/** A `name` that echoes the file's name follows it, with or without the type in front. Any other is a title, and stays. */
function nameAfter(host: Host, { document, path }: SourceFile, newPath: string): string | undefined {
  const { name } = noteFieldsOf(document);
  const untyped = (file: string): string => stemOf(host, file).replace(/^(?:user|feedback|project|reference)[_-]/, '');
  if (name === undefined) return undefined;
  const spell = (stem: string): string => (name.includes('_') ? stem : stem.replaceAll('_', '-'));
  if (comparable(name) === comparable(stemOf(host, path))) return spell(stemOf(host, newPath));
  return comparable(name) === comparable(untyped(path)) ? spell(untyped(newPath)) : name;
}

/** Makes every other file of the store follow `moves`, and returns those that changed. */
export function followInStore(working: WorkingStore, moves: Moves, moved: readonly SourceFile[], needs: readonly string[]): string[] {
  const referrers = new Set(moved.flatMap((note) => moves.graph.incoming(note).map(({ from }) => from.path)));
  return [...referrers].filter((path) => moves.pathAfter(path) === path).filter((path) => {
    const edits = followEdits(working.host, moves, working.open(path));
    working.edit(path, edits, { needs });
    return edits.length > 0;
  });
}

/** Renames a note within its folder, or with a slash in `newName` to a path from the store's. Every link follows. */
export function planRenameNote(host: Host, store: Store, notePath: string, newName: string): { plan: Plan; path: string } {
  const working = new WorkingStore(host, store);
  const note = working.note(notePath);
  const problem = noteNameProblem(newName);
  if (problem !== undefined) throw new Refusal(problem);
  const fileName = `${newName.trim().replace(/\.md$/i, '')}.md`;
  const path = host.path.join(fileName.includes('/') ? store.path : host.path.dirname(note.path), fileName);
  const title = l10n.t('Rename {0} to {1}', note.relativePath, fileName);
  if (path === note.path) return { plan: working.draft.finish(title), path };
  if (isOnDisk(host, path)) throw new Refusal(l10n.t('{0} exists already. Choose another name, or merge the two notes.', fileName));

  const stem = comparable(stemOf(host, path));
  const namesake = stem !== comparable(stemOf(host, note.path))
    && working.snapshot.files.find((other) => other !== note && comparable(noteFieldsOf(other.document).name ?? '') === stem);
  if (namesake) throw new Refusal(l10n.t('{0} goes by that name, so links to it would change their meaning. Choose another name.', namesake.relativePath));

  const name = nameAfter(host, note, path);
  const moves: Moves = {
    graph: working.graph, root: store.path,
    pathAfter: (other) => (other === note.path ? path : other),
    nameAfter: (other) => (other.path === note.path ? name : noteFieldsOf(other.document).name),
  };
  const old = working.open(note.path);
  const relinked = parseDocument(applyEdits(old.document.text, followEdits(host, moves, old)));
  const naming = name === undefined || name === noteFieldsOf(relinked).name ? [] : setFieldEdits(relinked, 'name', name);
  working.write(path, encodeText({ text: applyEdits(relinked.text, naming), hasBom: old.document.hasBom }), copiedFrom(host, note.path));
  const followers = followInStore(working, moves, [note], [path]);
  working.write(note.path, undefined, { needs: [path, ...followers] });
  const plan = working.draft.finish(title, { backUp: [store.path], cautions: working.unreadableCautions() });
  return { plan: { ...plan, moves: new Map([[note.path, path]]) }, path };
}
