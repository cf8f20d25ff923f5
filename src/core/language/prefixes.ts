/** Skips escapes and character classes, to reach the marks that give a pattern its structure. */
const STRUCTURE = /\\.|\[(?:\\.|[^\\\]]){1,200}\]|[()|]/g;
const ATOM = /\\.|\[(?:\\.|[^\\\]]){1,200}\]|[^]/y;
const UNLISTED = /^\.$|^\\[A-Za-ce-rt-z]|^\[\^|[^[]-[^\]]|\\[SWDwrnt]/;
const [SPACE, ZERO, NINE, STAR, BACKTICK] = [32, 48, 57, 42, 96];

/** All digits are one key, and so are all the characters that may stand between two words. */
export function keyOf(code: number): number {
  if (code <= NINE) return code >= ZERO ? ZERO : code <= SPACE || code === STAR ? SPACE : code;
  return code === BACKTICK || code === 0xa0 ? SPACE : code;
}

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

const START = -1;
/** So that a run of digits or spaces cannot grow the tree without end. */
const MAX_DEPTH = 16;

/** A place in a pattern. It is read once, however many prefixes lead to it. */
class Place<Pattern extends { readonly source: string }> {
  private known: readonly { readonly key: number; readonly place: Place<Pattern> }[] | false | undefined;

  constructor(readonly pattern: Pattern, private readonly offset = START, private readonly others = new Map<number, Place<Pattern>>()) {}

  /** The characters that may come next, and where each leads. False where they cannot be told. */
  get steps(): NonNullable<typeof this.known> {
    if (this.known !== undefined) return this.known;
    const { pattern, offset, others } = this;
    const steps: { key: number; place: Place<Pattern> }[] = [];
    const step: Step = (key, next) => {
      const place = others.get(next) ?? new Place(pattern, next, others);
      others.set(next, place);
      steps.push({ key, place });
    };
    const isKnown = offset === START ? readAlternatives(pattern.source, 0, boundsOf(pattern.source, 0), step) : readOn(pattern.source, offset, step);
    return (this.known = isKnown && steps.slice());
  }
}

/**
 * What a set of patterns allows after some first characters. It rules out nearly every place in a text with no pattern
 * compiled or run. It reads generously: lookarounds and counts are left to the pattern.
 */
export class Prefix<Pattern extends { readonly source: string }> {
  /** The patterns of which no more can be told, so they have to be tried. */
  readonly undecided: Pattern[] = [];
  /** The places in the other patterns, with each pattern's together and in order. */
  private readonly places: readonly Place<Pattern>[];

  static of<Pattern extends { readonly source: string }>(patterns: readonly Pattern[]): Prefix<Pattern> {
    return new Prefix(patterns.map((pattern) => new Place(pattern)), 0);
  }

  private constructor(places: readonly Place<Pattern>[], private readonly depth: number) {
    const { undecided } = this;
    for (const place of places) {
      if (undecided.at(-1) !== place.pattern && (depth >= MAX_DEPTH || !place.steps)) undecided.push(place.pattern);
    }
    this.places = undecided.length === 0 ? places : places.filter(({ pattern }) => !undecided.includes(pattern));
  }

  followedBy(code: number): Prefix<Pattern> | undefined {
    const key = keyOf(code);
    const reached: Place<Pattern>[] = [];
    for (const { steps } of this.places) {
      for (const step of steps || []) if (step.key === key && !reached.includes(step.place)) reached.push(step.place);
    }
    return reached.length > 0 ? new Prefix(reached, this.depth + 1) : undefined;
  }
}
