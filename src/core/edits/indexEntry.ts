import * as l10n from '@vscode/l10n';
import { agents } from '../agents';
import { contentOf, isProse, lineAt, paragraphsOf, parseDocument, wholeLines, type Document, type Paragraph } from '../document/document';
import type { Line } from '../document/lines';
import { memoize } from '../memoize';
import { isSamePath } from '../paths';
import { layoutPartOf } from '../organize/sections';
import { openStateOf } from '../prose/openState';
import { headingAt } from '../prose/outline';
import { qualifiersAt, qualifies } from '../prose/qualifiers';
import { Refusal } from '../refusal';
import { redactSecrets } from '../secrets/findSecrets';
import { redactWordsOf } from '../secrets/inDocument';
import { underlinedValuesIn } from '../secrets/inStore';
import { linkGraphOf } from '../store/linkGraph';
import { noteFieldsOf } from '../store/note';
import { isEntryReference, referencesOf, type Reference } from '../store/references';
import { readStore } from '../store/snapshot';
import type { Store, StoreSnapshot } from '../store/store';
import { contains, spanAt } from '../text/span';
import { lineEndingOf } from '../text/textFile';
import type { ChangeOptions, Draft } from './draft';
import { isPassingMention } from './pointers';
import { linkedPath } from './relink';
import { applyEdits, insertAt, replaceSpan, withoutNewFrontmatter, type TextEdit } from './textEdit';

/** Where a new entry went. */
export interface AddedEntry {
  readonly path: string;
  readonly loads: boolean;
  /** Sentences on what no longer loads because of it, for the plan's `cautions`. */
  readonly cautions: readonly string[];
}

const INDEX_NAME = 'MEMORY.md';
/** The length to which Claude Code shortens the lines of an index that it writes itself. */
const ENTRY_LENGTH = 150;
const MIN_HOOK_LENGTH = 60;
const MAX_TITLE_LENGTH = 80;
const MAX_PLACES_TRIED = 50;

function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '');
  const space = kept.lastIndexOf(' ');
  const words = space > length - 20 ? kept.slice(0, space) : kept;
  return `${(words.split('`').length % 2 === 0 ? words.replaceAll('`', '') : words).trimEnd()}…`;
}

/** Secrets stay out of the index, which every session loads, and links would lead elsewhere from there. */
function asEntryText(source: Document, text: string): string {
  return redactWordsOf(source, text.slice(0, 2000)).replace(/!?\[([^[\]]{0,200})\]\([^()]{0,500}\)/g, '$1').replaceAll('<!--', '<! --').replace(/\s+/g, ' ').trim();
}

/** The start of a note's first paragraph, on one line, to stand in for a description. */
export function openingOf(document: Document): string {
  const opening = paragraphsOf(document).find(({ lines }) => lines[0].kind === 'text' || lines[0].kind === 'item');
  return shorten(asEntryText(document, opening?.lines.map(contentOf).join(' ') ?? ''), ENTRY_LENGTH);
}

/** `- [Title](file.md) — hook`, from the note's name and description, else from its first heading and paragraph. `secrets` are known from other files. */
export function indexEntryFor(relativePath: string, note: Document, secrets: readonly string[] = []): string {
  const document = secrets.some((value) => note.text.includes(value)) ? parseDocument(redactSecrets(note.text, secrets)) : note;
  const { name, description } = noteFieldsOf(document);
  const heading = document.lines.find(({ kind }) => kind === 'heading');
  const stem = relativePath.slice(relativePath.lastIndexOf('/') + 1).replace(/\.md$/i, '');
  const title = shorten(asEntryText(document, name ?? (heading ? contentOf(heading) : '')) || stem, MAX_TITLE_LENGTH).replace(/[[\]\\`]/g, '\\$&');
  const link = `- [${title}](${encodeDestination(relativePath)})`;
  const hook = description === undefined ? openingOf(document) : asEntryText(document, description);
  return hook === '' ? link : `${link} — ${shorten(hook, Math.max(MIN_HOOK_LENGTH, ENTRY_LENGTH - link.length - 3))}`;
}

function encodeDestination(relativePath: string): string {
  return relativePath.replace(/[\s%#?()<>:`]/g, (mark) => (mark === '(' ? '%28' : mark === ')' ? '%29' : encodeURIComponent(mark)));
}

