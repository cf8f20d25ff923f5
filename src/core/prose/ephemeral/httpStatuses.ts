import type { Document } from '../../document/document';
import type { Span } from '../../text/span';
import { clauseOf, edgesOf, isQuoted, type Mention } from '../mention';
import { isInstruction } from '../mood';
import { findPattern } from '../scan';
import { isLabelOrBound, type Detector } from './detector';

const STATUS = /(?:20[0-46]|30[1-478]|40[0-689]|41[0235]|42[29]|50[0-4]|52[0-6]|[2-5]xx)(?!\d)/g;
const PROTOCOL = /HTTPS?(?:\/[\d.]{1,3})? ?$/i;
const REASON = /^(?: ?OK| Created| Accepted| No Content| Found| Bad (?:Request|Gateway)| Unauthorized| Forbidden| Not Found|s)\b/;
const JOINED_LEFT = /(?:[\w#$¥~§.+]|\d,|\w[-:]|\.\w{1,5} ?:|[a-z]\/|`:)$/i;
const JOINED_RIGHT = /^(?:[.,:]\d|[_+]|-\w|(?!ed\b|d\b)[a-z])/i;
const PATH = /(?:^|[\s(|])\/[\w-]/;
const URL = /https?:\/\/[!-~]{1,200}/g;
/** Unlike 200 or 500, these are rarely anything but a status. */
const TELLING = /^(?:40[134]|429|50[234])/;
/** As in "the preview 500'd". */
const PAST_VERB = /^['’]d/;
const PERMANENT_REDIRECT = /30[18]/;
const NEAR = 36;

function widened(document: Document, span: Span): Span[] {
  const [left, right] = edgesOf(document, span, 16);
  const [protocol = '', reason = ''] = [PROTOCOL.exec(left)?.[0], REASON.exec(right)?.[0]];
  if (!protocol && JOINED_LEFT.test(left) || !reason && JOINED_RIGHT.test(right)) return [];
  return [{ start: span.start - protocol.length, end: span.end + reason.length }];
}

/** Nothing but the status, and perhaps a few words that name what was asked. */
function isTerse({ text, before, after }: Mention): boolean {
  const rest = (before + after).replace(/https?:\S{1,200}|[^A-Za-z\u00c0-\u1fff\u3040-\ud7ff]/g, '');
  return /^HTTP|OK$/i.test(text) && (rest === '' || /200/.test(text) && rest.length <= 24);
}

function wasSeen(mention: Mention): boolean {
  const { cues, before, after, sentence, text } = mention;
  const clause = clauseOf(mention).replace(URL, 'https:');
  if (isInstruction(cues, clause) || /^\[ \]/.test(before)) return false;
  if (cues.opens('statusSeenAfter', after) && (!cues.has('supposition', clause) || PAST_VERB.test(after) && !cues.has('condition', clause))) return true;
  if (cues.has('condition', clause) || cues.has('example', clause)) return false;
  if (cues.has('statusSeenBefore', before.slice(-NEAR)) || cues.has('verification', clause)) return true;
  const isSuccess = /20\d|2xx/.test(text);
  const isCurrentFault = cues.has('now', clause) && !PERMANENT_REDIRECT.test(text);
  if (cues.has('contract', clause)) return cues.has('liveSystem', before.slice(-NEAR)) && (isSuccess || isCurrentFault);
  if (cues.has('liveSystem', clause) && (isSuccess && sentence.length < 160 || cues.has('now', clause))) return true;
  return isTerse(mention) || /(?:→|->) ?$/.test(before) && /https?:/.test(before) || /^ ?(?:→|->) ?20\d/.test(after) && !isSuccess;
}

export const httpStatuses: Detector = {
  readsLogs: true,
  candidates: (excerpt) => findPattern(excerpt, STATUS).flatMap((span) => widened(excerpt.document, span)),
  isEphemeral(mention) {
    const { cues, text, before, after, sentence } = mention;
    const isExplicit = /^HTTP| [A-Z]|OK/i.test(text);
    if (!isExplicit && (isLabelOrBound(mention) || cues.opens('counted', after) || cues.closes('amountBefore', before))) return false;
    const isMarked = isExplicit || TELLING.test(text) || text.endsWith('xx') || PAST_VERB.test(after) || /→|->/.test(after.slice(0, 3) + before.slice(-3));
    const isAboutRequests = isMarked || cues.has('http', sentence) || cues.has('liveSystem', sentence) || PATH.test(sentence);
    return isAboutRequests && !isQuoted(mention) && wasSeen(mention);
  },
};
