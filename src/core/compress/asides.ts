import type { Document, Paragraph } from '../document/document';
import { codeSpansOf, linksOf } from '../document/inline';
import { isQuoted, mentionAt } from '../prose/mention';
import { isInstruction } from '../prose/mood';
import { cuesOf, foldedTextOf } from '../prose/scan';
import { sentenceAt, sentencesOf } from '../prose/sentences';
import { spanAt, touches, type Span } from '../text/span';
import { isLabelledLog, isOnlyHashes, isReference, isSuccessLog, MAX_LOG_UNITS, SEPARATOR } from './successLog';
import { framesNeedHash, mayNeedSuccess, wordsIn } from './surroundings';
import { opensWith, says } from './words';

const BRACKETS = /\([^()]{1,200}\)/g;
const CLAUSE_BREAK = / [—–] | -- |—|[;,、] ?/g;
const LETTER = /[\p{L}\p{N}]/u;

function startOfSpaceBefore(text: string, offset: number): number {
  let start = offset;
  while (/\s/.test(text[start - 1] ?? '')) start--;
  return start;
}

/** The cut leaves no half of a code span, a link or a pair of emphasis marks behind. */
function cutsCleanly(document: Document, span: Span): boolean {
  const marks = document.text.slice(span.start, span.end).match(/\*+/g) ?? [];
  const splitsCode = [span.start, span.end].some((edge) => (spanAt(codeSpansOf(document), edge)?.start ?? edge) < edge);
  const isPaired = marks.length % 2 === 0 && marks.every((mark) => mark === marks[0]);
  return isPaired && !splitsCode && !touches(linksOf(document), span) && !isQuoted(mentionAt(document, span));
}

function itemsOf(document: Document, { start, end }: Span): Span[] {
  const items: Span[] = [];
  let from = start;
  for (const { index, 0: separator } of foldedTextOf(document).slice(start, end).matchAll(SEPARATOR)) {
    items.push({ start: from, end: start + index });
    from = start + index + separator.length;
  }
  return [...items, { start: from, end }];
}

function wholeBrackets(document: Document, paragraph: Paragraph, brackets: Span): Span[] {
  const text = foldedTextOf(document);
  const start = startOfSpaceBefore(text, brackets.start);
  const before = wordsIn(document, { start: Math.max(sentenceAt(document, brackets.start).start, start - MAX_LOG_UNITS), end: start });
  // `call(abc1234)` is code, and after "in" or a dash the brackets are part of the sentence.
  const isAttached = start === brackets.start && /[\w*\]]/.test(text[start - 1] ?? '') && document.text[brackets.start] === '(';
  if (start <= paragraph.start || isAttached || !/[\p{L}\p{N})\]」"]$/u.test(before) || cuesOf(document).closes('unfinished', before)) return [];
  // In "40 tests (38 pass)" the brackets tell of failures.
  if (says('tally', before.slice(-24))) return [];
  return [{ start: LETTER.test(text[brackets.end] ?? '') ? brackets.start : start, end: brackets.end }];
}

/** A remark in brackets goes whole, or loses the hashes and successes that stand beside a pull request or a date. */
function inBrackets(document: Document, paragraph: Paragraph, brackets: Span): Span[] {
  const sentence = wordsIn(document, sentenceAt(document, brackets.start));
  const isSpare = (item: Span): boolean => {
    const words = wordsIn(document, item);
    if (isOnlyHashes(words)) return !says('needsHash', sentence) && !framesNeedHash(document, paragraph);
    return isSuccessLog(words) && !mayNeedSuccess(document, paragraph);
  };
  const inside = { start: brackets.start + 1, end: brackets.end - 1 };
  const items = itemsOf(document, inside);
  const spare = items.filter(isSpare);
  if (spare.length === 0) return [];
  // An instruction may need its hash, unless a pull request beside it leads to the same change.
  if (isInstruction(cuesOf(document), sentence) && !wordsIn(document, inside).includes('#')) return [];
  const isLog = isSuccessLog(wordsIn(document, inside)) && !spare.every((item) => isOnlyHashes(wordsIn(document, item))) && !says('needsHash', sentence);
  if (spare.length === items.length || isLog) return wholeBrackets(document, paragraph, brackets);
  const kept = items.filter((item) => !spare.includes(item));
  if (!kept.every((item) => isReference(wordsIn(document, item)))) return [];
  const firstKept = kept[0] as Span;
  const wordsStart = firstKept.start + foldedTextOf(document).slice(firstKept.start, firstKept.end).search(/\S/);
  const leading = firstKept === items[0] ? [] : [{ start: inside.start, end: wordsStart }];
  const later = items.flatMap((item, order) => (item.start > firstKept.start && spare.includes(item) ? [{ start: (items[order - 1] as Span).end, end: item.end }] : []));
  return [...leading, ...later];
}

