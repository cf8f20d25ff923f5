import type { Cues } from '../language/cues';
import { clausesOf } from './mention';
import { openingsOf } from './mood';
import { withoutQuotations, type Reading } from './readings';
import { columnsOf } from './sentences';

/** Rounded from a logistic regression on model-labelled lines, as docs/accuracy.md describes. */
const WEIGHTS = {
  command: 7,
  laterCommand: 3,
  innerCommand: 3.5,
  commandForm: 4,
  firmOpening: 1.5,
  obligation: 6.5,
  shortObligation: 2,
  ruleWording: 0.5,
  occasion: 1.5,
  advice: 2,
  action: 1.5,
  terseAction: 2,
  conduct: 1.5,
  maxim: 2.5,
  bold: 4,
  noCode: 0.5,
  underRuleLabel: 3.5,
  firstUnderRuleLabel: 1.5,
  underInstruction: 2.5,
  followsInstruction: 1.5,
  precedesInstruction: 3,
  inFeedback: 1.5,
  opensFeedback: 0.5,
  amongInstructions: 1,
  amongStatements: -1,
  inTable: -1,
  underHistoryLabel: -2,
  opensWithCode: -0.5,
  mechanism: -3.5,
  description: -2,
  narration: -2.5,
  digit: -2.5,
  oneOccasion: -1,
  long: -1,
} as const;

const THRESHOLD = 5.5;
const SHORT_COLUMNS = 80;
const LONG_COLUMNS = 220;
const FEW_INSTRUCTIONS = 0.1;
const MANY_INSTRUCTIONS = 0.25;
/** A date, a ticket or a line number ties a sentence to one occasion. */
const ONE_OCCASION = /20\d\d-\d|#\d|[A-Z]{2}-\d|\.[a-z]{1,4}:\d/;
const LEADING_CODE = /^[*_]{0,2}`/;
const LATER_STEP = /, (?:and|then|so|but|or) |: |\(\w\) /;

type Sign = keyof typeof WEIGHTS;

function signsOf(cues: Cues, { words: written, markdown, setting }: Reading): Record<Sign, boolean> {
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
    maxim: cues.opens('maxim', words),
    bold: markdown.startsWith('**') && markdown.endsWith('**') && !words.endsWith(':'),
    noCode: !markdown.includes('`'),
    underRuleLabel: topic === 'rules',
    firstUnderRuleLabel: topic === 'rules' && setting.opensTopic,
    underInstruction: setting.isUnderInstruction,
    followsInstruction: setting.followsInstruction,
    precedesInstruction: setting.precedesInstruction,
    inFeedback: setting.isInFeedback,
    opensFeedback: setting.opensFeedback,
    amongInstructions: share !== undefined && share >= MANY_INSTRUCTIONS,
    amongStatements: share !== undefined && share < FEW_INSTRUCTIONS,
    inTable: setting.isInTable,
    underHistoryLabel: topic === 'history',
    opensWithCode,
    mechanism: isMechanism,
    description: isObliged && (isMechanism || cues.has('description', words)),
    narration: cues.has('narration', words),
    digit: /\d/.test(words) && !(isShort && (isObliged || command === 0)),
    oneOccasion: ONE_OCCASION.test(words),
    long: columnsOf(words) > LONG_COLUMNS,
  };
}

/** Weighs the signs that a sentence is a lasting instruction or lesson. Few lessons are commands, and many a "must" only describes code. */
export function readsAsRule(cues: Cues, sentence: Reading): boolean {
  const signs = signsOf(cues, sentence);
  return (Object.keys(WEIGHTS) as Sign[]).reduce((score, sign) => score + (signs[sign] ? WEIGHTS[sign] : 0), 0) >= THRESHOLD;
}
