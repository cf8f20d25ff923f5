import * as l10n from '@vscode/l10n';
import type { Host, ReadFailure } from '../host';

/** Claude Code's own limit for an index or instruction file, and 15 times the largest real note seen. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024;

/** A line costs a hundred bytes once parsed, so 4 MiB of empty ones would take half a gigabyte. */
export const MAX_FILE_LINES = 100_000;

const BOM = '\ufeff';
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const encoder = new TextEncoder();

/** A file's text. The BOM is kept apart, so that offsets match the editor's. */
export interface TextFile {
  readonly text: string;
  readonly hasBom: boolean;
}

export interface Unreadable {
  readonly failure: ReadFailure | 'too-large' | 'too-many-lines' | 'not-utf8' | 'name-not-utf8' | 'too-many-folders';
}

export function decodeText(bytes: Uint8Array): TextFile | Unreadable {
  // NUL is valid UTF-8, but only binary and UTF-16 files hold it.
  if (bytes.includes(0)) return { failure: 'not-utf8' };
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    return { failure: 'not-utf8' };
  }
  const hasBom = text.startsWith(BOM);
  return { text: hasBom ? text.slice(1) : text, hasBom };
}

export function encodeText({ text, hasBom }: TextFile): Uint8Array {
  return encoder.encode(hasBom ? BOM + text : text);
}

export function byteLength(text: string): number {
  return encoder.encode(text).length;
}

/** The whole of a file that is within the size limit. */
export function readBytes(host: Host, path: string): Uint8Array | Unreadable {
  const bytes = host.read(path, MAX_FILE_BYTES + 1);
  if (typeof bytes === 'string') return { failure: bytes };
  return bytes.length > MAX_FILE_BYTES ? { failure: 'too-large' } : bytes;
}

export function readText(host: Host, path: string): TextFile | Unreadable {
  const bytes = readBytes(host, path);
  return 'failure' in bytes ? bytes : decodeText(bytes);
}

export function hasTooManyLines(text: string): boolean {
  return text.length > MAX_FILE_LINES && text.split(/\r\n|\n|\r/, MAX_FILE_LINES + 2).length > MAX_FILE_LINES + 1;
}

/** The cause, as a sentence that can follow the file's name. */
export function describeUnreadable({ failure }: Unreadable): string {
  switch (failure) {
    case 'missing': return l10n.t('It does not exist, or is a link that leads nowhere.');
    case 'denied': return l10n.t('It cannot be read. Check its permissions.');
    case 'not-a-file': return l10n.t('It is not a regular file.');
    case 'too-large': return l10n.t('It is over the limit of 4 MiB. Split it into smaller files.');
    case 'too-many-lines': return l10n.t('It is over the limit of 100,000 lines. Split it into smaller files.');
    case 'not-utf8': return l10n.t('It is not UTF-8 text, so the agents misread it too. Reopen it in its own encoding, then save it as UTF-8.');
    case 'name-not-utf8': return l10n.t('Its name is not UTF-8, so the agents cannot open it either. Rename it.');
    case 'too-many-folders': return l10n.t('It is a link to too many folders to be memory. Remove it, or link to the notes alone.');
  }
}

/** The line ending that new lines in this text should have. */
export function lineEndingOf(text: string): string {
  return /\r\n|\n|\r/.exec(text)?.[0] ?? '\n';
}
