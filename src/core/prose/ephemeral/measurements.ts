import { clauseOf, edgesOf, isQuoted } from '../mention';
import { moodOf } from '../mood';
import { findCue } from '../scan';
import { isLabelOrBound, type Detector } from './detector';

const JOINED_LEFT = /(?:[\w#$]|\w[-.:])$/;
const NEAR = 32;

export const measurements: Detector = {
  candidates: (document) => findCue(document, 'quantity').filter((span) => !JOINED_LEFT.test(edgesOf(document, span, 2)[0])),
  isEphemeral(mention) {
    const { cues, before, after, text } = mention;
    const [lead, trail] = [before.slice(-NEAR), after.slice(0, NEAR)];
    const isRoughAndPast = /(?:[~≈約]|about |roughly ) ?$/.test(before) && cues.has('past', clauseOf(mention));
    const isObserved = isRoughAndPast || cues.has('measuredBefore', lead) || cues.opens('measuredAfter', after.replace(/^ ?(?:→|->|から) ?[\d.,]{1,9} ?(?:[a-z%]{1,3}|[秒分])/i, ''))
      || cues.has('measuring', clauseOf(mention)) || cues.has('measuredAfter', text) || /\D \d.{0,20} \D/.test(text);
    if (!isObserved || isLabelOrBound(mention) || cues.has('setting', lead + text + trail) || isQuoted(mention)) return false;
    return moodOf(mention) !== 'instruction' && !cues.has('supposition', lead);
  },
};