function indexPathOf(draft: Draft, store: Store): string {
  if (agents[store.agent].roleOf(INDEX_NAME) !== 'index') {
    throw new Refusal(l10n.t('{0} generates these files, so they are never edited.', agents[store.agent].name));
  }
  return draft.host.path.join(store.path, INDEX_NAME);
}

const snapshotsOf = memoize<Draft, Map<string, StoreSnapshot>>(() => new Map());

/** The store before any of the draft's changes, read once however many entries change. */
function storeBefore(draft: Draft, store: Store): StoreSnapshot {
  const snapshot = snapshotsOf(draft).get(store.path) ?? readStore(draft.host, store);
  snapshotsOf(draft).set(store.path, snapshot);
  return snapshot;
}

/** The last line of each top-level list item, with the line that opens it. */
function topLevelItems({ lines }: Document): { first: Line; last: Line }[] {
  const items: { first: Line; last: Line }[] = [];
  for (const line of lines) {
    const open = items.at(-1);
    if (line.kind === 'item' && line.depth === 1) items.push({ first: line, last: line });
    else if (open && line.depth > 0 && line.kind !== 'blank') open.last = line;
  }
  return items;
}

/** Under "Obsolete", "Staging only" or a part of the layout, a new entry would say what its note does not. */
function isNeutralPlace(index: Document, line: Line): boolean {
  const above = headingAt(index, line.start);
  const heading = above && lineAt(index, above.start);
  return !layoutPartOf(heading) && !(line === heading && qualifies(index, line)) && qualifiersAt(index, line.contentStart).length === 0;
}

/** Ways to insert an entry, best first: after the last item in a neutral place, then after each earlier item that loads, then at the top. */
function* insertions(index: Document, entry: string, cutStart: number): Generator<TextEdit> {
  const lineEnding = lineEndingOf(index.text);
  const all = topLevelItems(index);
  const items = all.filter(({ first }) => isNeutralPlace(index, first));
  const lastLine = index.lines.findLast(({ kind }) => kind !== 'blank');
  if (!lastLine) return yield insertAt(0, entry + lineEnding);
  if (all.length === 0 && isNeutralPlace(index, lastLine) && lastLine.kind !== 'code' && lastLine.kind !== 'comment') yield insertAt(lastLine.end, lineEnding + lineEnding + entry);
  for (const { first, last } of items.filter((item) => item.last.end <= cutStart).slice(-MAX_PLACES_TRIED).reverse()) {
    yield insertAt(last.end, lineEnding + entry.replace(/^- /, /^[*+] /.exec(first.text)?.[0] ?? '- '));
  }
  const top = index.lines.find((line) => line.kind !== 'frontmatter' && line.kind !== 'blank' && (line.kind !== 'heading' || !isNeutralPlace(index, line))) ?? lastLine;
  yield insertAt(top.start, entry + lineEnding + (top.kind === 'item' ? '' : lineEnding));
}

/** An agent rebuilds a missing index from all the notes, so a new index must not list fewer. */
function startIndex(draft: Draft, store: Store, path: string, entry: string, options?: ChangeOptions): void {
  const snapshot = storeBefore(draft, store);
  const document = parseDocument(entry);
  const named = referencesOf(document).map((reference) => linkGraphOf(snapshot).resolve({ path, document }, reference));
  const secrets = underlinedValuesIn([snapshot]);
  const others = snapshot.files.filter((file) => file.role === 'note' && !named.includes(file) && draft.bytes(file.path));
  draft.edit(path, [insertAt(0, others.map((file) => `${indexEntryFor(file.relativePath, draft.document(file.path), secrets)}\n`).join(''))], options);
}

