import type { Span } from '../../text/span';
import { byteLength, MAX_FILE_BYTES } from '../../text/textFile';

/** Half-open offsets into a file as it is stored. */
export type ByteRange = readonly [number, number];

/** Codex puts no limit on what it reads. This one only protects our own memory. */
export const MAX_READ_BYTES = 16 * MAX_FILE_BYTES;

const WHITE_SPACE = /\p{White_Space}/u;
const sendingDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
const editorDecoder = new TextDecoder('utf-8');

/** As Codex decodes instructions: a BOM stays, and invalid bytes become U+FFFD. */
export function decodeLossily(bytes: Uint8Array): string {
  return sendingDecoder.decode(bytes);
}

/** The text that spans refer to, which has no BOM. */
function editorText(bytes: Uint8Array): string {
  return editorDecoder.decode(bytes);
}

/** Rust's trim, which takes U+0085 and leaves a BOM. JavaScript's does the opposite on both. */
function trimSpan(text: string, { start, end }: Span = { start: 0, end: text.length }): Span {
  while (start < end && WHITE_SPACE.test(text.charAt(start))) start++;
  while (start < end && WHITE_SPACE.test(text.charAt(end - 1))) end--;
  return { start, end };
}

export function isBlank(text: string): boolean {
  return !/\P{White_Space}/u.test(text);
}

export function trimmedRange(bytes: Uint8Array): ByteRange {
  const text = decodeLossily(bytes);
  const { start, end } = trimSpan(text);
  return [byteLength(text.slice(0, start)), bytes.length - byteLength(text.slice(end))];
}

function isContinuation(byte: number | undefined): boolean {
  return byte !== undefined && (byte & 0xc0) === 0x80;
}

/** The start of the character that holds the byte at `offset`. A stray continuation byte is a character by itself. */
export function characterStart(bytes: Uint8Array, offset: number): number {
  let start = offset;
  while (start > 0 && offset - start < 3 && isContinuation(bytes[start])) start--;
  const isOneCharacter = [...decodeLossily(bytes.subarray(start, offset + 1))].length === 1;
  return isOneCharacter ? start : offset;
}

/** The first character boundary at or after `offset`, in valid UTF-8. */
export function nextCharacterStart(bytes: Uint8Array, offset: number): number {
  while (isContinuation(bytes[offset])) offset++;
  return offset;
}

/** Where a range of bytes lies in the editor's text, from its first to its last visible character. */
export function visibleSpanOf(bytes: Uint8Array, [from, to]: ByteRange): Span | undefined {
  const text = editorText(bytes.subarray(0, to));
  const span = trimSpan(text, { start: editorText(bytes.subarray(0, from)).length, end: text.length });
  return span.start < span.end ? span : undefined;
}

/** The number of the last line with visible text before the byte at `end`, or 0. */
export function lastLineBefore(bytes: Uint8Array, end: number): number {
  const text = editorText(bytes.subarray(0, end));
  return isBlank(text) ? 0 : text.slice(0, trimSpan(text).end).split(/\r\n|\n|\r/).length;
}
