import { keyOf } from './prefixGraph';

/** Skips escapes and character classes, to reach the marks that give a pattern its structure. */
const STRUCTURE = /\\.|\[(?:\\.|[^\\\]]){1,200}\]|[()|]/g;
const ATOM = /\\.|\[(?:\\.|[^\\\]]){1,200}\]|[^]/y;
const UNLISTED = /^\.$|^\\[A-Za-ce-rt-z]|^\[\^|[^[]-[^\]]|\\[SWDwrnt]/;

/** Undefined for an atom that stands for too many characters to list. */
function charactersOf(atom: string): string | undefined {
  if (atom.length === 1) return atom === '.' ? undefined : atom;
  if (UNLISTED.test(atom)) return undefined;
  return (atom.startsWith('[') ? atom.slice(1, -1) : atom).replace(/\\(.)/g, (_, mark: string) => (mark === 'd' ? '0' : mark === 's' ? ' ' : mark));
}

/** The places of the bars that part a group's alternatives from here on, and last of all where the group ends. */
function boundsOf(source: string, from: number): number[] {
  const bounds: number[] = [];
  STRUCTURE.lastIndex = from;
  for (let depth = 0, mark = STRUCTURE.exec(source); mark; mark = STRUCTURE.exec(source)) {
    if (mark[0] === '(') depth++;
    else if (mark[0] === '|' && depth === 0) bounds.push(mark.index);
    else if (mark[0] === ')' && depth-- === 0) return [...bounds, mark.index];
  }
  return [...bounds, source.length];
}

function quantifierAt(source: string, at: number): { end: number; isOptional: boolean; repeats: boolean } {
  const mark = source[at];
  const repeats = mark === '*' || mark === '+' || mark === '{';
  const end = mark === '{' ? source.indexOf('}', at) + 1 : at + Number(repeats || mark === '?');
  return { end, repeats, isOptional: mark === '?' || mark === '*' || source.startsWith('{0', at) };
}

/** Told of a character that may come next, and of the place in the pattern that it leads to. */
type Step = (key: number, place: number) => void;

/** Reads each alternative from `from` on. False as soon as one may end, or go on with any character. */
function readAlternatives(source: string, from: number, bounds: readonly number[], step: Step): boolean {
  return bounds.every((_, order) => readOn(source, order === 0 ? from : (bounds[order - 1] as number) + 1, step));
}

function readOn(source: string, from: number, step: Step): boolean {
  for (let at = from; at < source.length;) {
    const mark = source[at];
    if (mark === '|') {
      at = boundsOf(source, at).at(-1) as number;
    } else if (mark === ')') {
      const { end, repeats } = quantifierAt(source, at + 1);
      if (repeats) return false;
      at = end;
    } else if (mark === '(') {
      const bounds = boundsOf(source, at + 1);
      const { end, isOptional } = quantifierAt(source, (bounds.at(-1) as number) + 1);
      const isLookaround = !source.startsWith('(?:', at);
      if (!isLookaround && !readAlternatives(source, at + 3, bounds, step)) return false;
      if (!isLookaround && !isOptional) return true;
      at = end;
    } else if (mark === '^' || mark === '$' || source.startsWith('\\b', at)) {
      at += mark === '\\' ? 2 : 1;
    } else {
      ATOM.lastIndex = at;
      const atom = ATOM.exec(source)?.[0] ?? '';
      const characters = charactersOf(atom);
      if (characters === undefined) return false;
      const { end, isOptional, repeats } = quantifierAt(source, at + atom.length);
      for (let index = 0; index < characters.length; index++) {
        step(keyOf(characters.charCodeAt(index)), end);
        if (repeats || atom === ' ') step(keyOf(characters.charCodeAt(index)), at);
      }
      if (!isOptional) return true;
      at = end;
    }
  }
  return false;
}

/** The place before a pattern's first character. */
export const START = -1;

/** A character that may come next in a pattern, and the place that it leads to. */
export interface NextCharacter {
  readonly key: number;
  readonly place: number;
}

/** Undefined where they cannot be told. It reads generously: lookarounds and counts are left to the pattern. */
export function nextCharacters(source: string, from: number): NextCharacter[] | undefined {
  const found: NextCharacter[] = [];
  const step: Step = (key, place) => void found.push({ key, place });
  const isKnown = from === START ? readAlternatives(source, 0, boundsOf(source, 0), step) : readOn(source, from, step);
  return isKnown ? found : undefined;
}
