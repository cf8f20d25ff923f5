import { memoize } from '../../memoize';
import { spanAt, type Span } from '../../text/span';
import { clauseOf, edgesOf } from '../mention';
import { isInstruction } from '../mood';
import { cuesOf, findCue, findPattern, foldedTextOf, joinOverlapping, joinSpans, type Excerpt } from '../scan';
import { sentenceAt, wordsOf } from '../sentences';
import { isLabelOrBound, type Detector } from './detector';

/** The number is the tail of a name, a version or a reference: `e2e`, `v1.2`, `SPEC-47`, `#12`. */
const JOINED_LEFT = /(?:[\w#§]|\w[-.]|\d[:/]|`:)$/;
/** As in "JUnit 4.12 → 5.10". No tally has a fraction, though "1.2k tests" looks so. */
const VERSION = /\d\.\d{1,6}(?![\dk])/;
const SEPARATOR = /^(?:[,/] ?| [/+] |)$/;

function found(excerpt: Excerpt, cue: 'tally' | 'looseTally'): Span[] {
  const text = foldedTextOf(excerpt.document);
  return findCue(excerpt, cue).filter((span) => !/\d/.test(text[span.start] ?? '') || !JOINED_LEFT.test(edgesOf(excerpt.document, span, 2)[0]));
}

const SCORE = /\d{1,5}\/\d{1,5}/g;
const [MONTHS, DAYS] = [12, 31];
const EVEN_SPLIT = 50;
const MIN_PASSED_SHARE = 0.8;
const MAX_SENTENCE_UNITS = 600;
const STATUS_PAIR = /^[2-5][02]\d\/[2-5][02]\d$/;

/** "163/163" needs no word beside it, in any language. One that could be a date must be a full score, with nothing that dates it. */
function isScore({ document }: Excerpt, span: Span): boolean {
  const text = foldedTextOf(document).slice(span.start, span.end);
  const [passed = 0, run = 0] = text.split('/').map(Number);
  const [left, right] = edgesOf(document, span, 12);
  if (passed < 2 || passed > run || passed < MIN_PASSED_SHARE * run || passed === EVEN_SPLIT && run === EVEN_SPLIT) return false;
  if (passed < run && STATUS_PAIR.test(text)) return false;
  if (JOINED_LEFT.test(left) || left.endsWith('/') || /^(?:[\w/]|[.:]\d)/.test(right)) return false;
  const [cues, sentence] = [cuesOf(document), sentenceAt(document, span.start)];
  if (passed <= MONTHS && run <= DAYS && (passed < run || cues.closes('dateBefore', left) || cues.opens('dateAfter', right))) return false;
  if (sentence.end - sentence.start > MAX_SENTENCE_UNITS || cues.opens('counted', right)) return false;
  if (cues.opens('scoreOfOther', right) || cues.closes('scoreOfOther', left.replaceAll('*', ''))) return false;
  const words = wordsOf(document, sentence);
  return cues.has('testing', words) || cues.has('passing', words);
}

function scoresOf(excerpt: Excerpt): Span[] {
  return findPattern(excerpt, SCORE).filter((span) => isScore(excerpt, span));
}

const sureTalliesOf = memoize((excerpt: Excerpt) => joinOverlapping(found(excerpt, 'tally'), scoresOf(excerpt)));

function isSure({ start, end }: Span, excerpt: Excerpt): boolean {
  const sure = sureTalliesOf(excerpt);
  return spanAt(sure, start) !== undefined || spanAt(sure, end - 1) !== undefined;
}

export const testCounts: Detector = {
  readsLogs: true,
  candidates(excerpt) {
    const spans = [...sureTalliesOf(excerpt), ...found(excerpt, 'looseTally')];
    const text = foldedTextOf(excerpt.document);
    return joinSpans(spans, (previous, next) => next.start - previous.end <= 3 && SEPARATOR.test(text.slice(previous.end, next.start)));
  },
  isEphemeral(mention, excerpt) {
    const { cues, before, text, sentence } = mention;
    if (VERSION.test(text) || /\bHTTP $/.test(before)) return false;
    if (isLabelOrBound(mention) || !isSure(mention, excerpt) && !cues.has('testing', sentence) && !/pass|green/i.test(text)) return false;
    // A tally in brackets is an aside, and stays a result inside an instruction.
    const isAside = /\([^()]{0,80}$/.test(before);
    return isAside || !isInstruction(cues, clauseOf(mention).replace(text, '…')) && !cues.has('supposition', before.slice(-24));
  },
};
