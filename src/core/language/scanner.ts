import type { Span } from '../text/span';
import { sourcesOf } from './cues';
import type { Cue, Language } from './language';
import { Prefix } from './prefixes';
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

/** Finds the scanned cues of several languages in one pass. A pattern is compiled and tried only where it may well match. */
export class CueScanner {
  private readonly table: PrefixTable<Matcher>;

  constructor(languages: readonly Language[], cues: readonly ScannedCue[] = SCANNED_CUES) {
    const matchers = languages.flatMap((language) => cues.flatMap((cue) => sourcesOf(language, cue).map((source) => ({ cue, source, language, pattern: undefined }))));
    const root = Prefix.of<Matcher>(matchers);
    const [open] = root.undecided;
    if (open) throw new Error(`A pattern for "${open.cue}" may begin with any character: ${open.source}`);
    this.table = new PrefixTable(root, matchers);
  }

  /** Every match in folded, lower-case Markdown, in no set order. Matches may overlap, and never start inside a word or a number. */
  scan(text: string): CueSpan[] {
    const spans: CueSpan[] = [];
    this.table.search(text, (matcher, start) => {
      const pattern = (matcher.pattern ??= compile(matcher));
      pattern.lastIndex = start;
      if (pattern.test(text)) spans.push({ start, end: pattern.lastIndex, cue: matcher.cue });
    });
    return spans;
  }
}
