const ITEMS_PER_PIECE = 50;

/**
 * The indented JSON of `report(items)`, without ever holding it whole. The items must make the report's last array.
 * Each piece is whole lines, less the last line ending.
 */
export function* jsonPieces<Item>(items: Iterable<Item>, report: (items: readonly Item[]) => object): Generator<string> {
  const written = (some: readonly Item[]): string => JSON.stringify(report(some), undefined, 2);
  const empty = written([]);
  const headLength = empty.lastIndexOf('[]') + 1;
  const tailLength = empty.length - headLength;
  let batch: Item[] = [];
  let printedHead = 0;
  for (const item of items) {
    if (batch.length === ITEMS_PER_PIECE) {
      yield `${written(batch).slice(printedHead, -tailLength).trimEnd()},`;
      [batch, printedHead] = [[], headLength + '\n'.length];
    }
    batch.push(item);
  }
  yield written(batch).slice(printedHead);
}
