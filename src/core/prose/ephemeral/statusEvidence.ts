import { isLessonNote } from '../../store/note';
import { clauseOf, clausesOf, type Mention } from '../mention';
import { isInstruction } from '../mood';
import { weigh } from '../weigh';
import { labelsOver, surroundingsOf } from './detector';

/** Tenths of log-odds, from a logistic regression on model-labelled statuses, as docs/accuracy.md describes. */
const WEIGHTS = {
  seenBefore: 11,
  seenRightBefore: 12,
  seenAfter: 17,
  verified: 10,
  pastVerb: 3,
  everySuccess: 20,
  underVerified: 11,
  probing: 15,
  live: 12,
  liveSuccess: 10,
  explicit: 9,
  probedAddress: 3,
  past: 9,
  failing: 6,
  contract: -11,
  contractNear: -7,
  present: -20,
  supposed: -1,
  conditionInSentence: -4,
  instructs: -9,
  afterRoute: -5,
  ownCell: -7,
  condition: -9,
  mapsTo: -4,
  afterArticle: -8,
  namesThing: -10,
  inHeading: -9,
  inLesson: -6,
} as const;

const THRESHOLD = 11;
const NEAR = 36;
const URL = /https?:\/\/[!-~]{1,200}/g;
const SUCCESS = /20\d|2xx/;
/** As in "the preview 500'd". */
export const PAST_VERB = /^['’]d/;
/** "Failed logins" and "Expired links" name a case, and tell of no event. */
const OPENING_PARTICIPLE = /^[A-Z][a-z-]{2,20}ed (?=[a-z]{3})(?!with|the|and)/;
const ROUTE = /\b(?:GET|POST|PUT|PATCH|DELETE) \/|\/[:{]\w/;
/** In a table of routes, `/health` is one more route and no running system. */
const ROUTE_WITH_PATH = /\b(?:GET|POST|PUT|PATCH|DELETE) \/[!-{]{0,200}/g;
const SPELLED_OUT = /^HTTP|OK$/i;
const LISTED_SUCCESS = / 200(?= ?(?:[,、・·(.。)]|\/ |$))/g;
const PAST_CLAUSE = /^ ?[ぁ-ゟ]{2,8}、/;
const NO_LETTERS = /https?:\S{1,200}|[^A-Za-z\u00c0-\u1fff\u3040-\ud7ff]/g;
/** A budget is a round figure, and a timing is not. */
const TIMING = /^(?:[,(・/ ]{1,3}|[, ]{1,2}in )(?:ttfb[ =:]?)?(?:\d{1,3}\.\d{1,3} ?(?:m?s|秒|fps)|\d{0,4}[1-9] ?ms)(?![a-z])/i;
const STEP = /^\s{0,8}\d{1,2}[.)]\s/;
const ARROW = /(?:→|->) ?$/;

type Sign = keyof typeof WEIGHTS;

function isConditional({ cues, sentence }: Mention): boolean {
  return cues.has('condition', sentence) || cues.has('supposition', sentence);
}

/** Nothing but the status, and perhaps a few words that name what was asked. */
function isTerse({ cues, text, before, after, sentence, line }: Mention): boolean {
  if (!SPELLED_OUT.test(text) || line.kind === 'table' && ROUTE.test(before)) return false;
  const lettersOf = (words: string): number => words.replace(NO_LETTERS, '').length;
  return lettersOf(before + after) === 0 || /200/.test(text) && lettersOf(before + clausesOf(after)[0]) <= 24 && !cues.has('condition', sentence);
}

function statusSignsOf(mention: Mention): Record<Sign, boolean> {
  const { document, cues, text, before, after, sentence, line } = mention;
  const clause = clauseOf(mention).replace(URL, 'https:');
  const lead = before.slice(-NEAR);
  const [isSuccess, isLive, isAfterArrow] = [SUCCESS.test(text), cues.has('liveSystem', line.kind === 'table' ? clause.replace(ROUTE_WITH_PATH, '') : clause), ARROW.test(before)];
  return {
    seenBefore: cues.has('statusSeenBefore', lead),
    seenRightBefore: cues.closes('statusSeenBefore', lead.replace(/ an? $/, ' ')),
    seenAfter: cues.opens('statusSeenAfter', after),
    verified: cues.has('verification', clause),
    pastVerb: PAST_VERB.test(after),
    everySuccess: isSuccess && cues.has('everyOne', lead),
    underVerified: labelsOver(mention).some((label) => cues.has('verification', label) || cues.has('probing', label)),
    probing: cues.has('probing', surroundingsOf(mention)),
    live: isLive,
    liveSuccess: isSuccess && isLive,
    explicit: SPELLED_OUT.test(text),
    probedAddress: isAfterArrow && /https?:/.test(before),
    past: cues.has('past', clause.replace(OPENING_PARTICIPLE, '')),
    failing: cues.has('failing', `${before.replace(OPENING_PARTICIPLE, '').slice(-NEAR)} ${after.slice(0, NEAR)}`),
    contract: cues.has('contract', clause),
    contractNear: cues.has('contract', lead.slice(-20) + text + after.slice(0, 8)),
    // A Japanese sentence may go on in the present after a clause that tells what was seen.
    present: cues.has('present', clause) && !cues.has('past', PAST_CLAUSE.exec(after)?.[0] ?? ''),
    supposed: cues.has('supposition', clause),
    conditionInSentence: isConditional(mention),
    instructs: isInstruction(cues, sentence),
    afterRoute: ROUTE.test(before) && !isLive,
    ownCell: /\| ?$/.test(before) && /^ ?\|/.test(after),
    condition: cues.has('condition', clause),
    mapsTo: isAfterArrow && !isSuccess,
    afterArticle: /\b(?:an?|the) $/i.test(before),
    namesThing: cues.opens('statusAsName', after),
    inHeading: line.kind === 'heading',
    inLesson: isLessonNote(document),
  };
}

/** As in "Deployed; /health returns 200": the present tense there tells how a release went. */
function followsRelease(mention: Mention): boolean {
  const { cues, text, before } = mention;
  return text.includes('200') && cues.has('released', before) && !isConditional(mention);
}

/** As in "/ 200, /docs 200, /admin 401". A contract names its success once. */
function isInSweep(mention: Mention): boolean {
  const { cues, sentence, line } = mention;
  if (line.kind === 'table' || (sentence.match(LISTED_SUCCESS)?.length ?? 0) < 2) return false;
  return !cues.has('contract', sentence) && !isConditional(mention);
}

/** As in "稼働中(https://…・HTTP200・v1.5)": one of the things that were seen of a running system. */
function isAmongSightings(mention: Mention): boolean {
  const { cues, text, before, after } = mention;
  const isListed = /\([^()]{0,120}[,、・] ?$|\($/.test(before) && /^ ?[,、・)]/.test(after);
  return /^HTTP ?200/i.test(text) && isListed && (cues.has('released', before) || cues.has('now', before)) && !isConditional(mention);
}

/** As in "200 in 0.31s" or "200 OK (142ms)". Only a request that was made has a time. */
function isTimed({ text, after }: Mention): boolean {
  return SUCCESS.test(text) && TIMING.test(after);
}

/** In a lesson, a procedure or a list of things to do, the same words say what to check. */
export function isAttested(mention: Mention): boolean {
  const { document, cues, before, after, line } = mention;
  if (!cues.opens('attestedAfter', after) && !cues.closes('attestedBefore', before)) return false;
  const isToBeDone = STEP.test(line.text) || labelsOver(mention).some((label) => cues.has('openTopic', label) || cues.has('ruleTopic', label));
  return !isToBeDone && !isLessonNote(document) && !cues.has('supposition', before);
}

/** The status is the result of one check or outage, and not what a server does in general. */
export function wasSeen(mention: Mention): boolean {
  return [isTerse, isTimed, isAttested, followsRelease, isInSweep, isAmongSightings].some((isSo) => isSo(mention)) || weigh(WEIGHTS, statusSignsOf(mention)) >= THRESHOLD;
}
