import { nextCharacters, START, type NextCharacter } from './prefixes';
import type { PackedGraph } from './prefixGraph';

/** How far a text has come in one of the patterns. */
interface Position {
  readonly pattern: number;
  readonly place: number;
}

/** All the texts that have come to the same positions are alike from there on. */
interface State {
  readonly number: number;
  readonly undecided: readonly number[];
  readonly edges: Map<number, State>;
}

/** In the order in which they are first reached, so that most edges lead to the very next one and the graph compresses well. */
function statesOf(sources: readonly string[]): State[] {
  const states = new Map<string, State>();
  const read = sources.map(() => new Map<number, NextCharacter[] | undefined>());

  function stepsFrom({ pattern, place }: Position): NextCharacter[] | undefined {
    if (!read[pattern]?.has(place)) read[pattern]?.set(place, nextCharacters(sources[pattern] as string, place));
    return read[pattern]?.get(place);
  }

  function reach(positions: readonly Position[]): State {
    const undecided = [...new Set(positions.filter((position) => !stepsFrom(position)).map(({ pattern }) => pattern))];
    const open = new Map(positions.filter(({ pattern }) => !undecided.includes(pattern)).map((position) => [`${position.pattern}:${position.place}`, position]));
    const name = `${undecided} ${[...open.keys()].sort()}`;
    const known = states.get(name);
    if (known) return known;
    const state: State = { number: states.size, undecided, edges: new Map() };
    states.set(name, state);
    const byKey = new Map<number, Position[]>();
    for (const position of open.values()) {
      for (const { key, place } of stepsFrom(position) ?? []) byKey.set(key, [...byKey.get(key) ?? [], { pattern: position.pattern, place }]);
    }
    for (const [key, next] of byKey) state.edges.set(key, reach(next));
    return state;
  }

  const [unbounded] = reach(sources.map((_, pattern) => ({ pattern, place: START }))).undecided;
  if (unbounded !== undefined) throw new Error(`A scanned pattern may begin with any character: ${sources[unbounded]}`);
  return [...states.values()];
}

/** What the patterns may begin with. It rules out nearly every place in a text with no pattern compiled or run. */
export function buildGraph(sources: readonly string[]): PackedGraph {
  const states = statesOf(sources);
  return {
    edgeCounts: states.map(({ edges }) => edges.size),
    keys: states.map(({ edges }) => String.fromCharCode(...edges.keys())).join(''),
    jumps: states.flatMap(({ number, edges }) => [...edges.values()].map((target) => target.number - number)),
    undecided: Object.fromEntries(states.filter(({ undecided }) => undecided.length > 0).map(({ number, undecided }) => [number, undecided])),
  };
}
