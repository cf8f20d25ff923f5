import { clauseOf, edgesOf, isQuoted, type Mention } from '../mention';
import { moodOf } from '../mood';
import { findCue } from '../scan';
import { isLabelOrBound, type Detector } from './detector';

const JOINED_LEFT = /(?:[\w#$]|\w[-.:])$/;
/** The second half of "840ms → 95ms", which stands between the first and its verb. */
const NEW_VALUE = /^ ?(?:→|->) ?[\d.,]{1,9} ?(?:[a-z%]{1,3}|[^\0-\x7f])/i;
const NEAR = 32;

function wasObserved(mention: Mention): boolean {
  const { cues, before, after } = mention;
  const clause = clauseOf(mention);
  return cues.has('measuredBefore', before.slice(-NEAR)) || cues.opens('measuredAfter', after.replace(NEW_VALUE, ''))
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
