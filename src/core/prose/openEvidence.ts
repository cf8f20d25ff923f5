import type { Document, Paragraph } from '../document/document';
import type { Cues } from '../language/cues';
import type { Cue } from '../language/cueWords';
import { memoize } from '../memoize';
import { textOf, type Span } from '../text/span';
import { isTableFrame } from './openLists';
import { inOrder } from './openWords';
import { ownLabelOf } from './readings';
import { cuesOf } from './scan';
import { weigh } from './weigh';
import { HINTS, hintedSentencesOf, workTopicOf, type HintedSentence } from './workHints';
import { isShortNote, SETTING_WEIGHTS, workSettingOf, type WorkSetting } from './workSetting';

/** Tenths of log-odds, from a logistic regression on model-labelled lines, as docs/accuracy.md describes. */
const WEIGHTS = {
  undone: 4,
  nextUp: 8,
  needed: 6,
  waiting: 5,
  remaining: 3,
  ongoing: 6,
  undecided: 4,
  gated: 11,
  failingNow: 2,
  hintAboutWork: 3,
  hintInPlainPhrase: 2,
  opensWithHint: 5,
  implied: 9,
  faint: 10,
  weakInShortNote: 9,
  doubtedLoose: 8,
  doubtedImplied: 7,
  task: 6,
  laterTask: 9,
  ticket: 7,
  opensWithTicket: 4,
  severity: 5,
  ownOpenLabel: 7,
  ownStatusLabel: 2,
  announcesOpen: 5,
  followsOpen: 4,
  besideOpen: 5,
  now: 3,
  statusHinted: 4,
  openingOpen: 3,
  shouted: 9,
  nearEnd: 5,
  ruleWords: -5,
  noHint: -1,
  settled: -4,
  narration: -6,
  behaviour: -4,
  supposed: -4,
  code: -5,
  ownHistoryLabel: -11,
} as const;

const THRESHOLD = 13;
const OPENING_UNITS = 16;
const LABEL_UNITS = 40;
/** What is left to do tends to come last. */
const LAST_PART = 0.7;
const ORNAMENT = /^\P{L}{1,12}/u;
const PHRASE_BREAK = /[,、;:()]| [—–-] /;
const STEP_BREAK = /[;:] | — /;
const TICKET = /#\d|\b[A-Z]{1,8}(?:-\d|\d{1,3}[-:a-z]|\d\d)|\bP\d/;
const CAPITALS = /\b[A-Z]{3,12}\b/g;
const NOT_A_STATUS = ['supposition', 'behaviour', 'past', 'settled', 'mechanism', 'obligation'] as const satisfies readonly Cue[];

type Sign = keyof typeof WEIGHTS;

export interface WeighedSentence {
  readonly sentence: HintedSentence;
  /** How far its signs outweigh the threshold. */
  readonly margin: number;
  /** Empty where only common words or its setting speak for it. */
  readonly tellingWords: readonly Span[];
}

function hasHintInPlainPhrase(cues: Cues, { words, hints }: HintedSentence): boolean {
  return words.split(PHRASE_BREAK).some((phrase) => hints.some((hint) => cues.has(hint, phrase)) && !NOT_A_STATUS.some((cue) => cues.has(cue, phrase)));
}

