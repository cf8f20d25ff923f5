import * as l10n from '@vscode/l10n';
import type { Plan } from '../edits/plan';
import { beforeHook, runsOn } from '../edits/pointers';
import type { Host } from '../host';
import { Refusal } from '../refusal';
import { openStateOf } from '../prose/openState';
import { isOpenStatus, noteFieldsOf } from '../store/note';
import { referencesOf, type LinkGraph, type Reference } from '../store/references';
import type { SourceFile, Store } from '../store/store';
import { spanAt } from '../text/span';
import { removalEdits } from './blocks';
import { comparable } from './clauses';
import { entriesOf, guardedParts, statementsOf, unlinkEdit } from './entries';
import { plainWords } from './noteText';
import { addUnindexedNotes } from './unindexedNotes';
import { WorkingStore, type OpenFile } from './workingStore';

const MAX_QUOTED = 10;

/** In an index, an entry about a deleted note goes. Anywhere else the words stay, less the link. Returns the rules and open state that go. */
function forget(working: WorkingStore, graph: LinkGraph, from: OpenFile, doomed: ReadonlySet<string | undefined>, isIndex: boolean): string[] {
  const isDoomed = (reference: Reference): boolean => doomed.has(working.targetOf(from, reference, graph));
  const entries = (isIndex ? entriesOf(from.document) : []).filter((entry) =>
    entry.leads && !entry.hasChildren && !runsOn(entry) && beforeHook(from.document, entry, entry.references).length > 0);
  const dropped = entries.filter(({ references }) => isDoomed(references[0]) && references.every((other) => isDoomed(other) || !graph.resolve(from, other)));
  const unlinks = referencesOf(from.document).filter((reference) => isDoomed(reference) && !spanAt(dropped, reference.start)).map(unlinkEdit);
  working.edit(from.path, [...removalEdits(from.document, dropped), ...unlinks]);
  return dropped.flatMap((entry) => guardedParts(statementsOf(from.document, entry))).map((words) => plainWords(words, from.document));
}

function isUnfinished({ document }: SourceFile): boolean {
  return isOpenStatus(noteFieldsOf(document).status) || openStateOf(document).length > 0;
}

/** Deletes notes with their index entries and the links to them. The index stays even when empty, or the agent would rebuild it. */
export function planDeleteNotes(host: Host, store: Store, notePaths: readonly string[]): Plan {
  const working = new WorkingStore(host, store);
  const { graph, snapshot } = working;
  const isMisencoded = (path: string): boolean => working.unreadable.some((entry) => entry.path === path && entry.role === 'note' && entry.failure === 'not-utf8');
  const notes = [...new Set(notePaths.filter((path) => !isMisencoded(path)).map((path) => working.note(path)))];
  const doomed = new Set([...notes.map(({ path }) => path), ...notePaths.filter(isMisencoded)]);
  const [first] = doomed;
  if (first === undefined) throw new Refusal(l10n.t('Choose at least one note to delete.'));

  const indexPaths = new Set(working.indexes.map(({ path }) => path));
  const referrers = new Set([...indexPaths, ...notes.flatMap((note) => graph.incoming(note).map(({ from }) => from.path))]);
  const lost = [...referrers].flatMap((path) => (doomed.has(path) ? [] : forget(working, graph, working.open(path), doomed, indexPaths.has(path))));
  for (const path of doomed) working.write(path, undefined);
  // Notes that only a deleted sub-index listed would go unread.
  if (snapshot.startFile) addUnindexedNotes(working, (note) => graph.isReachable(note));

  const title = doomed.size === 1 ? l10n.t('Delete {0}', host.path.basename(first)) : l10n.t('Delete {0} notes', doomed.size);
  const said = comparable(notes.map(({ document }) => document.text).join('\n'));
  const cautions = [
    ...notes.filter(isUnfinished).map(({ relativePath }) => l10n.t('{0} records work that may be unfinished.', relativePath)),
    ...lost.filter((words) => !said.includes(comparable(words))).slice(0, MAX_QUOTED).map((words) => l10n.t('Only the index says this, and it goes too: {0}', words)),
  ];
  const plan = working.draft.finish(title, { backUp: [store.path], cautions });
  const edited = plan.changes.filter(({ after }) => after).map(({ path }) => path);
  return { ...plan, changes: plan.changes.map((change) => ({ ...change, needs: change.after ? [...doomed] : edited })) };
}
