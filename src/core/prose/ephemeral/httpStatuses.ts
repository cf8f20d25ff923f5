import type { Document } from '../../document/document';
import type { Span } from '../../text/span';
import { clauseOf, edgesOf, isQuoted, type Mention } from '../mention';
import { isInstruction } from '../mood';
import { findPattern } from '../scan';
import { isLabelOrBound, surroundingsOf, type Detector } from './detector';
import { PAST_VERB, wasSeen } from './statusEvidence';

const STATUS = /(?:20[0-46]|30[1-478]|40[0-689]|41[0235]|42[129]|50[0-4]|52[0-69]|[2-5]xx)(?!\d)/g;
const PROTOCOL = /HTTPS?(?:\/[\d.]{1,3})? ?$/i;
const REASON = /^(?: ?OK| Created| Accepted| No Content| Found| Bad (?:Request|Gateway)| Unauthorized| Forbidden| Not Found|s)\b/;
const JOINED_LEFT = /(?:[\w#$¥~§.+]|\d,|\w[-:]|\.\w{1,5} ?:|[a-z]\/|`:)$/i;
const JOINED_RIGHT = /^(?:[.,:]\d|[_+]|-\w|(?!ed\b|d\b)[a-z])/i;
const PATH = /(?:^|[\s(|])\/[\w-]/;
const EXAMPLE_REACH = 24;
const SUPPOSITION_REACH = 8;
const EXPLICIT = /^HTTP| [A-Z]|OK/i;
/** Unlike 200 or 500, these are rarely anything but a status. */
const TELLING = /\b(?:40[134]|429|50[234])(?!\d)/;

function widened(document: Document, span: Span): Span[] {
  const [left, right] = edgesOf(document, span, 16);
  const [protocol = '', reason = ''] = [PROTOCOL.exec(left)?.[0], REASON.exec(right)?.[0]];
  if (!protocol && JOINED_LEFT.test(left) || !reason && JOINED_RIGHT.test(right)) return [];
  return [{ start: span.start - protocol.length, end: span.end + reason.length }];
}

/** The number is a status at all: not a count, a name or a bound, and in a sentence about requests. */
function isStatus(mention: Mention): boolean {
  const { cues, text, before, after, sentence } = mention;
  if (EXPLICIT.test(text)) return true;
  if (isLabelOrBound(mention) || cues.opens('counted', after) || cues.closes('amountBefore', before)) return false;
  const isMarked = TELLING.test(text) || text.endsWith('xx') || PAST_VERB.test(after) || /→|->/.test(after.slice(0, 3) + before.slice(-3));
  if (isMarked || cues.has('http', sentence) || cues.has('liveSystem', sentence) || PATH.test(sentence)) return true;
  return text === '200' && (TELLING.test(surroundingsOf(mention)) || cues.closes('everyOne', before));
}

/** It is to be checked, expected or only supposed. */
function isAskedFor(mention: Mention): boolean {
  const { cues, before, after } = mention;
  if (before.startsWith('[ ]') || isInstruction(cues, clauseOf(mention))) return true;
  return cues.has('example', before.slice(-EXAMPLE_REACH)) || cues.has('supposedAfter', after.slice(0, SUPPOSITION_REACH));
}

/** It heads a row or an item that says what the status means. */
function isDefined({ before, after }: Mention): boolean {
  return /^\|? ?$/.test(before) && /^ ?[:|=—–] ?[^\s\d]/.test(after);
}

export const httpStatuses: Detector = {
  readsLogs: true,
  candidates: (excerpt) => findPattern(excerpt, STATUS).flatMap((span) => widened(excerpt.document, span)),
  isEphemeral: (mention) => isStatus(mention) && !isQuoted(mention) && !isAskedFor(mention) && !isDefined(mention) && wasSeen(mention),
};
