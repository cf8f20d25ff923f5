import type { Cues } from '../language/cues';
import { clausesOf } from './mention';
import { openingsOf } from './mood';
import { ownLabelOf, withoutQuotations, type Reading } from './readings';
import { columnsOf } from './sentences';
import { weigh } from './weigh';

/** Tenths of log-odds, from a logistic regression on model-labelled lines, as docs/accuracy.md describes. */
const WEIGHTS = {
  command: 28,
  laterCommand: 15,
  innerCommand: 16,
  commandForm: 16,
  firmOpening: 10,
  obligation: 26,
  shortObligation: 10,
  ruleWording: 5,
  occasion: 11,
  advice: 5,
  action: 13,
  terseAction: 5,
  conduct: 6,
  remedy: 7,
  preference: 5,
  condition: 7,
  maxim: 13,
  bold: 18,
  underRuleLabel: 18,
  ownAdviceLabel: 16,
  underAdvice: 11,
  underStatus: -3,
  underInstruction: 13,
  followsInstruction: 12,
  precedesInstruction: 12,
  inFeedback: 13,
  inProject: -7,
  describedAsRule: 2,
  opensFeedback: 4,
  amongInstructions: 3,
  amongStatements: -2,
  inTable: -10,
  opensWithCode: -4,
  mechanism: -10,
  description: -8,
  narration: -13,
  past: -6,
  now: -2,
  nextUp: -6,
  digit: -8,
  oneOccasion: -6,
  open: -11,
} as const;

const THRESHOLD = 22;
const SHORT_COLUMNS = 80;
const FEW_INSTRUCTIONS = 0.1;
const MANY_INSTRUCTIONS = 0.25;
/** A date, a ticket or a line number ties a sentence to one occasion. */
const ONE_OCCASION = /20\d\d-\d|#\d|[A-Z]{2}-\d|\.[a-z]{1,4}:\d/;
const LEADING_CODE = /^[*_]{0,2}`/;
const LATER_STEP = /, (?:and|then|so|but|or) |: |\(\w\) | (?:→|->) /;

type Sign = keyof typeof WEIGHTS;

function ruleSignsOf(cues: Cues, { words: written, markdown, setting, isPast }: Reading, isOpen: boolean): Record<Sign, boolean> {
  const words = withoutQuotations(written);
  const openingsByClause = clausesOf(words).map((clause) => openingsOf(cues, clause));
  const opensWithCode = LEADING_CODE.test(markdown);
  const command = openingsByClause.findIndex((own, order) => !(order === 0 && opensWithCode) && own.some((opening) => cues.opens('imperative', opening)));
  const openings = openingsByClause.flat();
  const isObliged = command < 0 && cues.has('obligation', words);
  const isAction = cues.has('action', words);
  const isMechanism = command < 0 && cues.has('mechanism', words);
  const isShort = columnsOf(words) < SHORT_COLUMNS;
  const { topic, instructionShare: share } = setting;
  return {
    command: command === 0,
    laterCommand: command > 0,
    innerCommand: command < 0 && words.split(LATER_STEP).slice(1).some((step) => cues.opens('imperative', step)),
    commandForm: command < 0 && !opensWithCode && openings.some((opening) => cues.opens('commandForm', opening)),
    firmOpening: openings.some((opening) => cues.opens('ruleOpening', opening)),
    obligation: isObliged,
    shortObligation: isObliged && isShort,
    ruleWording: cues.has('ruleWording', words),
    occasion: cues.has('occasion', words),
    advice: cues.has('advice', words),
    action: isAction,
    terseAction: isAction && isShort && !isObliged && !markdown.includes('`'),
    conduct: cues.has('conduct', words),
    remedy: cues.has('remedy', words),
    preference: cues.has('preference', words),
    condition: cues.has('condition', words),
    maxim: cues.opens('maxim', words),
    bold: markdown.startsWith('**') && markdown.endsWith('**') && !words.endsWith(':'),
    underRuleLabel: topic === 'rules',
    ownAdviceLabel: cues.has('ruleTopic', ownLabelOf(words)),
    underAdvice: setting.isUnderAdvice,
    underStatus: setting.isUnderStatus,
    underInstruction: setting.isUnderInstruction,
    followsInstruction: setting.followsInstruction,
    precedesInstruction: setting.precedesInstruction,
    inFeedback: setting.isInFeedback && topic !== 'history',
    inProject: setting.isInProject,
    describedAsRule: setting.isDescribedAsRule,
    opensFeedback: setting.opensFeedback,
    amongInstructions: share !== undefined && share >= MANY_INSTRUCTIONS,
    amongStatements: share !== undefined && share < FEW_INSTRUCTIONS,
    inTable: setting.isInTable,
    opensWithCode,
    mechanism: isMechanism,
    description: isObliged && (isMechanism || cues.has('description', words)),
    narration: cues.has('narration', words),
    past: isPast,
    now: cues.has('now', words),
    nextUp: cues.has('nextUp', words),
    digit: /\d/.test(words) && !(isShort && (isObliged || command === 0)),
    oneOccasion: ONE_OCCASION.test(words),
    open: isOpen,
  };
}

/** Weighs the signs that a sentence is a lasting instruction or lesson. Few lessons are commands, and many a "must" only describes code. */
export function readsAsRule(cues: Cues, sentence: Reading, isOpen: boolean): boolean {
  return weigh(WEIGHTS, ruleSignsOf(cues, sentence, isOpen)) >= THRESHOLD;
}
