import { paragraphsOf, parseDocument, type Document, type Paragraph } from '../document/document';
import { applyEdits, replaceSpan, type TextEdit } from '../edits/textEdit';
import { isHistorical } from '../prose/atTheTime';
import { ephemeralSpansOf } from '../prose/ephemeral/spans';
import { openStateOf } from '../prose/openState';
import { foldedTextOf, joinSpans } from '../prose/scan';
import { standingRulesOf } from '../prose/standingRules';
import { noteFieldsOf } from '../store/note';
import { contains, overlaps, touches, type Span } from '../text/span';
import { asidesOf } from './asides';
import { answersOpenState } from './disputes';
import { isLogParagraph, lineDeletions } from './logLines';
import { endsFailure } from './recoveries';
import { HASH } from './successLog';
import { isMarkedAsPast, isOffLimits, wordsIn } from './surroundings';
import { says } from './words';

/** Words that are safe to take out. With `paragraph`, they are the whole of it. */
interface Removal extends Span {
  readonly paragraph?: Paragraph;
}

function merged(spans: readonly Span[]): Span[] {
  return joinSpans(spans, (previous, next) => next.start <= previous.end);
}

function removalsIn(document: Document, paragraph: Paragraph): Removal[] {
  const values = ephemeralSpansOf(document);
  const hasValue = touches(values, paragraph);
  if (!hasValue && !says('success', wordsIn(document, paragraph))) return [];
  if (isLogParagraph(document, paragraph)) {
    return isOffLimits(document, paragraph) || isMarkedAsPast(document, paragraph) ? [] : [{ start: paragraph.start, end: paragraph.end, paragraph }];
  }
  return hasValue && !isOffLimits(document, paragraph) ? asidesOf(document, paragraph).filter((span) => touches(values, span)) : [];
}

/** A hash that the rest of the note speaks of has to stay where it is introduced. */
function withoutCitedHashes(document: Document, removals: readonly Removal[]): Removal[] {
  const [text, bodyStart, gone] = [foldedTextOf(document), document.frontmatter?.end ?? 0, merged(removals)];
  const cited = new Set([...text.matchAll(HASH)]
    .filter(({ index }) => index >= bodyStart && !touches(gone, { start: index, end: index + 1 })).map(([hash]) => hash.slice(0, 6)));
  return removals.filter(({ start, end }) => !text.slice(start, end).match(HASH)?.some((hash) => cited.has(hash.slice(0, 6))));
}

function removalsOf(document: Document, kept: readonly Span[]): Removal[] {
  if (isHistorical(document) || noteFieldsOf(document).status === 'ambiguous_recheck') return [];
  const removals = paragraphsOf(document).flatMap((paragraph) => removalsIn(document, paragraph))
    .filter((removal) => !answersOpenState(document, removal) && !endsFailure(document, removal) && !kept.some((span) => overlaps(span, removal)));
  return removals.length === 0 ? [] : withoutCitedHashes(document, removals);
}

function deletionsFor(document: Document, removals: readonly Removal[]): Span[] {
  return merged([...removals.filter(({ paragraph }) => !paragraph), ...lineDeletions(document, removals.flatMap(({ paragraph }) => paragraph ?? []))]);
}

function asEdits(deletions: readonly Span[]): TextEdit[] {
  return deletions.map((span) => replaceSpan(span, ''));
}

/** The document without the deletions, unless the words that are left would read differently. */
function afterDeleting(document: Document, deletions: readonly Span[]): Document | undefined {
  const after = parseDocument(applyEdits(document.text, asEdits(deletions)));
  const isIntact = openStateOf(after).length >= openStateOf(document).length && standingRulesOf(after).length >= standingRulesOf(document).length;
  return isIntact && after.frontmatter?.yaml === document.frontmatter?.yaml ? after : undefined;
}

/** Where a span of the shortened text lies in the original. */
function inOriginal(deleted: readonly Span[], span: Span): Span {
  let { start, end } = span;
  for (const gap of deleted) {
    if (gap.start >= end) break;
    if (gap.start <= start) start += gap.end - gap.start;
    end += gap.end - gap.start;
  }
  return { start, end };
}

/**
 * Every safe removal in a document, as deletions that spare the spans in `kept`. One removal can lay another bare, so it
 * goes on until nothing is left to remove, and a second run changes nothing.
 */
export function compressionEdits(document: Document, kept: readonly Span[] = []): TextEdit[] {
  let deleted: Span[] = [];
  for (let current: Document | undefined = document; current;) {
    const shift = (offset: number): number => deleted.reduce((rest, gap) => rest - Math.max(0, Math.min(gap.end, offset) - gap.start), offset);
    const deletions = deletionsFor(current, removalsOf(current, kept.map(({ start, end }) => ({ start: shift(start), end: shift(end) }))));
    current = deletions.length > 0 ? afterDeleting(current, deletions) : undefined;
    if (current) deleted = merged([...deleted, ...deletions.map((span) => inOriginal(deleted, span))]);
  }
  return asEdits(deleted);
}

/** The edits that take out one ephemeral value, and whether its line goes with it. Undefined where that is not safe. */
export function removalAt(document: Document, value: Span, kept: readonly Span[] = []): { edits: TextEdit[]; isWholeLine: boolean } | undefined {
  const removal = removalsOf(document, kept).find((candidate) => contains(candidate, value));
  const deletions = removal && deletionsFor(document, [removal]);
  return deletions && afterDeleting(document, deletions) && { edits: asEdits(deletions), isWholeLine: removal.paragraph !== undefined };
}
