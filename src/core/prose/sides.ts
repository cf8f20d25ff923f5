import type { Cues } from '../language/cues';
import { withRivals } from './rivals';
import { termsOf } from './terms';

export type Polarity = 'required' | 'forbidden';

/** What a few words say for or against one action. */
export interface Side {
  readonly polarity: Polarity;
  /** `lenient` only allows or waives the action, and `implied` forbids it by choosing its rival. */
  readonly force: 'stated' | 'lenient' | 'implied';
  /** It is one side of "A, not B". */
  readonly isChoice: boolean;
  readonly words: string;
}

const NOT_IN_A_NAME = /[^\w@/ァ-ヺー-]/;

export function actionOf(cues: Cues, words: string): string[] {
  return termsOf(cues, cues.without('emphasis', cues.without('prohibition', cues.without('reason', words))));
}

/** "Use pnpm, not npm" requires one thing and forbids another. With more words than the two names, it is not clear what is forbidden. */
function choiceIn(cues: Cues, words: string): { polarity: Polarity; words: string }[] | undefined {
  if (!cues.has('rejected', words)) return undefined;
  const chosen = cues.without('rejected', words);
  const [name, ...more] = actionOf(cues, chosen);
  const rejected = words.toLowerCase().split(NOT_IN_A_NAME).findLast((word) => word !== '' && !chosen.split(NOT_IN_A_NAME).includes(word));
  return name && rejected && more.length === 0 ? [{ polarity: 'required', words: chosen }, { polarity: 'forbidden', words: rejected }] : undefined;
}

/** "It is fine to push" and "No need to ask". */
export function leniencyIn(cues: Cues, words: string): Side | undefined {
  const cue = (['waiver', 'permission'] as const).find((one) => cues.has(one, words));
  return cue && { polarity: cue === 'waiver' ? 'forbidden' : 'required', force: 'lenient', isChoice: false, words: cues.without(cue, words) };
}

export function sidesOf(cues: Cues, polarity: Polarity, words: string): Side[] {
  const stated: Side = { polarity, force: 'stated', isChoice: false, words };
  if (polarity === 'forbidden') return [stated];
  return choiceIn(cues, words)?.map((side) => ({ ...stated, ...side, isChoice: true }))
    ?? [stated, ...withRivals(cues, words).map((rival): Side => ({ polarity: 'forbidden', force: 'implied', isChoice: true, words: rival }))];
}
