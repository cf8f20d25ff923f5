import { memoize } from '../memoize';
import type { Span } from '../text/span';
import { sourcesOf } from './cues';
import type { Cue, Language } from './language';
import { Prefix } from './prefixes';

/** The cues that are sought in whole documents. Each of their patterns must begin with a known character or a digit. */
export const SCANNED_CUES = [
  'tally', 'looseTally', 'quantity', 'worktree', 'relativeDate', 'today', 'open', 'looselyOpen', 'faintlyOpen',
  'ruleOpening', 'ruleWording', 'deployed', 'pushed', 'merged', 'verified',
] as const satisfies readonly Cue[];

export type ScannedCue = (typeof SCANNED_CUES)[number];

export interface CueSpan extends Span {
  readonly cue: ScannedCue;
}

const SPACE = 32;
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

/** The engine has too many kinds of string to keep `text.charCodeAt` quick. */
function codeAt(text: string, index: number): number {
  return String.prototype.charCodeAt.call(text, index);
}

function isLetter(code: number): boolean {
  return code >= 97 && code <= 122 || code === 95;
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** Finds the scanned cues of several languages in one pass. A pattern is compiled and tried only where it may well match. */
export class CueScanner {
  private readonly root: Prefix<Matcher>;

  constructor(languages: readonly Language[]) {
    this.root = Prefix.of(languages.flatMap(matchersOf));
    const [open] = this.root.undecided;
    if (open) throw new Error(`A pattern for "${open.cue}" may begin with any character: ${open.source}`);
  }

  /** Every match in folded, lower-case Markdown, by its start. Matches may overlap, and never start inside a word or a number. */
  scan(text: string): CueSpan[] {
    const spans: CueSpan[] = [];
    const { root } = this;
    const { length } = text;
    for (let start = 0; start < length;) {
      const code = codeAt(text, start);
      for (let prefix = root.followedBy(code), next = start + 1; prefix !== null; next++) {
        if (prefix.undecided.length > 0) tryAt(text, start, prefix.undecided, spans);
        prefix = next < length ? prefix.followedBy(codeAt(text, next)) : null;
      }
      start++;
      if (isDigit(code)) while (start < length && isDigit(codeAt(text, start))) start++;
      else if (!isLetter(code)) continue;
      while (start < length && isLetter(codeAt(text, start))) start++;
      if (start < length && codeAt(text, start) === SPACE) start++;
    }
    return spans;
  }
}

function tryAt(text: string, start: number, matchers: readonly Matcher[], spans: CueSpan[]): void {
  for (const matcher of matchers) {
    const pattern = patternOf(matcher);
    pattern.lastIndex = start;
    if (pattern.test(text)) spans.push({ start, end: pattern.lastIndex, cue: matcher.cue });
  }
}
