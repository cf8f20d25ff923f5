import type { Document } from '../document/document';
import { languageOf } from '../language/languages';
import { noteFieldsOf } from '../store/note';
import type { Mention } from './mention';
import { headingAt, leadInOf } from './outline';
import { wordsOf } from './sentences';

const LINE_END_REACH = 32;
const CLOSING_REMARK = /\(([^()]{1,28})\)[.。\s|]{0,4}$/;

/** What to append to this text, in its own language, so that the ephemeral rules leave it alone. */
export function trueAtTheTimeMarker(text: string): string {
  return languageOf(text).trueAtTheTime;
}

export function isHistorical(document: Document): boolean {
  return noteFieldsOf(document).status === 'historical';
}

/** The sentence says so, or a remark in brackets at the end of its line, or the heading or the line that introduces it. */
export function isTrueAtTheTime({ document, cues, line, sentence, start }: Mention): boolean {
  const lineEnd = wordsOf(document, { start: Math.max(line.start, line.end - LINE_END_REACH), end: line.end });
  const scopes = [sentence, CLOSING_REMARK.exec(lineEnd)?.[1], headingAt(document, start)?.words, leadInOf(document, line)];
  return scopes.some((scope) => scope !== undefined && cues.has('atTheTime', scope));
}
