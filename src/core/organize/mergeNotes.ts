import * as l10n from '@vscode/l10n';
import { agents } from '../agents';
import { isProse } from '../document/document';
import { proseIn } from '../document/frontmatter';
import { setFieldEdits } from '../edits/frontmatterEdits';
import type { Plan } from '../edits/plan';
import { applyEdits, replaceSpan } from '../edits/textEdit';
import type { Host } from '../host';
import { landingPath } from '../paths';
import { openStateOf } from '../prose/openState';
import { Refusal } from '../refusal';
import { factsOf, isOpenStatus, noteFieldsOf } from '../store/note';
import type { SourceFile, Store } from '../store/store';
import { textOf } from '../text/span';
import { appendLines, groupBy } from './blocks';
import { comparable } from './clauses';
import { foldListings, listingsOf, type Listing } from './doubledEntries';
import { followEdits, stemOf, type Moves } from './followMoves';
import { followInStore } from './renameNote';
import { addUnindexedNotes } from './unindexedNotes';
import { WorkingStore } from './workingStore';

const DEFINITION = /^(\[[^[\]]{1,100}\]): \S/;

/** A note as a section of another, with what its frontmatter says written out. */
function sectionFor(working: WorkingStore, moves: Moves, note: SourceFile): string {
  const from = working.open(note.path);
  const { frontmatter, text } = from.document;
  const { name, description } = noteFieldsOf(from.document);
  const body = applyEdits(text, [...frontmatter ? [replaceSpan(frontmatter, '')] : [], ...followEdits(working.host, moves, from)]).replace(/^[\r\n]+/, '');
  const facts = factsOf(from.document).map((fact) => `- ${fact}`);
  const summary = description !== undefined && !comparable(body).includes(comparable(description)) ? description : '';
  const prose = frontmatter && proseIn(frontmatter);
  const opening = prose ? textOf(text, prose) : '';
  return [`## ${name ?? stemOf(working.host, note.path)}`, summary, facts.join('\n'), opening, body]
    .map((part) => part.trimEnd()).filter((part) => part !== '').join('\n\n');
}

/** Unfinished work must not come to look finished by joining another note. */
function carryStatus(working: WorkingStore, target: SourceFile, sources: readonly SourceFile[]): string[] {
  const open = sources.map(({ document }) => noteFieldsOf(document).status).find(isOpenStatus);
  const { status } = noteFieldsOf(target.document);
  if (open === undefined || isOpenStatus(status)) return [];
  if (status !== undefined) return [l10n.t('{0} has the status {1}, but a note that joins it has {2}. Check which is right.', target.relativePath, status, open)];
  working.edit(target.path, setFieldEdits(working.open(target.path).document, 'status', open));
  return [];
}

/** Nor may it come to look fresh. */
function keepOldestDate(working: WorkingStore, target: SourceFile, unfinished: readonly SourceFile[]): void {
  const own = noteFieldsOf(target.document).modified;
  const [oldest] = unfinished.flatMap(({ document }) => noteFieldsOf(document).modified ?? []).sort();
  if (oldest !== undefined && own !== undefined && oldest < own) working.edit(target.path, setFieldEdits(working.open(target.path).document, 'modified', oldest));
}

/** Of two definitions of one link or footnote, Markdown takes the first. */
function labelClashes(notes: readonly SourceFile[]): string[] {
  const definitions = new Set(notes.flatMap(({ document }) => document.lines.filter((line) => isProse(line) && DEFINITION.test(line.text)).map(({ text }) => text.trim())));
  return [...groupBy([...definitions], (text) => DEFINITION.exec(text)?.[1]?.toLowerCase() ?? '')].filter(([, own]) => own.length > 1)
    .map(([label]) => l10n.t('More than one of the notes defines {0}, and only the first will count. Rename one afterwards.', label));
}

/** Appends notes to `targetPath` and deletes them. Their links lead to it, and their index entries become one. */
export function planMergeNotes(host: Host, store: Store, notePaths: readonly string[], targetPath: string): Plan {
  const working = new WorkingStore(host, store);
  const target = working.note(targetPath);
  const sources = [...new Set(notePaths.map((path) => working.note(path)))].filter(({ path }) => landingPath(host, path) !== landingPath(host, target.path));
  if (sources.length === 0) throw new Refusal(l10n.t('Choose at least two different notes to merge.'));
  const merged = new Set(sources.map(({ path }) => path));
  const moves: Moves = {
    graph: working.graph, root: store.path,
    pathAfter: (path) => (merged.has(path) ? target.path : path),
    nameAfter: (note) => noteFieldsOf((merged.has(note.path) ? target : note).document).name,
  };
  const unfinished = [target, ...sources].filter(({ document }) => openStateOf(document).length > 0);
  const modified = unfinished.length > 0 ? Math.min(...unfinished.map(({ modifiedMs }) => modifiedMs)) : Math.max(...[target, ...sources].map(({ modifiedMs }) => modifiedMs));
  working.edit(target.path, followEdits(host, moves, working.open(target.path)));
  for (const source of sources) {
    working.edit(target.path, [appendLines(working.open(target.path).document, sectionFor(working, moves, source))], { modified });
  }
  keepOldestDate(working, target, unfinished);
  const cautions = [...working.unreadableCautions(), ...carryStatus(working, target, sources), ...labelClashes([target, ...sources])];

  const listings = listingsOf(working);
  const own = listings.find(({ notePath }) => notePath === target.path);
  const cut = agents[store.agent].budgetOf(store, working.index.document).cut?.start ?? Infinity;
  const loads = ({ from, entry }: Listing): boolean => from.path === working.indexPath && entry.start < cut;
  // The words of an entry that loads must not join one that does not.
  const joining = [...own ? [own] : [], ...listings.filter(({ notePath }) => merged.has(notePath))].sort((one, other) => Number(loads(other)) - Number(loads(one)));
  foldListings(working, [{ notePath: target.path, listings: joining }]);
  followInStore(working, moves, sources, []);
  if (working.snapshot.startFile) addUnindexedNotes(working, ({ path }) => path === target.path);
  const changed = working.draft.finish('').changes.map(({ path }) => path);
  for (const path of changed.filter((other) => other !== target.path)) working.draft.write(path, working.draft.bytes(path), { needs: changed.filter((other) => other !== path) });
  for (const { path } of sources) working.write(path, undefined, { needs: changed });
  const plan = working.draft.finish(l10n.t('Merge {0} notes into {1}', sources.length + 1, target.relativePath), { backUp: [store.path], cautions });
  return { ...plan, moves: new Map(sources.map(({ path }) => [path, target.path])) };
}
