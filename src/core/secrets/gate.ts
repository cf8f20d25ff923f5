import { inEitherForm } from '../text/composed';

/** The `i` flag would make the whole gate slower. */
const inAnyCase = (words: string): string => words.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

const LABEL_ENDINGS = `${inAnyCase('pass|word|wd|pw|phrase|code|secret|token|key|rization')}|${inEitherForm('ワード|レーズ|証番号|クン|キー|レット|[码碼鍵钥牌]|호|큰')}`;

const ACCOUNT_ENDINGS = `${inAnyCase('logins?|credentials?|account|auth')}|認証|イン|情報|ント`;

/** Each ends in one of the anchors below. A space stands for any kind of space. */
const CUES = [
  `(?:${LABEL_ENDINGS})(?: ?[(（][^()（）]{1,24}[)）])?["'\`*」\\s]{0,11}[:=：＝|は]`,
  `(?:[Pp]assword|[Tt]oken|[Ss]ecret|[Kk]ey|${inEitherForm('ワード|クン')}) \``,
  `(?:${ACCOUNT_ENDINGS})\\*{0,2} ?[:：は]`,
  '(?:ワー|トーク|キ)(?=(?:[ドンー]|ト\u3099)[を「\\s])',
  ' -(?=p[!-~]{6}|[uaS] |-user |-token )',
  '(?:@[\\w.-]{1,80}|admin|root)`? /',
  '(?:k_live|k_test|whsec|gh[oprsu]|github|npm|lin|shp..|ops|hf|sb|sbp|gsk|ntn|\\bre)_',
  '(?:\\bsk|_sk|glpat|GOCSPX|xox.|xapp|KEY|BLOCK|sshpass )-',
  ':(?=//(?:hooks\\.slack|discord))', '\\d:(?=AA)', 'base64:', 'SG(?=\\.)',
  'eyJ', 'AIz', 'A[KS]I', ':[^\\s@]{1,200}@', 'B(?=earer )', '[Pp]assw(?=ord )',
];

/**
 * The one scan that every text gets: it matches in each line that may hold a secret. It stops only at a few marks and rare
 * letters and looks back from there, which is several times as fast as looking for the cues' first letters. With more
 * than 16 ranges in that first class, the engine would call out of its compiled code for every character.
 */
export const GATE = new RegExp(`[:=：-＝|はーキ-ク\`_@JzIGBw/-](?<=${CUES.join('|').replaceAll(' ', '\\s')})`, 'g');
