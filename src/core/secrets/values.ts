import { isPlaceholder } from './placeholders';

const CALL = /^[A-Za-z_$][\w$.?:-]{0,200}(?:[([<]|->)|^[=>]/;
/** As in `Kx82(mQp9z`: nothing closes it, and no more arguments follow. */
const STRAY_BRACKET = /^(?=\S{0,40}\d)[A-Za-z\d]{1,40}[([<][A-Za-z\d!@#%^&]{1,40}(?![\w,(.])[^)\]>]*$/;
const MEMBER = /^[A-Za-z_]\w{0,80}(?:\??\.[A-Za-z_]\w{0,80}){1,8}$/;
/** "Sakura.Tokyo2024" is shaped like a member too, but no code names a setting so. */
const DOTTED_PASSWORD = /^(?!.{0,400}(?:pass|pwd|secret|token|key|env|conf|_))[A-Z].{0,400}\d\d/;
const CONSTANT_NAME = /^[A-Z][A-Z\d]{0,19}(?:_[A-Z\d]{1,20}){1,10}$/;
/** SAKURA_2024 is shaped like a constant, but names no setting either. */
const DATED_PASSWORD = /^(?!.{0,40}(?:PASS|PW|SECRET|TOKEN|KEY|CRED))[A-Z]{3,20}_\d{4,8}$/;
const LOCATION = /^(?:[~.]{0,2}[\\/]|[A-Za-z]:\\|[a-z]{2,12}:\/\/|arn:|--?[a-z])|\.(?:md|json|ya?ml|toml|txt|env|pem|key|[jt]sx?|py|sh)(?::\d{1,6})?$/;
const QUANTITY = /^[~v]?\d[\d.,/:-]{0,24}(?:[a-z%]{1,7}|-[a-z]{1,12})?$|^(?:m(?:in|ax)-?)?\d{1,4}[+-]?chars?$|^m(?:in|ax)_?(?:len(?:gth)?|size|chars)?[=:(]\d/i;
const TECHNICAL_TERM = /^(?:1password|argon2(?:id?|d)?|pbkdf2(?:with\w{1,20})?|sha-?\d{1,3}|md5|base(?:32|64)(?:url)?|hmac(?:sha\d{1,3})?|rsa-?\d{4}|[ehr]s\d{3}|hkdf|blake(?:2[bs]\d{0,3}|3)|x?chacha20(?:poly1305)?|curve25519|[bs]crypt\d{0,2}|aes-?\d{3}(?:gcm|cbc)?|utf-?8|oauth2(?:client)?|psycopg[23]|sqlite3|mysql2|boto3|urllib3|auth0|ed25519|(?:var)?char\d{1,4})(?:$|[-_/+])/i;
const TICKET = /^(?:PR|MR|issue)#\d{1,5}$/i;
const KEYWORD = /^(?:string|number|boolean|undefined|false|required|optional|hidden|hashed|prompt|stdin|default|unknown|empty)$/i;

/** A call, a member, a variable, a template or a path, from end to end. */
const WHOLLY_CODE = /^(?:[\w$.?:>-]{1,100}[([<][\w$.,()[\]<>-]{0,100}[)\]>,][.,;]?|\$\w{1,100}|\$(?:[A-Z_]{2,40}\/|[Ee]nv:).{0,100}|[A-Za-z]{1,40}(?:\/[A-Za-z]{1,40}){1,8}|\w{1,100}[._]\w[\w.]{0,100}|[$#%]?[<{[(].{0,100}[>}\])][.,;]?|(?:[~.]{0,2}|[A-Z]:)[\\/].{0,100})$/;
const CHANGE_OF_KIND = /[a-z](?=[^a-z])|[A-Z](?=[^A-Za-z])|\d(?=\D)|[^A-Za-z\d](?=[A-Za-z\d])/g;

/** How a value is tied to its label. `isAssigned` leaves no doubt that it is the value itself, and not prose about it. */
export interface Labelled {
  readonly value: string;
  readonly isAssigned: boolean;
}

/** `rest` is what follows the value in its line. */
export function isNotLiteral(value: string, rest = ''): boolean {
  if (MEMBER.test(value) && !DOTTED_PASSWORD.test(value[0] + value.slice(1).toLowerCase())) return true;
  if ((CONSTANT_NAME.test(value) && !DATED_PASSWORD.test(value)) || (CALL.test(value) && !STRAY_BRACKET.test(value + rest))) return true;
  return isPlaceholder(value) || [LOCATION, TECHNICAL_TERM, TICKET, KEYWORD].some((pattern) => pattern.test(value));
}

export function looksLikePassword({ value, isAssigned }: Labelled): boolean {
  if (/^\d{4,40}$/.test(value)) return isAssigned || value.length >= 6;
  if (value.length < 6 || QUANTITY.test(value) || !/[a-z]/i.test(value)) return false;
  return isAssigned || /[\d!@#$%^&]/.test(value);
}

/** For a value that only its place calls a password. It has letters and digits, and is no name such as `api-v2` or `user@host1`. */
export function looksLikeChosenPassword(value: string): boolean {
  return !isNotLiteral(value) && looksLikePassword({ value, isAssigned: false }) && /\d/.test(value) && /[a-z]/i.test(value)
    && !/[/:]|@.{1,60}\.|[-_.]v?\d{1,3}$/.test(value);
}

/** For a value that little else speaks for. It is no ticket, hash, acronym or algorithm: `AUTH-1042`, `a1b2c3d`, `HTTP500`, `sha512crypt`. */
export function looksLikeNothingButPassword(value: string): boolean {
  return looksLikeChosenPassword(value) && value.length >= 8 && /[a-z]/.test(value) && /\d\d/.test(value)
    && !/[-_.]|^[\da-f]+$|[a-z]{8}|(?:[Ss]ha|[Kk]eccak|[A-Z]{2}|[Ss]ecp|[Bb]lake\w{0,2})(?:128|256|384|512)(?!\d)/.test(value);
}

/** The same for a key: it is long, and neither a name of words nor a GPG fingerprint. */
export function looksLikeNothingButToken(value: string): boolean {
  return value.length >= 20 && looksLikeToken({ value, isAssigned: false }) && /^(?![\dA-F]{40}$)[A-Za-z\d]+$/.test(value)
    && (/^[\da-f]+$/.test(value) || !/[a-z]{6}/.test(value));
}

/** A password manager's: both cases, no word in it, and a change between letters, digits and marks every few characters. */
export function looksGenerated(value: string): boolean {
  const [small, capitals] = [value.replace(/[^a-z]/g, '').length, value.replace(/[^A-Z]/g, '').length];
  const changes = value.match(CHANGE_OF_KIND)?.length ?? 0;
  return value.length >= 10 && small > 0 && capitals * 4 >= small && changes * 4 >= value.length
    && !/[a-z]{6}|[A-Z]{7}|:\/\//.test(value) && !/pass|keychain|vault|sha-?\d|hmac|x{4}|\*{3}/i.test(value) && !WHOLLY_CODE.test(value);
}

/** Tokens are generated, so some long run in them mixes letters and digits, or changes case at random. */
export function looksLikeToken({ value, isAssigned }: Labelled): boolean {
  const runs = value.split(/[^a-z\d]/i);
  const isMixed = (run: string): boolean => run.length >= (isAssigned ? 6 : 10) && /\d/.test(run) && /[a-z]/i.test(run);
  const isRandom = (run: string): boolean => run.length >= 20 && run.replace(/[^A-Z]/g, '').length * 3 > run.length && /[a-z]/.test(run);
  return value.length >= 12 && runs.some((run) => isMixed(run) || isRandom(run));
}

/** For a value that stands apart from the label that calls it a password or a token. */
export function looksLikeSecretOf(kind: string, value: string): boolean {
  return kind === 'password' ? looksLikeChosenPassword(value) : !isNotLiteral(value) && looksLikeToken({ value, isAssigned: false });
}
