import { lineAt, paragraphsOf, type Document, type Paragraph } from '../document/document';
import type { Line } from '../document/lines';
import type { Cues } from '../language/cues';
import { indexAt, spanAt, textOf, type Span } from '../text/span';
import { endsInProhibition, namesBothSides } from './forbiddingLabels';
import { LINE_LEVEL, placesOf, withoutOrnaments, type Label } from './labels';
import { isInstruction } from './mood';
import { openingWordsOf } from './outline';
import { cuesOf } from './scan';
import { columnsOf, firstWordsOf, sentenceAt, wordsOf } from './sentences';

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

function kindOf(cues: Cues, label: string): Qualifier['kind'] | undefined {
  const words = withoutOrnaments(label);
  if (cues.has('retiredLabel', words)) return 'retires';
  if (endsInProhibition(cues, words)) return namesBothSides(cues, words) ? undefined : 'forbids';
  return (['limitLabel', 'onlyLabel', 'consentLabel'] as const).some((cue) => cues.has(cue, words)) ? 'limits' : undefined;
}

function qualifierAt(document: Document, { start, end }: Span, kind: Qualifier['kind'] | undefined): Qualifier[] {
  if (!kind) return [];
  const text = textOf(document.text, { start, end }).replace(/(`[^`]*`)|\*\*/g, '$1').replace(/\s+/g, ' ').trim().replace(/ #+$| ?[:：、]$/, '');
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

/** The innermost label over an offset. Code lies under what the paragraph before it does, or under that paragraph itself. */
function labelOver(document: Document, offset: number): Label | undefined {
  const paragraphs = paragraphsOf(document);
  const paragraph = paragraphs[indexAt(paragraphs, offset)];
  const { label, isLabel } = (paragraph && placesOf(document).get(paragraph)) ?? {};
  const last = paragraph?.lines.at(-1);
  return last && isLabel && offset > last.end ? { start: last.contentStart, end: last.end, level: last.kind === 'heading' ? 1 : LINE_LEVEL, outer: label } : label;
}

/** What would qualify any text at an offset, outermost first. "Do instead:" lifts a "Never" further up. */
export function qualifiersAt(document: Document, offset: number): Qualifier[] {
  const [places, paragraph] = [placesOf(document), spanAt(paragraphsOf(document), offset)];
  const found: Qualifier[] = [];
  let isLifted = false;
  for (let parent = paragraph && places.get(paragraph)?.parent; parent; parent = places.get(parent)?.parent) found.unshift(...ofParent(document, parent));
  for (let label = labelOver(document, offset); label; label = label.outer) {
    found.unshift(...ofLabel(document, label).filter(({ kind }) => kind !== 'forbids' || !isLifted));
    const words = firstWordsOf(document, label, MAX_UNITS);
    isLifted ||= cuesOf(document).has('insistence', words) || (label.level === LINE_LEVEL && isInstruction(cuesOf(document), words));
  }
  return found;
}

/** A "Never" bears on its items and on the block right after it, unless they say by themselves what to do or not to do. */
function isForbiddenBy(document: Document, label: Span, offset: number): boolean {
  const line = lineAt(document, offset);
  if (line.kind === 'heading') return true;
  if (line.depth === 0 && document.text.slice(lineAt(document, label.end - 1).end, line.start).trim() !== '') return false;
  const words = firstWordsOf(document, sentenceAt(document, offset), MAX_UNITS);
  return !(line.depth === 0 && words.endsWith(':')) && !(['prohibition', 'insistence'] as const).some((cue) => cuesOf(document).has(cue, words));
}

/** What qualifies that very paragraph. */
export function qualifiersOf(document: Document, offset: number): Qualifier[] {
  return qualifiersAt(document, offset).filter((qualifier) => qualifier.kind !== 'forbids' || isForbiddenBy(document, qualifier, offset));
}

export function labelText(qualifiers: readonly Qualifier[]): string {
  return [...new Set(qualifiers.map(({ text }) => text))].join(', ');
}

/** What a line of an index must not be parted from: its qualifiers, and a label such as "Not deployed". Empty where there is none. */
export function contextOf(document: Document, offset: number): string {
  const [cues, label] = [cuesOf(document), labelOver(document, offset)];
  const words = label && label.level > 1 ? firstWordsOf(document, label, MAX_UNITS) : '';
  const open = label && words !== '' && (cues.closes('openLabel', words) || cues.has('open', words)) ? qualifierAt(document, label, 'limits') : [];
  return labelText([...qualifiersOf(document, offset), ...open]);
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
