import { hangsUnder, lineAt, paragraphsOf, type Document, type Paragraph } from '../document/document';
import type { Line } from '../document/lines';
import { isTrueAtTheTime } from '../prose/atTheTime';
import { mentionAt } from '../prose/mention';
import { isInstruction } from '../prose/mood';
import { openStateOf } from '../prose/openState';
import { headingAt, parentOf } from '../prose/outline';
import { cuesOf } from '../prose/scan';
import { firstWordsOf } from '../prose/sentences';
import { indexAt, spanAt, touches, type Span } from '../text/span';
import { isLogLabel } from './successLog';
import { opensWith, says } from './words';

const MAX_READ_UNITS = 2000;
const QUESTION = /\?(?: |$)|[るたすいの]か。?$/;
const STATUS_ITEM = /^(?:HTTP ?)?200\b/i;
const OTHER_STATUS_ITEM = /^(?:HTTP ?)?(?!200)[2-5]\d\d(?![\d/]| ?(?:tests?|pass|件))/i;

export function wordsIn(document: Document, span: Span): string {
  return firstWordsOf(document, span, MAX_READ_UNITS);
}

function neighbourOf(document: Document, paragraph: Paragraph, step: 1 | -1): Paragraph | undefined {
  const paragraphs = paragraphsOf(document);
  return paragraphs[indexAt(paragraphs, paragraph.start) + step];
}

/** What a paragraph hangs under: list items, a line that introduces it with a colon, and the heading. Nearest first. */
export function framesOf(document: Document, paragraph: Paragraph): Span[] {
  const frames: Span[] = [];
  for (let line = parentOf(document, paragraph.lines[0]); line; line = line.depth > 0 ? parentOf(document, line) : undefined) {
    frames.push(spanAt(paragraphsOf(document), line.contentStart) ?? line);
  }
  const previous = neighbourOf(document, paragraph, -1);
  if (previous && paragraph.lines[0].kind === 'text' && wordsIn(document, previous).endsWith(':')) frames.push(previous);
  const heading = headingAt(document, paragraph.start);
  return heading ? [...frames, { start: lineAt(document, heading.start).contentStart, end: heading.end }] : frames;
}

/** The end of a list item's children, or of the paragraph itself. */
export function blockEndOf(document: Document, { lines, end }: Paragraph): number {
  const [first] = lines;
  let blockEnd = end;
  for (let next = first.number + lines.length - 1; first.kind === 'item' && next < document.lines.length; next++) {
    const line = document.lines[next] as Line;
    if (line.kind === 'blank') continue;
    if (!hangsUnder(first, line)) break;
    blockEnd = line.end;
  }
  return blockEnd;
}

/** Nothing is taken from a heading, a table, a quotation, a task, or from beside open state. */
export function isOffLimits(document: Document, paragraph: Paragraph): boolean {
  const [first] = paragraph.lines;
  if (first.kind !== 'item' && first.kind !== 'text' || paragraph.end - paragraph.start > MAX_READ_UNITS) return true;
  if (document.text.slice(first.start, first.contentStart).includes('>') || /^\[[ x]\]/i.test(wordsIn(document, paragraph))) return true;
  const block = { start: paragraph.start, end: blockEndOf(document, paragraph) };
  return [block, ...framesOf(document, paragraph)].some((span) => touches(openStateOf(document), span));
}

export function isMarkedAsPast(document: Document, paragraph: Paragraph): boolean {
  const cues = cuesOf(document);
  return isTrueAtTheTime(mentionAt(document, paragraph)) || framesOf(document, paragraph).some((frame) => cues.has('asOfDate', wordsIn(document, frame)));
}

export function isUnderLogLabel(document: Document, paragraph: Paragraph): boolean {
  return framesOf(document, paragraph).some((frame) => isLogLabel(wordsIn(document, frame)));
}

/** A hash here may be a cause, a pin or the subject of a list. */
export function framesNeedHash(document: Document, paragraph: Paragraph): boolean {
  return framesOf(document, paragraph).some((frame) => says('needsHash', wordsIn(document, frame)));
}

/** "Still open:" starts something new, although "Still, …" does not. */
function refersBack(document: Document, paragraph: Paragraph): boolean {
  const words = wordsIn(document, paragraph);
  return paragraph.lines[0].kind !== 'heading' && !words.endsWith(':') && opensWith('refersBack', words);
}

/** A success here may be a requirement, an expected result or the point of a lesson, and not a mere report. */
export function mayNeedSuccess(document: Document, paragraph: Paragraph): boolean {
  const cues = cuesOf(document);
  const isLoaded = (words: string): boolean => says('trouble', words) || says('criteria', words) || isInstruction(cues, words) || cues.has('condition', words);
  const frames = framesOf(document, paragraph).map((frame) => wordsIn(document, frame)).filter((words) => !isLogLabel(words));
  const [previous, next] = [neighbourOf(document, paragraph, -1), neighbourOf(document, paragraph, 1)];
  // It may answer a question, or be one of the statuses that a request can get.
  const leansOnNeighbour = [previous, paragraph].some((own) => own && QUESTION.test(wordsIn(document, own)))
    || (paragraph.lines[0].kind === 'item' && STATUS_ITEM.test(wordsIn(document, paragraph)) && [previous, next].some((own) => own && OTHER_STATUS_ITEM.test(wordsIn(document, own))));
  return isLoaded(wordsIn(document, paragraph)) || leansOnNeighbour
    || frames.some((words) => isLoaded(words) || words.endsWith(':') || cues.opens('ruleLabel', words) || cues.closes('prohibitionLabel', words))
    || next !== undefined && refersBack(document, next);
}
