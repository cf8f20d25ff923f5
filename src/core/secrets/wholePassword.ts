import type { Secret } from './findSecrets';
import { meansPassword, wordsBefore } from './labelMeaning';
import { looksGenerated } from './values';

/** A generated password may hold any mark. Google prints app passwords in fours. */
const WHOLE_VALUE = /(?<quote>["'`「]|\*\*(?=[a-z]{4} ))?(?<value>[a-z]{4}(?: [a-z]{4}){3}(?![\w-]|\.\w)|[!#-&(-_a-{}~]{10,100})/dy;
/** Four short words of English, as in "only used with this", have a vowel each and none of the rare letters. */
const FOUR_WORDS = /^(?:(?:just|next|text|size|smtp|http|html|(?=[a-z]{0,3}[aeiouy])[^ jqxz]{4})(?: |$)){4}$/;
const REST_OF_PHRASE = /^ [ !#-&(-~]{1,100}(?=["'])/;

/** A password that is missed when it is read as a word, because its marks end it early or make it look like code. */
export function wholePasswordAfter(line: string, label: RegExpExecArray): Secret | undefined {
  WHOLE_VALUE.lastIndex = label.index + label[0].length;
  const match = label.groups?.password && label.groups.separator ? WHOLE_VALUE.exec(line) : null;
  const [start] = match?.indices?.groups?.value ?? [];
  if (start === undefined) return undefined;
  const [{ quote, value = '' }, before] = [match?.groups ?? {}, wordsBefore(line, label)];
  // In a query or a connection string, the next field ends the value.
  const isField = /[?&;]\w{0,40}$/.test(before) || /[&,][a-z_]{3,40}=|;\w{2,40}=/.test(value);
  const isAppPassword = /(?:app[ _]|アプリ|smtp_|mail_)$/i.test(before) && (!FOUR_WORDS.test(value) || !/[ -!#-&(-_a-~]/.test(line[start + value.length] ?? ''));
  const isWhole = value.includes(' ') ? isAppPassword : !isField && looksGenerated(value);
  const end = start + value.length - Number(!quote && /[.,]$/.test(value));
  return isWhole && meansPassword(line, label, value) ? { kind: 'password', start, end } : undefined;
}

/** A password that opens a phrase in quotes goes on to the closing quote. */
export function withRestOfPhrase(line: string, secret: Secret): Secret {
  const [quote, rest] = [line[secret.start - 1], REST_OF_PHRASE.exec(line.slice(secret.end, secret.end + 102))?.[0]];
  const end = secret.end + (rest?.length ?? 0);
  return secret.kind === 'password' && rest !== undefined && line[end] === quote ? { ...secret, end } : secret;
}
