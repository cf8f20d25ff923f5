import { paragraphsOf, type Document, type Paragraph } from '../document/document';
import type { Line } from '../document/lines';
import { memoize } from '../memoize';
import { spanAt, type Span } from '../text/span';
import { foldedTextOf } from './scan';

/** A heading, or a line that stands for one, with the label that it lies under in turn. */
export interface Label extends Span {
  /** 1 for a title. */
  readonly level: number;
  readonly outer: Label | undefined;
}

/** Where a paragraph lies in its note's outline. */
export interface Place {
  readonly label: Label | undefined;
  /** The list item that it hangs under. */
  readonly parent: Paragraph | undefined;
  readonly isLabel: boolean;
}

const MAX_LABEL_UNITS = 160;
const MAX_UNDERLINED_UNITS = 60;
const LABEL_LINE = /^\*\*[^*]{1,160}\*\* ?(?:\([^()]{0,80}\))?$|^【[^】]{1,40}】$|:[* ]{0,4}$/;
/** Claude Code ends a note with these, in any language, and they do not belong to its last section. */
const NOTE_FIELD = /^\*\*(?:Why|How to apply)\b/;
const ORNAMENTS = /^[^\p{L}\p{N}]{1,8}|[^\p{L}\p{N})]{1,8}$/gu;
/** Deeper than any heading. */
export const LINE_LEVEL = 7;

export function withoutOrnaments(label: string): string {
  return label.replace(ORNAMENTS, '');
}

export function levelOf({ text }: Line): number {
  return /#{1,6}/.exec(text)?.[0].length ?? 1;
}

/** Only a few words count as an underlined heading, since a rule across the page is often typed right below a sentence. */
function underlinedLevelOf({ lines }: Document, { lines: [line, ...more] }: Paragraph): number | undefined {
  const below = lines[line.number];
  if (below?.kind !== 'break' || more.length > 0 || line.text.length > MAX_UNDERLINED_UNITS || /[.。!?]\s{0,8}$/.test(line.text)) return undefined;
  return /^={1,200}\s{0,8}$/.test(below.text) ? 1 : /^-{1,200}\s{0,8}$/.test(below.text) ? 2 : undefined;
}

/** Agents often write a line in bold, or one with a colon, where a heading would do. It may follow other text with no blank line. */
function endsInLabel(document: Document, { lines }: Paragraph): boolean {
  const { contentStart, end } = lines.at(-1) as Line;
  return end - contentStart <= MAX_LABEL_UNITS && LABEL_LINE.test(foldedTextOf(document).slice(contentStart, end).trimEnd());
}

export const placesOf = memoize((document: Document): ReadonlyMap<Paragraph, Place> => {
  const places = new Map<Paragraph, Place>();
  const labels: Label[] = [];
  const items: Paragraph[] = [];
  for (const paragraph of paragraphsOf(document)) {
    const [line] = paragraph.lines;
    const isTopText = line.kind === 'text' && line.depth === 0;
    const level = line.kind === 'heading' ? levelOf(line) : isTopText ? underlinedLevelOf(document, paragraph) ?? LINE_LEVEL : Infinity;
    if (isTopText && NOTE_FIELD.test(line.text)) labels.length = 0;
    while ((labels.at(-1)?.level ?? 0) >= level) labels.pop();
    const isLabel = level < LINE_LEVEL || isTopText && endsInLabel(document, paragraph);
    items.length = Math.min(items.length, line.depth - Number(line.kind === 'item'));
    places.set(paragraph, { label: labels.at(-1), parent: items.at(-1), isLabel });
    if (line.kind === 'item') items.push(paragraph);
    if (isLabel) labels.push({ start: (paragraph.lines.at(-1) as Line).contentStart, end: paragraph.end, level, outer: labels.at(-1) });
  }
  return places;
});

/** Undefined for a heading, and outside prose. */
export function labelOverLine(document: Document, line: Line): Label | undefined {
  const paragraph = line.kind === 'heading' ? undefined : spanAt(paragraphsOf(document), line.contentStart);
  return paragraph && placesOf(document).get(paragraph)?.label;
}
