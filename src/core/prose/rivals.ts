import type { Cues } from '../language/cues';
import { LANGUAGES } from '../language/languages';

const RIVALS: ReadonlyMap<string, readonly string[]> = new Map(LANGUAGES.flatMap(({ rivals = [] }) => rivals).flatMap((set) => {
  const names = set.toLowerCase().split(' ');
  return names.map((name) => [name, names.filter((other) => other !== name)] as const);
}));
const NAME = new RegExp(String.raw`(?<![\wァ-ー./-])(${[...RIVALS.keys()].join('|')})(?![\wァ-ー/-]|\.\w)`, 'i');

/** The words with each rival of the one thing that they choose: "Use npm" and "Use yarn" for "Use pnpm". Empty where they name none, or several. */
export function withRivals(cues: Cues, words: string): string[] {
  const [before = '', name, after = '', ...more] = words.split(NAME);
  if (name === undefined || more.length > 0 || !(cues.closes('chosenBefore', before) || cues.opens('chosenAfter', after))) return [];
  return RIVALS.get(name.toLowerCase())?.map((rival) => before + rival + after) ?? [];
}
