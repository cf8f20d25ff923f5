import * as l10n from '@vscode/l10n';
import { hangsUnder, lineAt, opensWithNumber, wholeLines } from '../../document/document';
import { Draft } from '../../edits/draft';
import { removeIndexEntries } from '../../edits/indexEntry';
import { replaceSpan } from '../../edits/textEdit';
import { openWordsOf } from '../../prose/openWords';
import { headingAt } from '../../prose/outline';
import { Refusal } from '../../refusal';
import { linkGraphOf } from '../../store/linkGraph';
import { isOpenStatus, noteFieldsOf } from '../../store/note';
import { referencesOf } from '../../store/references';
import { isGenerated, type SourceFile, type StoreSnapshot } from '../../store/store';
import { contains, touches } from '../../text/span';
import type { Fix } from '../rule';
import { wordsOf } from './sameStatement';
import { standsInFor } from './standIn';
import type { Statement } from './statements';
import { wordingOf } from './wording';

/** Nothing hangs on the paragraph: no children, no code block, no link and no numbered steps. */
function standsAlone(dropped: Statement): boolean {
  const { document, start, end } = dropped;
  const first = lineAt(document, start);
  const next = document.lines.slice(lineAt(document, end).number).find(({ kind }) => kind !== 'blank');
  const hasChildren = first.kind === 'item' && next !== undefined && hangsUnder(first, next);
  const isStep = first.kind === 'item' && opensWithNumber(first) && document.lines.some((line) => line !== first && line.kind === 'item' && opensWithNumber(line));
  return !hasChildren && !isStep && next?.kind !== 'fence' && !referencesOf(document).some((link) => link.kind !== 'bare' && contains(dropped, link));
}

/** The statement is all that the note says, in its description and title too, and only indexes point to the note. */
function isWholeNote(snapshot: StoreSnapshot, file: SourceFile, dropped: Statement, kept: Statement): boolean {
  const { description = '', status } = noteFieldsOf(file.document);
  const others = file.document.lines.filter(({ kind, start, end }) => kind !== 'blank' && kind !== 'frontmatter' && (end < dropped.start || start > dropped.end));
  if (file.role !== 'note' || isOpenStatus(status) || others.some(({ kind }) => kind !== 'heading')) return false;
  const graph = linkGraphOf(snapshot);
  const entries = graph.incoming(file);
  if (entries.some(({ from }) => !graph.indexes().includes(from))) return false;
  const hooks = entries.map(({ from, reference }) => from.document.text.slice(reference.end, lineAt(from.document, reference.end).end));
  return [description, ...hooks, ...others.map(({ text }) => text)].every((text) => [...wordingOf(text).content].every((stem) => wordsOf(kept).content.has(stem)));
}

function deletion({ store }: StoreSnapshot, file: SourceFile): Fix {
  const title = l10n.t('Delete this note and its index entry');
  return {
    title,
    plan(host) {
      const draft = new Draft(host);
      if (draft.document(file.path).text !== file.document.text) throw new Refusal(l10n.t('The note has changed since it was checked, so it was not deleted.'));
      const indexes = removeIndexEntries(draft, store, file.path, { needs: [file.path] });
      draft.write(file.path, undefined, { needs: indexes });
      return draft.finish(title, { backUp: [store.path] });
    },
  };
}

/** The same words under another title may tell of other work, which would then look finished. */
function holdsOwnOpenState(dropped: Statement, kept: Statement): boolean {
  const isBeside = dropped.document === kept.document && headingAt(dropped.document, dropped.start) === headingAt(kept.document, kept.start);
  return !isBeside && touches(openWordsOf(dropped.document), dropped);
}

/** Ways to remove `dropped` from its file. There are none unless `kept` says everything that would go. */
export function removalFixes(snapshot: StoreSnapshot, file: SourceFile, dropped: Statement, kept: Statement): Fix[] {
  if (isGenerated(file.role) || dropped.kind !== 'paragraph' || !standsInFor(kept, dropped) || !standsAlone(dropped) || holdsOwnOpenState(dropped, kept)) return [];
  if (isWholeNote(snapshot, file, dropped, kept)) return [deletion(snapshot, file)];
  return [{ title: l10n.t('Remove this copy'), edits: [replaceSpan(wholeLines(file.document, dropped), '')] }];
}
