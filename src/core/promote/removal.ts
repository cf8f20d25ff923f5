import * as l10n from '@vscode/l10n';
import type { Draft } from '../edits/draft';
import { removeIndexEntries } from '../edits/indexEntry';
import { isPassingMention } from '../edits/pointers';
import { replaceSpan, withoutNewFrontmatter } from '../edits/textEdit';
import { displayPath, isSamePath } from '../paths';
import { referencesOf } from '../store/references';
import type { Span } from '../text/span';
import { pointAt } from './carryLinks';
import { hasWords, wholeNotesOf, type Passage } from './passage';

/** The files that now state the rule. Links to a deleted note go to the first. */
type Holders = readonly [string, ...string[]];

function removeLines(draft: Draft, path: string, lines: Span, holders: Holders): void {
  draft.edit(path, withoutNewFrontmatter(draft.document(path).text, [replaceSpan(lines, '')]), { modified: 'keep', needs: holders });
}

/** Points references to a note at the file that took its text, except for the index entries, which go. Returns the changed files. */
function redirectReferences(draft: Draft, { graph }: Passage, note: string, vanishing: readonly string[], holders: Holders): string[] {
  const { host } = draft;
  const referrers = new Set(graph?.incoming({ path: note }).map(({ from }) => from.path));
  return [...referrers].filter((path) => !vanishing.includes(path)).filter((path) => {
    const document = draft.document(path);
    const isIndex = graph?.indexes().some((index) => index.path === path);
    const edits = referencesOf(document)
      .filter((reference) => isSamePath(host, graph?.resolve({ path, document }, reference)?.path ?? path, note))
      .filter((reference) => !isIndex || isPassingMention(document, reference))
      .map((reference) => pointAt(host, reference, path, holders[0]));
    if (edits.length > 0) draft.edit(path, edits, { modified: 'keep', needs: holders });
    return edits.length > 0;
  });
}

/** Takes a passage out of memory, each step depending on the files that received it. Returns notices. */
export function removePassage(draft: Draft, passage: Passage, holders: Holders): string[] {
  const { source: { path, store }, lines, role } = passage;
  if (lines) removeLines(draft, path, lines, holders);
  const notes = wholeNotesOf(passage).map((note) => note.path);
  const referrers = notes.flatMap((note) => [
    ...redirectReferences(draft, passage, note, notes, holders),
    ...store ? removeIndexEntries(draft, store, note, { modified: 'keep', needs: holders }) : [],
  ]);
  const needs = [...holders, ...lines ? [path] : [], ...referrers.filter((referrer) => !notes.includes(referrer))];
  for (const note of notes) draft.write(note, undefined, { needs });
  const isEmptied = lines && role === 'note' && !draft.document(path).lines.some(hasWords);
  return isEmptied ? [l10n.t('{0} has no text left. Delete it if its description is no longer needed.', displayPath(draft.host, path))] : [];
}
