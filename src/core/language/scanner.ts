import type { Span } from '../text/span';
import { sourcesOf } from './cues';
import type { Cue } from './cueWords';
import type { Language } from './language';
import { LANGUAGES } from './languages';
import { PrefixGraph, type PackedGraph } from './prefixGraph';
import { PrefixTable } from './prefixTable';

/** The cues that every check seeks. */
export const CHECKED_CUES = [
  'tally', 'looseTally', 'quantity', 'worktree', 'relativeDate', 'today', 'open', 'looselyOpen',
  'ruleOpening', 'ruleWording', 'deployed', 'pushed', 'merged', 'verified',
] as const satisfies readonly Cue[];

/** Common words that no check needs, so they have a pass of their own. */
export const WEAK_CUES = ['impliedOpen', 'faintlyOpen'] as const satisfies readonly Cue[];

/** The cues that are sought in whole documents. Each of their patterns must begin with a known character or a digit. */
export const SCANNED_CUES = [...CHECKED_CUES, ...WEAK_CUES] as const;

export type ScannedCue = (typeof SCANNED_CUES)[number];

export interface CueSpan extends Span {
  readonly cue: ScannedCue;
}

const GAP = '[\\s*`]';

interface Matcher {
  readonly cue: ScannedCue;
  readonly source: string;
  readonly language: Language;
  pattern: RegExp | undefined;
}

function compile({ source, language }: Matcher): RegExp {
  const spaced = source.replace(/ (\?)?/g, (_, optional) => `${GAP}{${optional ? 0 : 1},16}`);
  return new RegExp(language.matchesWholeWords ? `\\b(?:${spaced})(?![a-z])` : spaced, 'my');
}

/** The languages that one scanner serves. Every text has those with no script of their own, so they share the first. */
export const SCANNED_TOGETHER: readonly (readonly Language[])[] = [
  LANGUAGES.filter(({ script }) => !script),
  ...LANGUAGES.filter(({ script }) => script).map((language) => [language]),
];

export function matchersOf(languages: readonly Language[], cues: readonly ScannedCue[]): Matcher[] {
  return languages.flatMap((language) => cues.flatMap((cue) => sourcesOf(language, cue).map((source) => ({ cue, source, language, pattern: undefined }))));
}

/** Finds the scanned cues of several languages in one pass. A pattern is compiled and tried only where it may well match. */
export class CueScanner {
  private readonly table: PrefixTable;

  /** `graph` is that of the matchers' sources. */
  constructor(private readonly matchers: readonly Matcher[], graph: PackedGraph) {
    this.table = new PrefixTable(new PrefixGraph(graph));
  }

  /** Every match in folded, lower-case Markdown, in no set order. Matches may overlap, and never start inside a word or a number. */
  scan(text: string): CueSpan[] {
    const spans: CueSpan[] = [];
    this.table.search(text, (number, start) => {
      const matcher = this.matchers[number] as Matcher;
      const pattern = (matcher.pattern ??= compile(matcher));
      pattern.lastIndex = start;
      if (pattern.test(text)) spans.push({ start, end: pattern.lastIndex, cue: matcher.cue });
    });
    return spans;
  }
}
