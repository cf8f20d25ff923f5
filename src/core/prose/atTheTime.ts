import type { Document } from '../document/document';
import { languageOf, LANGUAGES } from '../language/languages';
import { noteFieldsOf } from '../store/note';
import { overlaps, textOf, type Span } from '../text/span';
import type { Mention } from './mention';
import { headingAt, leadInOf } from './outline';
import { wordsOf } from './sentences';

const LINE_END_REACH = 32;
const MARKERS = LANGUAGES.flatMap(({ trueAtTheTime }) => trueAtTheTime || []);
const MARKER_REACH = 400;
const CLAUSE_BREAK = /[,;.] |[、。；]| [—–] /;
const ENCLOSED = /`[^`]{1,200}`|\([^()]{1,200}\)|（[^（）]{1,200}）|\[[^[\]]{1,200}\]/g;
const CLOSING_REMARK = /\(([^()]{1,28})\)[.。\s|]{0,4}$/;

/** What to append to this text, in its own language, so that the ephemeral rules leave it alone. */
export function trueAtTheTimeMarker(text: string): string {
  return languageOf(text).trueAtTheTime;
}

export function isHistorical(document: Document): boolean {
  return noteFieldsOf(document).status === 'historical';
}

/** The heading or the line that introduces it says so. */
function isFramedAsPast({ document, cues, line, start }: Mention): boolean {
  return [headingAt(document, start)?.words, leadInOf(document, line)].some((scope) => scope !== undefined && cues.has('atTheTime', scope));
}

/** The sentence says so, or a remark in brackets at the end of its line, or what it stands under. */
export function isTrueAtTheTime(mention: Mention): boolean {
  const { document, cues, line, sentence } = mention;
  const lineEnd = wordsOf(document, { start: Math.max(line.start, line.end - LINE_END_REACH), end: line.end });
  return [sentence, CLOSING_REMARK.exec(lineEnd)?.[1]].some((scope) => scope !== undefined && cues.has('atTheTime', scope)) || isFramedAsPast(mention);
}

/** The clauses near a mention that end in one of our own markers. */
function markedClausesAround({ document, line, start, end }: Mention): Span[] {
  const from = Math.max(line.start, start - MARKER_REACH);
  const nearby = document.text.slice(from, Math.min(line.end, end + MARKER_REACH));
  return MARKERS.flatMap((marker) => {
    let offset = from;
    return nearby.split(marker).slice(0, -1).map((before) => {
      offset += before.length + marker.length;
      return { start: offset - marker.length - (before.replace(ENCLOSED, ({ length }) => 'x'.repeat(length)).split(CLAUSE_BREAK).at(-1) ?? '').length, end: offset };
    });
  });
}

/** The same for open state. "48 tests pass (true at the time), not deployed" marks the tally alone. */
export function isOpenStateAtTheTime(mention: Mention): boolean {
  if (!isTrueAtTheTime(mention)) return false;
  const marksOnlyValue = (clause: Span): boolean => !overlaps(clause, mention) && /[\d０-９]/.test(textOf(mention.document.text, clause));
  const marked = markedClausesAround(mention);
  return marked.length === 0 || !marked.every(marksOnlyValue) || isFramedAsPast(mention);
}
