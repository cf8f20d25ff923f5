import * as l10n from '@vscode/l10n';
import { agents } from '../agents';
import { lineAt, linesOf, paragraphsOf, wholeLines, type Document } from '../document/document';
import { proseIn } from '../document/frontmatter';
import type { Line } from '../document/lines';
import { blockAt, sectionsOf } from '../document/structure';
import type { Draft } from '../edits/draft';
import { isPassingMention, pointersIn } from '../edits/pointers';
import { linkedPath } from '../edits/relink';
import { displayPath, isInside, isSamePath, relativePath } from '../paths';
import { Refusal } from '../refusal';
import { linkGraphOf, referencesOf, type LinkGraph } from '../store/references';
import { readStore } from '../store/snapshot';
import { isGenerated, type FileRole, type Store, type StoreSnapshot } from '../store/store';
import { contains, spanAt, type Span } from '../text/span';

/** The text to promote. With no span it is the whole note, and an empty span is a cursor. */
export interface PromoteSource {
  readonly path: string;
  readonly store?: Store | undefined;
  readonly span?: Span | undefined;
}

/** Whole lines of one file. */
export interface Excerpt extends Span {
  readonly path: string;
  readonly document: Document;
  readonly isWholeNote: boolean;
}

/** What a source stands for, once it is widened to whole blocks and its index entries are followed. */
export interface Passage {
  readonly source: PromoteSource;
  readonly role: FileRole;
  readonly snapshot: StoreSnapshot | undefined;
  readonly graph: LinkGraph | undefined;
  /** The lines that leave the source file. Undefined when the whole file does. */
  readonly lines: Span | undefined;
  readonly excerpts: readonly Excerpt[];
}

/** Files that gather many subjects, and so are never one rule. */
const COLLECTIONS: readonly FileRole[] = ['index', 'summary', 'handbook', 'raw'];

export function hasWords({ kind }: Line): boolean {
  return kind !== 'blank' && kind !== 'frontmatter' && kind !== 'break' && kind !== 'comment' && kind !== 'heading';
}

function hull(spans: readonly Span[]): Span {
  return { start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0 };
}

/** A heading by itself stands for its section, unless that is a list of notes. */
function selectedLines(document: Document, span: Span, role: FileRole): readonly Line[] {
  const lines = linesOf(document, span).filter(({ kind }) => kind !== 'blank');
  const section = lines.length === 1 ? sectionsOf(document).find(({ heading }) => heading === lines[0]) : undefined;
  if (section && role === 'index' && referencesOf(document).some((reference) => contains(section, reference))) {
    throw new Refusal(l10n.t('This heading stands over links to notes. Select the entries to promote.'));
  }
  return section ? linesOf(document, section) : lines;
}

function blocksOf(document: Document, lines: readonly Line[]): Span[] {
  const blocks: Span[] = [];
  for (const line of lines) {
    const block = line.start < (blocks.at(-1)?.end ?? 0) ? undefined : blockAt(document, line.start);
    if (!block) continue;
    // A later paragraph of a list item brings the whole item, with the children that were already taken.
    while ((blocks.at(-1)?.start ?? -1) >= block.start) blocks.pop();
    blocks.push({ start: Math.max(block.start, blocks.at(-1)?.end ?? 0), end: block.end });
  }
  return blocks;
}

function wholeNote(draft: Draft, path: string): Excerpt {
  const document = draft.document(path);
  const prose = document.frontmatter && proseIn(document.frontmatter);
  if (prose) {
    throw new Refusal(l10n.t('Line {0} of {1} is in the frontmatter but is no field, so it would be lost. Make it one, or put a line of "---" above it.',
      lineAt(document, prose.start).number, displayPath(draft.host, path)));
  }
  return { path, document, start: document.frontmatter?.end ?? 0, end: document.text.length, isWholeNote: true };
}

