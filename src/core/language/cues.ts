import { memoize } from '../memoize';
import type { Cue } from './cueWords';
import type { Language } from './language';
import { LANGUAGES, spelledOut } from './languages';

type Placement = 'anywhere' | 'start' | 'end' | 'all';

const NUMBER = String.raw`\d{1,9}(?:,\d{3}){0,3}(?:\.\d{1,6})?k?`;
/** Enough for the longest cue, and short enough that a pattern tied to the end stays cheap. */
const END_WINDOW = 48;
/** Otherwise "commit a1b2c3d" reads as the command "commit a …". */
const NOT_IN_A_HASH = String.raw`(?!(?<=[a-f])\d)`;
const BEYOND_LATIN = /[^\0-\u036f\u2000-\u2bff\ud800-\udfff]/;

export function sourcesOf(language: Language, cue: Cue): string[] {
  return language.cues[cue]?.map((pattern) => spelledOut(language, pattern).replaceAll('<n>', NUMBER)) ?? [];
}

/** Text is put in lower case first, since a pattern that ignores case takes twice as long to compile. */
function compile(language: Language, cue: Cue, placement: Placement): RegExp[] {
  const source = sourcesOf(language, cue).join('|');
  if (source === '') return [];
  const [opening, closing] = language.matchesWholeWords ? ['\\b', '(?![a-z])'] : ['', ''];
  switch (placement) {
    case 'start': return [new RegExp(`^ ?(?:${source})${closing}${cue === 'imperative' ? NOT_IN_A_HASH : ''}`)];
    case 'end': return [new RegExp(`${cue === 'inflection' ? '' : opening}(?:${source})[ :=("'[「]{0,4}$`)];
    case 'anywhere': return [new RegExp(`${opening}(?:${source})${closing}`)];
    case 'all': return [new RegExp(`${opening}(?:${source})${closing}`, 'g')];
  }
}

/** The engine compiles a pattern twice, first for its interpreter, unless the first text that it meets is as long as this. */
const COMPILED_AT_ONCE_UNITS = 1000;

/** `text` is the first that the patterns are wanted for. */
type Matchers = (cue: Cue, placement: Placement, text: string) => readonly RegExp[];

/** Patterns are compiled on first use, since a run meets few of them. */
function lazyMatchers(build: Matchers): Matchers {
  const known: Record<Placement, Map<Cue, readonly RegExp[]>> = { anywhere: new Map(), start: new Map(), end: new Map(), all: new Map() };
  return (cue, placement, text) => {
    let patterns = known[placement].get(cue);
    if (!patterns) known[placement].set(cue, (patterns = build(cue, placement, text)));
    return patterns;
  };
}

const matchersOf = memoize((language: Language) => lazyMatchers((cue, placement, text) => {
  const patterns = compile(language, cue, placement);
  // The padded text has the same width of character, for each of which there is a compilation too.
  for (const pattern of patterns) text.padEnd(COMPILED_AT_ONCE_UNITS, '\0').search(pattern);
  return patterns;
}));

/** One text is mostly asked for several cues in a row. */
const last = { text: '', lower: '' };

function lowerCaseOf(text: string): string {
  if (text !== last.text) {
    last.text = text;
    last.lower = text.toLowerCase();
  }
  return last.lower;
}

/** Asks a text for cue words, in several languages at once. */
export class Cues {
  private readonly patterns: Matchers;

  constructor(readonly languages: readonly Language[]) {
    this.patterns = lazyMatchers((cue, placement, text) => languages.flatMap((language) => matchersOf(language)(cue, placement, text)));
  }

  has(cue: Cue, text: string): boolean {
    return this.matches(cue, 'anywhere', text);
  }

  opens(cue: Cue, text: string): boolean {
    return this.matches(cue, 'start', text);
  }

  /** Brackets, quotes and a colon may follow the cue. */
  closes(cue: Cue, text: string): boolean {
    return this.matches(cue, 'end', text.slice(-END_WINDOW));
  }

  /** The text in lower case, with a space in place of each cue word. */
  without(cue: Cue, text: string): string {
    const lower = lowerCaseOf(text);
    return this.patterns(cue, 'all', lower).reduce((rest, pattern) => rest.replace(pattern, ' '), lower);
  }

  withoutEnding(cue: Cue, word: string): string {
    return this.patterns(cue, 'end', word).reduce((rest, pattern) => rest.replace(pattern, ''), word);
  }

  private matches(cue: Cue, placement: Placement, text: string): boolean {
    const lower = lowerCaseOf(text);
    for (const pattern of this.patterns(cue, placement, lower)) if (pattern.test(lower)) return true;
    return false;
  }
}

const combinations = new Map<string, Cues>();

/** Texts in the same languages share one instance, and so what it has compiled. */
function cuesOfLanguages(isIncluded: (language: Language) => boolean): Cues {
  const included = LANGUAGES.map(isIncluded);
  const cues = combinations.get(included.join()) ?? new Cues(LANGUAGES.filter((_, order) => included[order]));
  combinations.set(included.join(), cues);
  return cues;
}

const LATIN_CUES = cuesOfLanguages(({ script }) => !script);

/** For a few words, which may be too few to tell their language by. */
export const ALL_CUES = cuesOfLanguages(() => true);

/** A class of many characters is slow to test, so the signature is tried only on characters of the script. */
const signatureOf = memoize(({ script, signature }: Language) => script && signature && new RegExp(`${script.source}(?<=${signature.source})`));

/** The cues of the languages that the text may be written in. Its script decides only where no signature does. */
export function cuesFor(text: string): Cues {
  if (!BEYOND_LATIN.test(text)) return LATIN_CUES;
  const signed = LANGUAGES.filter((language) => signatureOf(language)?.test(text));
  return cuesOfLanguages((language) => !language.script || (signed.length > 0 ? signed.includes(language) : language.script.test(text)));
}
