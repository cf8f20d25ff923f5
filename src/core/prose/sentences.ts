import { lineAt, paragraphsOf, type Document, type Paragraph } from '../document/document';
import type { Line } from '../document/lines';
import { memoizeByPart } from '../memoize';
import { indexAt, spanAt, type Span } from '../text/span';
import { composedTextOf, cuesOf, foldedTextOf } from './scan';

const SENTENCE_END = /。[*)」]{0,3}|[.!?](?<!\b(?:[Ee]\.g|i\.e|vs|[Cc]f|etc|approx|incl)\.|\.\.)[*_)"”]{0,3}(?=\s)|[!?](?=[ぁ-ヿ一-鿿])/g;
const LABEL_START = /^\*\*[^*]{1,40}(?::\*\*|\*\*:)/;
const CONTINUATION_START = /^(?:[a-z]{1,20}(?: |[.,]|$)|[ぁ-ゟ(`])/;
/** A line narrower than this was ended by its author, not by wrapping. */
const SHORT_LINE_COLUMNS = 56;

export function columnsOf(text: string): number {
  return text.length + (text.match(/[\u3000-\ud7ff]/g)?.length ?? 0);
}

/** Terse notes put one statement on each line, with no full stop. */
function startsAfresh(document: Document, previous: Line, line: Line): boolean {
  const text = foldedTextOf(document);
  if (previous.text.length >= SHORT_LINE_COLUMNS && text[line.contentStart] !== '*') return false;
  const opening = text.slice(line.contentStart, Math.min(line.end, line.contentStart + 48));
  if (LABEL_START.test(opening)) return true;
  if (previous.text.length >= SHORT_LINE_COLUMNS || columnsOf(previous.text) >= SHORT_LINE_COLUMNS || CONTINUATION_START.test(opening)) return false;
  const ending = text.slice(previous.contentStart, previous.end);
  return !(['unfinished', 'contract', 'commitBefore'] as const).some((cue) => cuesOf(document).closes(cue, ending));
}

function splitParagraph(document: Document, { start, end, lines }: Paragraph): readonly Span[] {
  const text = foldedTextOf(document);
  const cuts: number[] = [];
  // `matchAll` would copy the pattern for every paragraph.
  for (const own = text.slice(start, end); SENTENCE_END.test(own);) cuts.push(start + SENTENCE_END.lastIndex);
  for (let order = 1; order < lines.length; order++) {
    const previous = lines[order - 1] as Line;
    if (startsAfresh(document, previous, lines[order] as Line)) cuts.push(previous.end);
  }
  cuts.push(end);
  if (lines.length > 1) cuts.sort((one, other) => one - other);
  const sentences: Span[] = [];
  let from = start;
  for (const cut of cuts) {
    const piece = text.slice(from, cut);
    const lead = piece.search(/[^\s>]/);
    if (lead >= 0) sentences.push({ start: from + lead, end: from + piece.trimEnd().length });
    from = cut;
  }
  return sentences;
}

/** A paragraph's sentences, which may run over wrapped lines. */
export const sentencesOf = memoizeByPart(splitParagraph);

/** The sentence at an offset. Outside prose, it is the line. */
export function sentenceAt(document: Document, offset: number): Span {
  const paragraph = spanAt(paragraphsOf(document), offset);
  const sentences = paragraph ? sentencesOf(document, paragraph) : [];
  const { start, end } = sentences[indexAt(sentences, offset)] ?? lineAt(document, offset);
  return { start, end };
}

/** A span's words as cues expect them: folded, on one line, without emphasis marks or backticks. */
export function wordsOf(document: Document, span: Span): string {
  return composedTextOf(document, span).replace(/[*`]/g, '').replace(/[\r\n][\s>]*| \s+|\t/g, ' ');
}

/** The same for at most `maxUnits` of it, trimmed. */
export function firstWordsOf(document: Document, { start, end }: Span, maxUnits: number): string {
  return wordsOf(document, { start, end: Math.min(end, start + maxUnits) }).trim();
}
