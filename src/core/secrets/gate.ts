import { inEitherForm } from '../text/composed';
import type { Span } from '../text/span';
import { JAPANESE_ACCOUNT_LABELS } from './labels';

/** The `i` flag would make the whole gate slower. */
const inAnyCase = (words: string): string => words.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

const MAX_PADDING = 120;

const LABEL_ENDINGS = `${inAnyCase('pass|word|words|wd|pw|phrase|code|secrets?|tokens?|keys?|rization')}|${inEitherForm('ワード|レーズ|証番号|クン|キー|レット|パス|[码碼鍵钥牌令]|호|번|큰|키|드')}`;

const ACCOUNT_ENDINGS = `${inAnyCase('logins?|creds|credentials?|account|auth')}|${JAPANESE_ACCOUNT_LABELS}`;

/** Each ends in one of the anchors of `MARKED`. A space stands for any spaces, as many as a column is padded with. */
const MARKED_CUES = [
  `(?:${LABEL_ENDINGS})(?: ?[(（][^()（）]{1,24}[)）])?["'\`*」]{0,3} ?[:=：＝|は]`,
  `(?:[Pp]assword|[Tt]oken|[Ss]ecret|[Kk]ey|${inEitherForm('ワード|クン')}) \``,
  `(?:${ACCOUNT_ENDINGS})\\*{0,2} ?[:：は]`,
  '(?:ワー|トーク|キ)(?=(?:[ドンー]|ト\u3099)[を「\\s])',
  '\\s-(?=p[!-~]{6}|[uaS] |-user |-token )',
  '(?:@[\\w.-]{1,80}|admin|root)`? /',
  '(?:k_live|k_test|whsec|gh[oprsu]|github|npm|lin|shp..|ops|hf|sb|sbp|gsk|ntn|\\bre)_',
  '(?:\\bsk|_sk|glpat|GOCSPX|xox.|xapp|KEY|BLOCK|sshpass )-',
  ':(?=//(?:hooks\\.slack|discord))', '\\d:(?=AA)', 'base64:', 'SG(?=\\.)',
  'eyJ', 'AIz', 'A[KS]I', ':[^\\s@]{1,200}@', 'B(?=earer )', '[Pp]assw(?=ord )',
];

/** The cues that have none of the marks that those end in. */
const WORDED_CUES = [
  '[Kk](?=(?:ey|EY|en) is |er login)', 'PW(?= )', '[码碼钥令](?=[是为為\\s])', inEitherForm('호는|번은|키는|큰은|드는'),
  `ワ(?=${inEitherForm('ードが')})`, `(?:word|${inEitherForm('ワード')}) ?→`,
];

/**
 * A gate stops only at a few marks and rare letters and looks back from there, which is several times as fast as looking for the
 * cues' first letters. With more than 16 ranges in `anchors`, the engine would call out of its compiled code for every character.
 */
function gateOf(anchors: string, cues: readonly string[]): RegExp {
  return new RegExp(`${anchors}(?<=${cues.join('|').replace(/ (\??)/g, (_, optional: string) => `\\s{${optional ? 0 : 1},${MAX_PADDING}}`)})`, 'g');
}

const MARKED = gateOf('[:=：-＝|はーキ-ク`_@JzIGBw/-]', MARKED_CUES);
const WORDED = gateOf('[KkW码碼钥令는은\\u11abワ→]', WORDED_CUES);
const LINE_END = /[\r\n]|$/g;

function linesMatching(gate: RegExp, text: string): Span[] {
  const lines: Span[] = [];
  gate.lastIndex = 0;
  for (let cue = gate.exec(text); cue; cue = gate.exec(text)) {
    let start = cue.index;
    while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
    LINE_END.lastIndex = cue.index;
    gate.lastIndex = LINE_END.exec(text)?.index ?? text.length;
    lines.push({ start, end: gate.lastIndex });
  }
  return lines;
}

/** What every text is scanned for: the lines that may hold a secret. */
export function suspectLinesOf(text: string): Span[] {
  const [marked, worded] = [linesMatching(MARKED, text), linesMatching(WORDED, text)];
  return worded.length === 0 ? marked : [...new Map([...marked, ...worded].map((line) => [line.start, line])).values()];
}
