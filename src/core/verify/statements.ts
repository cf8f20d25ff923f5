import { matchesOf, says, without } from '../compress/words';
import { lineAt, paragraphsOf, type Document } from '../document/document';
import { findField } from '../document/frontmatter';
import { memoize } from '../memoize';
import { isUnderProhibitionLabel } from '../prose/forbiddingLabels';
import { nearestLabelOf } from '../prose/outline';
import { cuesOf } from '../prose/scan';
import { sentencesOf, wordsOf } from '../prose/sentences';
import { termsOf } from '../prose/terms';
import type { Span } from '../text/span';

/** A sentence, a heading or the description: the unit in which two texts are compared. */
export interface Statement extends Span {
  /** In lower case, as `wordsOf` gives them. */
  readonly words: string;
  readonly terms: ReadonlySet<string>;
  /** The words of the line or the heading that introduces it. */
  readonly label: string;
  /** Its label forbids it, as "Never:" does. */
  readonly isListedAsForbidden: boolean;
  readonly place: 'description' | 'heading' | 'body';
}

const MAX_STATEMENT_UNITS = 2000;
const CLAUSE_BREAK = /[;:、()—–]|[,.] | -- /;
const QUOTED = /"[^"]{0,200}"|“[^”]{0,200}”|「[^」]{0,200}」/g;

export function withoutQuotations(words: string): string {
  return words.replace(QUOTED, '…');
}

/** What some words are about, whatever their order, inflection and emphasis. */
export function termsIn(document: Document, words: string): Set<string> {
  return new Set(termsOf(cuesOf(document), without(['padding'], words)));
}

export function partsOf(words: string): string[] {
  return words.split(CLAUSE_BREAK);
}

/** The terms of the parts that say no. Undefined when none does. */
export function deniedTerms(document: Document, { words, terms, isListedAsForbidden }: Statement): ReadonlySet<string> | undefined {
  if (isListedAsForbidden) return terms;
  const cues = cuesOf(document);
  // A "not" that ends a condition, as in ないと, forbids nothing.
  const denies = (part: string): boolean => cues.has('prohibition', part) || says('denial', cues.without('condition', part));
  const parts = partsOf(words);
  if (!parts.some(denies)) return undefined;
  // "Never, ever do it" and "Force-pushing: forbidden" say in another part what is denied.
  const isBare = parts.some((part) => denies(part) && termsIn(document, without(['denial'], part)).size === 0);
  return isBare ? terms : termsIn(document, parts.filter(denies).join(' '));
}

/** `first` is the line that its paragraph starts on, so that it reads the same however that is wrapped. */
function statementAt(document: Document, { start, end }: Span, place: Statement['place'], first = lineAt(document, start)): Statement {
  const words = wordsOf(document, { start, end: Math.min(end, start + MAX_STATEMENT_UNITS) }).trim().toLowerCase();
  const label = place === 'body' ? (nearestLabelOf(document, first) ?? '').toLowerCase() : '';
  const isListedAsForbidden = first.kind === 'item' && isUnderProhibitionLabel(document, first);
  return { start, end, words, terms: termsIn(document, words), label, isListedAsForbidden, place };
}

/** In order. */
export const statementsOf = memoize((document: Document): readonly Statement[] => {
  const description = findField(document.frontmatter, 'description');
  const body = paragraphsOf(document).flatMap((paragraph) => {
    const [first] = paragraph.lines;
    return sentencesOf(document, paragraph).map((sentence) => statementAt(document, sentence, first.kind === 'heading' ? 'heading' : 'body', first));
  });
  return description ? [statementAt(document, description.valueSpan, 'description'), ...body] : body;
});

/** The parts of a statement by their terms, each with whether it says no. Two denials cancel out. */
function stancesOf(document: Document, { words, isListedAsForbidden }: Statement): Map<string, { words: string; denies: boolean }> {
  return new Map(partsOf(words).map((part) => [
    [...termsIn(document, without(['denial'], part))].join(' '),
    { words: part, denies: (matchesOf('denial', part).length + Number(isListedAsForbidden && !says('denial', words))) % 2 === 1 },
  ]));
}

/** The parts that a rewrite repeats term for term, with a "not" added or taken away. */
export function reversedParts(before: Document, original: Statement, after: Document, rewritten: Statement): { before: string; after: string }[] {
  const stances = stancesOf(after, rewritten);
  return [...stancesOf(before, original)].flatMap(([terms, was]) => {
    const is = terms === '' ? undefined : stances.get(terms);
    return is && is.denies !== was.denies ? [{ before: was.words, after: is.words }] : [];
  });
}