function openSignsOf(document: Document, order: number, sentence: HintedSentence, isLabel: boolean): Record<Sign, boolean> {
  const [cues, sentences] = [cuesOf(document), hintedSentencesOf(document)];
  const { words, opening, hints, paragraph } = sentence;
  const [previous, next] = [sentences[order - 1], sentences[order + 1]];
  const [implied, faint, isHinted] = [sentence.implied.length > 0, sentence.faint.length > 0, hints.length > 0];
  const [ownLabel, openingLabel] = [ownLabelOf(words), ownLabelOf(opening)];
  const [ownTopic, openingTopic] = [workTopicOf(cues, ownLabel), workTopicOf(cues, openingLabel)];
  return {
    hintAboutWork: isHinted && cues.has('work', words),
    hintInPlainPhrase: isHinted && hasHintInPlainPhrase(cues, sentence),
    opensWithHint: hints.some((hint) => cues.opens(hint, words.replace(ORNAMENT, ''))),
    implied,
    faint,
    weakInShortNote: (implied || faint) && isShortNote(document),
    doubtedLoose: cues.has('looselyOpen', words),
    doubtedImplied: cues.has('impliedOpen', words),
    task: cues.opens('task', words.slice(ownLabel.length).replace(ORNAMENT, '')),
    laterTask: words.split(STEP_BREAK).slice(1).some((step) => cues.opens('task', step)),
    ticket: TICKET.test(words),
    opensWithTicket: TICKET.test(opening.slice(0, OPENING_UNITS)),
    severity: cues.has('severity', opening.slice(0, LABEL_UNITS)),
    ownOpenLabel: ownTopic === 'open',
    ownStatusLabel: ownTopic === 'status',
    announcesOpen: isLabel && workTopicOf(cues, words) === 'open',
    followsOpen: previous?.paragraph === paragraph && previous.leansOpen,
    besideOpen: [previous, next].some((other) => other !== undefined && other.paragraph !== paragraph && other.leansOpen),
    now: cues.has('now', words),
    statusHinted: isHinted && openingTopic !== undefined,
    openingOpen: opening !== words && openingTopic === 'open',
    shouted: isHinted && hints.some((hint) => cues.has(hint, words.match(CAPITALS)?.join(' ') ?? '')),
    ruleWords: cues.has('ruleWording', words),
    nearEnd: order > LAST_PART * sentences.length,
    noHint: !isHinted && !implied && !faint,
    settled: cues.has('settled', words),
    narration: cues.has('narration', words),
    behaviour: cues.has('behaviour', words),
    supposed: cues.has('supposition', words) || cues.has('occasion', words),
    code: textOf(document.text, sentence).includes('`'),
    ownHistoryLabel: [ownLabel, openingLabel].some((label) => cues.opens('historyLabel', label)),
    ...Object.fromEntries(HINTS.map((hint) => [hint, hints.includes(hint)])) as Record<(typeof HINTS)[number], boolean>,
  };
}

/** Most sentences have nothing that points to open state, and are spared the weighing. */
function isWorthWeighing(document: Document, order: number, sentence: HintedSentence, setting: WorkSetting): boolean {
  const { words, hints, implied, faint, paragraph } = sentence;
  if (hints.length + implied.length + faint.length > 0) return true;
  if (setting.explainsEntry) return false;
  const [cues, previous] = [cuesOf(document), hintedSentencesOf(document)[order - 1]];
  // One unfinished item says little about the next, unless that is a thing to do.
  const goesOn = previous?.leansOpen === true && (previous.paragraph === paragraph || cues.opens('task', words.replace(ORNAMENT, '')));
  return goesOn || setting.underOpen || setting.entryUnderOpen || setting.underStatus || setting.parentLeans || setting.parentAnnounces
    || cues.has('openTopic', setting.isLabel ? words : ownLabelOf(words));
}

/** Its own words leave out what is struck out, and with it the mark of an item that is done. */
function isStruckOff({ text }: Document, { start }: Paragraph): boolean {
  return /^(?:\*\*)?~~/.test(text.slice(start, start + 4));
}

/** However open its surroundings, it has no statement to make, or says that it is done. */
function isRuledOut(document: Document, { words, opening, paragraph, faint }: HintedSentence): boolean {
  const cues = cuesOf(document);
  // "Nothing" closes a list, but "Nothing was pushed" does not.
  const isClosed = faint.length === 0 && (cues.opens('finished', opening) || isStruckOff(document, paragraph));
  return isClosed || !/\p{L}/u.test(words) || isTableFrame(document, paragraph.lines[0]) || cues.has('listOfStates', words)
    || cues.opens('seeAlso', words) && words.includes('…');
}

/** The sentences whose open state no single word gives away, in order. */
export const weighedOpenStateOf = memoize((document: Document): readonly WeighedSentence[] => {
  const settingOf = memoize((paragraph: Paragraph) => workSettingOf(document, paragraph));
  return hintedSentencesOf(document).flatMap((sentence, order) => {
    const setting = settingOf(sentence.paragraph);
    if (sentence.isStated || !isWorthWeighing(document, order, sentence, setting) || isRuledOut(document, sentence)) return [];
    const margin = weigh(SETTING_WEIGHTS, setting) + weigh(WEIGHTS, openSignsOf(document, order, sentence, setting.isLabel)) - THRESHOLD;
    return margin < 0 ? [] : [{ sentence, margin, tellingWords: inOrder(sentence.implied, sentence.faint) }];
  });
});
