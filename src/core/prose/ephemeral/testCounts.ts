import { memoize } from '../../memoize';
import { spanAt, type Span } from '../../text/span';
import { clauseOf, edgesOf } from '../mention';
import { isInstruction } from '../mood';
import { findCue, foldedTextOf, joinSpans, type Excerpt } from '../scan';
import { isLabelOrBound, type Detector } from './detector';

/** The number is the tail of a name, a version or a reference: `e2e`, `v1.2`, `SPEC-47`, `#12`. */
const JOINED_LEFT = /(?:[\w#§]|\w[-.]|\d[:/]|`:)$/;
const SEPARATOR = /^(?:[,/] ?| [/+] |)$/;

function found(excerpt: Excerpt, cue: 'tally' | 'looseTally'): Span[] {
  const text = foldedTextOf(excerpt.document);
  return findCue(excerpt, cue).filter((span) => !/\d/.test(text[span.start] ?? '') || !JOINED_LEFT.test(edgesOf(excerpt.document, span, 2)[0]));
}

const sureTalliesOf = memoize((excerpt: Excerpt) => found(excerpt, 'tally'));

function isSure({ start, end }: Span, excerpt: Excerpt): boolean {
  const sure = sureTalliesOf(excerpt);
  return spanAt(sure, start) !== undefined || spanAt(sure, end - 1) !== undefined;
}

export const testCounts: Detector = {
  readsLogs: true,
  candidates(excerpt) {
    const spans = [...sureTalliesOf(excerpt), ...found(excerpt, 'looseTally')].sort((one, other) => one.start - other.start);
    const text = foldedTextOf(excerpt.document);
    return joinSpans(spans, (previous, next) => next.start - previous.end <= 3 && SEPARATOR.test(text.slice(previous.end, next.start)));
  },
  isEphemeral(mention, excerpt) {
    const { cues, before, text, sentence } = mention;
    if (isLabelOrBound(mention) || !isSure(mention, excerpt) && !cues.has('testing', sentence) && !/pass|green/i.test(text)) return false;
    // A tally in brackets is an aside, and stays a result inside an instruction.
    const isAside = /\([^()]{0,80}$/.test(before);
    return isAside || !isInstruction(cues, clauseOf(mention).replace(text, '…')) && !cues.has('supposition', before.slice(-24));
  },
};
