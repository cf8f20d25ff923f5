import { ALL_CUES } from '../language/cues';
import type { Span } from '../text/span';

export interface PersonalDatum extends Span {
  readonly kind: 'email' | 'phone';
}

const LOCAL_PART = /(?<![\w.%+-])[A-Za-z\d][\w.%+-]{0,63}$/;
const LOCAL_PART_REACH = 66;
const DOMAIN = /(?:[A-Za-z\d][A-Za-z\d-]{0,62}\.){1,6}[A-Za-z]{2,24}(?![\w-]|\.[A-Za-z\d]|:[\w~/]|\/\w)/y;
const MADE_UP_DOMAIN = /(?:^|\.)(?:example|test|domain|company|foo|bar|acme|x{1,8}|host|your[\w-]{0,30})\.|\.(?:example|test|invalid|local|localhost|internal|lan)$/i;
const MACHINE_DOMAIN = /noreply|gserviceaccount\.com$|calendar\.google\.com$|amazonaws\.com$|sentry\.io$|openssh\.com$|\.(?:png|jpe?g|svg|webp|gif|md|json|[cm]?[jt]sx?|py|sh|service|timer|socket)$/i;
/** Mailboxes of a role or a machine, and the names that manuals use. */
const NOBODY = /^(?:git|root|ubuntu|ec2-user|admin|info|support|contact|hello|help|sales|security|team|noreply|no-reply|bot|user|username|name|you|email|test|foo|someone|x{1,8})$/i;
const DEPARTMENT = /^(?:billing|accounts?|orders?|notifications?|alerts?|dev|(?:dev)?ops|ci|qa|e2e|demo|legal|privacy|system|recruit|jobs|press|office|mail|onboarding|toiawase|yoyaku|bookings?|reservations?|postmaster|webmaster|abuse)$/i;
const TEST_ACCOUNT = /^(?:test|demo|dummy|sample|e2e|qa)(?:er|user|admin|account)?(?:[._+-][\w.+-]{0,40}|\d{0,6})$/i;
const REMOTE_LOGIN = /(?:\b(?:ssh|scp|sftp|rsync|psql|mysql)\b[ -~]{0,60}|:\/\/[!-~]{0,80})$/;

/** Every phone number that is looked for has this in it. */
const PHONE_CUE = /[\d０-９]{2}[-－ ).][\d０-９]{3,4}(?![\d０-９])|\+\d{10}|\+\d{1,3}[ -]\d|[01]\d{10}/;
const PHONE_SHAPES = [
  '\\+[1-9]\\d{0,2}(?:[ -]\\(?\\d{1,8}\\)?){2,5}', '\\+[1-9]\\d{9,13}',
  '[0０][\\d０-９]{1,4}[-－][\\d０-９]{1,4}[-－][\\d０-９]{4}', '0\\d{1,4}\\(\\d{1,4}\\)\\d{4}', '0[15789]0(?:\\d{8}| \\d{4} \\d{4})',
  '1[3-9]\\d(?:\\d{8}|[ -]\\d{4}[ -]\\d{4})',
  '\\([2-9]\\d\\d\\) ?[2-9]\\d\\d-\\d{4}', '[2-9]\\d\\d[-.][2-9]\\d\\d[-.]\\d{4}',
];
const PHONE = new RegExp(`(?<![\\w０-９.+/=#-])(?:${PHONE_SHAPES.join('|')})(?![\\w０-９/－-]|[.,:]\\d)`, 'g');
/** Shapes that ids and sums share with phone numbers. */
const NEEDS_A_LABEL = /^(?:\d{11}|[2-9][\d.-]{11}|1[\d -]{12}|0[\d ]{12})$/;
const LABEL_REACH = 40;
const NOBODYS_NUMBER = /^(?:0120|0800|0570|1?8(?:00|88|77|66))|55501\d\d$|0{7}/;

function emailAt(text: string, at: number): PersonalDatum | undefined {
  DOMAIN.lastIndex = at + 1;
  const domain = DOMAIN.exec(text)?.[0];
  const local = domain && LOCAL_PART.exec(text.slice(Math.max(0, at - LOCAL_PART_REACH), at))?.[0];
  if (!domain || !local || NOBODY.test(local) || TEST_ACCOUNT.test(local) || DEPARTMENT.test(local) || MADE_UP_DOMAIN.test(domain) || MACHINE_DOMAIN.test(domain) || /^\d{1,4}\./.test(domain)) return undefined;
  const start = at - local.length;
  return REMOTE_LOGIN.test(text.slice(Math.max(0, start - 80), start)) ? undefined : { kind: 'email', start, end: at + 1 + domain.length };
}

function isPhoneNumber(text: string, { index, 0: written }: RegExpExecArray): boolean {
  const digits = written.normalize('NFKC').replace(/\D/g, '');
  if (digits.length < 10 || digits.length > (written.startsWith('+') ? 15 : 11) || NOBODYS_NUMBER.test(digits)) return false;
  return !NEEDS_A_LABEL.test(written) || ALL_CUES.has('phoneLabel', text.slice(Math.max(0, index - LABEL_REACH), index).normalize('NFKC'));
}

function isCalledMadeUp(text: string, { start, end }: Span): boolean {
  const before = text.slice(Math.max(0, start - LABEL_REACH), start).split(/[\r\n。、,;]|(?<!e\.g)\. /).at(-1);
  const remark = /^`? ?(?:[(（][^\r\n)）]{1,20}|(?:は|is an? )[^\r\n。、.,]{1,12}|の?形式|のよう)/.exec(text.slice(end, end + LABEL_REACH))?.[0];
  return ALL_CUES.has('madeUp', `${before} ${remark ?? ''}`.normalize('NFKC'));
}

/** People's email addresses and phone numbers, in order. */
export function findPersonalData(text: string): PersonalDatum[] {
  const found: PersonalDatum[] = [];
  for (let at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) {
    const email = emailAt(text, at);
    if (email) found.push(email);
  }
  for (const match of PHONE_CUE.test(text) ? text.matchAll(PHONE) : []) {
    const end = match.index + match[0].length;
    if (text[end] !== '@' && isPhoneNumber(text, match)) found.push({ kind: 'phone', start: match.index, end });
  }
  return found.filter((datum) => !isCalledMadeUp(text, datum)).sort((one, other) => one.start - other.start);
}
