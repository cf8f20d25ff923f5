import type { Document } from '../../document/document';
import { memoize } from '../../memoize';
import { encodeText } from '../../text/textFile';
import type { Budget } from '../agent';
import { characterStart, decodeLossily, nextCharacterStart, trimmedRange, visibleSpanOf, type ByteRange } from './rawText';

/** Measured on Codex 0.177.3: 2,500 tokens at a flat 4 bytes each, with no tokenizer involved. */
const MAX_SUMMARY_BYTES = 10_000;
const BYTES_PER_TOKEN = 4;

/** Stands in the sent text where the middle was. */
export const GAP_MARKER = /(…\d{1,9} tokens truncated…)/;

/** What Codex sends of a summary. */
export interface SummaryCut {
  readonly text: string;
  /** The size after trimming, which is what counts against the limit. */
  readonly bytes: number;
  readonly loaded: readonly ByteRange[];
  readonly dropped: ByteRange | undefined;
}

/** A summary that is too long keeps its two ends, and loses its middle. */
export function cutSummary(file: Uint8Array): SummaryCut {
  const textOf = (range: ByteRange): string => decodeLossily(file.subarray(...range));
  const [start, end] = trimmedRange(file);
  const bytes = end - start;
  if (bytes <= MAX_SUMMARY_BYTES) return { text: textOf([start, end]), bytes, loaded: [[start, end]], dropped: undefined };
  const head: ByteRange = [start, characterStart(file, start + MAX_SUMMARY_BYTES / 2)];
  const tail: ByteRange = [nextCharacterStart(file, end - MAX_SUMMARY_BYTES / 2), end];
  const marker = `…${Math.ceil((bytes - MAX_SUMMARY_BYTES) / BYTES_PER_TOKEN)} tokens truncated…`;
  return { text: textOf(head) + marker + textOf(tail), bytes, loaded: [head, tail], dropped: [head[1], tail[0]] };
}

export const summaryBudgetOf = memoize((summary: Document): Budget => {
  const file = encodeText(summary);
  const { text, bytes, dropped } = cutSummary(file);
  const cut = dropped && visibleSpanOf(file, dropped);
  return {
    lines: undefined,
    size: { used: bytes, max: MAX_SUMMARY_BYTES, unit: 'bytes' },
    cut: cut && { ...cut, limit: 'size' },
    documentedLimitOffset: undefined,
    loadedText: text,
  };
});
