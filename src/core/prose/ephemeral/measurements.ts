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

/** "95s → 38s" reports a change, but "1s → 2s → 4s" is a schedule. */
function isBeforeAndAfter({ cues, before, after, sentence }: Mention): boolean {
  return (NEW_VALUE.test(after) || OLD_VALUE.test(before.slice(-NEAR))) && !SERIES.test(sentence) && !cues.has('present', sentence);
}

function wasObserved(mention: Mention): boolean {
  const { cues, before, after } = mention;
  const clause = clauseOf(mention);
  return isBeforeAndAfter(mention) || cues.has('measuredBefore', before.slice(-NEAR)) || cues.opens('measuredAfter', after.replace(NEW_VALUE, ''))
    || cues.has('measuring', clause) || cues.closes('roughly', before) && cues.has('past', clause);
}

export const measurements: Detector = {
  candidates: (excerpt) => findCue(excerpt, 'quantity').filter((span) => !JOINED_LEFT.test(edgesOf(excerpt.document, span, 2)[0])),
  isEphemeral(mention) {
    const { cues, before, after, text } = mention;
    const lead = before.slice(-NEAR);
    if (!wasObserved(mention) || isLabelOrBound(mention) || isQuoted(mention)) return false;
    return !cues.has('setting', lead + text + after.slice(0, NEAR)) && moodOf(mention) !== 'instruction' && !cues.has('supposition', lead);
  },
};
