import { isProse, lineAt, paragraphsOf, parseDocument, type Document } from '../document/document';
import type { Line } from '../document/lines';
import { memoize } from '../memoize';
import { spanAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { headerRowOf, parentOf } from './outline';
import { cuesOf, LOOKAROUND_UNITS, type Excerpt } from './scan';

/** What has to be read again after an edit, and how far the text after it has moved. */
interface Change {
  readonly excerpt: Excerpt;
  readonly shift: number;
}

/** A shorter text is read again in less time than it takes to compare it. */
const MIN_LINES = 24;

export const wholeOf = memoize((document: Document): Excerpt => ({ document, start: 0, end: document.text.length + 1 }));

function isSameLine(previous: Document, one: Line | undefined, document: Document, other: Line | undefined): boolean {
  return one !== undefined && other !== undefined && one.text === other.text && one.kind === other.kind && one.isWrapped === other.isWrapped
    && one.contentStart - one.start === other.contentStart - other.start
    && (one.kind === 'frontmatter' || parentOf(previous, one)?.text === parentOf(document, other)?.text)
    && headerRowOf(previous, one)?.text === headerRowOf(document, other)?.text;
}

/** A heading, a code block or the frontmatter bears on lines far from it. */
function isLocal(line: Line): boolean {
  return line.kind === 'blank' || isProse(line) && line.kind !== 'heading';
}

function changeBetween(previous: Document, document: Document): Change | undefined {
  if (previous.frontmatter?.end !== document.frontmatter?.end) return undefined;
  const [before, after] = [previous.lines, document.lines];
  const shared = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shared - 1 && isSameLine(previous, before[head], document, after[head]) && before[head + 1]?.start === after[head + 1]?.start) head++;
  const shift = document.text.length - previous.text.length;
  const isSameFromEnd = (one?: Line, other?: Line): boolean => one?.start === (other?.start ?? 0) - shift && isSameLine(previous, one, document, other);
  while (head + tail < shared - 1 && isSameFromEnd(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const changed = after.slice(head, after.length - tail);
  if (!changed.every(isLocal) || !before.slice(head, before.length - tail).every(isLocal) || cuesOf(previous) !== cuesOf(document)) return undefined;
  const [from, to] = [(changed[0]?.start ?? 0) - LOOKAROUND_UNITS, (changed.at(-1)?.end ?? 0) + LOOKAROUND_UNITS];
  const around = (offset: number): Span => spanAt(paragraphsOf(document), lineAt(document, offset).contentStart) ?? lineAt(document, offset);
  return { shift, excerpt: { document, start: lineAt(document, around(from).start).start, end: around(to).end + 1 } };
}

/** The document that was read last, which while someone types is the same file one keystroke ago. */
let latest: { readonly previous: Document; readonly document: Document; readonly change: Change | undefined } | undefined;

function changeSince(previous: Document, document: Document): Change | undefined {
  if (latest?.previous !== previous || latest.document !== document) latest = { previous, document, change: changeBetween(previous, document) };
  return latest.change;
}

const narrowed = new WeakMap<Document, Excerpt>();

/**
 * Two versions of a text, for a caller that wants only the difference between their findings. Where few lines differ, a search
 * by paragraph leaves out the rest, in which it would find the same in both.
 */
export function parseForComparing(before: TextFile, after: TextFile): [Document, Document] {
  const [previous, document] = [parseDocument(before.text, before.hasBom), parseDocument(after.text, after.hasBom)];
  const change = document.lines.length < MIN_LINES ? undefined : changeBetween(previous, document);
  if (change) {
    const { excerpt, shift } = change;
    narrowed.set(document, excerpt).set(previous, { document: previous, start: excerpt.start, end: excerpt.end - shift });
  }
  return [previous, document];
}

/**
 * Memoizes a search that judges each paragraph by itself, its heading, and its lead-in or its table's header. When a document
 * differs from the last one in only a few lines, only those are searched again. `find` returns, in order, the spans that start in the excerpt.
 */
export function searchByParagraph<Found extends Span>(find: (excerpt: Excerpt) => readonly Found[]): (document: Document) => readonly Found[] {
  let last: { readonly document: Document; readonly found: readonly Found[] } | undefined;
  return memoize((document) => {
    const part = narrowed.get(document);
    if (part || document.lines.length < MIN_LINES) return find(part ?? wholeOf(document));
    const change = last && changeSince(last.document, document);
    last = { document, found: last && change ? patched(last.found, find(change.excerpt), change) : find(wholeOf(document)) };
    return last.found;
  });
}

function patched<Found extends Span>(earlier: readonly Found[], fresh: readonly Found[], { excerpt, shift }: Change): Found[] {
  const moved = earlier.filter(({ start }) => start + shift >= excerpt.end).map((span) => ({ ...span, start: span.start + shift, end: span.end + shift }));
  return [...earlier.filter(({ start }) => start < excerpt.start), ...fresh, ...moved];
}
