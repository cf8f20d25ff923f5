import { memoize } from '../../memoize';
import { spanAt, type Span } from '../../text/span';
import { clauseOf, type Mention } from '../mention';
import { isInstruction } from '../mood';
import { findCue, foldedTextOf, joinOverlapping, joinSpans, type Excerpt } from '../scan';
import { isLabelOrBound, labelsOver, type Detector } from './detector';
import { listedBefore } from './listedTallies';
import { isTailOfName, scoresOf } from './scores';
import { tabledTallies } from './tabledTallies';

/** As in "JUnit 4.12 → 5.10". No tally has a fraction, though "1.2k tests" looks so. */
const VERSION = /\d\.\d{1,6}(?![\dk])/;
const SEPARATOR = /^(?:[,/] ?| [/+→] |)$/;

function found(excerpt: Excerpt, cue: 'tally' | 'looseTally'): Span[] {
  const { document } = excerpt;
  return findCue(excerpt, cue).filter((span) => !isTailOfName(document, span)).flatMap((span) => [...listedBefore(document, span), span]);
}

const sureTalliesOf = memoize((excerpt: Excerpt) => joinOverlapping(found(excerpt, 'tally'), scoresOf(excerpt), tabledTallies(excerpt)));

function isSure({ start, end }: Span, excerpt: Excerpt): boolean {
  const sure = sureTalliesOf(excerpt);
  return spanAt(sure, start) !== undefined || spanAt(sure, end - 1) !== undefined;
}

function isAboutTests(mention: Mention): boolean {
  const { cues, text, sentence } = mention;
  return /pass|green/i.test(text) || cues.has('testing', sentence) || labelsOver(mention).some((label) => cues.has('testLabel', label));
}

export const testCounts: Detector = {
  readsLogs: true,
  candidates(excerpt) {
    const spans = [...sureTalliesOf(excerpt), ...found(excerpt, 'looseTally')];
    const text = foldedTextOf(excerpt.document);
    return joinSpans(spans, (previous, next) => next.start - previous.end <= 3 && SEPARATOR.test(text.slice(previous.end, next.start)));
  },
  isEphemeral(mention, excerpt) {
    const { cues, before, text } = mention;
    if (VERSION.test(text) || /\bHTTP $/.test(before)) return false;
    if (isLabelOrBound(mention) || !isSure(mention, excerpt) && !isAboutTests(mention)) return false;
    // A tally in brackets is an aside, and stays a result inside an instruction.
    const isAside = /\([^()]{0,80}$/.test(before);
    return isAside || !isInstruction(cues, clauseOf(mention).replace(text, '…')) && !cues.has('supposition', before.slice(-24));
  },
};
