import { applyEdits, replaceSpan } from '../edits/textEdit';
import { textOf, type Span } from '../text/span';
import { suspectLinesOf } from './gate';
import { labelledSecrets } from './labelledSecrets';
import { bracketedSecrets, secretsBelowLabel } from './listedSecrets';
import { passwordColumn, placedPasswords } from './placedPasswords';
import { presetSecrets } from './preset';
import { privateKeys, shapedSecrets } from './shapedSecrets';

/** The secret's own characters, without any label. `kind` is a fixed id such as `github` or `password`. */
export interface Secret extends Span {
  readonly kind: string;
}

export const REDACTED = '[REDACTED]';

const MIN_COPIED_UNITS = 6;
/** Each takes a pass over the text. */
const MAX_COPIED_VALUES = 50;
const OTHER_SPACE = /[\t\u00a0\u3000]/g;
const PADDING = / {2,}/g;

/** Tables and settings are padded into columns, so the line is read with each run of spaces as one. */
function secretsInLine(padded: string): Secret[] {
  const line = padded.replace(PADDING, ' ');
  const secrets = [...presetSecrets(line), ...shapedSecrets(line), ...labelledSecrets(line), ...placedPasswords(line), ...bracketedSecrets(line)];
  if (secrets.length === 0 || line.length === padded.length) return secrets;
  const offsets = Array.from(padded.matchAll(/ +|[^ ]/g), ({ index }) => index);
  return secrets.map(({ kind, start, end }) => ({ kind, start: offsets[start] ?? padded.length, end: offsets[end] ?? padded.length }));
}

/** The values, with their kinds, that are a secret wherever they stand. A plain word or number may be said for other reasons. */
export function telltaleValues(text: string, secrets: readonly Secret[]): [value: string, kind: string][] {
  if (secrets.length === 0) return [];
  const kinds = new Map(secrets.map((secret) => [textOf(text, secret), secret.kind]));
  return [...kinds].filter(([value]) => /\d/.test(value) && /[a-z]/i.test(value) && value.length >= MIN_COPIED_UNITS).slice(0, MAX_COPIED_VALUES);
}

/** Where the text says a password or token again, with no label. */
export function copiesOf(text: string, value: string, kind = 'password'): Secret[] {
  const copies: Secret[] = [];
  for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
    const end = start + value.length;
    if (!/[a-z\d]/i.test(`${text[start - 1] ?? ''}${text[end] ?? ''}`)) copies.push({ kind, start, end });
  }
  return copies;
}

/** Overlapping finds become one, so that no part of a secret is left showing. */
function joinOverlaps(secrets: readonly Secret[]): Secret[] {
  const joined: Secret[] = [];
  for (const secret of secrets.toSorted((one, other) => one.start - other.start)) {
    const last = joined.at(-1);
    if (last && secret.start < last.end) joined[joined.length - 1] = { ...last, end: Math.max(last.end, secret.end) };
    else joined.push(secret);
  }
  return joined;
}

/** In order, and never overlapping. `known` are values that another text showed to be secrets. */
export function findSecrets(text: string, known: readonly string[] = []): readonly Secret[] {
  const found = known.flatMap((value) => copiesOf(text, value));
  let mayHoldPrivateKey = false;
  for (const { start, end } of suspectLinesOf(text)) {
    const line = text.slice(start, end).replace(OTHER_SPACE, ' ');
    mayHoldPrivateKey ||= line.includes('PRIVATE KEY');
    for (const secret of secretsInLine(line)) found.push({ kind: secret.kind, start: start + secret.start, end: start + secret.end });
    for (const secret of [...passwordColumn(text, line, end), ...secretsBelowLabel(text, line, end)]) found.push(secret);
  }
  if (!mayHoldPrivateKey && found.length === 0) return found;
  const copies = telltaleValues(text, found).flatMap(([value, kind]) => copiesOf(text, value, kind));
  return joinOverlaps([...mayHoldPrivateKey ? privateKeys(text) : [], ...found, ...copies]);
}

export function redactSecrets(text: string, known?: readonly string[]): string {
  const secrets = findSecrets(text, known);
  return secrets.length === 0 ? text : applyEdits(text, secrets.map((secret) => replaceSpan(secret, REDACTED)));
}

/** Like `redactSecrets`, but every line keeps its number, also within a private key. */
export function redactEachLine(text: string, known?: readonly string[]): string {
  const masked = ({ start, end }: Span): string => text.slice(start, end).replace(/[^\r\n]+/g, REDACTED);
  return applyEdits(text, findSecrets(text, known).map((secret) => replaceSpan(secret, masked(secret))));
}
