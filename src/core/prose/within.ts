import { indexAt, type Span } from '../text/span';

/** Those of the sorted spans that start inside this one. */
export function within<Item extends Span>(spans: readonly Item[], { start, end }: Span): readonly Item[] {
  return spans.slice(indexAt(spans, start - 1) + 1, indexAt(spans, end - 1) + 1);
}
