import { inEitherForm } from '../text/composed';

export const PASSWORD_LABELS = `pass(?:word|wd|phrase|code)?|pwd?|${inEitherForm('パスワード|パスフレーズ|暗証番号|密码|密碼|口令|비밀번호|패스워드|비번')}`;
export const TOKEN_LABELS = 'secret|token|(?:api|access|secret|private|auth|license|master|signing|encryption|account|role)[ _-]?key'
  + `|トークン|シークレット|(?:API|アクセス|シークレット) ?キー|秘密鍵|[密秘]钥|令牌|${inEitherForm('토큰|API ?키|시크릿 ?키')}`;
export const JAPANESE_ACCOUNT_LABELS = `(?:${inEitherForm('認証|ログイン|アカウント')})(?:情報)?|接続情報`;
export const ENVIRONMENTS = `prod(?:uction)?|staging|stg|dev(?:elopment)?|local|admin|root|(?:本番|検証|開発|${inEitherForm('ステージング')}|ローカル)(?:環境)?`;

const GAP = ' ?';
const CLOSING_MARKS = '["\'`*」]{0,3}';
/** As in "Password (staging):". */
const QUALIFIER = '(?: ?[(（](?<qualifier>[^()（）]{1,24})[)）])?';
const SEPARATOR = `${QUALIFIER}${CLOSING_MARKS}${GAP}(?:=>|:=|[:=：＝|は]|(?<=password) is |(?<=password|token|secret|key|${inEitherForm('ワード|クン')}) (?=\`))`;
/** These leave more doubt that the value comes next. */
const LOOSE_SEPARATORS = [
  String.raw`(?<=password) (?:for|of) [\w .'@-]{1,40}? is `,
  String.raw`(?<=(?:change|changed|set|updated?) (?:[\w-]{1,20} ){0,3}password) to `,
  '(?<=password) (?:(?:was|is|has been) )?(?:set|changed|reset|updated) to ',
  `(?<=${inEitherForm('ワード|クン|キー')})(?:を ?(?=[\`「]|[!-~]{6,100} ?に(?:変更|設定|更新))| ?(?=「)| (?!\`))`,
];
/** After these, a ticket, a class or an algorithm is as likely as the value. */
const FAINT_SEPARATORS = [
  '(?<=key|token) is ',
  '(?<=with (?:the )?password|\\bpw) (?=[!-~])',
  `(?<=password|${inEitherForm('ワード')}) ?(?:→|->)`,
  `(?<=${inEitherForm('ワード')})(?:${inEitherForm('が')}) ?(?=[!-~]{6,100} ?に変)`,
  `(?<=[码碼钥令])[是为為 ]|(?<=[가-힣\\u1100-\\u11ff])(?:${inEitherForm('는|은')})`,
];
/** `パス` is mostly a path, 암호 is also a cipher, and a variable that ends in `_KEY` need not hold a secret. */
const WEAK_LABELS = `(?<short>${inEitherForm('パス')})(?= ?[:：])|(?<cipher>${inEitherForm('암호')})|(?<variable>_key)(?= ?[=:])`;
const JOINT = `(?:(?<separator>${SEPARATOR})|(?<faint>${FAINT_SEPARATORS.join('|')})|(?<loose>${LOOSE_SEPARATORS.join('|')}))(?:\\*\\*)?${GAP}`;
const ENVIRONMENT = `(?:(?<!=)(?<environment>${ENVIRONMENTS})(?:は? |は|(?<![a-z])))?`;

/** A label and what joins it to a value. Each label's ending needs a cue in gate.ts. */
export const LABEL = new RegExp(
  `(?:(?<password>${PASSWORD_LABELS})|${TOKEN_LABELS}|${WEAK_LABELS})${JOINT}${ENVIRONMENT}|(?<option>--password |sshpass -p ?)|--token `, 'gi');
