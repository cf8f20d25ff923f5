import { parentPort } from 'node:worker_threads';
import { brotliDecompressSync } from 'node:zlib';
import { Tiktoken } from 'js-tiktoken/lite';
import type { TokenCounter } from '../core/text/tokens';
import { PACKED_RANKS } from './tokenRanks.precomputed';

/** js-tiktoken is quadratic in a run of one kind of character. Cutting such runs adds under 1% to a count. */
const LONG_RUN = /[\p{L}\p{M}]{32}|[^\p{L}\p{M}\p{N}]{32}/gu;

/** Unbroken Japanese takes a second for 15,000 characters, so a line longer than any prose is judged by its start. */
const LONG_LINE = /^(.{10000}.*)/m;
const SAMPLE_UNITS = 2000;

/** o200k_base is not Claude's tokenizer, so every count is shown as an estimate. */
export function createTokenCounter(): TokenCounter {
  const encoder = new Tiktoken(JSON.parse(brotliDecompressSync(Buffer.from(PACKED_RANKS, 'base64')).toString()));
  // The empty lists make text such as `<|endoftext|>` ordinary, where it would otherwise throw.
  const count = (piece: string): number => encoder.encode(piece, [], []).length;
  const countAll = (text: string): number => {
    let [tokens, from] = [0, 0];
    for (const { 0: run, index } of text.matchAll(LONG_RUN)) {
      tokens += count(text.slice(from, index + run.length));
      from = index + run.length;
    }
    return tokens + count(text.slice(from));
  };
  const countLongLine = (line: string): number => Math.round((countAll(line.slice(0, SAMPLE_UNITS)) * line.length) / SAMPLE_UNITS);
  return (text) => text.split(LONG_LINE).reduce((sum, part, order) => sum + (order % 2 === 0 ? countAll(part) : countLongLine(part)), 0);
}

// The editor runs this file as a worker, to keep the slow start off the extension host.
if (parentPort) {
  const [port, countTokens] = [parentPort, createTokenCounter()];
  port.on('message', (text: string) => port.postMessage(countTokens(text)));
}
