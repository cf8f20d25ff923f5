import { LANGUAGES } from '../language/languages';

const RIVALS: ReadonlyMap<string, readonly string[]> = new Map(LANGUAGES.flatMap(({ rivals = [] }) => rivals).flatMap((set) => {
  const names = set.toLowerCase().split(' ');
  return names.map((name) => [name, names.filter((other) => other !== name)] as const);
}));
const NAME = new RegExp(`(?<![\\wァ-ー./-])(?:${[...RIVALS.keys()].join('|')})(?![\\wァ-ー/-]|\\.\\w)`, 'gi');

/** The words with each rival of the one thing that they choose: "Use npm" and "Use yarn" for "Use pnpm". Empty where they name none, or several. */
export function withRivals(words: string): string[] {
  const [name, ...more] = words.match(NAME) ?? [];
  return name === undefined || more.length > 0 ? [] : RIVALS.get(name.toLowerCase())?.map((rival) => words.replace(NAME, rival)) ?? [];
}
