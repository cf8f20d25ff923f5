/** Half-open UTF-16 offsets into a text without its BOM. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function textOf(text: string, span: Span): string {
  return text.slice(span.start, span.end);
}

export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The index of the last of the sorted spans that starts at or before `offset`, or -1. */
export function indexAt(spans: readonly Span[], offset: number): number {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle] as Span).start <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The one of the sorted, disjoint spans that covers `offset`. */
export function spanAt<Item extends Span>(spans: readonly Item[], offset: number): Item | undefined {
  // Reading an array at -1 is many times slower than at an index that it has.
  const index = indexAt(spans, offset);
  const span = index < 0 ? undefined : spans[index];
  return span && offset < span.end ? span : undefined;
}

/** Whether any of the sorted, disjoint spans overlaps this one. */
export function touches(spans: readonly Span[], { start, end }: Span): boolean {
  return (spans[indexAt(spans, end - 1)]?.end ?? 0) > start;
}
