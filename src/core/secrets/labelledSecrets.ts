import { inEitherForm } from '../text/composed';
import type { Secret } from './findSecrets';
import { isPlaceholder } from './placeholders';

const PASSWORD_LABELS = `pass(?:word|wd|phrase|code)?|pwd?|${inEitherForm('パスワード|パスフレーズ|暗証番号|密码|密碼|비밀번호')}`;
const TOKEN_LABELS = 'secret|token|(?:api|access|secret|private|auth|license|master|signing|encryption|account|role)[ _-]?key'
  + `|トークン|シークレット|(?:API|アクセス|シークレット) ?キー|秘密鍵|密钥|令牌|${inEitherForm('토큰')}`;
const GAP = '[ \\t\\u3000]{0,8}';
const CLOSING_MARKS = '["\'`*」]{0,3}';
const SEPARATOR = `${CLOSING_MARKS}${GAP}(?:=>|:=|[:=：＝|は]|(?<=password) is |(?<=password|token|secret|key|${inEitherForm('ワード|クン')}) (?=\`))`;

/** A label and what joins it to a value. Each label's ending needs a cue in gate.ts. */
const LABEL = new RegExp(
  `(?:(?<password>${PASSWORD_LABELS})|${TOKEN_LABELS})(?<separator>${SEPARATOR})(?:\\*\\*)?${GAP}|(?<option>--password |sshpass -p ?)`, 'gi');
const QUOTED = '(?<quote>["\'`「])(?<quoted>[!-~]{1,200}?)(?:\\k<quote>|」)';
/** It ends at the next field of a query or connection string. */
const BARE = '["\'`]?(?<bare>(?:(?![&;,][\\w ]{1,40}=)[!#-&(-_a-{}~]){1,4000})';
const VALUE = new RegExp(`${QUOTED}|${BARE}`, 'dy');
/** Labels within a longer value are not looked at, or a line of nothing but labels would be read over and over. */
const LONG_VALUE = 100;

