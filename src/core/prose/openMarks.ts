import { linesOf, type Document } from '../document/document';
import type { Line } from '../document/lines';
import { memoize } from '../memoize';
import type { Steps } from '../steps';
import { overlaps, type Span } from '../text/span';
import { isInstruction } from './mood';
import { weighedOpenStateOf, type WeighedSentence } from './openEvidence';
import { FULL_STOP, impliedOpenStateOf, inOrder, openWordsOf, statedOpenStateOf } from './openWords';
import { cuesOf, foldedTextOf } from './scan';
import { sentenceAt } from './sentences';
import { weigh } from './weigh';
import { hintedSentencesOf, ownWordsOf, type HintedSentence } from './workHints';
import { isShortNote } from './workSetting';

/** What speaks against showing a weighed sentence as open, in the units of its margin. Fitted on the corpus's whole notes. */
const DOUBTS = { inEssay: -4, instructs: -6, namesNote: -7 } as const;

/** A note in which fewer of the sentences are plainly open is an essay, whose "still" and "needs" are mostly argument. */
const MIN_STATED_SHARE = 0.03;
const MAX_PHRASE_UNITS = 100;
const PHRASE_BREAK = /[,、;:()—]/;
const LINK_TO_NOTE = /^\[[^\]]{1,200}\]\([^()\s]{1,300}\.md\)/;

const isEssay = memoize((document: Document): boolean => {
  const sentences = hintedSentencesOf(document);
  return !isShortNote(document) && sentences.filter(({ isStated }) => isStated).length < MIN_STATED_SHARE * sentences.length;
});

function isBeyondDoubt(document: Document, { sentence: { start, end, words, hints }, margin, tellingWords }: WeighedSentence): boolean {
  const cues = cuesOf(document);
  if (cues.has('nothingLeft', words)) return false;
  // Only its place speaks for it, and it ends by saying that it is done.
  if (hints.length + tellingWords.length === 0 && cues.closes('finished', words.replace(FULL_STOP, ''))) return false;
  const doubts = { inEssay: isEssay(document), instructs: isInstruction(cues, words), namesNote: LINK_TO_NOTE.test(document.text.slice(start, end)) };
  return margin + weigh(DOUBTS, doubts) >= 0;
}

const sureSentencesOf = memoize((document: Document) => weighedOpenStateOf(document).filter((weighed) => isBeyondDoubt(document, weighed)));

/** The open state that is shown to people. It is less than clean-ups keep, since a false mark costs more here than a missing one. */
export const markedOpenStateOf = memoize((document: Document): readonly Span[] =>
  inOrder(statedOpenStateOf(document), sureSentencesOf(document).map(({ sentence: { start, end } }) => ({ start, end }))));

/** Of a wrapped sentence, the first of the lines that hold most of its hints. */
function mostHintedLine(document: Document, sentence: HintedSentence): Line {
  const hintsIn = ({ contentStart, end }: Line): number => {
    const words = ownWordsOf(document, { start: Math.max(contentStart, sentence.start), end: Math.min(end, sentence.end) });
    return sentence.hints.filter((hint) => cuesOf(document).has(hint, words)).length;
  };
  return linesOf(document, sentence).reduce((best, line) => (hintsIn(line) > hintsIn(best) ? line : best));
}

/** The phrase around the words, up to the nearest punctuation. Where that is long, only the words. */
function phraseAround(document: Document, words: Span): Span {
  const sentence = sentenceAt(document, words.start);
  const text = foldedTextOf(document);
  const before = text.slice(Math.max(sentence.start, words.start - MAX_PHRASE_UNITS), words.start).split(PHRASE_BREAK).at(-1) ?? '';
  const [after = ''] = text.slice(words.end, Math.min(sentence.end, words.end + MAX_PHRASE_UNITS)).split(PHRASE_BREAK, 1);
  return before.length + after.length < MAX_PHRASE_UNITS ? { start: words.start - before.length, end: words.end + after.length } : words;
}

/** The lines of the words, and each line that their phrase wraps to and fills at least half of. */
function linesOfStatus(document: Document, words: Span): readonly Line[] {
  const { start, end } = phraseAround(document, words);
  return linesOf(document, { start, end })
    .filter((line) => overlaps(line, words) || 2 * (Math.min(end, line.end) - Math.max(start, line.contentStart)) >= line.end - line.contentStart);
}

/** The lines that are marked as open, with a pause after each of the passes over the text that they rest on. */
export function* openLinesInSteps(document: Document): Steps<ReadonlySet<Line>> {
  for (const pass of [openWordsOf, impliedOpenStateOf, hintedSentencesOf]) {
    pass(document);
    yield;
  }
  const sure = sureSentencesOf(document);
  return new Set([
    ...[...statedOpenStateOf(document), ...sure.flatMap(({ tellingWords }) => tellingWords)].flatMap((words) => linesOfStatus(document, words)),
    ...sure.filter(({ tellingWords }) => tellingWords.length === 0).map(({ sentence }) => mostHintedLine(document, sentence)),
  ]);
}
