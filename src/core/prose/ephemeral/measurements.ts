import { clauseOf, edgesOf, isQuoted, type Mention } from '../mention';
import { moodOf } from '../mood';
import { findCue } from '../scan';
import { isLabelOrBound, type Detector } from './detector';

const JOINED_LEFT = /(?:[\w#$]|\w[-.:])$/;
/** The second half of "840ms → 95ms", which stands between the first and its verb. */
const NEW_VALUE = /^ ?(?:→|->) ?[\d.,]{1,9} ?(?:[a-z%]{1,3}|[^\0-\x7f])/i;
const OLD_VALUE = /\d ?(?:[a-z%]{1,3}|[^\0-\x7f]) ?(?:→|->) ?[~約]?$/i;
const SERIES = /(?:→|->) ?\d[^\s,、→]{0,8} ?(?:→|->) ?\d/;
const NEAR = 32;
const FIGURE = /\d[\d,]{0,12}(?:\.\d{1,6})?/g;
/** What people pick apart from round numbers: powers of two, parts of a day, and "99.9". */
const CHOSEN = /^(?:1[268]|24|3[26]|48|64|72|96|128|144|168|192|256|384|512|768|864|1024|1536|2048|3072|4096|8192|16384|32768|65536|9{2,5})$/;
/** "It 404s" has no seconds in it. */
const STATUS_AS_VERB = /^(?:30[1278]|[45][0-2]\d)s$/;
const DECADE = /^(?:1[89]|20)\d0s$/;
const MINUTES_AND_SECONDS = /^\d{1,3}[m分] ?\d/;

/** Nobody sets a limit of 266 s or 3.4 GB, so such a figure was read off something, in any language. */
function isUnrounded({ text, before, after }: Mention): boolean {
  if (/=\s?$/.test(before) || /^\d/.test(after)) return false;
  const figure = text.match(FIGURE)?.at(-1) ?? '';
  const digits = figure.replace(/\D/g, '').replace(/^0{1,9}|0{1,9}$/g, '');
  if (MINUTES_AND_SECONDS.test(text)) return !/[05]$/.test(figure);
  return digits.length > 1 && !CHOSEN.test(figure.includes('.') && !digits.startsWith('99') ? '' : digits) && !(digits.length > 2 ? /[27]5$/ : /5$/).test(digits);
}

/** "95s → 38s" reports a change, but "1s → 2s → 4s" is a schedule. */
function isBeforeAndAfter({ cues, before, after, sentence }: Mention): boolean {
  return (NEW_VALUE.test(after) || OLD_VALUE.test(before.slice(-NEAR))) && !SERIES.test(sentence) && !cues.has('present', sentence);
}

function wasObserved(mention: Mention): boolean {
  const { cues, before, after } = mention;
  const clause = clauseOf(mention);
  return isUnrounded(mention) || isBeforeAndAfter(mention) || cues.has('measuredBefore', before.slice(-NEAR)) || cues.opens('measuredAfter', after.replace(NEW_VALUE, ''))
    || cues.has('measuring', clause) || cues.closes('roughly', before) && cues.has('past', clause);
}

export const measurements: Detector = {
  candidates: (excerpt) => findCue(excerpt, 'quantity').filter((span) => !JOINED_LEFT.test(edgesOf(excerpt.document, span, 2)[0])),
  isEphemeral(mention) {
    const { cues, before, after, text } = mention;
    const lead = before.slice(-NEAR);
    if ((STATUS_AS_VERB.test(text) || DECADE.test(text)) && !cues.closes('measuredBefore', before)) return false;
    if (!wasObserved(mention) || isLabelOrBound(mention) || isQuoted(mention)) return false;
    return !cues.has('setting', lead + text + after.slice(0, NEAR)) && moodOf(mention) !== 'instruction' && !cues.has('supposition', lead);
  },
};
