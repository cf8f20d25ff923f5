import type { Secret } from './findSecrets';
import { ENVIRONMENTS, PASSWORD_LABELS, TOKEN_LABELS } from './labels';
import { VALUE } from './placedPasswords';
import { looksLikeNothingButPassword, looksLikeNothingButToken, looksLikeSecretOf } from './values';

type Kind = 'password' | 'token';

const MAX_LABEL_LINE_UNITS = 80;
const LABEL = String.raw`(?:(?!(?:pass|pwd?)\b)(?<password>${PASSWORD_LABELS})|${TOKEN_LABELS})s?["']?\*{0,2} ?[:：]`;
const CLOSING_LABEL = new RegExp(String.raw`${LABEL}(?:\*{0,2}| [|>]-?)\s{0,8}$`, 'i');
const BRACKETED = new RegExp(String.raw`${LABEL} ?\[(?<items>[^[\]]{6,400})\]`, 'di');
const ITEM = new RegExp(String.raw`(?<=^|,) {0,4}${VALUE}["']?(?= {0,4}(?:,|$))`, 'dg');
/** It passes over blank lines and the opening of a code block. */
const NEXT_LINE = /[\r\n]{1,4}(?:[^\S\r\n]{0,8}```[a-z]{0,12}[\r\n]{1,2})?([^\S\r\n]{0,8})([^\r\n]{1,200})/y;
const BULLET = /^\s{0,8}[-*+]\s/;
const KEY = String.raw`\*{0,2}(?:(?<environment>${ENVIRONMENTS})|(?<name>[^\s:：*][^:：*]{0,39}))\*{0,2}[:：]\*{0,2}`;
const ENTRY = new RegExp(String.raw`^(?:[-*+]\s{1,8})?(?:${KEY}\s{0,8})?${VALUE}["'\x60」]?(?:\s{1,8}#.{0,200}|\s{0,8}[(（][^()（）]{1,60}[)）])?\s{0,8}$`, 'di');
/** Under "password:", these say how it is kept or whose it is. */
const DETAIL = /user|login|e-?mail|\bid\b|host|name|alg|hash|type|polic|stor|vault|path|file|source|ref|format|ユーザ|アカウント|保管|方式|場所/i;
/** So many lines that hold no value end the list. */
const MAX_OTHER_ENTRIES = 8;

function kindOf({ groups }: RegExpExecArray): Kind {
  return groups?.password ? 'password' : 'token';
}

/** Under any key but an environment's name, or unquoted in a list that is not nested, a value must speak for itself. */
function isSecretEntry(kind: Kind, entry: RegExpExecArray, isNested: boolean): boolean {
  const { secret = '', name } = entry.groups ?? {};
  if (name === undefined && (isNested || !BULLET.test(entry.input) || /["'`]/.test(entry.input))) return looksLikeSecretOf(kind, secret);
  return !DETAIL.test(name ?? '') && (kind === 'password' ? looksLikeNothingButPassword(secret) : looksLikeNothingButToken(secret));
}

function secretAt(kind: Kind, match: RegExpExecArray, offset: number): Secret {
  const [start = 0, end = 0] = match.indices?.groups?.secret ?? [];
  return { kind, start: offset + start, end: offset + end };
}

/** As in `passwords: [a, b]`. */
export function bracketedSecrets(line: string): Secret[] {
  const list = /[:：] ?\[/.test(line) ? BRACKETED.exec(line) : null;
  if (!list) return [];
  const [kind, [offset = 0] = []] = [kindOf(list), list.indices?.groups?.items];
  return [...list.groups?.items?.matchAll(ITEM) ?? []].filter((item) => looksLikeSecretOf(kind, item.groups?.secret ?? '')).map((item) => secretAt(kind, item, offset));
}

/** The values on the lines after a label that ends its own, which ends at `end`: alone, in a code block, in a list, or as YAML nests them. */
export function secretsBelowLabel(text: string, line: string, end: number): Secret[] {
  const label = line.length <= MAX_LABEL_LINE_UNITS ? CLOSING_LABEL.exec(line) : null;
  const secrets: Secret[] = [];
  if (!label) return secrets;
  const [kind, indent] = [kindOf(label), line.search(/\S/)];
  let others = 0;
  NEXT_LINE.lastIndex = end;
  for (let next = NEXT_LINE.exec(text); next && others < MAX_OTHER_ENTRIES; next = NEXT_LINE.exec(text)) {
    const [, margin = '', words = ''] = next;
    const isListed = margin.length > indent || (BULLET.test(words) && !BULLET.test(line) && margin.length === indent);
    const entry = ENTRY.exec(words);
    const isAlone = entry !== null && others === 0 && !BULLET.test(words) && (entry.groups?.name ?? entry.groups?.environment) === undefined;
    if (entry && (isListed || isAlone) && isSecretEntry(kind, entry, margin.length > indent)) secrets.push(secretAt(kind, entry, NEXT_LINE.lastIndex - words.length));
    else if (isListed) others++;
    else break;
  }
  return secrets;
}
