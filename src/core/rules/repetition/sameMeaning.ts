import { LANGUAGES } from '../../language/languages';
import { weightOf, wordingOf, type Wording } from './wording';

const MIN_SHARED_WEIGHT = 2;
/** The share of their content that two wordings must have in common (Dice's coefficient). */
const MIN_OVERLAP = 0.75;

/** The stems of one of the lists of words that every language has. */
export function stemsListedAs(list: 'kinds' | 'flags' | 'ties'): ReadonlySet<string> {
  return new Set(wordingOf(LANGUAGES.map(({ sameness }) => sameness?.[list] ?? '').join(' ')).sequence);
}

export const KINDS = stemsListedAs('kinds');
const FLAGS = stemsListedAs('flags');

function isSubset(part: ReadonlySet<string>, whole: ReadonlySet<string>): boolean {
  return [...part].every((stem) => whole.has(stem));
}

function negateAlike({ negated: one, content: oneContent }: Wording, { negated: other, content: otherContent }: Wording): boolean {
  if (!one || !other) return one === other;
  const [mine, theirs] = [new Set([...one].filter((stem) => otherContent.has(stem))), new Set([...other].filter((stem) => oneContent.has(stem)))];
  return isSubset(mine, theirs) || isSubset(theirs, mine);
}

/** The places where a wording has content of its own, each named by the shared word before it and by the one after it. */
function gapsOf({ content }: Wording, other: Wording): Set<string> {
  const gaps = new Set<string>();
  let [before, isOpen] = ['^', false];
  for (const stem of [...content, '$']) {
    const isShared = stem === '$' || other.content.has(stem);
    if (isShared && isOpen) gaps.add(`${before}<`).add(`>${stem}`);
    [before, isOpen] = [isShared ? stem : before, !isShared];
  }
  return gaps;
}

/** One has "staging" where the other has "production". A synonym looks the same, and a miss costs less than a false alarm. */
function substitutes(one: Wording, other: Wording): boolean {
  const gaps = gapsOf(other, one);
  return [...gapsOf(one, other)].some((gap) => gaps.has(gap));
}

/** "A before B" against "B before A": around some word, what follows it in each comes before it in the other. */
export function swapsRoles(one: Wording, other: Wording): boolean {
  const placesOf = ({ sequence }: Wording): Map<string, number> => {
    const places = new Map<string, number>();
    sequence.forEach((stem, place) => places.set(stem, places.has(stem) ? NaN : place));
    return places;
  };
  const [mine, theirs] = [placesOf(one), placesOf(other)];
  const contentAfter = ({ sequence, content }: Wording, place: number): string => sequence.slice(place + 1, place + 6).find((stem) => content.has(stem)) ?? '';
  return [...mine].some(([pivot, myPlace]) => {
    const theirPlace = theirs.get(pivot) ?? NaN;
    if (Number.isNaN(myPlace + theirPlace)) return false;
    return (theirs.get(contentAfter(one, myPlace)) ?? NaN) < theirPlace && (mine.get(contentAfter(other, theirPlace)) ?? NaN) < myPlace;
  });
}

/** The same thing in the same or other words: never its negation, and never with another name or number. */
export function meanTheSame(one: Wording, other: Wording): boolean {
  const shared = weightOf([...one.content].filter((stem) => other.content.has(stem)));
  const isAllShared = shared > 1 && shared === one.weight && shared === other.weight;
  if (shared < MIN_SHARED_WEIGHT && !isAllShared || 2 * shared < MIN_OVERLAP * (one.weight + other.weight)) return false;
  if (!isSubset(one.fixed, other.content) || !isSubset(other.fixed, one.content)) return false;
  return one.negatesTwice === other.negatesTwice && negateAlike(one, other) && !substitutes(one, other) && !swapsRoles(one, other);
}

/** One has a word of its own in a clause that both have, which may narrow or widen it: "Never force push", "to main or develop". */
function qualifiesFurther(one: Wording, other: Wording): boolean {
  const isShared = (stem: string): boolean => other.content.has(stem);
  return one.clauses.some((clause) => clause.some(isShared) && clause.some((stem) => !isShared(stem) && !KINDS.has(stem)));
}

export function differInScope(one: Wording, other: Wording): boolean {
  return qualifiesFurther(one, other) || qualifiesFurther(other, one);
}

/** `wording` has a word of its own even in a clause that shares none, other than a kind or a label such as "Important:". */
export function addsWordsTo(wording: Wording, other: Wording): boolean {
  return wording.clauses.some((clause) => !clause.every((stem) => FLAGS.has(stem)) && clause.some((stem) => !other.content.has(stem) && !KINDS.has(stem)));
}

/** `kept` has every word of `dropped` that carries meaning, and the same negation. */
export function saysAllOf(kept: Wording, dropped: Wording): boolean {
  return isSubset(dropped.content, kept.content) && Boolean(kept.negated) === Boolean(dropped.negated);
}
