import type { Secret } from './findSecrets';
import { bearsOutWeakLabel, isAssigned, isFalseLabel, meansPassword } from './labelMeaning';
import { ENVIRONMENTS, LABEL } from './labels';
import { isPlaceholder } from './placeholders';
import { isNotLiteral, looksLikeChosenPassword, looksLikePassword, looksLikeSecretOf, looksLikeToken } from './values';
import { wholePasswordAfter } from './wholePassword';

const QUOTED = '(?<quote>["\'`「])(?<quoted>[!-~]{1,200}?)(?:\\k<quote>|」)';
/** It ends at the next field of a query or connection string. A bar or an apostrophe between letters is part of it. */
const BARE = '["\'`]?(?<bare>(?:(?![&;,][\\w ]{1,40}=)[!#-&(-_a-{}~]|(?<=\\w)[|\'](?=\\w\\w)){1,4000})';
const VALUE = new RegExp(`${QUOTED}|${BARE}`, 'dy');
const FURTHER_VALUE = new RegExp(String.raw`\x60? ?(?:[(（][^()（）]{1,24}[)）] ?[,、/] ?|[(（](?:旧|以前|old|was|previously)[:：は]? ?|[,、/] ?(?:${ENVIRONMENTS})[:：は]? ?)`
  + String.raw`\x60?(?<value>[!#-&*+\--:=?-Z^_a-z~]{6,100})`, 'y');
/** Labels within a longer value are not looked at, or a line of nothing but labels would be read over and over. */
const LONG_VALUE = 100;
/** The value names a method. */
const TREATMENT = /^`? ?(?:で(?:ハッシュ|暗号化|エンコード|署名)|(?:hashed|encrypted|encoded)\b|加密|哈希)/;

function secretIn(line: string, label: RegExpExecArray, match: RegExpExecArray): Secret | undefined {
  const { quoted, bare: run = '' } = match.groups ?? {};
  const [bare = ''] = /^\s{0,8}\|/.test(line) || isNotLiteral(run) ? run.split('|', 1) : [run];
  const [start] = match.indices?.groups?.quoted ?? match.indices?.groups?.bare ?? [];
  if (start === undefined || isPlaceholder(bare) || line[start + bare.length] === '…') return undefined;
  const value = quoted ?? bare.replace(/[.,;:)\]}*]{1,8}$/, '');
  const [span, rest] = [{ start, end: start + value.length }, line.slice(start + value.length, start + value.length + LONG_VALUE)];
  if (isNotLiteral(value, rest) || TREATMENT.test(rest)) return undefined;
  const { password, loose, option, environment, short, variable } = label.groups ?? {};
  if ((short ?? variable) !== undefined) return bearsOutWeakLabel(line, label, value) ? { kind: short ? 'password' : 'token', ...span } : undefined;
  const labelled = { value, isAssigned: isAssigned(line, label, match, value, rest) };
  if (password === undefined && option === undefined) return looksLikeToken(labelled) ? { kind: 'token', ...span } : undefined;
  if ((loose ?? environment) !== undefined && !looksLikeChosenPassword(value)) return undefined;
  return looksLikePassword(labelled) && meansPassword(line, label, value) ? { kind: 'password', ...span } : undefined;
}

/** Marks that close a sentence or a bracket are taken for part of a password only where it would otherwise be missed or cut short. */
function widerOf(plain: Secret | undefined, whole: Secret | undefined, line: string): Secret | undefined {
  return plain && whole && !/[a-z\d]/i.test(line.slice(plain.end, whole.end)) ? plain : whole ?? plain;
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
    const secret = isFalseLabel(line, label) ? undefined : widerOf(value ? secretIn(line, label, value) : undefined, wholePasswordAfter(line, label), line);
    if (secret) for (const found of [secret, ...furtherValues(line, secret)]) secrets.push(found);
    if (secret || (value && value[0].length > LONG_VALUE)) LABEL.lastIndex = Math.max(VALUE.lastIndex, secret?.end ?? 0);
    if (label.groups?.qualifier) qualifiers.push({ words: label.groups.qualifier, at: label.index + label[0].search(/[(（]/) + 1 });
  }
  // A qualifier may hold a label of its own, as in "Private key (passphrase: …): ~/.ssh/deploy".
  return secrets.concat(qualifiers.flatMap(({ words, at }) => labelledSecrets(words).map(({ kind, start, end }) => ({ kind, start: at + start, end: at + end }))));
}
