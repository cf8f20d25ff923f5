import { inEitherForm } from '../text/composed';
import type { Secret } from './findSecrets';
import { ENVIRONMENTS, PASSWORD_LABELS, TOKEN_LABELS } from './labels';
import { VALUE } from './placedPasswords';
import { looksLikeNothingButPassword, looksLikeNothingButToken, looksLikeSecretOf } from './values';

type Kind = 'password' | 'token';

const MAX_LABEL_LINE_UNITS = 80;
const LABEL = String.raw`(?:(?!(?:pass|pwd?)\b)(?<password>${PASSWORD_LABELS})|(?<!design |${inEitherForm('デザイン')})(?:${TOKEN_LABELS}))(?<plural>s)?["']?\*{0,2} ?[:：]`;
const CLOSING_LABEL = new RegExp(String.raw`${LABEL}(?:\*{0,2}| [|>]-?)\s{0,8}$`, 'i');
const BRACKETED = new RegExp(String.raw`${LABEL} ?\[(?<items>[^[\]]{6,400})\]`, 'di');
const ITEM = new RegExp(String.raw`(?<=^|,) {0,4}${VALUE}["']?(?= {0,4}(?:,|$))`, 'dg');
/** It passes over blank lines and the opening of a code block. */
const NEXT_LINE = /[\r\n]{1,4}(?:[^\S\r\n]{0,8}```[a-z]{0,12}[\r\n]{1,2})?([^\S\r\n]{0,8})([^\r\n]{1,200})/y;
const MARKER = String.raw`(?:[-*+]|\d{1,2}[.)])`;
const BULLET = new RegExp(String.raw`^\s{0,8}${MARKER}\s`);
const NUMBERED = /^\s{0,8}\d/;
const LONE_VALUE = new RegExp(String.raw`^${VALUE}\x60?\s{0,8}$`, 'd');
const KEY = String.raw`\*{0,2}(?:${ENVIRONMENTS}|(?<name>[^\s:：*][^:：*]{0,39}))\*{0,2}[:：]\*{0,2}`;
const REMARK = String.raw`\s{1,8}#.{0,200}|\s{0,8}[(（][^()（）]{1,60}[)）]`;
const ENTRY = new RegExp(String.raw`^(?:${MARKER}\s{1,8})?(?:${KEY}\s{0,8})?${VALUE}["'\x60」]?(?<remark>${REMARK})?\s{0,8}$`, 'di');
/** Under a label, these say how the secret is kept or what it belongs to. */
const DETAIL = /id\b|host|name|alg|hash|type|polic|stor|vault|path|file|source|ref|format|version|commit|sum\b|sha\b|digest|finger|address|zone|example|例|保管|方式|場所/i;
/** These name its user, unless the list has one password for each kind of user. */
const USER = /user|login|e-?mail|account|ユーザ|アカウント/i;
/** A contract's, which "Tokens:" lists too. */
const PUBLIC_ADDRESS = /^0x[\da-f]{40}$/i;
/** So many lines that hold no value end the list. */
const MAX_OTHER_ENTRIES = 8;

function kindOf({ groups }: RegExpExecArray): Kind {
  return groups?.password ? 'password' : 'token';
}

/** "Tokens:" and "secrets:" head lists of names too, so a value there must speak for itself. */
function isSecret({ groups: { password, plural } = {} }: RegExpExecArray, value: string, isInPlainPlace: boolean): boolean {
  if (password) return isInPlainPlace ? looksLikeSecretOf('password', value) : looksLikeNothingButPassword(value);
  return isInPlainPlace && !plural ? looksLikeSecretOf('token', value) : looksLikeNothingButToken(value) && !PUBLIC_ADDRESS.test(value);
}

/** Its key may name a host, a user or an id as well, whose value then has small letters and digits alone, or stands under a label for one token. */
function isDetail({ groups: { password, plural } = {} }: RegExpExecArray, { groups: { name, secret = '' } = {} }: RegExpExecArray, followsSecret: boolean): boolean {
  if (name === undefined) return false;
  if (DETAIL.test(name)) return true;
  return password ? /^[a-z\d]+$/.test(secret) || (USER.test(name) && !plural && !followsSecret) : !plural || USER.test(name);
}

/** It is quoted or nested, with no number or remark, and under no key but an environment's name. */
function isPlainEntry({ input, groups: { name, remark } = {} }: RegExpExecArray, isNested: boolean): boolean {
  return name === undefined && remark === undefined && !NUMBERED.test(input) && (isNested || /["'`]/.test(input));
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
  return [...list.groups?.items?.matchAll(ITEM) ?? []].filter((item) => isSecret(list, item.groups?.secret ?? '', false)).map((item) => secretAt(kind, item, offset));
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
    const offset = NEXT_LINE.lastIndex - words.length;
    const lone = others === 0 ? LONE_VALUE.exec(words) : null;
    if (lone && isSecret(label, lone.groups?.secret ?? '', true)) {
      secrets.push(secretAt(kind, lone, offset));
      continue;
    }
    const isNested = margin.length > indent;
    const isSibling = BULLET.test(line) && NUMBERED.test(line) === NUMBERED.test(words);
    // A further label has the lines below it read in its own turn.
    if (!isNested && (!BULLET.test(words) || isSibling || CLOSING_LABEL.test(words))) break;
    const entry = ENTRY.exec(words);
    const isFound = entry && !isDetail(label, entry, secrets.length > 0) && isSecret(label, entry.groups?.secret ?? '', others === 0 && isPlainEntry(entry, isNested));
    if (isFound) secrets.push(secretAt(kind, entry, offset));
    else others++;
  }
  return secrets;
}
