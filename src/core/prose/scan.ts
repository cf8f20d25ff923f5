import { isProse, lineAt, type Document } from '../document/document';
import { findField } from '../document/frontmatter';
import type { Line } from '../document/lines';
import { cuesFor, type Cues } from '../language/cues';
import { CHECKED_GRAPHS, WEAK_GRAPHS } from '../language/graphs.precomputed';
import { CHECKED_CUES, CueScanner, matchersOf, SCANNED_TOGETHER, WEAK_CUES, type ScannedCue } from '../language/scanner';
import { memoize } from '../memoize';
import { compose, isDecomposed } from '../text/composed';
import { contains, type Span } from '../text/span';

/** Whole paragraphs of a document, from the start of a line. */
export interface Excerpt extends Span {
  readonly document: Document;
}

/** No pattern looks further than this from its match. */
export const LOOKAROUND_UNITS = 200;

const FOLDED = /[\uff01-\uff5e\u3000\u00a0\t]/g;
const FULL_WIDTH_OFFSET = 0xfee0;
/** The fields with which Codex and Claude Code tie a memory to its source. */
const METADATA = /^(?:thread_id|updated_at|rollout_path|rollout_summary_file|cwd|git_branch|applies_to|originSessionId) ?:/;
const SOURCE_TAG = /\b(?:rollout_path|thread_id|updated_at)=/;
const SOURCE_TAG_REACH = 600;
const MAX_PATTERN_MATCHES = 10_000;

/** The text with full-width letters, digits and punctuation as ASCII, and tabs and other spaces as spaces. Every offset stays the same. */
export const foldedTextOf = memoize(({ text }: Document): string =>
  text.replace(FOLDED, (wide) => (wide <= '\u3000' ? ' ' : String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))));

const needsComposing = memoize(({ text }: Document): boolean => isDecomposed(text));

/** A part of the folded text, with its kana and Hangul composed as cues spell them. Offsets in it need not be the document's. */
export function composedTextOf(document: Document, { start, end }: Span): string {
  const text = foldedTextOf(document).slice(start, end);
  return needsComposing(document) ? text.normalize() : text;
}

export const cuesOf = memoize(({ text }: Document): Cues => cuesFor(text));

export function isMetadata(line: Line): boolean {
  const column = line.contentStart - line.start;
  const content = line.text.slice(column, column + SOURCE_TAG_REACH);
  return METADATA.test(content) || content.includes('=') && SOURCE_TAG.test(content);
}

/** The span lies in words that the agent reads as statements: the body's prose, or the note's description. */
export function isInProse(document: Document, span: Span): boolean {
  const line = lineAt(document, span.start);
  if (line.kind !== 'frontmatter') return isProse(line) && span.start >= line.contentStart && !isMetadata(line);
  const description = findField(document.frontmatter, 'description');
  return description !== undefined && contains(description.valueSpan, span);
}

function staysInParagraph(document: Document, { start, end }: Span): boolean {
  const first = lineAt(document, start);
  return end <= first.end || document.lines.slice(first.number, lineAt(document, end - 1).number).every(({ isWrapped }) => isWrapped);
}

/** The excerpt's text, with enough on either side for a pattern to look around. */
function surroundingsOf({ document, start, end }: Excerpt): { text: string; base: number } {
  const base = Math.max(0, start - LOOKAROUND_UNITS);
  return { base, text: foldedTextOf(document).slice(base, end + LOOKAROUND_UNITS) };
}

/** `İ` is the one letter whose lower case is longer, which would shift the offsets. */
function lowerCaseInPlace(text: string): string {
  const lower = text.toLowerCase();
  return lower.length === text.length ? lower : text.replaceAll('İ', 'I').toLowerCase();
}

type CueSpans = ReadonlyMap<ScannedCue, readonly Span[]>;

function cueSpansIn(excerpt: Excerpt, scanners: readonly CueScanner[]): CueSpans {
  const { text, base } = surroundingsOf(excerpt);
  const composed = needsComposing(excerpt.document) ? compose(text) : undefined;
  const lower = lowerCaseInPlace(composed?.text ?? text);
  const asWritten = (offset: number): number => base + (composed?.offsets[offset] ?? offset);
  const byCue = new Map<ScannedCue, Span[]>();
  for (const { cue, start, end } of scanners.flatMap((scanner) => scanner.scan(lower)).sort((one, other) => one.start - other.start)) {
    const span = { start: asWritten(start), end: asWritten(start + lower.slice(start, end).trimEnd().length) };
    if (span.start < excerpt.start || span.start >= excerpt.end || !staysInParagraph(excerpt.document, span)) continue;
    const spans = byCue.get(cue);
    const previous = spans?.at(-1);
    if (!spans || !previous) byCue.set(cue, [span]);
    else if (span.start >= previous.end) spans.push(span);
    else spans[spans.length - 1] = { start: previous.start, end: Math.max(previous.end, span.end) };
  }
  return byCue;
}

/** Finds all the cues of a group in one pass, when the first of them is asked for. */
function passFor(group: readonly ScannedCue[], graphs: readonly string[]): (excerpt: Excerpt) => CueSpans {
  const scanners: CueScanner[] = [];
  const scannersOf = memoize(({ languages }: Cues) => SCANNED_TOGETHER.flatMap((served, order) => (served.some((language) => languages.includes(language))
    ? [scanners[order] ??= new CueScanner(matchersOf(served, group), JSON.parse(graphs[order] as string))]
    : [])));
  return memoize((excerpt: Excerpt) => cueSpansIn(excerpt, scannersOf(cuesOf(excerpt.document))));
}

const [checkedSpansOf, weakSpansOf] = [passFor(CHECKED_CUES, CHECKED_GRAPHS), passFor(WEAK_CUES, WEAK_GRAPHS)];

/** Where the excerpt has a cue's words, which may wrap over lines. Overlapping matches are joined. */
export function findCue(excerpt: Excerpt, cue: ScannedCue): readonly Span[] {
  return (WEAK_CUES.some((weak) => weak === cue) ? weakSpansOf : checkedSpansOf)(excerpt).get(cue) ?? [];
}

/** Puts the spans in order, and joins each to the one before it where `belongTogether` says so. */
export function joinSpans(spans: readonly Span[], belongTogether: (previous: Span, next: Span) => boolean): Span[] {
  const joined: Span[] = [];
  for (const span of spans.toSorted((one, other) => one.start - other.start)) {
    const previous = joined.at(-1);
    if (previous && belongTogether(previous, span)) joined[joined.length - 1] = { start: previous.start, end: Math.max(previous.end, span.end) };
    else joined.push(span);
  }
  return joined;
}

/** The spans in order, with those that overlap as one. */
export function joinOverlapping(...lists: (readonly Span[])[]): Span[] {
  return joinSpans(lists.flat(), (previous, next) => next.start < previous.end);
}

/** Where a global pattern that needs no words matches. */
export function findPattern(excerpt: Excerpt, pattern: RegExp): Span[] {
  const { text, base } = surroundingsOf(excerpt);
  const spans: Span[] = [];
  pattern.lastIndex = excerpt.start - base;
  for (let match = pattern.exec(text); match && base + match.index < excerpt.end && spans.length < MAX_PATTERN_MATCHES; match = pattern.exec(text)) {
    spans.push({ start: base + match.index, end: base + pattern.lastIndex });
  }
  return spans;
}
