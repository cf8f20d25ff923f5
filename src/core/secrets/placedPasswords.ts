import type { Secret } from './findSecrets';
import { JAPANESE_ACCOUNT_LABELS, PASSWORD_LABELS } from './labels';
import { looksLikeChosenPassword } from './values';

export const VALUE = String.raw`["'\x60「]?(?<secret>[!#-&*+\--:=?-Z^_a-z~]{6,100})`;
const ACCOUNT_LABELS = `logins?|creds|credentials?|basic auth|(?<!(?:service|aws|git(?:hub|lab)|cloud) )account|(?:id|user(?:name)?|e-?mail) ?/ ?(?:${PASSWORD_LABELS})`
  + `|${JAPANESE_ACCOUNT_LABELS}`;
/** Before the slash these name a way to sign in, or a provider, and not a user. */
const NO_USER = String.raw`(?!\x60?(?:sso|saml|oidc|oauth2?|ldap|google|github|microsoft|azure|aws|gcp|okta|cognito)\x60? ?[/／])`;

const SYSTEMS = 'Ubuntu|Debian|CentOS|[A-Za-z]{0,8}Linux|Windows(?:Server)?|Android|PostgreSQL|Postgres|MySQL|MariaDB';
/** With no label at all, a value must be long, in both cases, and have more digits than a name such as `Dashboard2`. */
const IS_STRONG = String.raw`(?!\x60?(?:${SYSTEMS})[\d.]{1,6}(?![!-_a-~]))(?=\x60?[!-~]{8})(?=[!-~]{0,100}[A-Z])(?=[!-~]{0,100}[a-z])(?=[!-~]{0,100}\d[!-~]{0,100}[\d!#$%&])`;

/** Each needs a cue in gate.ts. */
const PLACES = [
  new RegExp(String.raw`(?:${ACCOUNT_LABELS})は ?${NO_USER}\x60?[\w.@+-]{1,80}\x60?(?: / | ?／ ?)(?=\x60?[A-Za-z][a-z]{1,20}\d{4})${VALUE}`, 'dg'),
  new RegExp(String.raw`\bdocker login (?:[ -~]{0,120} )?-p ${VALUE}`, 'dg'),
  new RegExp(String.raw`(?:${ACCOUNT_LABELS})\*{0,2} ?[:：]\*{0,2} {0,4}${NO_USER}\x60?[\w.@+-]{1,80}\x60? ?[/／] ?${VALUE}`, 'dgi'),
  new RegExp(String.raw`(?:${ACCOUNT_LABELS})\*{0,2} ?[:：は]\*{0,2} {0,4}\x60[\w.@+-]{1,80}:(?!(?:[a-z\d]{1,40}-){1,8}[a-z\d]{1,40}\x60)${VALUE}\x60`, 'dgi'),
  new RegExp(String.raw`(?:@[\w.-]{1,80}\.[a-z]{2,24}|(?<![\w/.-])(?:admin|root))\x60? / ${IS_STRONG}${VALUE}(?= ?(?:[^ -~]|[\x60),|]|$))`, 'dg'),
  new RegExp(String.raw`\bredis-cli (?:[ -~]{0,120} )?-a ${VALUE}`, 'dg'),
  new RegExp(String.raw`\becho ${VALUE}["']? ?\| ?sudo -S`, 'dg'),
  new RegExp(String.raw`\b(?:mysql|mariadb)[a-z]{0,8} (?:[ -~]{0,120} )?-p${VALUE}`, 'dg'),
  new RegExp(String.raw`\bcurl (?:[ -~]{0,200} )?(?:-u|--user) ["']?[\w.@+-]{1,80}:${VALUE}`, 'dg'),
];
/** A column named "Pass" holds test results. */
const HEADER_CELL = new RegExp(String.raw`^[* ]{0,4}(?!pass\b)(?:${PASSWORD_LABELS})[* ]{0,4}$`, 'i');
const ROW = /(?:\r\n|\n|\r) {0,8}\|[^\r\n]{0,2000}/y;
const CELL = new RegExp(String.raw`^\s{0,200}${VALUE}["'\x60」]?\s{0,200}$`, 'd');

function passwordIn(match: RegExpExecArray | null, offset: number): Secret[] {
  const [start] = match?.indices?.groups?.secret ?? [];
  const value = match?.groups?.secret?.replace(/[.*]{1,3}$/, '') ?? '';
  return start !== undefined && looksLikeChosenPassword(value) ? [{ kind: 'password', start: offset + start, end: offset + start + value.length }] : [];
}

/** Passwords that follow a user's name, as in `Login: admin / …`, or that a command is given. */
export function placedPasswords(line: string): Secret[] {
  return PLACES.flatMap((place) => (line.search(place) < 0 ? [] : [...line.matchAll(place)].flatMap((match) => passwordIn(match, 0))));
}

/** The cells below a table's "Password" heading. `header` is the line that ends at `end`. */
export function passwordColumn(text: string, header: string, end: number): Secret[] {
  const column = header.trimStart().startsWith('|') ? header.split('|', 40).findIndex((cell) => HEADER_CELL.test(cell.trim())) : -1;
  const secrets: Secret[] = [];
  ROW.lastIndex = end;
  for (let row = column < 0 ? null : ROW.exec(text); row; row = ROW.exec(text)) {
    // A header has a rule under it, and a second rule starts another table.
    if ((row.index === end) !== /^[\s|:-]+$/.test(row[0])) break;
    const cells = row[0].split('|', column + 1);
    secrets.push(...passwordIn(CELL.exec(cells[column] ?? ''), row.index + cells.slice(0, column).join('|').length + 1));
  }
  return secrets;
}
