import { lineAt, paragraphsOf } from '../../document/document';
import { spanAt, type Span } from '../../text/span';
import type { Mention } from '../mention';
import { headingAt, openingWordsOf, parentOf } from '../outline';
import { LOOKAROUND_UNITS, type Excerpt } from '../scan';
import { wordsOf } from '../sentences';

/** Finds one kind of ephemeral value in two steps, so that sentences are read only around a candidate. */
export interface Detector {
  /** One cheap scan of the text. */
  candidates(excerpt: Excerpt): readonly Span[];
  isEphemeral(mention: Mention, excerpt: Excerpt): boolean;
  /** It also applies to a log that was pasted into a code block. */
  readonly readsLogs?: boolean;
}

/** The number names something (PR 212) or sets a bound (at least 2), so it is no result. */
export function isLabelOrBound({ cues, before, after, text }: Mention): boolean {
  const isLabel = /^\d/.test(text) && !/[:(] ?$/.test(before) && cues.closes('numberLabel', before);
  return isLabel || cues.closes('boundBefore', before) || cues.opens('boundAfter', after);
}

/** The words near a mention in its paragraph, beyond its own sentence. */
export function surroundingsOf({ document, start, end }: Excerpt): string {
  const paragraph = spanAt(paragraphsOf(document), start) ?? lineAt(document, start);
  return wordsOf(document, { start: Math.max(paragraph.start, start - LOOKAROUND_UNITS), end: Math.min(paragraph.end, end + LOOKAROUND_UNITS) });
}

/** The words of the heading over a mention, and of the line that it hangs under. */
export function labelsOver({ document, start, line }: Mention): string[] {
  const parent = parentOf(document, line);
  return [headingAt(document, start)?.words ?? '', parent ? openingWordsOf(document, parent) : ''];
}
