import type { Document } from '../../document/document';
import { memoize } from '../../memoize';
import { spanAt, type Span } from '../../text/span';
import { clauseOf, edgesOf, type Mention } from '../mention';
import { isInstruction } from '../mood';
import { findCue, foldedTextOf, joinSpans } from '../scan';
import { isLabelOrBound, type Detector } from './detector';

/** The number is the tail of a name, a version or a reference: `e2e`, `v1.2`, `SPEC-47`, `#12`. */
const JOINED_LEFT = /(?:[\w#§]|\w[-.]|\d[:/]|`:)$/;
const SEPARATOR = /^(?:[,/] ?| [/+] |)$/;

function found(document: Document, cue: 'tally' | 'looseTally'): Span[] {
  const text = foldedTextOf(document);
  return findCue(document, cue).filter((span) => !/\d/.test(text[span.start] ?? '') || !JOINED_LEFT.test(edgesOf(document, span, 2)[0]));
}

const sureTalliesOf = memoize((document: Document) => found(document, 'tally'));

function isSure({ document, start, end }: Mention): boolean {
  const sure = sureTalliesOf(document);
  return spanAt(sure, start) !== undefined || spanAt(sure, end - 1) !== undefined;
}

export const testCounts: Detector = {
  readsLogs: true,
  candidates(document) {
    const spans = [...sureTalliesOf(document), ...found(document, 'looseTally')].sort((one, other) => one.start - other.start);
    const text = foldedTextOf(document);
    return joinSpans(spans, (previous, next) => next.start - previous.end <= 3 && SEPARATOR.test(text.slice(previous.end, next.start)));
  },
  isEphemeral(mention) {
    const { cues, before, text, sentence } = mention;
    if (isLabelOrBound(mention) || !isSure(mention) && !cues.has('testing', sentence) && !/pass|green/i.test(text)) return false;
    // A tally in brackets is an aside, and stays a result inside an instruction.
    const isAside = /\([^()]{0,80}$/.test(before);
    return isAside || !isInstruction(cues, clauseOf(mention).replace(text, '…')) && !cues.has('supposition', before.slice(-24));
  },
};