/** An entry that only links to notes gives way to those notes, followed by its own children. */
function followEntry(draft: Draft, store: Store, graph: LinkGraph, block: Excerpt): Excerpt[] {
  const { host } = draft;
  const { document, path } = block;
  const entry = spanAt(paragraphsOf(document), lineAt(document, block.start).contentStart);
  const notes = (entry ? pointersIn(document, entry) : []).map((reference) => {
    const note = graph.resolve({ path, document }, reference);
    const linked = reference.kind === 'markdown' ? linkedPath(host, host.path.dirname(path), reference) : undefined;
    const folder = 'folder' in store.project ? store.project.folder : undefined;
    const inProject = folder !== undefined && host.stat(host.path.resolve(folder, reference.target));
    if (!note && !inProject && (reference.kind === 'wiki' || (linked !== undefined && isInside(host, store.path, linked)))) {
      throw new Refusal(l10n.t('This line only links to {0}, which is missing or cannot be read. Repair the link first.', reference.target));
    }
    return note?.role === 'note' ? [wholeNote(draft, note.path)] : [];
  });
  if (!entry || notes.length === 0 || notes.some((found) => found.length === 0)) return [block];
  const children = blocksOf(document, linesOf(document, block).filter(({ start }) => start >= wholeLines(document, entry).end));
  // A later paragraph of the entry widens to the entry itself, which must not come along.
  const isIntact = children.every(({ start }) => start > block.start);
  const rest = isIntact ? children : [{ start: wholeLines(document, entry).end, end: block.end }];
  return [...notes.flat(), ...rest.map((span) => ({ ...block, ...span }))];
}

export function roleOf(draft: Draft, { path, store }: PromoteSource): FileRole {
  const shown = displayPath(draft.host, path);
  if (!draft.bytes(path)) throw new Refusal(l10n.t('{0} does not exist.', shown));
  const role = store ? agents[store.agent].roleOf(relativePath(draft.host, store.path, path)) : 'note';
  if (!role) throw new Refusal(l10n.t('{0} is not a memory file.', shown));
  return role;
}

export function readPassage(draft: Draft, source: PromoteSource): Passage {
  const { host } = draft;
  const { path, store, span } = source;
  const role = roleOf(draft, source);
  const document = draft.document(path);
  const snapshot = store && readStore(host, store);
  const graph = snapshot && linkGraphOf(snapshot);
  const isAllSelected = span?.start === 0 && document.frontmatter && role === 'note' && span.end >= document.text.trimEnd().length;
  if (!span || isAllSelected) {
    if (COLLECTIONS.includes(role)) throw new Refusal(l10n.t('{0} is not a single note. Choose the lines to promote.', displayPath(host, path)));
    return { source, role, snapshot, graph, lines: undefined, excerpts: [wholeNote(draft, path)] };
  }
  const lines = selectedLines(document, span, role);
  if (!lines.some(hasWords)) {
    throw new Refusal(l10n.t('Line {0} holds no rule. Choose a line of text, or promote a whole note.', lineAt(document, span.start).number));
  }
  const blocks = blocksOf(document, lines).map((block) => ({ ...block, path, document, isWholeNote: false }));
  const isIndex = store && graph && !isGenerated(role) && (role === 'index' || graph.indexes().some((file) => isSamePath(host, file.path, path)));
  const excerpts = (isIndex ? blocks.flatMap((block) => followEntry(draft, store, graph, block)) : blocks)
    .filter((excerpt, order, all) => !excerpt.isWholeNote || all.findIndex((other) => other.path === excerpt.path) === order);
  return { source, role, snapshot, graph, lines: hull(blocks), excerpts };
}

/** The notes that a passage takes whole. */
export function wholeNotesOf({ excerpts }: Passage): Excerpt[] {
  return excerpts.filter(({ isWholeNote }) => isWholeNote);
}

/** The index entries that are about a note, each from its link on. */
export function entriesOf({ graph }: Passage, note: Excerpt): (Span & { readonly document: Document; readonly linkEnd: number })[] {
  return (graph?.incoming(note) ?? []).flatMap(({ from, reference }) => {
    const { document } = from;
    const entry = graph?.indexes().includes(from) ? spanAt(paragraphsOf(document), reference.start) : undefined;
    return entry && !isPassingMention(document, reference) ? [{ document, start: reference.start, end: entry.end, linkEnd: reference.end }] : [];
  });
}
