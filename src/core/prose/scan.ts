import { isProse, lineAt, type Document } from '../document/document';
import { findField } from '../document/frontmatter';
import type { Line } from '../document/lines';
import { cuesFor, type Cues } from '../language/cues';
import type { Language } from '../language/language';
import { CueScanner, type CueSpan, type ScannedCue } from '../language/scanner';
import { memoize } from '../memoize';
import { contains, type Span } from '../text/span';

const FULL_WIDTH = /[\uff01-\uff5e\u3000]/g;
const FULL_WIDTH_OFFSET = 0xfee0;
/** The fields with which Codex and Claude Code tie a memory to its source. */
const METADATA = /^(?:thread_id|updated_at|rollout_path|rollout_summary_file|cwd|git_branch|applies_to|originSessionId) ?:/;
const SOURCE_TAG = /\b(?:rollout_path|thread_id|updated_at)=/;
const SOURCE_TAG_REACH = 600;
const MAX_PATTERN_MATCHES = 10_000;

/** The text with full-width letters, digits and punctuation as ASCII. Every offset stays the same. */
export const foldedTextOf = memoize(({ text }: Document): string =>
  text.replace(FULL_WIDTH, (wide) => (wide === '\u3000' ? ' ' : String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))));

export const cuesOf = memoize(({ text }: Document): Cues => cuesFor(text));

export function isMetadata(line: Line): boolean {
  const column = line.contentStart - line.start;
  const content = line.text.slice(column, column + SOURCE_TAG_REACH);
  return METADATA.test(content) || SOURCE_TAG.test(content);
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

const scannerOf = memoize((language: Language) => new CueScanner(language));

const cueSpansOf = memoize((document: Document): readonly CueSpan[] => {
  // `İ` is the one letter whose lower case is longer, which would shift the offsets.
  const text = foldedTextOf(document).replaceAll('İ', 'I').toLowerCase();
  return cuesOf(document).languages.flatMap((language) => scannerOf(language).scan(text))
    .map(({ start, end, cue }) => ({ start, end: start + text.slice(start, end).trimEnd().length, cue }))
    .filter((span) => staysInParagraph(document, span))
    .sort((one, other) => one.start - other.start);
});

/** Where the document has a cue's words, which may wrap over lines. Overlapping matches are joined. */
export function findCue(document: Document, cue: ScannedCue): Span[] {
  const spans = cueSpansOf(document).filter((span) => span.cue === cue).map(({ start, end }) => ({ start, end }));
  return joinSpans(spans, (previous, next) => next.start < previous.end);
}

/** Joins each of the sorted spans to the one before it, where `belongTogether` says so. */
export function joinSpans(spans: readonly Span[], belongTogether: (previous: Span, next: Span) => boolean): Span[] {
  const joined: Span[] = [];
  for (const span of spans) {
    const previous = joined.at(-1);
    if (previous && belongTogether(previous, span)) joined[joined.length - 1] = { start: previous.start, end: Math.max(previous.end, span.end) };
    else joined.push(span);
  }
  return joined;
}

/** Where a global pattern that needs no words matches. */
export function findPattern(document: Document, pattern: RegExp): Span[] {
  const text = foldedTextOf(document);
  const spans: Span[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match && spans.length < MAX_PATTERN_MATCHES; match = pattern.exec(text)) {
    spans.push({ start: match.index, end: pattern.lastIndex });
  }
  return spans;
}
