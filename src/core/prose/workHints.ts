import { paragraphsOf, type Document, type Paragraph } from '../document/document';
import type { Cues } from '../language/cues';
import type { Cue } from '../language/cueWords';
import { memoize } from '../memoize';
import type { Span } from '../text/span';
import { faintOpenStateOf, impliedOpenStateOf, statedOpenStateOf } from './openWords';
import { MAX_SENTENCE_UNITS, withoutQuotations } from './readings';
import { composedTextOf, cuesOf } from './scan';
import { sentencesOf } from './sentences';
import { within } from './within';

export const HINTS = [
  'undone', 'planned', 'nextUp', 'needed', 'waiting', 'remaining', 'provisional', 'ongoing', 'undecided', 'defect', 'gated', 'failingNow',
] as const satisfies readonly Cue[];

/** What a sentence or a heading says by itself about how work stands. */
export interface HintedSentence extends Span {
  readonly paragraph: Paragraph;
  readonly words: string;
  /** The words of the first sentence of its paragraph. */
  readonly opening: string;
  readonly hints: readonly (typeof HINTS)[number][];
  readonly implied: readonly Span[];
  readonly faint: readonly Span[];
  /** It is open state without any weighing, by its words or by its list. */
  readonly isStated: boolean;
  /** It is stated or has several hints, which makes its neighbours likelier to be open. */
  readonly leansOpen: boolean;
}

const NOT_OWN_WORDS = /`[^`]{0,200}`|~~[^~]{1,400}~~|\[\[[^\]]{1,200}\]\]|\]\([^()\s]{1,300}\)/g;
const GAP = /[\r\n][\s>]{0,80}| {2,80}/g;

/** Without code, link targets, quotations and what is struck out, as none of these is meant. */
export function ownWordsOf(document: Document, { start, end }: Span): string {
  const markdown = composedTextOf(document, { start, end: Math.min(end, start + MAX_SENTENCE_UNITS) });
  return withoutQuotations(markdown.replace(GAP, ' ').replace(NOT_OWN_WORDS, '…').replaceAll('*', '')).trim();
}

/** What a heading or a label announces. "Follow-ups (done)" is settled. */
export function workTopicOf(cues: Cues, label: string): 'settled' | 'open' | 'status' | undefined {
  if (label === '') return undefined;
  if (cues.has('settled', label)) return 'settled';
  if (cues.has('openTopic', label)) return 'open';
  return cues.has('statusTopic', label) ? 'status' : undefined;
}

/** Every sentence and heading of the body, in order. */
export const hintedSentencesOf = memoize((document: Document): readonly HintedSentence[] => {
  const cues = cuesOf(document);
  const stated = statedOpenStateOf(document);
  return paragraphsOf(document).flatMap((paragraph) => {
    let opening: string | undefined;
    return (paragraph.lines[0].kind === 'heading' ? [paragraph] : sentencesOf(document, paragraph)).map((span) => {
      const words = ownWordsOf(document, span);
      const hints = HINTS.filter((hint) => cues.has(hint, words));
      const [implied, faint] = [within(impliedOpenStateOf(document), span), within(faintOpenStateOf(document), span)];
      const isStated = within(stated, span).length > 0;
      const leansOpen = isStated || hints.length + Number(implied.length > 0) > 1;
      return { start: span.start, end: span.end, paragraph, words, opening: opening ??= words, hints, implied, faint, isStated, leansOpen };
    });
  });
});