/** "Added the refund path — 64 tests pass." What stays has to report an event by itself. */
function trailingClause(document: Document, sentence: Span): Span[] {
  const [text, cues] = [foldedTextOf(document), cuesOf(document)];
  const end = sentence.end - Number(/[.。]/.test(text[sentence.end - 1] ?? ''));
  const from = Math.max(sentence.start, end - MAX_LOG_UNITS);
  const cut = [...text.slice(from, end).matchAll(CLAUSE_BREAK)].find(({ index, 0: mark }) => isSuccessLog(wordsIn(document, { start: from + index + mark.length, end })));
  if (!cut) return [];
  const start = startOfSpaceBefore(text, from + cut.index);
  const head = wordsIn(document, { start: sentence.start, end: start });
  const lastClause = head.split(CLAUSE_BREAK).at(-1) ?? '';
  const isEvent = cues.has('change', lastClause) || !/[,、]/.test(cut[0]) && cues.has('past', lastClause);
  const isOpenEnded = cues.opens('preamble', lastClause) || opensWith('dependent', lastClause.trim()) || cues.closes('unfinished', head) || head.split('(').length !== head.split(')').length;
  return isEvent && !isOpenEnded && !/\d$/.test(head) && !says('tally', lastClause) ? [{ start, end }] : [];
}

/** A sentence that is only a log goes from the end of its paragraph, or from a line of its own. */
function logSentence(document: Document, paragraph: Paragraph, order: number): Span[] {
  const sentences = sentencesOf(document, paragraph);
  const [previous, sentence, next] = [sentences[order - 1], sentences[order] as Span, sentences[order + 1]];
  if (!isLabelledLog(wordsIn(document, sentence)) || previous && wordsIn(document, previous).endsWith(':')) return [];
  const hasOwnLine = paragraph.lines.some((line) => line.contentStart === sentence.start && line.start + line.text.trimEnd().length === sentence.end);
  if (next && (!hasOwnLine || opensWith('refersBack', wordsIn(document, next)))) return [];
  return previous ? [{ start: previous.end, end: sentence.end }] : next ? [{ start: sentence.start, end: next.start }] : [];
}

/** The hashes and successes that come out of a paragraph and leave sound sentences. They may overlap. */
export function asidesOf(document: Document, paragraph: Paragraph): Span[] {
  const bracketed = [...foldedTextOf(document).slice(paragraph.start, paragraph.end).matchAll(BRACKETS)]
    .flatMap(({ index, 0: remark }) => inBrackets(document, paragraph, { start: paragraph.start + index, end: paragraph.start + index + remark.length }));
  const mayLoseHash = !says('needsHash', wordsIn(document, paragraph)) && !framesNeedHash(document, paragraph);
  const logs = mayNeedSuccess(document, paragraph) ? [] : sentencesOf(document, paragraph)
    .flatMap((sentence, order) => [...logSentence(document, paragraph, order), ...trailingClause(document, sentence)])
    .filter((span) => mayLoseHash || !says('recorded', wordsIn(document, span)));
  return [...logs, ...bracketed].filter((span) => cutsCleanly(document, span));
}
