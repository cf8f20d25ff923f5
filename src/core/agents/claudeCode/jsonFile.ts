import * as l10n from '@vscode/l10n';
import { visit } from 'jsonc-parser';
import type { Host } from '../../host';
import { displayPath } from '../../paths';
import { decodeText, describeUnreadable, MAX_FILE_BYTES, type Unreadable } from '../../text/textFile';
import type { SettingsProblem } from '../agent';

const LOOKALIKE = /[\u00a0\u2018-\u201d\u3000-\u3002\uff01-\uff5e]/;

export type JsonObject = Readonly<Record<string, unknown>>;

/** A file that is missing or broken has no values. */
export interface JsonFile {
  readonly path: string;
  readonly values: JsonObject;
  readonly problem?: SettingsProblem;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, ...keys: readonly string[]): unknown {
  return keys.reduce((inner, key) => (isJsonObject(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), value);
}

export function brokenFile(host: Host, path: string, cause: string): JsonFile {
  return { path, values: {}, problem: { path, message: l10n.t('The settings in {0} are not used. {1}', displayPath(host, path), cause) } };
}

/** `JSON.parse` quotes the text in its errors, and settings hold secrets. */
function describeSyntaxError(text: string): string {
  let error: { line: number; offset: number } | undefined;
  try {
    visit(text, { onError: (_code, offset, _length, line) => { error ??= { line: line + 1, offset }; } }, { disallowComments: true });
  } catch {
    // Nesting too deep for the stack has no one line to blame.
  }
  const { line = 1, offset = 0 } = error ?? {};
  return LOOKALIKE.test(text.charAt(offset))
    ? l10n.t('It is not valid JSON at line {0}, which has a full-width or typographic character. Type it in ASCII.', line)
    : l10n.t('It is not valid JSON at line {0}. Comments and trailing commas are not allowed.', line);
}

export function readJsonFile(host: Host, path: string, maxBytes = MAX_FILE_BYTES): JsonFile {
  const size = host.stat(path)?.bytes;
  if (size === undefined) return { path, values: {} };
  if (size > maxBytes) return brokenFile(host, path, l10n.t('It is too large to read.'));
  const bytes = host.read(path, maxBytes);
  const file = typeof bytes === 'string' ? { failure: bytes } satisfies Unreadable : decodeText(bytes);
  if ('failure' in file) return brokenFile(host, path, describeUnreadable(file));
  try {
    const values: unknown = file.text.trim() === '' ? {} : JSON.parse(file.text);
    return isJsonObject(values) ? { path, values } : brokenFile(host, path, l10n.t('It must hold one JSON object.'));
  } catch {
    return brokenFile(host, path, describeSyntaxError(file.text));
  }
}