/** Adds an entry as low in the index as still loads, unless the very same line is there. In a full index it pushes others out. */
export function addIndexEntry(draft: Draft, store: Store, entryText: string, options?: ChangeOptions): AddedEntry {
  const path = indexPathOf(draft, store);
  const entry = entryText.trimEnd();
  if (!draft.bytes(path)) startIndex(draft, store, path, entry, options);
  const index = draft.document(path);
  const cutStartOf = (document: Document): number => agents[store.agent].budgetOf(store, document).cut?.start ?? Infinity;
  const cutBefore = cutStartOf(index);
  const same = index.lines.find(({ text }) => text === entry);
  if (same) return { path, loads: same.end <= cutBefore, cautions: [] };

  const candidates = [...insertions(index, entry, cutBefore)];
  const cutAfter = (edit: TextEdit): number => cutStartOf(parseDocument(applyEdits(index.text, [edit]), index.hasBom));
  const fitting = candidates.find((edit) => edit.start + edit.text.trimEnd().length <= cutAfter(edit));
  // One more entry does not make the open state that the index already holds any fresher.
  const modified = openStateOf(index).length > 0 && openStateOf(parseDocument(entry)).length === 0 ? 'keep' : undefined;
  draft.edit(path, fitting ? [fitting] : candidates.slice(0, 1), { modified, ...options });
  if (!fitting) return { path, loads: false, cautions: [l10n.t('The index is full, so the new entry will not load. Shorten the index.')] };
  const newCut = cutAfter(fitting) - fitting.text.length;
  const cautions = index.lines.filter((line) => isProse(line) && line.end > newCut && line.start < cutBefore)
    .map((line) => l10n.t('The index is full, so this line will no longer load: {0}', shorten(asEntryText(index, contentOf(line)), MAX_TITLE_LENGTH)));
  return { path, loads: true, cautions };
}

function isOneLiner({ lines }: Paragraph, { kind }: Reference): boolean {
  return lines[0].kind === 'item' || (kind === 'bare' && lines[0].kind === 'text' && lines.length === 1);
}

/** A comment under an entry loads. Left without the entry it may stand at the top level, where the agent strips it. */
function holdsCommentInView(index: Document, entry: Paragraph): boolean {
  if (!index.text.includes('<!--', entry.end)) return false;
  const countTopLevel = ({ lines }: Document): number => lines.filter(({ kind, depth }) => kind === 'comment' && depth === 0).length;
  return countTopLevel(parseDocument(applyEdits(index.text, [replaceSpan(wholeLines(index, entry), '')]))) > countTopLevel(index);
}

/**
 * Takes references out of an index. An entry that is about them alone goes, less its children. In any other
 * text a link becomes its label and a bare name stays, since the rest of the line is somebody's note.
 * `isAskedFor` says that the person chose to remove this very line, which may then be any list item.
 */
export function removeReferenceEdits(index: Document, doomed: readonly Reference[], isAskedFor = false): TextEdit[] {
  const edits = new Map<number, TextEdit>();
  for (const reference of doomed) {
    const entry = spanAt(paragraphsOf(index), reference.start);
    const fellows = entry ? referencesOf(index).filter((other) => contains(entry, other)) : [];
    const isSolelyAboutIt = fellows.every((other, order) => doomed.includes(other) || (other.kind === 'bare' && order > 0 && fellows[0]?.kind !== 'bare'));
    const head = fellows[0] ?? reference;
    const isEntry = entry !== undefined && (isAskedFor
      ? isEntryReference(index, head) || isOneLiner(entry, reference)
      : !isPassingMention(index, head) && !holdsCommentInView(index, entry));
    if (entry && isSolelyAboutIt && isEntry) edits.set(entry.start, replaceSpan(wholeLines(index, entry), ''));
    else if (reference.kind !== 'bare') edits.set(reference.start, replaceSpan(reference, reference.label));
  }
  return withoutNewFrontmatter(index.text, [...edits.values()]);
}

/** Removes a note's entries from the index and the sub-indexes, and returns the files that changed. */
export function removeIndexEntries(draft: Draft, store: Store, notePath: string, options?: ChangeOptions): string[] {
  const { host } = draft;
  const graph = linkGraphOf(storeBefore(draft, store));
  const paths = new Set([indexPathOf(draft, store), ...graph.indexes().map(({ path }) => path)]);
  return [...paths].filter((path) => {
    const document = draft.document(path);
    const doomed = referencesOf(document).filter((reference) => {
      const target = graph.resolve({ path, document }, reference)?.path
        ?? (reference.kind === 'bare' ? undefined : linkedPath(host, host.path.dirname(path), reference));
      return target !== undefined && isSamePath(host, target, notePath);
    });
    const edits = isSamePath(host, path, notePath) ? [] : removeReferenceEdits(document, doomed);
    if (edits.length > 0) draft.edit(path, edits, options);
    return edits.length > 0;
  });
}
