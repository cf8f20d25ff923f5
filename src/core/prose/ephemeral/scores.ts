import type { Document } from '../../document/document';
import type { Span } from '../../text/span';
import { edgesOf } from '../mention';
import { cuesOf, findPattern, foldedTextOf, type Excerpt } from '../scan';
import { sentenceAt, wordsOf } from '../sentences';
import { surroundingsOf } from './detector';

const JOINED_LEFT = /(?:[\w#§]|\w[-.]|\d[:/]|`:)$/;
const SCORE = /\d{1,5}(?:\/| \/ )\d{1,5}/g;
const [MONTHS, DAYS] = [12, 31];
const EVEN_SPLIT = 50;
const MIN_PASSED_SHARE = 0.8;
/** Below this, "12/0" could be a size or a share. */
const MIN_PASSED_WITHOUT_FAILURE = 20;
const MAX_SENTENCE_UNITS = 600;
const STATUS_PAIR = /^[2-5][02]\d\/[2-5][02]\d$/;

/** The span opens with the tail of a name, a version or a reference: `e2e`, `v1.2`, `#12`, `a.py`:12. A full-width colon joins none of them. */
export function isTailOfName(document: Document, span: Span): boolean {
  return /\d/.test(foldedTextOf(document)[span.start] ?? '') && document.text[span.start - 1] !== '：' && JOINED_LEFT.test(edgesOf(document, span, 2)[0]);
}

/** Passed out of run, as in "48/50", or passed and failed, as in "504/0". */
function areTestFigures(passed: number, second: number): boolean {
  if (second === 0) return passed >= MIN_PASSED_WITHOUT_FAILURE;
  return passed >= 2 && passed <= second && passed >= MIN_PASSED_SHARE * second && !(passed === EVEN_SPLIT && second === EVEN_SPLIT);
}

/** "163/163" needs no word beside it, in any language. One that could be a date must be a full score, with nothing that dates it. */
function isScore({ document }: Excerpt, span: Span): boolean {
  const text = foldedTextOf(document).slice(span.start, span.end);
  const [passed = 0, run = 0] = text.split('/').map(Number);
  const [left, right] = edgesOf(document, span, 12);
  if (!areTestFigures(passed, run) || passed < run && STATUS_PAIR.test(text) || passed !== run && text.includes(' ')) return false;
  if (isTailOfName(document, span) || left.endsWith('/') || /^(?:[\w/]|[.:]\d)/.test(right)) return false;
  const [cues, sentence] = [cuesOf(document), sentenceAt(document, span.start)];
  if (passed <= MONTHS && run <= DAYS && (passed < run || cues.closes('dateBefore', left) || cues.opens('dateAfter', right))) return false;
  if (sentence.end - sentence.start > MAX_SENTENCE_UNITS || cues.opens('counted', right)) return false;
  if (cues.opens('scoreOfOther', right) || cues.closes('scoreOfOther', left.replaceAll('*', ''))) return false;
  const words = wordsOf(document, sentence);
  if (cues.has('testing', words) || cues.has('passing', words) || cues.has('checker', words)) return true;
  return passed === run && passed > DAYS && (['testing', 'passing'] as const).some((cue) => cues.has(cue, surroundingsOf({ document, ...span })));
}

/** The tallies that are two figures alone. */
export function scoresOf(excerpt: Excerpt): Span[] {
  return findPattern(excerpt, SCORE).filter((span) => isScore(excerpt, span));
}
