import { memoize } from '../memoize';
import type { Span } from '../text/span';
import { sourcesOf } from './cues';
import { codeAt, DeadEnds, placeAfter, ROOT, UNKNOWN } from './deadEnds';
import type { Cue, Language } from './language';
import { Prefix } from './prefixes';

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
}

const matchersOf = memoize((language: Language): readonly Matcher[] =>
  SCANNED_CUES.flatMap((cue) => sourcesOf(language, cue).map((source) => ({ cue, source, language }))));

const patternOf = memoize(({ source, language }: Matcher): RegExp => {
  const spaced = source.replace(/ (\?)?/g, (_, optional) => `${GAP}{${optional ? 0 : 1},16}`);
  return new RegExp(language.matchesWholeWords ? `\\b(?:${spaced})(?![a-z])` : spaced, 'my');
});

/** Finds the scanned cues of several languages in one pass. A pattern is compiled and tried only where it may well match. */
export class CueScanner {
  private readonly root: Prefix<Matcher>;
  private readonly deadEnds: DeadEnds<Prefix<Matcher>>;

  constructor(languages: readonly Language[], cues: readonly ScannedCue[] = SCANNED_CUES) {
    this.root = Prefix.of(languages.flatMap(matchersOf).filter(({ cue }) => cues.includes(cue)));
    this.deadEnds = new DeadEnds(this.root);
    const [open] = this.root.undecided;
    if (open) throw new Error(`A pattern for "${open.cue}" may begin with any character: ${open.source}`);
  }

  /** Every match in folded, lower-case Markdown, by its start. Matches may overlap, and never start inside a word or a number. */
  scan(text: string): CueSpan[] {
    const spans: CueSpan[] = [];
    const { length } = text;
    for (let start = 0; (start = this.deadEnds.skip(text, length, start)) < length; start = placeAfter(text, length, start)) {
      this.readAt(text, length, start, spans);
    }
    return spans;
  }

  private readAt(text: string, length: number, start: number, spans: CueSpan[]): void {
    for (let prefix = this.root, state = ROOT, next = start; next < length; next++) {
      const longer = prefix.followedBy(codeAt(text, next));
      state = longer?.undecided.length ? UNKNOWN : this.deadEnds.add(state, codeAt(text, next), longer);
      if (!longer) return;
      for (const matcher of longer.undecided) {
        const pattern = patternOf(matcher);
        pattern.lastIndex = start;
        if (pattern.test(text)) spans.push({ start, end: pattern.lastIndex, cue: matcher.cue });
      }
      prefix = longer;
    }
  }
}
