import type { Document } from '../../document/document';
import type { Span } from '../../text/span';
import { clauseOf, edgesOf, isQuoted, type Mention } from '../mention';
import { isInstruction } from '../mood';
import { findPattern } from '../scan';
import { isLabelOrBound, labelsOver, surroundingsOf, type Detector } from './detector';
import { isAttested, PAST_VERB, wasSeen } from './statusEvidence';

const STATUS = /(?:20[0-46]|30[1-478]|40[0-689]|41[0235]|42[129]|50[0-4]|52[0-69]|[2-5]xx)(?!\d)/g;
const PROTOCOL = /HTTPS?(?:\/[\d.]{1,3})? ?$/i;
const REASON = /^(?: ?OK| Created| Accepted| No Content| Found| Bad (?:Request|Gateway)| Unauthorized| Forbidden| Not Found|s)\b/;
const JOINED_LEFT = /(?:[\w#$¥~§.+]|\d,|\w[-:]|\.\w{1,5} ?:|[a-z]\/|`:)$/i;
/** A proxy's "200 Connection established" is part of the protocol, and no answer of the server. */
const JOINED_RIGHT = /^(?:[.,:]\d|[_+]|-\w|(?!ed\b|d\b)[a-z]| Connection)/i;
const PATH = /(?:^|[\s(|])\/[\w-]/;
const EXAMPLE_REACH = 24;
const PHRASE = /^[^、。,(|]{0,24}/;
const FAILURE = String.raw`[45](?:\d\d|xx)s?`;
const SEPARATOR = '(?: ?[/,、・|] ?(?:and |or )?| and | or )';
/** Three failures in a row, or one beside a whole class, are the cases that something handles. */
const CASES = new RegExp(`${FAILURE}${SEPARATOR}(?:[45]xx|${FAILURE}${SEPARATOR}${FAILURE})`);
const CASES_REACH = 20;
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
  const isMarked = TELLING.test(text) || text.endsWith('xx') || PAST_VERB.test(after) || /^[45]/.test(text) && isAttested(mention) || /→|->/.test(after.slice(0, 3) + before.slice(-3));
  if (isMarked || cues.has('http', sentence) || cues.has('liveSystem', sentence) || PATH.test(sentence)) return true;
  return text === '200' && (TELLING.test(surroundingsOf(mention)) || cues.closes('everyOne', before));
}

/** It is to be checked, expected or only supposed. */
function isAskedFor(mention: Mention): boolean {
  const { cues, before, after } = mention;
  if (before.startsWith('[ ]') || isInstruction(cues, clauseOf(mention))) return true;
  if (cues.closes('awaitedBefore', before) || cues.opens('awaitedAfter', after) || cues.has('intended', after)) return true;
  if ([before, ...labelsOver(mention)].some((label) => cues.has('criteria', label))) return true;
  return cues.has('example', before.slice(-EXAMPLE_REACH)) || cues.has('supposedAfter', PHRASE.exec(after)?.[0] ?? '');
}

function isOneOfCases({ cues, text, before, after }: Mention): boolean {
  const lead = before.slice(-CASES_REACH);
  return /^[45]/.test(text) && CASES.test(lead + text + after.slice(0, CASES_REACH))
    && !cues.has('statusSeenBefore', before) && !cues.opens('statusSeenAfter', after.replace(/^[\dx /,、・]{1,24}/, ''));
}

/** It heads a row or an item that says what the status means. */
function isDefined({ before, after }: Mention): boolean {
  return /^\|? ?$/.test(before) && /^ ?[:|=—–] ?[^\s\d]/.test(after);
}

export const httpStatuses: Detector = {
  readsLogs: true,
  candidates: (excerpt) => findPattern(excerpt, STATUS).flatMap((span) => widened(excerpt.document, span)),
  isEphemeral: (mention) => isStatus(mention) && ![isQuoted, isAskedFor, isDefined, isOneOfCases].some((isSo) => isSo(mention)) && wasSeen(mention),
};
