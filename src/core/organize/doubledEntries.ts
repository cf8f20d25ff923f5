import { insertAt, type TextEdit } from '../edits/textEdit';
import { contextOf } from '../prose/qualifiers';
import { spanAt, textOf } from '../text/span';
import { blocksOf, groupBy, removalEdits } from './blocks';
import { comparable } from './clauses';
import { entriesOf, guardedParts, keepInNote, partsOf, soleNoteOf, statementsOf, type Entry } from './entries';
import { layoutPartOf } from './sections';
import type { OpenFile, WorkingStore } from './workingStore';

/** An entry that is about one note, in the index or a sub-index. */
export interface Listing {
  readonly from: OpenFile;
  readonly entry: Entry;
  readonly notePath: string;
}

/** Listings that are to become one: the first, which leads to `notePath`. */
export interface Fold {
  readonly notePath: string;
  readonly listings: readonly Listing[];
}

export function listingsOf(working: WorkingStore): Listing[] {
  return working.indexes.flatMap((from) => entriesOf(from.document).flatMap((entry) => {
    const note = entry.leads && entry.lines[0].kind !== 'table' ? soleNoteOf(working, from, entry) : undefined;
    return note ? [{ from, entry, notePath: note.path }] : [];
  }));
}

function joinEdit({ from: { document }, entry }: Listing, parts: readonly string[]): TextEdit {
  const words = textOf(document.text, entry.words).trimEnd();
  const joiner = partsOf(document, entry).hook === '' ? ' — ' : /[.!?;]$/.test(words) ? ' ' : words.endsWith('。') ? '' : '; ';
  return insertAt(entry.words.start + words.length, joiner + parts.map((part) => part.trim().replace(/(?:;| —)$/, '')).join('; ').replaceAll('。; ', '。'));
}

/** An entry under "Obsolete" or "Not deployed" says more than its words. The layout's parts say no more than the note does. */
function contextAt({ from: { document }, entry }: Listing): string {
  return layoutPartOf(spanAt(blocksOf(document), entry.start)?.heading) ? '' : contextOf(document, entry.words.start);
}

/**
 * Drops all but the first of each fold, where they stand in a like place. Their rules and open state join the entry that stays, and
 * their other words go into the note.
 */
export function foldListings(working: WorkingStore, folds: readonly Fold[]): number {
  const dropped: Listing[] = [];
  const joins: { from: OpenFile; edit: TextEdit }[] = [];
  const alike = folds.flatMap(({ notePath, listings }) => [...groupBy(listings, contextAt).values()].map((own) => ({ notePath, listings: own })));
  for (const { notePath, listings: [kept, ...others] } of alike) {
    if (!kept) continue;
    let said = comparable(textOf(kept.from.document.text, kept.entry.words));
    const isNew = (words: string): boolean => !said.includes(comparable(words));
    const joined: string[] = [];
    for (const double of others.filter(({ entry }) => !entry.hasChildren)) {
      const statements = statementsOf(double.from.document, double.entry);
      const guarded = guardedParts(statements).filter(isNew);
      joined.push(...guarded.map((words) => working.carry(words, double.from.path, kept.from.path)));
      said += ` ${comparable(guarded.join(' '))}`;
      keepInNote(working, double.from, notePath, statements.filter(isNew));
      dropped.push(double);
    }
    if (joined.length > 0) joins.push({ from: kept.from, edit: joinEdit(kept, joined) });
  }
  for (const from of new Map([...joins, ...dropped].map((change) => [change.from.path, change.from])).values()) {
    const removals = removalEdits(from.document, dropped.filter((listing) => listing.from.path === from.path).map(({ entry }) => entry));
    working.edit(from.path, [...joins.filter((join) => join.from.path === from.path).map(({ edit }) => edit), ...removals]);
  }
  return dropped.length;
}

/** Entries that lead to different headings of one note are not doubles. */
function fragmentOf({ from, entry: { references: [reference] } }: Listing): string {
  return /^#[^)\]|]*/.exec(from.document.text.slice(reference.targetSpan.end, reference.end))?.[0] ?? '';
}

export function dropDoubledEntries(working: WorkingStore): number {
  const indexPaths = new Set(working.indexes.map(({ path }) => path));
  const groups = groupBy(listingsOf(working).filter(({ notePath }) => !indexPaths.has(notePath)), (listing) => listing.notePath + fragmentOf(listing));
  return foldListings(working, [...groups.values()].flatMap((listings) => (listings[0] && listings[1] ? [{ notePath: listings[0].notePath, listings }] : [])));
}
