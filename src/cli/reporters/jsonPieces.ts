const ITEMS_PER_PIECE = 50;

/**
 * The indented JSON of `report(items)`, without ever holding it whole. The items must make the report's last array.
 * Each piece is whole lines, less the last line ending.
 */
export function* jsonPieces<Item>(items: readonly Item[], report: (items: readonly Item[]) => object): Generator<string> {
  const written = (some: readonly Item[]): string => JSON.stringify(report(some), undefined, 2);
  const empty = written([]);
  const headLength = empty.lastIndexOf('[]') + 1;
  const tailLength = empty.length - headLength;
  for (let start = 0; ; start += ITEMS_PER_PIECE) {
    const piece = written(items.slice(start, start + ITEMS_PER_PIECE)).slice(start === 0 ? 0 : headLength + '\n'.length);
    if (start + ITEMS_PER_PIECE >= items.length) return yield piece;
    yield `${piece.slice(0, -tailLength).trimEnd()},`;
  }
}
