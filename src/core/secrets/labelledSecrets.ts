import type { Secret } from './findSecrets';
import { isAssigned, isFalseLabel, kindUnderDoubtfulLabel, meansPassword } from './labelMeaning';
import { ENVIRONMENTS, LABEL } from './labels';
import { isPlaceholder } from './placeholders';
import { isNotLiteral, looksLikeChosenPassword, looksLikePassword, looksLikeSecretOf, looksLikeToken } from './values';
import { wholePasswordAfter, withRestOfPhrase } from './wholePassword';

const QUOTED = '(?<quote>["\'`「])(?<quoted>[!-~]{1,200}?)(?:\\k<quote>|」)';
/** It ends at the next field of a query or connection string. A bar or an apostrophe between letters is part of it. */
const BARE = '["\'`]?(?<bare>(?:(?![&;,][\\w ]{1,40}=)[!#-&(-_a-{}~]|(?<=\\w)[|\'](?=\\w\\w)){1,4000})';
const VALUE = new RegExp(`${QUOTED}|${BARE}`, 'dy');
const FURTHER_VALUE = new RegExp(String.raw`\x60? ?(?:[(（][^()（）]{1,24}[)）] ?[,、/] ?|[(（](?:旧|以前|old|was|previously)[:：は]? ?|[,、/] ?(?:${ENVIRONMENTS})(?:[:：は] ?|(?<![a-z]) ?))`
  + String.raw`\x60?(?<value>[!#-&*+\--:=?-Z^_a-z~]{6,100})`, 'y');
/** Labels within a longer value are not looked at, or a line of nothing but labels would be read over and over. */
const LONG_VALUE = 100;

function secretIn(line: string, label: RegExpExecArray, match: RegExpExecArray): Secret | undefined {
  const { quoted, bare: run = '' } = match.groups ?? {};
  const [bare = ''] = /^\s{0,8}\|/.test(line) || isNotLiteral(run) ? run.split('|', 1) : [run];
  const [start] = match.indices?.groups?.quoted ?? match.indices?.groups?.bare ?? [];
  if (start === undefined || isPlaceholder(bare) || line[start + bare.length] === '…') return undefined;
  const value = quoted ?? bare.replace(/[.,;:)\]}*]{1,8}$/, '');
  const [span, rest] = [{ start, end: start + value.length }, line.slice(start + value.length, start + value.length + LONG_VALUE)];
  if (isNotLiteral(value, rest)) return undefined;
  const { password, loose, option, faint, environment, short, cipher, variable } = label.groups ?? {};
  if ((faint ?? environment ?? short ?? cipher ?? variable) !== undefined) {
    const kind = kindUnderDoubtfulLabel(line, label, value);
    return kind && { kind, ...span };
  }
  const labelled = { value, isAssigned: isAssigned(line, label, match, value, rest) };
  if (password === undefined && option === undefined) return looksLikeToken(labelled) ? { kind: 'token', ...span } : undefined;
  if (loose !== undefined && !looksLikeChosenPassword(value)) return undefined;
  return looksLikePassword(labelled) && meansPassword(line, label, value) ? { kind: 'password', ...span } : undefined;
}

function secretAfter(line: string, label: RegExpExecArray, value: RegExpExecArray | null): Secret | undefined {
  if (isFalseLabel(line, label)) return undefined;
  const plain = value && secretIn(line, label, value);
  return plain ? withRestOfPhrase(line, plain) : wholePasswordAfter(line, label);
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
    const secret = secretAfter(line, label, value);
    if (secret) for (const found of [secret, ...furtherValues(line, secret)]) secrets.push(found);
    if (secret || (value && value[0].length > LONG_VALUE)) LABEL.lastIndex = Math.max(VALUE.lastIndex, secret?.end ?? 0);
    if (label.groups?.qualifier) qualifiers.push({ words: label.groups.qualifier, at: label.index + label[0].search(/[(（]/) + 1 });
  }
  // A qualifier may hold a label of its own, as in "Private key (passphrase: …): ~/.ssh/deploy".
  return secrets.concat(qualifiers.flatMap(({ words, at }) => labelledSecrets(words).map(({ kind, start, end }) => ({ kind, start: at + start, end: at + end }))));
}
