import { paragraphsOf, type Document, type Paragraph } from '../document/document';
import type { Line } from '../document/lines';
import type { Cues } from '../language/cues';
import { spanAt, textOf, type Span } from '../text/span';
import { LINE_LEVEL, placesOf, type Label } from './labels';
import { openingWordsOf } from './outline';
import { cuesOf } from './scan';
import { columnsOf, sentenceAt, wordsOf } from './sentences';

/** A heading, a lead-in or a parent item without which the text under it would say something else. */
export interface Qualifier extends Span {
  /** The text is what not to do, no longer holds, or holds only in some place or case. */
  readonly kind: 'forbids' | 'retires' | 'limits';
  /** As written, on one line, with no emphasis and no closing colon. */
  readonly text: string;
}

export interface Placed {
  readonly document: Document;
  readonly start: number;
}

const MAX_UNITS = 200;
const MAX_LABEL_COLUMNS = 40;
const REMARK = / ?\([^()]{0,80}\)$/;
const ORNAMENTS = /^[^\p{L}\p{N}]{1,8}|[^\p{L}\p{N})]{1,8}$/gu;

function kindOf(cues: Cues, label: string): Qualifier['kind'] | undefined {
  const words = label.replace(ORNAMENTS, '');
  if (cues.has('retiredLabel', words)) return 'retires';
  if (cues.closes('prohibitionLabel', words.replace(REMARK, ''))) return 'forbids';
  return cues.has('limitLabel', words) || cues.has('onlyLabel', words) ? 'limits' : undefined;
}

function qualifierAt(document: Document, { start, end }: Span, kind: Qualifier['kind'] | undefined): Qualifier[] {
  if (!kind) return [];
  const text = textOf(document.text, { start, end }).replaceAll('**', '').replace(/\s+/g, ' ').trim().replace(/ #+$| ?[:：、]$/, '');
  return [{ start, end, kind, text }];
}

function ofLabel(document: Document, label: Label): Qualifier[] {
  // A lead-in may be wrapped, or follow other sentences on its line.
  const span = label.level === LINE_LEVEL ? sentenceAt(document, label.end - 1) : label;
  return span.end - span.start > MAX_UNITS ? [] : qualifierAt(document, span, kindOf(cuesOf(document), wordsOf(document, span).trim()));
}

/** A few words with children are their label. A whole sentence, or an index entry, stands by itself. */
function ofParent(document: Document, parent: Paragraph): Qualifier[] {
  const span = sentenceAt(document, parent.end - 1);
  const words = span.end - span.start > MAX_UNITS ? '' : wordsOf(document, span).trim();
  const isLabel = /[:、]$/.test(words) || (span.start <= parent.start && columnsOf(words) <= MAX_LABEL_COLUMNS && !/[.。!?]$|\]\(|\[\[|\.md\b/.test(words));
  return isLabel ? qualifierAt(document, span, kindOf(cuesOf(document), words)) : [];
}

export function qualifies(document: Document, heading: Line): boolean {
  return kindOf(cuesOf(document), openingWordsOf(document, heading)) !== undefined;
}

/** What would qualify any text in the place of the paragraph at an offset, outermost first. */
export function qualifiersAt(document: Document, offset: number): Qualifier[] {
  const [places, paragraph] = [placesOf(document), spanAt(paragraphsOf(document), offset)];
  const place = paragraph && places.get(paragraph);
  const found: Qualifier[] = [];
  for (let parent = place?.parent; parent; parent = places.get(parent)?.parent) found.unshift(...ofParent(document, parent));
  for (let label = place?.label; label; label = label.outer) found.unshift(...ofLabel(document, label));
  return found;
}

/** What qualifies that very paragraph. A "Never" over words that forbid by themselves does not. */
export function qualifiersOf(document: Document, offset: number): Qualifier[] {
  const forbidsItself = (): boolean => cuesOf(document).has('prohibition', wordsOf(document, sentenceAt(document, offset)).slice(0, MAX_UNITS).trim());
  return qualifiersAt(document, offset).filter(({ kind }) => kind !== 'forbids' || !forbidsItself());
}

/** Something limits or retires the one text, and not the other. */
export function holdsLessWidely(one: Placed, other: Placed): boolean {
  const limitsOf = ({ document, start }: Placed): string[] => qualifiersAt(document, start).filter(({ kind }) => kind !== 'forbids').map(({ text }) => text.toLowerCase());
  return limitsOf(one).some((limit) => !limitsOf(other).includes(limit));
}

/** Where the lists at the end of some text begin that hang under a qualifying lead-in. An item added after them would join the last. */
export function startOfQualifiedLists(document: Document, end: number): number | undefined {
  const paragraphs = paragraphsOf(document).filter((paragraph) => paragraph.start < end);
  let start: number | undefined;
  for (let last = paragraphs.at(-1); last && last.lines[0].depth > 0;) {
    const { label } = placesOf(document).get(last) ?? {};
    const leadIn = label && label.level === LINE_LEVEL && ofLabel(document, label).length > 0 ? spanAt(paragraphs, label.start) : undefined;
    if (!leadIn) break;
    start = leadIn.lines[0].start;
    last = paragraphs[paragraphs.indexOf(leadIn) - 1];
  }
  return start;
}
