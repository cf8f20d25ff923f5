import { inEitherForm } from '../text/composed';
import type { Secret } from './findSecrets';
import { isPlaceholder } from './placeholders';
import { isNotLiteral, looksLikeChosenPassword, looksLikePassword, looksLikeSecretOf, looksLikeToken } from './values';

export const PASSWORD_LABELS = `pass(?:word|wd|phrase|code)?|pwd?|${inEitherForm('パスワード|パスフレーズ|暗証番号|密码|密碼|비밀번호')}`;
export const TOKEN_LABELS = 'secret|token|(?:api|access|secret|private|auth|license|master|signing|encryption|account|role)[ _-]?key'
  + `|トークン|シークレット|(?:API|アクセス|シークレット) ?キー|秘密鍵|密钥|令牌|${inEitherForm('토큰')}`;
const GAP = ' {0,8}';
const CLOSING_MARKS = '["\'`*」]{0,3}';
/** As in "Password (staging):". */
const QUALIFIER = '(?: ?[(（](?<qualifier>[^()（）]{1,24})[)）])?';
/** These leave more doubt that the value comes next: "the password for the admin account is", パスワードを`…`に変更. */
const LOOSE_SEPARATOR = `(?<=password) (?:(?:for|of) [\\w .'@-]{1,40}? is|(?<=(?:change|changed|set|updated?) (?:[\\w-]{1,20} ){0,3}password )to|(?:(?:was|is|has been) )?(?:set|changed|reset|updated) to) |(?<=${inEitherForm('ワード|クン|キー')})(?:を ?(?=[\`「]|[!-~]{6,100} ?に(?:変更|設定|更新))| ?(?=「)| (?!\`))`;
const SEPARATOR = `${QUALIFIER}${CLOSING_MARKS}${GAP}(?:=>|:=|[:=：＝|は]|(?<=password) is |(?<=password|token|secret|key|${inEitherForm('ワード|クン')}) (?=\`))`;

/** A label and what joins it to a value. Each label's ending needs a cue in gate.ts. */
const LABEL = new RegExp(
  `(?:(?<password>${PASSWORD_LABELS})|${TOKEN_LABELS})(?:(?<separator>${SEPARATOR})|(?<loose>${LOOSE_SEPARATOR}))(?:\\*\\*)?${GAP}|(?<option>--password |sshpass -p ?)|--token `, 'gi');
