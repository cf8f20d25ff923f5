import { chinese } from './chinese';
import { english } from './english';
import { japanese } from './japanese';
import { korean } from './korean';
import type { Language } from './language';
import { symbols } from './symbols';

export const LANGUAGES: readonly Language[] = [english, japanese, chinese, korean, symbols];

/** The language to write in beside this text. */
export function languageOf(text: string): Language {
  return LANGUAGES.find(({ signature }) => signature?.test(text)) ?? LANGUAGES.find(({ script }) => script?.test(text)) ?? english;
}
