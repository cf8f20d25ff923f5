import { lineAt, type Document } from '../document/document';
import { codeSpanAt } from '../document/inline';
import type { Line } from '../document/lines';
import type { Cues } from '../language/cues';
import type { Span } from '../text/span';
import { composedTextOf, cuesOf } from './scan';
import { sentenceAt, wordsOf } from './sentences';

/** A few words, with the sentence around them. All its texts are as `wordsOf` gives them. */
export interface Mention extends Span {
  readonly document: Document;
  readonly cues: Cues;
  readonly line: Line;
  readonly text: string;
  readonly before: string;
  readonly after: string;
  readonly sentence: string;
}

/** No note holds so many mentions of one kind. A dump that does is not read to its end. */
export const MAX_MENTIONS = 2000;

/** Words further away say little, and a huge line must not be read once for each mention in it. */
const REACH = 240;
const CLAUSE_BREAK = /;| [—–] |—| -- /;
/** Every break has one, and they are far quicker to seek than a space. */
const BREAK_MARK = /[;—–]|--/;

export function mentionAt(document: Document, { start, end }: Span): Mention {
  const sentence = sentenceAt(document, start);
  const before = wordsOf(document, { start: Math.max(sentence.start, start - REACH), end: start });
  const after = wordsOf(document, { start: end, end: Math.min(sentence.end, end + REACH) });
  const text = wordsOf(document, { start, end });
  return { start, end, document, cues: cuesOf(document), line: lineAt(document, start), text, before, after, sentence: before + text + after };
}

/** The part of the sentence, between semicolons and dashes, that holds the mention. */
export function clauseOf({ before, text, after }: Mention): string {
  return `${clausesOf(before).at(-1)}${text}${clausesOf(after)[0]}`;
}

export function clausesOf(sentence: string): string[] {
  return BREAK_MARK.test(sentence) ? sentence.split(CLAUSE_BREAK) : [sentence];
}

/** The characters next to a span, with their marks. */
export function edgesOf(document: Document, { start, end }: Span, width: number): readonly [string, string] {
  return [composedTextOf(document, { start: Math.max(0, start - width), end: start }), composedTextOf(document, { start: end, end: end + width })];
}

export function codeSpanOf({ document, start }: Mention): Span | undefined {
  return codeSpanAt(document, start);
}

/** The words are cited rather than meant. */
export function isQuoted({ before, after, line }: Mention): boolean {
  const straightQuotes = before.split('"').length - 1 - Number(line.kind === 'frontmatter' && /^\s*description: "/.test(before));
  return straightQuotes % 2 === 1 || /[「『“][^」』”]{0,240}$/.test(before) || (/(?:^|\s)'$/.test(before) && after.startsWith("'"));
}

export function isStruckOut({ before }: Mention): boolean {
  return before.split('~~').length % 2 === 0;
}

export function isInLinkTarget({ before }: Mention): boolean {
  return /\]\([^\s)]{0,240}$|\[\[[^\]]{0,240}$/.test(before);
}
