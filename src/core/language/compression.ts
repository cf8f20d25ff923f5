import type { Patterns } from './cueWords';
import { english, LANGUAGES, spelledOut } from './languages';

/**
 * The words that compression and its guard need, in lower case, for text as `wordsOf` gives it. `<n>` stands for a number.
 * The first five are the list of what is safe to remove: a log may hold nothing else.
 */
export interface CompressionWords {
  /** A count of tests, or of no failures. */
  readonly tally: Patterns;
  /** Something that is checked. */
  readonly check: Patterns;
  readonly success: Patterns;
  /** Says that a hash was committed or pushed. */
  readonly recorded: Patterns;
  readonly logFiller: Patterns;

  /** Shows a success to be one that was seen, and not one that is required. */
  readonly seen: Patterns;
  /** A heading or label that says nothing once its log is gone. */
  readonly logLabel: Patterns;
  /** Over a list of what has to hold. */
  readonly criteria: Patterns;
  /** A success beside these words may be the point of a lesson. */
  readonly trouble: Patterns;
  /** A hash beside these words may be a cause, a pin or a source. */
  readonly needsHash: Patterns;
  /** Opens a sentence that leans on the one before. */
  readonly refersBack: Patterns;
  /** Opens a clause that cannot stand without the one after it. */
  readonly dependent: Patterns;
  /** A check of a running system, which shows that work was deployed. */
  readonly live: Patterns;
  /** Two more checks, and how each of the three fails. The next success of that check ends the failure. */
  readonly tests: Patterns;
  readonly build: Patterns;
  readonly testsFailed: Patterns;
  readonly buildFailed: Patterns;
  readonly requestFailed: Patterns;

  /** Any way to say no, by which a rewrite may keep a prohibition. */
  readonly denial: Patterns;
  /** Turns a prohibition into a requirement: "never merge without a review". */
  readonly proviso: Patterns;
  /** Makes one thing depend on another, or allows one thing alone: the positive way to forbid the rest. */
  readonly restriction: Patterns;
  /** Says that work is unfinished, even in a sentence too long or too tangled to be underlined. */
  readonly unfinished: Patterns;
  /** Any way to say that something is still to come, by which a rewrite may keep open state. */
  readonly outstanding: Patterns;
  readonly done: Patterns;
  /** Marks a lasting point that is told as a plain fact. */
  readonly lesson: Patterns;
  /** The writer's remark on keeping the note, which reads like a rule and is none. */
  readonly aboutTheNote: Patterns;
  /** Other words for the four milestones. */
  readonly deployed: Patterns;
  readonly pushed: Patterns;
  readonly merged: Patterns;
  readonly verified: Patterns;
  /** Says how a thing is said and not what, so that a rewrite may drop it. */
  readonly padding: Patterns;
}

export type CompressionCue = keyof CompressionWords;

const NUMBER = String.raw`\d{1,9}(?:,\d{3}){0,3}(?:\.\d{1,3})?`;

function sourceOf(cue: CompressionCue): string {
  return LANGUAGES.flatMap((language) => {
    const source = language.compression?.[cue]?.map((pattern) => spelledOut(language, pattern)).join('|').replaceAll('<n>', NUMBER);
    return source === undefined ? [] : [language.matchesWholeWords ? `(?<![a-z])(?:${source})(?![a-z])` : source];
  }).join('|');
}

/** Each cue in every language at once. They are global, so use them with `search`, `match` or `replace`, which keep no state. */
export const COMPRESSION_CUES = Object.fromEntries((Object.keys(english.compression ?? {}) as CompressionCue[])
  .map((cue) => [cue, new RegExp(sourceOf(cue), 'gu')])) as Readonly<Record<CompressionCue, RegExp>>;