const QUOTED = '(?<quote>["\'`「])(?<quoted>[!-~]{1,200}?)(?:\\k<quote>|」)';
/** It ends at the next field of a query or connection string. A bar or an apostrophe between letters is part of it. */
const BARE = '["\'`]?(?<bare>(?:(?![&;,][\\w ]{1,40}=)[!#-&(-_a-{}~]|(?<=\\w)[|\'](?=\\w\\w)){1,4000})';
const VALUE = new RegExp(`${QUOTED}|${BARE}`, 'dy');
const FURTHER_VALUE = /`? ?(?:[(（][^()（）]{1,24}[)）] ?[,、/] ?|[(（](?:旧|以前|old|was|previously)[:：は]? ?)`?(?<value>[!#-&*+\--:=?-Z^_a-z~]{6,100})/y;
/** Labels within a longer value are not looked at, or a line of nothing but labels would be read over and over. */
const LONG_VALUE = 100;

/** `PublicKeyToken`, `nextPageToken` and `1Password` only end like labels. */
const NOT_SECRET_PREFIX = /(?:public[_-]?(?:key)?|page[_-]?|\b1)$/i;
const ACCOUNT_WORD = /user|login|account|e-?mail|\bid\b|ユーザ|アカウント|ログイン/i;
const TEST_NAME = /^(?:tests?|spec|e2e|smoke)[_-][a-z]{2}/;
const ACCOUNT_REACH = 80;

/** `pass`, `pw` and `pwd` are also a test result, a step and a folder, and they end other words. */
function meansPassword(line: string, { index, groups: { password = '', separator = '' } = {} }: RegExpExecArray, value: string): boolean {
  const before = line.slice(Math.max(0, index - ACCOUNT_REACH), index);
  if (!/^(?:pass|pwd?)$/i.test(password)) return true;
  if (/[a-z]$/i.test(before) && !/^P[a-z]/.test(password)) return false;
  if (/^(?:\d{1,5}|[a-z_]{1,40})$/i.test(value) && !/[A-Z]_$/.test(before)) return false;
  // "PASS: test_login_v2" is a line of a test log.
  if (password === 'PASS' && separator !== '=' && TEST_NAME.test(value) && !ACCOUNT_WORD.test(before) && !before.endsWith('_')) return false;
  return separator === '=' || (/[:：=]/.test(separator) && (ACCOUNT_WORD.test(before) || /(?:^[\s*>-]{0,20}|_)$/.test(before)));
}

/** As in `hashPassword(plain): Hash`. */
function endsFunctionName(line: string, label: RegExpExecArray): boolean {
  return /^[a-z]{1,16}\(/i.test(label[0]) && /[a-z.]/.test(line.charAt(label.index - 1));
}

function secretIn(line: string, label: RegExpExecArray, match: RegExpExecArray): Secret | undefined {
  const { quote, quoted, bare: run = '' } = match.groups ?? {};
  const [bare = ''] = /^\s{0,8}\|/.test(line) || isNotLiteral(run) ? run.split('|', 1) : [run];
  const [start] = match.indices?.groups?.quoted ?? match.indices?.groups?.bare ?? [];
  if (start === undefined || isPlaceholder(bare) || line[start + bare.length] === '…' || endsFunctionName(line, label)) return undefined;
  const value = quoted ?? bare.replace(/[.,;:)\]}*]{1,8}$/, '');
  const { password, separator = '', loose, option } = label.groups ?? {};
  const isShellAssignment = label[0].endsWith('=') && separator === '=' && /^[A-Z]/.test(label[0]);
  const labelled = { value, isAssigned: isShellAssignment || (quote !== undefined && quote !== '`' && /[:=：＝]/.test(separator)) };
  if (isNotLiteral(value, line.slice(start + value.length, start + value.length + LONG_VALUE)) || NOT_SECRET_PREFIX.test(line.slice(Math.max(0, label.index - 12), label.index))) return undefined;
  const span = { start, end: start + value.length };
  if (password === undefined && option === undefined) return looksLikeToken(labelled) ? { kind: 'token', ...span } : undefined;
  if (loose !== undefined && !looksLikeChosenPassword(value)) return undefined;
  return looksLikePassword(labelled) && meansPassword(line, label, value) ? { kind: 'password', ...span } : undefined;
}

/** The label goes for these too: another environment's value, or the one before it. */
function furtherValues(line: string, first: Secret): Secret[] {
  const further: Secret[] = [];
  FURTHER_VALUE.lastIndex = first.end;
  for (let match = FURTHER_VALUE.exec(line); match; match = FURTHER_VALUE.exec(line)) {
    const value = match.groups?.value ?? '';
    if (!looksLikeSecretOf(first.kind, value)) break;
    further.push({ kind: first.kind, start: FURTHER_VALUE.lastIndex - value.length, end: FURTHER_VALUE.lastIndex });
  }
  return further;
}

/** Values that only their label gives away, as in `password: …`, `API_KEY=…` and `パスワード：…`. */
export function labelledSecrets(line: string): Secret[] {
  const secrets: Secret[] = [];
  const qualifiers: { words: string; at: number }[] = [];
  LABEL.lastIndex = 0;
  for (let label = LABEL.exec(line); label; label = LABEL.exec(line)) {
    VALUE.lastIndex = LABEL.lastIndex;
    const value = VALUE.exec(line);
    const secret = value && secretIn(line, label, value);
    if (secret) for (const found of [secret, ...furtherValues(line, secret)]) secrets.push(found);
    if (secret || (value && value[0].length > LONG_VALUE)) LABEL.lastIndex = VALUE.lastIndex;
    if (label.groups?.qualifier) qualifiers.push({ words: label.groups.qualifier, at: label.index + label[0].search(/[(（]/) + 1 });
  }
  // A qualifier may hold a label of its own, as in "Private key (passphrase: …): ~/.ssh/deploy".
  return secrets.concat(qualifiers.flatMap(({ words, at }) => labelledSecrets(words).map(({ kind, start, end }) => ({ kind, start: at + start, end: at + end }))));
}
