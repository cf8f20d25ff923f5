const MIN_LIKENESS = 0.6;
const MAX_SUGGESTIONS = 3;

function letterPairsOf(name: string): Set<string> {
  const folded = ` ${name.normalize().toLowerCase().replace(/\.md$/, '').replace(/[\s_/-]+/g, ' ')} `;
  return new Set(Array.from({ length: folded.length - 1 }, (_, index) => folded.slice(index, index + 2)));
}

/** The few candidates that `written` may be a slip for, likeliest first. */
export function nearNames<Item>(written: string, candidates: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const wanted = letterPairsOf(written);
  const likenessOf = (item: Item): number => {
    const pairs = letterPairsOf(nameOf(item));
    const shared = [...pairs].filter((pair) => wanted.has(pair)).length;
    const isPartOfIt = shared === Math.min(pairs.size, wanted.size);
    return Math.max((2 * shared) / (pairs.size + wanted.size), isPartOfIt ? MIN_LIKENESS : 0);
  };
  return candidates.map((item) => ({ item, likeness: likenessOf(item) }))
    .filter(({ likeness }) => likeness >= MIN_LIKENESS)
    .sort((one, other) => other.likeness - one.likeness)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ item }) => item);
}
