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
const [CODE_A, CODE_Z, CODE_0, CODE_9] = [97, 122, 48, 57];
const LETTER_BITS = 5;
/** Words are keyed by their first letters, and every other character by its code, after them. */
const WORD_KEYS = 1 << (LETTER_BITS * PREFIX_LENGTH);

function letterAt(text: string, offset: number): number {
  const code = text.charCodeAt(offset);
  return code >= CODE_A && code <= CODE_Z ? code - CODE_A + 1 : 0;
}

function wordKey(text: string, offset: number): number {
  return letterAt(text, offset) << (2 * LETTER_BITS) | letterAt(text, offset + 1) << LETTER_BITS | letterAt(text, offset + 2);
}

/** The range of keys under which text with this prefix falls. */
function keysOf(prefix: string): readonly [number, number] {
  const letters = /^[a-z]*/.exec(prefix)?.[0] ?? '';
  if (letters === '') return [WORD_KEYS + (/^\d/.test(prefix) ? CODE_0 : prefix.charCodeAt(0)), 1];
  return [wordKey(letters, 0), 1 << (LETTER_BITS * (PREFIX_LENGTH - letters.length))];
}

/**
 * Finds one language's scanned cues in a single pass. A pattern is tried only where one of its prefixes stands, which
 * costs a fraction of searching the text for each pattern in turn.
 */
export class CueScanner {
  /** For each key, one bit for each cue that may begin there. */
  private readonly cuesByKey = new Uint16Array(WORD_KEYS + 0x10000);
  private readonly patterns: (RegExp | undefined)[];

  constructor(language: Language) {
    this.patterns = SCANNED_CUES.map((cue, order) => {
      const source = sourceOf(language, cue);
      if (source === undefined) return undefined;
      for (const prefix of new Set(prefixesOf(source))) {
        if (prefix === '') throw new Error(`A pattern for "${cue}" may begin with any character.`);
        const [first, count] = keysOf(prefix);
        for (let key = first; key < first + count; key++) this.cuesByKey[key] = (this.cuesByKey[key] ?? 0) | 1 << order;
      }
      const spaced = source.replace(/ (\?)?/g, (_, optional) => `${GAP}{${optional ? 0 : 1},16}`);
      return new RegExp(language.matchesWholeWords ? `\\b(?:${spaced})(?![a-z])` : spaced, 'my');
    });
  }

  /** Every match in folded, lower-case Markdown, by its start. Matches may overlap. */
  scan(text: string): CueSpan[] {
    const spans: CueSpan[] = [];
    const { cuesByKey } = this;
    for (let start = 0, previous = 0; start < text.length; start++) {
      const code = text.charCodeAt(start);
      let key = WORD_KEYS + code;
      if (code >= CODE_A && code <= CODE_Z) key = previous >= CODE_A && previous <= CODE_Z ? 0 : wordKey(text, start);
      else if (code >= CODE_0 && code <= CODE_9) key = previous >= CODE_0 && previous <= CODE_9 ? 0 : WORD_KEYS + CODE_0;
      previous = code;
      const cues = cuesByKey[key] as number;
      if (cues !== 0) this.matchAt(text, start, cues, spans);
    }
    return spans;
  }

  private matchAt(text: string, start: number, cues: number, spans: CueSpan[]): void {
    for (let order = 0; cues >> order !== 0; order++) {
      const pattern = cues >> order & 1 ? this.patterns[order] : undefined;
      if (!pattern) continue;
      pattern.lastIndex = start;
      if (pattern.test(text)) spans.push({ start, end: pattern.lastIndex, cue: SCANNED_CUES[order] as ScannedCue });
    }
  }
}
