import type { Secret } from './findSecrets';
import { isShellAssignment, meansPassword, wordsBefore } from './labelMeaning';
import { isPlaceholder } from './placeholders';
import { looksGenerated, isNotLiteral, looksLikeChosenPassword } from './values';

/** A generated password may hold any mark, and a phrase in quotes its spaces. Google prints app passwords in fours. */
const WHOLE_VALUE = /(?<quote>["'`「])(?<quoted>[!-~][ -~]{6,100}?[!-~])(?:\k<quote>|」)|(?<bare>[a-z]{4}(?: [a-z]{4}){3}(?![ -~])|[!#-&(-_a-{}~]{10,100})/dy;

/** A password with spaces in it, or with marks that would otherwise end it or make it look like code. */
export function wholePasswordAfter(line: string, label: RegExpExecArray): Secret | undefined {
  WHOLE_VALUE.lastIndex = label.index + label[0].length;
  const match = label.groups?.password && label.groups.separator ? WHOLE_VALUE.exec(line) : null;
  const [start, end] = match?.indices?.groups?.quoted ?? match?.indices?.groups?.bare ?? [];
  if (!match || start === undefined || end === undefined) return undefined;
  const [before, value] = [wordsBefore(line, label), line.slice(start, end)];
  const [opening = '', ...words] = value.split(' ');
  const isPhrase = words.length > 0 && !isPlaceholder(value.replaceAll(' ', '-')) && !isNotLiteral(opening)
    && (match.groups?.quote ? isShellAssignment(label) || looksLikeChosenPassword(opening) : /(?:app |アプリ)$/i.test(before));
  // In a query or a connection string, the next field ends the value.
  const isField = /[?&;]\w{0,40}$/.test(before) || /;[\w ]{2,40}=/.test(value);
  const isWhole = isPhrase || (words.length === 0 && !isField && looksGenerated(value));
  return isWhole && meansPassword(line, label, value) ? { kind: 'password', start, end: end - Number(!match.groups?.quote && /[.,]$/.test(value)) } : undefined;
}
