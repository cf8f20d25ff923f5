import { chinese } from './chinese';
import { english } from './english';
import { japanese } from './japanese';
import { korean } from './korean';
import type { Language } from './language';
import { symbols } from './symbols';

export { english, japanese };

export const LANGUAGES: readonly Language[] = [english, japanese, chinese, korean, symbols];

/** The language to write in beside this text. */
export function languageOf(text: string): Language {
  return LANGUAGES.find(({ signature }) => signature?.test(text)) ?? LANGUAGES.find(({ script }) => script?.test(text)) ?? english;
}

const ROLES = ['filler', 'negation', 'decisive'] as const;

/** What each listed word does to a sentence, in every language at once. */
export const WORD_ROLES: ReadonlyMap<string, (typeof ROLES)[number]> = new Map(
  ROLES.flatMap((role) => LANGUAGES.flatMap(({ sameness }) => sameness?.[role].split(/\s+/) ?? []).map((word) => [word, role] as const)),
);

export function spelledOut({ shorthands = {} }: Language, { source }: RegExp): string {
  return Object.entries(shorthands).reduce((text, [mark, piece]) => text.replaceAll(mark, () => piece.source), source);
}
