import { LANGUAGES } from '../../language/languages';
import { KINDS, stemsListedAs } from './sameMeaning';
import { wordingOf } from './wording';

/** A small word, and the word of content that it goes with. */
export interface Tie {
  readonly word: string;
  readonly anchor: string;
}

const wordsIn = (side: 0 | 1): string[] => LANGUAGES.flatMap(({ sameness }) => sameness?.directions?.[side].split(' ') ?? []);

const TIES = stemsListedAs('ties');
const [TOWARDS, AWAY] = [wordsIn(0), wordsIn(1)];
const ONE_KANA = /^[ぁ-ゖ]$/;
/** A Korean word carries its particles, which its stem leaves out. */
const HANGUL_WORD = /[가-힣]{3,}/g;

/** What comparing content leaves out, though it may change a rule: "to" or "from", "and" or "or", なるべく. */
export function tiesOf(written: string): Tie[] {
  const text = LANGUAGES.reduce((rest, { sameness }) => (sameness?.idleKana ? rest.replace(sameness.idleKana, ' ') : rest), written.normalize('NFKC').replaceAll('*', ''));
  const { sequence, content } = wordingOf(text);
  const isAnchor = (stem: string): boolean => content.has(stem) && !KINDS.has(stem);
  const ties: Tie[] = [];
  sequence.forEach((word, place) => {
    if (!ONE_KANA.test(word)) {
      if (TIES.has(word)) ties.push({ word, anchor: sequence.slice(place + 1).find(isAnchor) ?? '' });
      return;
    }
    const earlier = ONE_KANA.test(sequence[place - 1] ?? '') ? ties.pop()?.word : '';
    ties.push({ word: earlier + word, anchor: sequence.slice(0, place).findLast(isAnchor) ?? '' });
  });
  return [...ties, ...(text.match(HANGUL_WORD) ?? []).map((word) => ({ word, anchor: '' }))];
}

export function areAlike(one: readonly Tie[], other: readonly Tie[]): boolean {
  const spelled = (ties: readonly Tie[]): string => ties.map(({ word, anchor }) => `${TOWARDS.includes(word) ? TOWARDS[0] : word} ${anchor}`).sort().join();
  return spelled(one) === spelled(other);
}

/** One says "to" a place where the other says "from" it. */
export function pointOppositeWays(one: readonly Tie[], other: readonly Tie[]): boolean {
  const anchorsOf = (ties: readonly Tie[], words: readonly string[]): string[] => ties.filter(({ word }) => words.includes(word)).map(({ anchor }) => anchor);
  const reverses = (mine: readonly Tie[], theirs: readonly Tie[]): boolean =>
    anchorsOf(mine, TOWARDS).some((anchor) => anchorsOf(theirs, AWAY).includes(anchor)
      && !anchorsOf(theirs, TOWARDS).includes(anchor) && !anchorsOf(mine, AWAY).includes(anchor));
  return reverses(one, other) || reverses(other, one);
}
