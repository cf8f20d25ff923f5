import type { Cues } from '../language/cues';
import { clausesOf } from './mention';
import { isCommand } from './mood';

/** What a sentence's label, heading, note and neighbour lead one to expect of it. */
export interface Setting {
  /** What the nearest label or heading announces. */
  readonly topic: 'rules' | 'history' | undefined;
  /** It is the first sentence after a label, or of its paragraph. */
  readonly opensTopic: boolean;
  readonly isInFeedback: boolean;
  /** A feedback note states its rule first. */
  readonly opensFeedback: boolean;
  readonly isInReference: boolean;
  readonly isBesideInstruction: boolean;
}

interface Sentence {
  readonly words: string;
  readonly markdown: string;
  readonly setting: Setting;
}

const THRESHOLD = 4.5;
/** A date or a ticket ties a sentence to one occasion. */
const OCCASION = /20\d\d-\d|#\d|[A-Z]{2}-\d/;

/**
 * Weighs the signs that a sentence is a lasting instruction or lesson. Few lessons are commands, and many a "must" only
 * describes code. The weights are rounded from a regression on model-labelled lines.
 */
export function readsAsRule(cues: Cues, { words, markdown, setting }: Sentence): boolean {
  const command = clausesOf(words).findIndex((clause) => isCommand(cues, clause));
  const isObliged = command < 0 && cues.has('obligation', words);
  const isShort = words.length < 80;
  const signs: readonly (readonly [boolean, number])[] = [
    [command === 0, 7],
    [command > 0, 5],
    [isObliged, 3],
    [isObliged && isShort, 1.5],
    [cues.has('ruleWording', words), 1.5],
    [setting.topic === 'rules', 2.5],
    [setting.topic === 'rules' && setting.opensTopic, 1],
    [markdown.startsWith('**') && markdown.endsWith('**') && !words.endsWith(':'), 3.5],
    [cues.has('advice', words), 1.5],
    [cues.has('action', words), 1.5],
    [cues.has('conduct', words), 1.5],
    [cues.opens('maxim', words), 2],
    [setting.isInFeedback, 1],
    [setting.opensFeedback, 1.5],
    [setting.isBesideInstruction, 2],
    [cues.has('condition', words), 0.5],
    [!markdown.includes('`'), 1.5],
    [command < 0 && cues.has('mechanism', words), -2.5],
    [setting.isInReference, -1],
    [cues.has('past', words), -0.5],
    [/\d/.test(words) && !(isObliged && isShort), -1.5],
    [OCCASION.test(words), -3.5],
    [setting.topic === 'history', -2.5],
  ];
  return signs.reduce((score, [isPresent, weight]) => score + (isPresent ? weight : 0), 0) >= THRESHOLD;
}
