/** An automaton over the beginnings of some patterns, as flat lists. Patterns go by their numbers. */
export interface PackedGraph {
  /** For each state, how many of the edges are its own. */
  readonly edgeCounts: readonly number[];
  /** For each edge, its character, as `keyOf` gives it. */
  readonly keys: string;
  /** For each edge, how many states further on it leads. */
  readonly jumps: readonly number[];
  /** By state, the patterns of which no more can be told, so that they have to be tried. */
  readonly undecided: Readonly<Record<number, readonly number[]>>;
}

/** Where every text starts. No edge leads back to it. */
export const ROOT = 0;

const SPACE = 32, STAR = 42, ZERO = 48, NINE = 57, BACKTICK = 96;
export const LAST_FOLDED_CODE = 0xa0;

/** All digits are one key, and so are all the characters that may stand between two words. */
export function keyOf(code: number): number {
  if (code <= NINE) return code >= ZERO ? ZERO : code <= SPACE || code === STAR ? SPACE : code;
  return code === BACKTICK || code === LAST_FOLDED_CODE ? SPACE : code;
}

/** What a set of patterns allows after some first characters. */
export class PrefixGraph {
  /** Each state's edges run from its entry here to the next one. */
  private readonly firstEdges: Int32Array;

  constructor(private readonly packed: PackedGraph) {
    const { edgeCounts } = packed;
    const firstEdges = new Int32Array(edgeCounts.length + 1);
    for (let state = 0; state < edgeCounts.length; state++) firstEdges[state + 1] = (firstEdges[state] as number) + (edgeCounts[state] as number);
    this.firstEdges = firstEdges;
  }

  get keys(): string {
    return this.packed.keys;
  }

  /** Undefined where the character rules every pattern out. */
  follow(state: number, key: number): number | undefined {
    const { keys, jumps } = this.packed;
    for (let edge = this.firstEdges[state] as number, end = this.firstEdges[state + 1] as number; edge < end; edge++) {
      if (keys.charCodeAt(edge) === key) return state + (jumps[edge] as number);
    }
    return undefined;
  }

  undecidedAt(state: number): readonly number[] | undefined {
    return this.packed.undecided[state];
  }

  /** Every pattern that has not been ruled out. */
  aliveAt(state: number): readonly number[] {
    const reached = new Set([state]);
    for (const from of reached) {
      for (const jump of this.packed.jumps.slice(this.firstEdges[from], this.firstEdges[from + 1])) reached.add(from + jump);
    }
    return [...new Set([...reached].flatMap((each) => this.undecidedAt(each) ?? []))];
  }
}
