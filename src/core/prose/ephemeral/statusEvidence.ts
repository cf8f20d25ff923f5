import { isLessonNote } from '../../store/note';
import { clauseOf, type Mention } from '../mention';
import { isInstruction } from '../mood';
import { headingAt, openingWordsOf, parentOf } from '../outline';
import { weigh } from '../weigh';
import { surroundingsOf } from './detector';

/** Tenths of log-odds, from a logistic regression on model-labelled statuses, as docs/accuracy.md describes. */
const WEIGHTS = {
  seenBefore: 11,
  seenRightBefore: 15,
  seenAfter: 13,
  verified: 6,
  verifiedAfter: 0,
  pastVerb: 4,
  everySuccess: 12,
  underVerified: 7,
  probing: 13,
  live: 14,
  liveSuccess: 8,
  explicit: 7,
  short: 9,
  probedAddress: 4,
  every: 10,
  past: 11,
  failing: 10,
  contract: -8,
  contractNear: -5,
  present: -15,
  supposed: -1,
  conditionInSentence: -7,
  example: -2,
  instructs: -9,
  mechanism: -8,
  mapsTo: -5,
  afterArticle: -8,
  namesThing: -11,
  inHeading: -11,
  underRules: -3,
  inLesson: -9,
} as const;

const THRESHOLD = 13;
const NEAR = 36;
const SHORT_SENTENCE_UNITS = 60;
const URL = /https?:\/\/[!-~]{1,200}/g;
const SUCCESS = /20\d|2xx/;
/** As in "the preview 500'd". */
export const PAST_VERB = /^['’]d/;
const ARROW = /(?:→|->) ?$/;

type Sign = keyof typeof WEIGHTS;

/** Nothing but the status, and perhaps a few words that name what was asked. */
function isTerse({ text, before, after }: Mention): boolean {
  const rest = (before + after).replace(/https?:\S{1,200}|[^A-Za-z\u00c0-\u1fff\u3040-\ud7ff]/g, '');
  return /^HTTP|OK$/i.test(text) && (rest === '' || /200/.test(text) && rest.length <= 24);
}

function statusSignsOf(mention: Mention): Record<Sign, boolean> {
  const { document, cues, text, before, after, sentence, line, start } = mention;
  const clause = clauseOf(mention).replace(URL, 'https:');
  const lead = before.slice(-NEAR);
  const parent = parentOf(document, line);
  const labels = [headingAt(document, start)?.words ?? '', parent ? openingWordsOf(document, parent) : ''];
  const isSuccess = SUCCESS.test(text);
  return {
    seenBefore: cues.has('statusSeenBefore', lead),
    seenRightBefore: cues.closes('statusSeenBefore', lead.replace(/ an? $/, ' ')),
    seenAfter: cues.opens('statusSeenAfter', after),
    verified: cues.has('verification', clause),
    verifiedAfter: cues.has('verification', after) && cues.has('past', after),
    pastVerb: PAST_VERB.test(after),
    everySuccess: isSuccess && cues.has('everyOne', lead),
    underVerified: labels.some((label) => cues.has('verification', label) || cues.has('probing', label)),
    probing: cues.has('probing', surroundingsOf(mention)),
    live: cues.has('liveSystem', clause),
    liveSuccess: isSuccess && cues.has('liveSystem', clause),
    explicit: /^HTTP|OK$/i.test(text),
    short: sentence.length < SHORT_SENTENCE_UNITS,
    probedAddress: ARROW.test(before) && /https?:/.test(before),
    every: cues.has('everyOne', lead),
    past: cues.has('past', clause),
    failing: cues.has('failing', `${lead} ${after.slice(0, NEAR)}`),
    contract: cues.has('contract', clause),
    contractNear: cues.has('contract', lead.slice(-20) + text + after.slice(0, 8)),
    present: cues.has('present', clause),
    supposed: cues.has('supposition', clause),
    conditionInSentence: cues.has('condition', sentence) || cues.has('supposition', sentence),
    example: cues.has('example', clause),
    instructs: isInstruction(cues, sentence),
    mechanism: cues.has('mechanism', clause),
    mapsTo: ARROW.test(before) && !isSuccess,
    afterArticle: /\b(?:an?|the) $/i.test(before),
    namesThing: cues.opens('statusAsName', after),
    inHeading: line.kind === 'heading',
    underRules: labels.some((label) => cues.has('ruleTopic', label)),
    inLesson: isLessonNote(document),
  };
}

/** The status is the result of one check or outage, and not what a server does in general. */
export function wasSeen(mention: Mention): boolean {
  return isTerse(mention) || weigh(WEIGHTS, statusSignsOf(mention)) >= THRESHOLD;
}
