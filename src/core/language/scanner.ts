import type { Span } from '../text/span';
import { sourceOf } from './cues';
import type { Cue, Language } from './language';
import { PREFIX_LENGTH, prefixesOf } from './prefixes';

/** The cues that are sought in whole documents. Each of their patterns must begin with a known character or a digit. */
export const SCANNED_CUES = [
  'tally', 'looseTally', 'quantity', 'worktree', 'relativeDate', 'today', 'open', 'looselyOpen', 'ruleOpening', 'ruleWording',
  'deployed', 'pushed', 'merged', 'verified',
] as const satisfies readonly Cue[];

export type ScannedCue = (typeof SCANNED_CUES)[number];

export interface CueSpan extends Span {
  readonly cue: ScannedCue;
}

const GAP = '[\\s*`]';

/** Matches the first character of any of the prefixes, at the start of a word or a number. */
function triggerFor(prefixes: readonly string[]): RegExp {
  const words = prefixes.filter((prefix) => /^[a-z]/.test(prefix)).map((prefix) => keyOf(prefix) + (/^[a-z]+ /.test(prefix) ? '\\b' : ''));
  const initials = [...new Set(words.map((word) => word.charAt(0)))];
  const restsAfter = (initial: string): string[] => words.filter((word) => word.startsWith(initial)).map((word) => word.slice(1));
  const wordStarts = initials.map((initial) => `${initial}(?=${restsAfter(initial).join('|')})`);
  const keys = prefixes.map(keyOf);
  const others = keys.filter((key) => /^[^a-z0]/.test(key)).join('').replace(/[\\\]^-]/g, '\\$&');
  const number = keys.includes('0') ? ['\\d(?<!\\d\\d)'] : [];
  return new RegExp([...(words.length > 0 ? [`\\b(?:${wordStarts.join('|')})`] : []), ...number, `[${others}]`].join('|'), 'g');
}

/** A prefix as it is looked up: its letters, or `0` for a digit, or its first character. */
function keyOf(prefix: string): string {
  return /^[a-z]+/.exec(prefix)?.[0] ?? prefix.charAt(0).replace(/\d/, '0');
}

interface Matcher {
  readonly cue: ScannedCue;
  readonly pattern: RegExp;
  readonly prefixes: readonly string[];
  readonly keys: ReadonlySet<string>;
}

function matcherFor(language: Language, cue: ScannedCue): Matcher[] {
  const source = sourceOf(language, cue);
  if (source === undefined) return [];
  const prefixes = prefixesOf(source);
  const keys = new Set(prefixes.map(keyOf));
  if (keys.has('') || keys.has(' ')) throw new Error(`A pattern for "${cue}" may begin with any character.`);
  const spaced = source.replace(/ (\?)?/g, (_, optional) => `${GAP}{${optional ? 0 : 1},16}`);
  return [{ cue, prefixes, keys, pattern: new RegExp(language.matchesWholeWords ? `\\b(?:${spaced})(?![a-z])` : spaced, 'my') }];
}

/**
 * Finds one language's scanned cues in a single pass. A pattern is tried only where one of its prefixes stands, which
 * costs a fraction of searching the text for each pattern in turn.
 */
export class CueScanner {
  private readonly matchers: readonly Matcher[];
  private readonly trigger: RegExp;
  private readonly byOpening = new Map<string, readonly Matcher[]>();

  constructor(language: Language) {
    this.matchers = SCANNED_CUES.flatMap((cue) => matcherFor(language, cue));
    this.trigger = triggerFor([...new Set(this.matchers.flatMap(({ prefixes }) => prefixes))]);
  }

  /** Every match in folded, lower-case Markdown, by its start. Matches may overlap. */
  scan(text: string): CueSpan[] {
    const spans: CueSpan[] = [];
    const { trigger } = this;
    for (trigger.lastIndex = 0; trigger.test(text);) {
      const start = trigger.lastIndex - 1;
      for (const { cue, pattern } of this.matchersAt(text, start)) {
        pattern.lastIndex = start;
        if (pattern.test(text)) spans.push({ start, end: pattern.lastIndex, cue });
      }
    }
    return spans;
  }

  private matchersAt(text: string, start: number): readonly Matcher[] {
    const first = text.charAt(start);
    const opening = first >= 'a' && first <= 'z' ? text.slice(start, start + PREFIX_LENGTH) : first;
    let matchers = this.byOpening.get(opening);
    if (!matchers) {
      const key = keyOf(opening);
      matchers = this.matchers.filter(({ keys }) => keys.has(key) || keys.has(key.slice(0, 2)) || keys.has(key.charAt(0)));
      this.byOpening.set(opening, matchers);
    }
    return matchers;
  }
}
