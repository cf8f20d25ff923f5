import type { Cues } from '../language/cues';
import { clauseOf, clausesOf, type Mention } from './mention';

/** `instruction` tells what to do, `general` holds whenever its condition does, and `result` reports one occasion. */
export type Mood = 'instruction' | 'general' | 'result' | 'plain';

const ORNAMENT = /^[^0-9A-Za-z\u00c0-\u1fff\u3040-\ud7ff]{0,12}/;
const LABEL = /^[^:]{1,40}: /;
const MAX_COMMAS = 3;

function firstWords(cues: Cues, text: string): string {
  const words = text.replace(ORNAMENT, '');
  return cues.opens('connective', words.slice(0, 12)) ? words.slice(words.indexOf(' ') + 1) : words;
}

/** The places in a clause at which a command could begin: its start, after a label, and after "If …,". */
export function openingsOf(cues: Cues, clause: string): string[] {
  const whole = firstWords(cues, clause);
  const openings = LABEL.test(whole) ? [whole, firstWords(cues, whole.replace(LABEL, ''))] : [whole];
  const conditional = openings.find((opening) => cues.opens('preamble', opening.slice(0, 16)));
  return conditional ? [...openings, ...conditional.split(/[,:] /, MAX_COMMAS + 1).slice(1).map((rest) => firstWords(cues, rest))] : openings;
}

function isCommand(cues: Cues, clause: string): boolean {
  return openingsOf(cues, clause).some((opening) => cues.opens('imperative', opening));
}

export function isInstruction(cues: Cues, sentence: string): boolean {
  return cues.has('obligation', sentence) || clausesOf(sentence).some((clause) => isCommand(cues, clause));
}

/** Whether the clause around a mention tells of something that was seen, or says what to do or what always holds. */
export function moodOf(mention: Mention): Mood {
  const { cues } = mention;
  const clause = clauseOf(mention);
  if (isInstruction(cues, clause)) return 'instruction';
  if (cues.has('condition', clause)) return 'general';
  return cues.has('verification', clause) || cues.has('past', clause) ? 'result' : 'plain';
}
