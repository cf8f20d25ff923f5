import { datesIn } from '../dates';
import { clauseOf, codeSpanOf, edgesOf, isInLinkTarget, isQuoted } from '../mention';
import { moodOf } from '../mood';
import { headingAt } from '../outline';
import { findCue, joinOverlapping } from '../scan';
import type { Detector } from './detector';

const NEAR = 24;

export const relativeDates: Detector = {
  candidates: (excerpt) => joinOverlapping(findCue(excerpt, 'relativeDate'), findCue(excerpt, 'today')),
  isEphemeral(mention) {
    const { cues, text, before, after, sentence, document } = mention;
    const [left, right] = edgesOf(document, mention, 4);
    if (/(?:[-_/]|\bthe |\/ )$/i.test(left) || /^(?:[-_]| ?\/)/.test(right) || datesIn(sentence).length > 0) return false;
    // In a log, the heading gives the day.
    if (datesIn(headingAt(document, mention.start)?.words ?? '').length > 0) return false;
    if (cues.opens('dataOfPeriod', after) || cues.closes('periodBefore', before)) return false;
    if (codeSpanOf(mention) || isQuoted(mention) || isInLinkTarget(mention)) return false;
    // "Tomorrow, ask the client" is a plan for one day, and no standing instruction.
    const isPlan = before === '' && /^[,、]/.test(after);
    if (!isPlan && ['instruction', 'general'].includes(moodOf(mention))) return false;
    const clause = clauseOf(mention);
    const isEvent = (['past', 'change', 'verification'] as const).some((cue) => cues.has(cue, clause)) || cues.has('finished', after);
    if (!isEvent && cues.has('reporting', clause)) return false;
    // "Yesterday's intent" is a figure of speech, unless something happened to it.
    if (/^['’]s/.test(right) && (!isEvent || /^next/i.test(text))) return false;
    if (cues.has('relativeDate', text)) return isEvent || !cues.has('behaviour', clause) && !cues.has('example', before);
    // What is not so today is about these days, and not about one of them.
    return isEvent && !cues.has('present', clause) && !cues.has('denial', before.slice(-NEAR));
  },
};
