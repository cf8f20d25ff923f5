import * as l10n from '@vscode/l10n';
import { decodeTarget } from '../../document/inline';
import { Draft } from '../../edits/draft';
import { addIndexEntry, indexEntryFor } from '../../edits/indexEntry';
import type { Host } from '../../host';
import { underlinedValuesIn } from '../../secrets/inStore';
import { isSubIndex, linkGraphOf, type LinkGraph } from '../../store/linkGraph';
import { notesInNamedFolders } from '../../store/namedFolders';
import { referencesOf } from '../../store/references';
import type { SourceFile, Store, StoreSnapshot } from '../../store/store';
import type { Span } from '../../text/span';
import type { Finding, Fix, Rule } from '../rule';

function indexingFix(snapshot: StoreSnapshot, { path, relativePath }: SourceFile): Fix {
  const title = l10n.t('Add this note to the index');
  return {
    title,
    plan(host) {
      const draft = new Draft(host);
      const { cautions } = addIndexEntry(draft, snapshot.store, indexEntryFor(relativePath, draft.document(path), underlinedValuesIn([snapshot])));
      return draft.finish(title, { cautions });
    },
  };
}

function headOf({ document }: SourceFile): Span {
  const { start = 0, end = 0 } = document.lines.find(({ text }) => text.trim() !== '' && text.trim() !== '---') ?? {};
  return { start, end };
}

/** Listing that sub-index brings in all its notes, so it alone is reported. */
function isUnderUnlistedIndex(graph: LinkGraph, file: SourceFile): boolean {
  return !isSubIndex(file) && graph.incoming(file).some(({ from }) => isSubIndex(from));
}

/** The agent finds a note that its index calls `memory/a.md`, and a second line would only repeat it. */
function namedFromAbove(host: Host, graph: LinkGraph, { path }: Store): Set<string> {
  const prefix = `${host.path.basename(path)}/`;
  const targets = graph.indexes().flatMap(({ document }) => referencesOf(document).map(({ target }) => decodeTarget(target).replace(/^\.\//, '')));
  return new Set(targets.filter((target) => target.startsWith(prefix)).map((target) => target.slice(prefix.length).normalize()));
}

function describe({ startFile, store }: StoreSnapshot, mentionedIn: SourceFile | undefined): Pick<Finding, 'message' | 'atMost'> {
  if (!startFile) {
    // The main store's index is rebuilt at the next start. A subagent's is not.
    const atMost = store.kind === 'subagent' ? undefined : 'hint';
    return { message: l10n.t('This store has no MEMORY.md, so nothing points to this note. Add it to a new index.'), atMost };
  }
  return mentionedIn
    ? { message: l10n.t('This note is not in the index, and only a mention in {0} leads to it. Add an index line.', mentionedIn.relativePath), atMost: 'info' }
    : { message: l10n.t('The index never names this note, so the agent does not know that it exists. Add an index line.') };
}

export const unindexedNote: Rule = {
  id: 'unindexed-note',
  *checkStore({ host, snapshot }, report) {
    if (snapshot.unreadable.some(({ role }) => role === 'index')) return;
    const graph = linkGraphOf(snapshot);
    yield* graph.followIndexes();
    const unlisted = snapshot.files.filter((file) => file.role === 'note' && !graph.isReachable(file));
    if (unlisted.length === 0) return;
    const excused = notesInNamedFolders(graph, unlisted);
    const misnamed = namedFromAbove(host, graph, snapshot.store);
    yield* graph.followAll();
    for (const file of unlisted) {
      if (excused.has(file) || misnamed.has(file.relativePath.normalize()) || isUnderUnlistedIndex(graph, file)) continue;
      const mention = graph.incoming(file).find(({ from }) => graph.isReachable(from));
      report(file, { span: headOf(file), ...describe(snapshot, mention?.from), fixes: () => [indexingFix(snapshot, file)] });
      yield;
    }
  },
};
