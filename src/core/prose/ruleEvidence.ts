import type { Cues } from '../language/cues';
import { clausesOf } from './mention';
import { isCommand } from './mood';

/** What a sentence's label, heading, note and neighbour lead one to expect of it. */
export interface Setting {
  readonly isUnderRuleLabel: boolean;
  readonly isUnderHistoryLabel: boolean;
  readonly isInFeedback: boolean;
  readonly followsInstruction: boolean;
}

interface Sentence {
  readonly words: string;
  readonly markdown: string;
  readonly setting: Setting;
}

const THRESHOLD = 3;
/** A date or a ticket ties a sentence to one occasion. */
const OCCASION = /20\d\d-\d|#\d|[A-Z]{2}-\d/;

/**
 * Weighs the signs that a sentence is a lasting instruction or lesson. Few lessons are commands, and many a "must" only
 * describes code. The weights are rounded from a regression on model-labelled lines.
 */
export function readsAsRule(cues: Cues, { words, markdown, setting }: Sentence): boolean {
  const isCommanded = clausesOf(words).some((clause) => isCommand(cues, clause));
  const isObliged = cues.has('obligation', words);
  const isShort = words.length < 80;
  const signs: readonly (readonly [boolean, number])[] = [
    [isCommanded, 6],
    [isObliged && !isCommanded, isShort ? 4 : 2],
    [cues.has('ruleWording', words), 2],
    [setting.isUnderRuleLabel, 5],
    [markdown.startsWith('**') && markdown.endsWith('**') && !words.endsWith(':'), 2],
    [cues.has('advice', words), 1.5],
    [setting.isInFeedback, 1.5],
    [setting.followsInstruction, 1.5],
    [cues.has('condition', words), 1],
    [!markdown.includes('`'), 1],
    [cues.has('past', words), -1],
    [/\d/.test(words), isShort ? -1 : -2],
    [OCCASION.test(words), -3],
    [setting.isUnderHistoryLabel, -3],
  ];
  return signs.reduce((score, [isPresent, weight]) => score + (isPresent ? weight : 0), 0) >= THRESHOLD;
}
