import type { CompressionWords } from './compression';
import type { CueWords } from './cueWords';

/** The words of a language that matter when two sentences are compared, with spaces between them. */
export interface SamenessWords {
  /** They can come and go without changing what is said. */
  readonly filler: string;
  /** They turn a clause into its opposite. */
  readonly negation: string;
  /** Two sentences say the same only if both have these or neither has. */
  readonly decisive: string;
  /** They only say what kind of thing a name is, and so do not narrow a rule: "the main branch". */
  readonly kinds?: string;
  /** As a label, they only draw attention to what follows: "Important:". */
  readonly flags?: string;
  /** Those fillers and negations that two sentences must agree on before one can stand in for the other: "and", "from", "avoid". */
  readonly ties?: string;
  /** Particles and endings that never change what is asked. Any other kana is a tie. */
  readonly idleKana?: RegExp;
  /** Ties that say where something goes, and those that say where it comes from. */
  readonly directions?: readonly [towards: string, away: string];
}

/** `pattern` takes long to compile, and so is tried only on a text that has the words of `sign`, which most have not. */
export type Rewording = readonly [sign: RegExp, pattern: RegExp, replacement: string];

/** One language's words, with no logic. To add a language, write one of these and list it in `languages.ts`. */
export interface Language {
  /** Its cues are tried on text that holds one of these characters. Without this, they are tried on all text. */
  readonly script?: RegExp;
  /** Those characters of `script` that show a text to be in this language, and not in another that shares it. */
  readonly signature?: RegExp;
  /** Cues match whole words only. */
  readonly matchesWholeWords: boolean;
  /** Appended to a sentence, with its own spacing, to mark it as true at the time. */
  readonly trueAtTheTime: string;
  /** Pieces that many of its patterns share, by the mark that stands for each. */
  readonly shorthands?: Readonly<Record<string, RegExp>>;
  readonly sameness?: SamenessWords;
  /** Words that mean just the same, each put into one of them before sentences are compared. */
  readonly spellings?: readonly Rewording[];
  /** Whole sentences in lower case that mean about the same, put into one form. That form is compared too, and justifies no removal. */
  readonly rewordings?: readonly Rewording[];
  /** Sets of names of which a rule can choose only one, each with spaces between them. */
  readonly rivals?: readonly string[];
  readonly cues: Partial<CueWords>;
  readonly compression?: Partial<CompressionWords>;
}
