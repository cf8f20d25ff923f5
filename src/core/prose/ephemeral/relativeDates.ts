import { datesIn } from '../dates';
import { clauseOf, codeSpanOf, edgesOf, isInLinkTarget, isQuoted } from '../mention';
import { moodOf } from '../mood';
import { findCue, joinSpans } from '../scan';
import type { Detector } from './detector';

export const relativeDates: Detector = {
  candidates(excerpt) {
    const spans = [...findCue(excerpt, 'relativeDate'), ...findCue(excerpt, 'today')].sort((one, other) => one.start - other.start);
    return joinSpans(spans, (previous, next) => next.start < previous.end);
  },
  isEphemeral(mention) {
    const { cues, text, before, sentence, document } = mention;
    const [left, right] = edgesOf(document, mention, 4);
    if (/(?:[-_/]|\bthe )$/i.test(left) || /^[-_]/.test(right) || /^next/i.test(text) && /^['’]s/.test(right) || datesIn(sentence).length > 0) return false;
    if (codeSpanOf(mention) || isQuoted(mention) || isInLinkTarget(mention) || ['instruction', 'general'].includes(moodOf(mention))) return false;
    const clause = clauseOf(mention);
    const isEvent = (['past', 'change', 'verification'] as const).some((cue) => cues.has(cue, clause));
    if (cues.has('relativeDate', text)) return isEvent || !cues.has('behaviour', clause) && !cues.has('example', before);
    return isEvent && !cues.has('present', clause);
  },
};
