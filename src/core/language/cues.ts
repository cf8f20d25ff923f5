import { memoize } from '../memoize';
import type { Span } from '../text/span';
import type { Cue, Language } from './language';
import { LANGUAGES } from './languages';

type Placement = 'anywhere' | 'start' | 'end' | 'all' | 'document';

const NUMBER = String.raw`\d{1,9}(?:,\d{3}){0,3}(?:\.\d{1,6})?k?`;
const GAP = '[\\s*`]';
/** Enough for the longest cue, and short enough that a pattern tied to the end stays cheap. */
const END_WINDOW = 48;
const BEYOND_LATIN = /[^\0-\u036f\u2000-\u2bff]/;

function compile(language: Language, cue: Cue, placement: Placement): RegExp[] {
  const written = language.cues[cue]?.map(({ source }) => source).join('|').replaceAll('<n>', NUMBER);
  if (written === undefined) return [];
  const source = placement === 'document' ? written.replace(/ (\?)?/g, (_, optional) => `${GAP}{${optional ? 0 : 1},16}`) : written;
  const [opening, closing] = language.matchesWholeWords ? ['\\b', '(?![a-z])'] : ['', ''];
  switch (placement) {
    case 'start': return [new RegExp(`^ ?(?:${source})${closing}`, 'i')];
    case 'end': return [new RegExp(`${cue === 'inflection' ? '' : opening}(?:${source})[ :=("'[「]{0,4}$`, 'i')];
    case 'anywhere': return [new RegExp(`${opening}(?:${source})${closing}`, 'i')];
    default: return [new RegExp(`${opening}(?:${source})${closing}`, 'gim')];
  }
}

type Matchers = (cue: Cue, placement: Placement) => readonly RegExp[];

/** Patterns are compiled on first use, since a run meets few of them. */
function lazyMatchers(build: Matchers): Matchers {
  const known: Record<Placement, Partial<Record<Cue, readonly RegExp[]>>> = { anywhere: {}, start: {}, end: {}, all: {}, document: {} };
  return (cue, placement) => (known[placement][cue] ??= build(cue, placement));
}

const matchersOf = memoize((language: Language) => lazyMatchers((cue, placement) => compile(language, cue, placement)));

/** Asks a text for cue words, in several languages at once. */
export class Cues {
  private readonly patterns: Matchers;

  constructor(readonly languages: readonly Language[]) {
    this.patterns = lazyMatchers((cue, placement) => languages.flatMap((language) => matchersOf(language)(cue, placement)));
  }

  has(cue: Cue, text: string): boolean {
    return this.patterns(cue, 'anywhere').some((pattern) => pattern.test(text));
  }

  opens(cue: Cue, text: string): boolean {
    return this.patterns(cue, 'start').some((pattern) => pattern.test(text));
  }

  /** Brackets, quotes and a colon may follow the cue. */
  closes(cue: Cue, text: string): boolean {
    const tail = text.slice(-END_WINDOW);
    return this.patterns(cue, 'end').some((pattern) => pattern.test(tail));
  }

  /** The text with a space in place of each cue word. */
  without(cue: Cue, text: string): string {
    return this.patterns(cue, 'all').reduce((rest, pattern) => rest.replace(pattern, ' '), text);
  }

  withoutEnding(cue: Cue, word: string): string {
    return this.patterns(cue, 'end').reduce((rest, pattern) => rest.replace(pattern, ''), word);
  }

  /** Every match in raw Markdown, in order. After one that `accepts` turns down, the search goes on inside it. */
  find(cue: Cue, text: string, accepts: (span: Span) => boolean): Span[] {
    const spans: Span[] = [];
    for (const pattern of this.patterns(cue, 'document')) {
      pattern.lastIndex = 0;
      for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
        const span = { start: match.index, end: match.index + match[0].length };
        if (accepts(span)) spans.push(span);
        else pattern.lastIndex = span.start + 1;
      }
    }
    return spans.sort((one, other) => one.start - other.start || other.end - one.end);
  }
}

const LATIN_CUES = new Cues(LANGUAGES.filter(({ script }) => !script));

/** The cues of the languages that the text may be written in. */
export function cuesFor(text: string): Cues {
  return BEYOND_LATIN.test(text) ? new Cues(LANGUAGES.filter(({ script }) => !script || script.test(text))) : LATIN_CUES;
}
