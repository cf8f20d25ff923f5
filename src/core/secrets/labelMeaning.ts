import { looksLikeNothingButPassword, looksLikeNothingButToken } from './values';

/** `PublicKeyToken`, `nextPageToken` and `1Password` only end like labels. */
const NOT_SECRET_PREFIX = /(?:public[_-]?(?:key)?|page[_-]?|\b1)$/i;
const ACCOUNT_WORD = /user|login|account|e-?mail|\bid\b|ユーザ|アカウント|ログイン/i;
const TEST_NAME = /^(?:tests?|spec|e2e|smoke)[_-][a-z]{2}/;
const ACCOUNT_REACH = 80;
const HARMLESS_KEY = /PUB|FILE|DOC|SHEET|SITE|ANON|CACHE|IDEMPOTENCY|PARTITION|SORT|PRIMARY|OBJECT|PROJECT|STORAGE_KEY|GPG|BUILD|LOCK/;
/** A word of English or the name of a vault is no password, however it is set off. */
const MADE_UP_WORD = /^(?![a-z]{0,40}(?:secret|manager|vault|keychain|password))[a-z]{12,100}(?<!ed|ing|tion|ly|ble)$/;

export function wordsBefore(line: string, { index }: RegExpExecArray): string {
  return line.slice(Math.max(0, index - ACCOUNT_REACH), index);
}

/** `pass`, `pw` and `pwd` are also a test result, a step and a folder, and they end other words. */
export function meansPassword(line: string, label: RegExpExecArray, value: string): boolean {
  const [{ password = '', separator = '' }, before] = [label.groups ?? {}, wordsBefore(line, label)];
  if (!/^(?:pass|pwd?)$/i.test(password)) return true;
  if (password === 'PW' && !/[a-z]$/i.test(before) && /[A-Z]/.test(value) && /[a-z]/.test(value) && /\d{3}/.test(value)) return true;
  if (/[a-z]$/i.test(before) && !/^P[a-z]/.test(password)) return false;
  if (/^(?:\d{1,5}|[a-z_]{1,40})$/i.test(value) && !/[A-Z]_$/.test(before)) return false;
  // "PASS: test_login_v2" is a line of a test log.
  if (password === 'PASS' && separator !== '=' && TEST_NAME.test(value) && !ACCOUNT_WORD.test(before) && !before.endsWith('_')) return false;
  return separator === '=' || (/[:：=]/.test(separator) && (ACCOUNT_WORD.test(before) || /(?:^[\s*>-]{0,20}|_)$/.test(before)));
}

/** It only ends like a label, as a function's name may: `hashPassword(plain): Hash`. */
export function isFalseLabel(line: string, label: RegExpExecArray): boolean {
  const before = wordsBefore(line, label);
  return (/^[a-z]{1,16}\(/i.test(label[0]) && /[a-z.]$/.test(before)) || NOT_SECRET_PREFIX.test(before.slice(-12));
}

function isShellAssignment({ 0: written, groups }: RegExpExecArray): boolean {
  return written.endsWith('=') && groups?.separator === '=' && /^[A-Z_]/.test(written);
}

/** How the line is written leaves no doubt that a plain word is the value itself. `rest` follows the value. */
export function isAssigned(line: string, label: RegExpExecArray, { groups: { quote } = {} }: RegExpExecArray, value: string, rest: string): boolean {
  if (isShellAssignment(label) || (quote !== undefined && quote !== '`' && /[:=：＝]/.test(label.groups?.separator ?? ''))) return true;
  if (quote === '「') return MADE_UP_WORD.test(value) && /^」(?:。|です|$)/.test(rest);
  return line[label.index - 1] === '_' && label[0].startsWith('PASSWORD:') && MADE_UP_WORD.test(value) && rest.trim() === '';
}

/** What a label that says little, or that is only loosely joined to the value, makes of it. */
export function kindUnderDoubtfulLabel(line: string, label: RegExpExecArray, value: string): 'password' | 'token' | undefined {
  const [{ password, short, cipher, variable }, before] = [label.groups ?? {}, wordsBefore(line, label)];
  if ((password ?? short ?? cipher) !== undefined) {
    const isMeant = short === undefined ? meansPassword(line, label, value) : ACCOUNT_WORD.test(before);
    return isMeant && looksLikeNothingButPassword(value) ? 'password' : undefined;
  }
  const name = /[A-Z][A-Z\d_]{0,60}$/.exec(before)?.[0];
  const isMeant = variable === undefined || (variable === '_KEY' && name !== undefined && !HARMLESS_KEY.test(name + variable));
  return isMeant && looksLikeNothingButToken(value) ? 'token' : undefined;
}
