import { lineAt, paragraphsOf, wholeLines, type Document, type Paragraph } from '../document/document';
import type { Line } from '../document/lines';
import { levelOf } from '../prose/labels';
import { joinSpans } from '../prose/scan';
import { sentencesOf } from '../prose/sentences';
import type { Span } from '../text/span';
import { isLabelledLog, isLogLabel } from './successLog';
import { blockEndOf, framesNeedHash, isUnderLogLabel, mayNeedSuccess, wordsIn } from './surroundings';
import { says } from './words';

/** A numbered item is a step, and the rest would be numbered anew without it. */
const PLAIN_MARGIN = /^\s*(?:[-*+・]\s*)?$/;

/** A paragraph or a list item that is nothing but a success log. */
export function isLogParagraph(document: Document, paragraph: Paragraph): boolean {
  const [first] = paragraph.lines;
  const sentences = sentencesOf(document, paragraph);
  if (sentences.length === 0 || !sentences.every((sentence) => isLabelledLog(wordsIn(document, sentence)))) return false;
  if (!PLAIN_MARGIN.test(document.text.slice(first.start, first.contentStart)) || blockEndOf(document, paragraph) > paragraph.end) return false;
  // A rule right below would underline the text above, and so make a heading of it.
  if (document.lines[first.number + paragraph.lines.length - 1]?.kind === 'break') return false;
  const words = wordsIn(document, paragraph);
  if (words.endsWith(':') || says('recorded', words) && framesNeedHash(document, paragraph)) return false;
  // "Lint clean" alone could as well be something to achieve.
  return (/\d/.test(words) || says('seen', words) || isUnderLogLabel(document, paragraph)) && !mayNeedSuccess(document, paragraph);
}

/** Whether a line still belongs to what a heading or a label introduces. */
function isBelow(label: Line, line: Line): boolean {
  if (label.kind === 'heading') return line.kind !== 'heading' || levelOf(line) > levelOf(label);
  return line.kind === 'blank' || line.depth >= label.depth + Number(label.kind === 'text' || line.kind === 'item');
}

/** Headings and labels such as "Work log" under which there was a log, and nothing is left. */
function emptiedLabels(document: Document, removed: Set<Line>): void {
  for (const paragraph of paragraphsOf(document).toReversed()) {
    const [label] = paragraph.lines;
    const words = wordsIn(document, paragraph);
    const isLabel = label.kind === 'heading' ? levelOf(label) > 1 : words.endsWith(':');
    if (!isLabel || paragraph.lines.length > 1 || !isLogLabel(words)) continue;
    const below: Line[] = [];
    for (let next = document.lines[label.number]; next && isBelow(label, next); next = document.lines[next.number]) below.push(next);
    if (below.some((line) => removed.has(line)) && below.every((line) => line.kind === 'blank' || removed.has(line))) removed.add(label);
  }
}

/** A gap keeps the blank lines on one side only, and on neither at an end of the text. */
function withBlankLines(document: Document, gap: Span): Span {
  const { lines, text } = document;
  let [above, below] = [lineAt(document, gap.start).number - 2, lineAt(document, gap.end - 1).number];
  const hasBlankAbove = lines[above]?.kind === 'blank';
  while (lines[below]?.kind === 'blank') below++;
  const next = lines[below];
  if (next) return hasBlankAbove || above < 0 ? { start: gap.start, end: next.start } : gap;
  while (lines[above]?.kind === 'blank') above--;
  const last = lines[above];
  // A file without a final line ending stays without one.
  return { start: !last ? 0 : /[\r\n]$/.test(text) || last.kind === 'frontmatter' ? (lines[above + 1] as Line).start : last.end, end: text.length };
}

/** What to delete so that these paragraphs are gone, with the labels and blank lines that only they needed. */
export function lineDeletions(document: Document, paragraphs: readonly Paragraph[]): Span[] {
  if (paragraphs.length === 0) return [];
  const removed = new Set(paragraphs.flatMap(({ lines }) => lines));
  emptiedLabels(document, removed);
  const spans = document.lines.filter((line) => removed.has(line)).map((line) => wholeLines(document, line));
  return joinSpans(spans, (previous, next) => document.text.slice(previous.end, next.start).trim() === '').map((gap) => withBlankLines(document, gap));
}
