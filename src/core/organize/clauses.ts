import { paragraphsOf, parseDocument } from '../document/document';
import { codeSpansOf, linksOf } from '../document/inline';
import { ALL_CUES } from '../language/cues';
import { isInstruction } from '../prose/mood';
import { openStateOf } from '../prose/openState';
import { cuesOf } from '../prose/scan';
import { sentencesOf, wordsOf } from '../prose/sentences';
import { standingRulesOf } from '../prose/standingRules';
import { findSecrets } from '../secrets/findSecrets';
import type { Span } from '../text/span';

const CLAUSE_END = /[.;!?] |[。；！？] ?| (?:—|–|--) /g;
const SOFT_END = /[,:] |[、，]| (?=[(（])/g;
const WORD_END = / /g;
const ABBREVIATION = /\b(?:e\.g|i\.e|vs|etc|cf|incl|approx)\. $/i;
const ENCLOSED = /\([^()]{0,300}\)|（[^（）]{0,300}）|「[^「」]{0,300}」|\*\*[^*]{1,300}\*\*|"[^"]{0,200}"/g;
const BULLET = '- ';
const ELLIPSIS = '…';
const MAX_SENTENCE_LENGTH = 1000;
/** Less of a clause than this says nothing. */
const MIN_CLIPPED_LENGTH = 40;

export function holdsOpenState(words: string): boolean {
  return openStateOf(parseDocument(BULLET + words)).length > 0;
}

/** Worded as a rule for all future work, such as a prohibition. */
export function holdsStandingRule(words: string): boolean {
  return standingRulesOf(parseDocument(BULLET + words)).length > 0;
}

/** Open state, a rule or any other instruction, which no clean-up may take out of sight. One sentence is enough. */
export function isGuarded(words: string): boolean {
  const document = parseDocument(BULLET + words);
  return openStateOf(document).length > 0 || standingRulesOf(document).length > 0 || paragraphsOf(document).some((paragraph) =>
    sentencesOf(document, paragraph).some((sentence) => isInstruction(cuesOf(document), wordsOf(document, sentence).slice(0, MAX_SENTENCE_LENGTH).trim())));
}

/** A spelling under which the same words match, whatever their case, wrapping or emphasis. */
export function comparable(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/[\s*_`"\\.,;:。、—–…-]+/g, ' ').trim();
}

/** Marks each offset that lies inside a link, code or a secret, where a cut would damage it. */
function unbreakableOffsets(text: string, more: readonly Span[] = []): Uint8Array {
  const document = parseDocument(BULLET + text);
  const inline = [...linksOf(document), ...codeSpansOf(document)].map(({ start, end }) => ({ start: start - BULLET.length, end: end - BULLET.length }));
  const marks = new Uint8Array(text.length + 1);
  for (const { start, end } of [...inline, ...findSecrets(text), ...more]) marks.fill(1, start + 1, end);
  return marks;
}

function enclosedSpans(text: string): Span[] {
  return Array.from(text.matchAll(ENCLOSED), ({ 0: match, index }) => ({ start: index, end: index + match.length }));
}

/** Splits one line after each sentence, semicolon or dash. The parts join back into it, and an exception stays with its rule. */
export function clausesOf(text: string): string[] {
  const unbreakable = unbreakableOffsets(text, enclosedSpans(text));
  const ends = Array.from(text.matchAll(CLAUSE_END), ({ 0: mark, index }) => index + mark.length).filter((end) =>
    end < text.length && !unbreakable[end] && !ABBREVIATION.test(text.slice(Math.max(0, end - 10), end))
    && !ALL_CUES.opens('exception', text.slice(end, end + 20)));
  return [0, ...ends].map((start, order) => text.slice(start, ends[order]));
}

function withoutJoiner(text: string): string {
  return text.trimEnd().replace(/(?:[;；,、，:.。]| —| –| --)$/, '');
}

/** At most `maxLength` units of one line, ending at a clause, a comma or a word where there is one late enough. */
export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const head = text.slice(0, maxLength + 1000);
  const [strict, loose] = [unbreakableOffsets(head, enclosedSpans(head)), unbreakableOffsets(head)];
  const lastEnd = (pattern: RegExp, unbreakable: Uint8Array): number | undefined => Array.from(head.matchAll(pattern), ({ 0: mark, index }) => index + mark.length)
    .findLast((end) => end < maxLength && end > maxLength / 2 && !unbreakable[end]);
  let end = lastEnd(CLAUSE_END, strict) ?? lastEnd(SOFT_END, strict) ?? lastEnd(WORD_END, strict) ?? lastEnd(WORD_END, loose) ?? maxLength - 1;
  while (end > 0 && (loose[end] || /^[\udc00-\udfff\p{M}\u200d]/u.test(head.charAt(end)))) end--;
  return end > 0 ? withoutJoiner(head.slice(0, end)) + ELLIPSIS : '';
}

/** It opens with "that" or "run them", and so means nothing alone. */
function pointsBack(clause: string): boolean {
  return ALL_CUES.has('pronoun', clause.split(' ', 2).join(' ').slice(0, 24));
}

/**
 * The line cut down towards `maxLength`. Clauses that are guarded, take something back or `mustStay` are kept whole, even past that
 * length, with those that they lean on. The opening ones fill the room that is left. An ellipsis marks where words were left out.
 */
export function abridge(text: string, maxLength: number, mustStay: (clause: string) => boolean = () => false): string {
  if (text.length <= maxLength) return text;
  const clauses = clausesOf(text);
  const isKept = clauses.map((clause) => mustStay(clause) || isGuarded(clause) || ALL_CUES.has('correction', clause));
  const isNeeded = (clause: string, order: number): boolean =>
    (isKept[order + 1] === true && pointsBack(clauses[order + 1] ?? '')) || (isKept.includes(true) && ALL_CUES.has('onlyLabel', withoutJoiner(clause)));
  const kept = clauses.map((clause, order) => (isKept[order] || isNeeded(clause, order) ? clause : ''));
  let room = maxLength - kept.reduce((sum, clause) => sum + (clause === '' ? 0 : clause.length + ELLIPSIS.length + 1), ELLIPSIS.length + 1);
  for (const [order, clause] of clauses.entries()) {
    if (kept[order] !== '') continue;
    if (clause.length > room) {
      if (kept.every((part) => part === '')) return clip(clause, Math.min(maxLength, clause.length - 1));
      if (room >= MIN_CLIPPED_LENGTH && order === 0) kept[order] = clip(clause, room).replace(/…$/, '… ');
      break;
    }
    kept[order] = clause;
    room -= clause.length;
  }
  const gap = `${ELLIPSIS} `;
  const joined = kept.reduce((line, clause) => line + (clause !== '' || line.endsWith(gap) ? clause : gap), '');
  const abridged = joined.endsWith(gap) ? withoutJoiner(joined.slice(0, -gap.length)) + ELLIPSIS : joined;
  // Open state that only the whole sentence shows would be lost by keeping clauses.
  return holdsOpenState(text) && !holdsOpenState(abridged) ? text : abridged;
}
