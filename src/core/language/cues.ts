import { memoize } from '../memoize';
import type { Cue, Language } from './language';
import { LANGUAGES } from './languages';

type Placement = 'anywhere' | 'start' | 'end' | 'all';

const NUMBER = String.raw`\d{1,9}(?:,\d{3}){0,3}(?:\.\d{1,6})?k?`;
/** Enough for the longest cue, and short enough that a pattern tied to the end stays cheap. */
const END_WINDOW = 48;
/** Otherwise "commit a1b2c3d" reads as the command "commit a …". */
const NOT_IN_A_HASH = String.raw`(?!(?<=[a-f])\d)`;
const BEYOND_LATIN = /[^\0-\u036f\u2000-\u2bff\ud800-\udfff]/;

export function sourcesOf(language: Language, cue: Cue): string[] {
  return language.cues[cue]?.map(({ source }) => source.replaceAll('<n>', NUMBER)) ?? [];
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

type Matchers = (cue: Cue, placement: Placement) => readonly RegExp[];

/** Patterns are compiled on first use, since a run meets few of them. */
function lazyMatchers(build: Matchers): Matchers {
  const known: Record<Placement, Partial<Record<Cue, readonly RegExp[]>>> = { anywhere: {}, start: {}, end: {}, all: {} };
  return (cue, placement) => (known[placement][cue] ??= build(cue, placement));
}

const matchersOf = memoize((language: Language) => lazyMatchers((cue, placement) => compile(language, cue, placement)));

function matchesAny(patterns: readonly RegExp[], text: string): boolean {
  const lower = text.toLowerCase();
  for (const pattern of patterns) if (pattern.test(lower)) return true;
  return false;
}

/** Asks a text for cue words, in several languages at once. */
export class Cues {
  private readonly patterns: Matchers;

  constructor(readonly languages: readonly Language[]) {
    this.patterns = lazyMatchers((cue, placement) => languages.flatMap((language) => matchersOf(language)(cue, placement)));
  }

  has(cue: Cue, text: string): boolean {
    return matchesAny(this.patterns(cue, 'anywhere'), text);
  }

  opens(cue: Cue, text: string): boolean {
    return matchesAny(this.patterns(cue, 'start'), text);
  }

  /** Brackets, quotes and a colon may follow the cue. */
  closes(cue: Cue, text: string): boolean {
    return matchesAny(this.patterns(cue, 'end'), text.slice(-END_WINDOW));
  }

  /** The text in lower case, with a space in place of each cue word. */
  without(cue: Cue, text: string): string {
    return this.patterns(cue, 'all').reduce((rest, pattern) => rest.replace(pattern, ' '), text.toLowerCase());
  }

  withoutEnding(cue: Cue, word: string): string {
    return this.patterns(cue, 'end').reduce((rest, pattern) => rest.replace(pattern, ''), word);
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

/** The cues of the languages that the text may be written in. Its script decides only where no signature does. */
export function cuesFor(text: string): Cues {
  if (!BEYOND_LATIN.test(text)) return LATIN_CUES;
  const signed = LANGUAGES.filter(({ signature }) => signature?.test(text));
  return cuesOfLanguages((language) => !language.script || (signed.length > 0 ? signed.includes(language) : language.script.test(text)));
}