const CODE = /^[A-Za-z_$][\w$.?:-]{0,200}(?:[([<]|->)|^[=>]|^[A-Za-z_]\w{0,80}(?:\??\.[A-Za-z_]\w{0,80}){1,8}$/;
const CONSTANT_NAME = /^[A-Z][A-Z\d]{0,19}(?:_[A-Z\d]{1,20}){1,10}$/;
const LOCATION = /^(?:[~.]{0,2}[\\/]|[A-Za-z]:\\|[a-z]{2,12}:\/\/|arn:|--?[a-z])|\.(?:md|json|ya?ml|toml|txt|env|pem|key|[jt]sx?|py|sh)(?::\d{1,6})?$/;
const QUANTITY = /^[~v]?\d[\d.,/:-]{0,24}(?:[a-z%]{1,7}|-[a-z]{1,12})?$|^\d{1,4}\+?chars?$/i;
const TECHNICAL_TERM = /^(?:1password|argon2(?:id?|d)?|pbkdf2|sha-?\d{1,3}|md5|base(?:32|64)|aes-?\d{3}|utf-?8|oauth2|auth0|ed25519)(?:$|[-_/+])/i;
const KEYWORD = /^(?:string|number|boolean|undefined|false|required|optional|hidden|hashed|prompt|stdin|default|unknown|empty)$/i;
/** `PublicKeyToken`, `nextPageToken` and `1Password` only end like labels. */
const NOT_SECRET_PREFIX = /(?:public[_-]?(?:key)?|page[_-]?|\b1)$/i;
const ACCOUNT_WORD = /user|login|account|e-?mail|\bid\b|ユーザ|アカウント|ログイン/i;
const ACCOUNT_REACH = 80;

/** How a value is tied to its label. `isAssigned` leaves no doubt that it is the value itself, and not prose about it. */
interface Labelled {
  readonly value: string;
  readonly isAssigned: boolean;
}

function isNotLiteral(value: string): boolean {
  return isPlaceholder(value) || [CODE, CONSTANT_NAME, LOCATION, TECHNICAL_TERM, KEYWORD].some((pattern) => pattern.test(value));
}

function looksLikePassword({ value, isAssigned }: Labelled): boolean {
  if (/^\d{4,40}$/.test(value)) return isAssigned || value.length >= 6;
  if (value.length < 6 || QUANTITY.test(value) || !/[a-z]/i.test(value)) return false;
  return isAssigned || /[\d!@#$%^&]/.test(value);
}

/** Tokens are generated, so some long run in them mixes letters and digits, or changes case at random. */
function looksLikeToken({ value, isAssigned }: Labelled): boolean {
  const runs = value.split(/[^a-z\d]/i);
  const isMixed = (run: string): boolean => run.length >= (isAssigned ? 6 : 10) && /\d/.test(run) && /[a-z]/i.test(run);
  const isRandom = (run: string): boolean => run.length >= 20 && run.replace(/[^A-Z]/g, '').length * 3 > run.length && /[a-z]/.test(run);
  return value.length >= 12 && runs.some((run) => isMixed(run) || isRandom(run));
}

/** `pass`, `pw` and `pwd` are also a test result, a step and a folder, and they end other words. */
function meansPassword(line: string, { index, groups: { password = '', separator = '' } = {} }: RegExpExecArray, value: string): boolean {
  const before = line.slice(Math.max(0, index - ACCOUNT_REACH), index);
  if (!/^(?:pass|pwd?)$/i.test(password)) return true;
  if (/[a-z]$/i.test(before) && !/^P[a-z]/.test(password)) return false;
  if (/^(?:\d{1,5}|[a-z_]{1,40})$/i.test(value) && !/[A-Z]_$/.test(before)) return false;
  return separator === '=' || (/[:：=]/.test(separator) && (ACCOUNT_WORD.test(before) || /(?:^[\s*>-]{0,20}|_)$/.test(before)));
}

function secretIn(line: string, label: RegExpExecArray, match: RegExpExecArray): Secret | undefined {
  const { quote, quoted, bare = '' } = match.groups ?? {};
  const [start] = match.indices?.groups?.quoted ?? match.indices?.groups?.bare ?? [];
  if (start === undefined || isPlaceholder(bare) || line[start + bare.length] === '…') return undefined;
  const value = quoted ?? bare.replace(/[.,;:)\]}*]{1,8}$/, '');
  const { password, separator = '', option } = label.groups ?? {};
  const isShellAssignment = label[0].endsWith('=') && separator === '=' && /^[A-Z]/.test(label[0]);
  const labelled = { value, isAssigned: isShellAssignment || (quote !== undefined && quote !== '`' && /[:=：＝]/.test(separator)) };
  if (isNotLiteral(value) || NOT_SECRET_PREFIX.test(line.slice(Math.max(0, label.index - 12), label.index))) return undefined;
  const span = { start, end: start + value.length };
  if (password === undefined && option === undefined) return looksLikeToken(labelled) ? { kind: 'token', ...span } : undefined;
  return looksLikePassword(labelled) && meansPassword(line, label, value) ? { kind: 'password', ...span } : undefined;
}

/** Values that only their label gives away, as in `password: …`, `API_KEY=…` and `パスワード：…`. */
export function labelledSecrets(line: string): Secret[] {
  const secrets: Secret[] = [];
  LABEL.lastIndex = 0;
  for (let label = LABEL.exec(line); label; label = LABEL.exec(line)) {
    VALUE.lastIndex = LABEL.lastIndex;
    const value = VALUE.exec(line);
    const secret = value && secretIn(line, label, value);
    if (secret) secrets.push(secret);
    if (secret || (value && value[0].length > LONG_VALUE)) LABEL.lastIndex = VALUE.lastIndex;
  }
  return secrets;
}
