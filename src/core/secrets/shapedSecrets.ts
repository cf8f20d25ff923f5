import type { Secret } from './findSecrets';
import { isPlaceholder, isPlaceholderKey } from './placeholders';

/**
 * Keys that the preset lacks, or knows in one length only.
 * The group `secret`, where there is one, is the part to hide. Each needs a cue in gate.ts.
 */
const SHAPES: readonly (readonly [kind: string, pattern: RegExp])[] = [
  ['anthropic', /(?<![A-Za-z\d])sk-ant-[a-z]{2,8}\d\d-[\w-]{20,400}/dg],
  ['openai', /(?<![A-Za-z\d])sk-(?:proj|svcacct|admin)-[\w-]{20,400}/dg],
  ['api-key', /(?<![A-Za-z\d])sk-(?:or-v1-)?[A-Za-z\d]{32,200}/dg],
  ['github', /(?<![A-Za-z\d])(?:gh[oprsu]_[A-Za-z\d]{30,255}|github_pat_\w{50,255})/dg],
  ['gitlab', /(?<![A-Za-z\d])glpat-[\w-]{20,200}/dg],
  ['stripe', /(?<![A-Za-z\d])(?:[rs]k_(?:live|test)|whsec)_[A-Za-z\d]{16,250}/dg],
  ['google', /(?<![A-Za-z\d])(?:AIza[\w-]{30,60}|GOCSPX-[\w-]{20,60})/dg],
  ['hugging-face', /(?<![A-Za-z\d])hf_[A-Za-z\d]{30,60}/dg],
  ['api-key', /(?<![A-Za-z\d])(?:sb_secret_[\w-]{24,80}|sbp_[\da-f]{40}|gsk_[A-Za-z\d]{48,60}|ntn_\d{8}[A-Za-z\d]{30,50}|re_[A-Za-z\d]{8}_(?=[a-z]{0,24}[A-Z\d])[A-Za-z\d]{24})/dg],
  ['token', /(?<!\d)\d{8,10}:AA[\w-]{33}/dg],
  ['api-key', /KEY ?[=:] ?["'`]?(?<secret>base64:[A-Za-z\d+/]{43}=)/dg],
  ['aws', /A[KS]IA[A-Z\d]{16}[^A-Za-z\d].{0,40}?(?<![A-Za-z\d/+])(?=[A-Za-z\d/+]{0,39}[A-Z])(?<secret>[A-Za-z\d/+]{40})(?![A-Za-z\d/+])/dg],
  ['jwt', /(?<![\w-])eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{10,2000}/dg],
  ['webhook', /:\/\/discord(?:app)?\.com\/api\/webhooks\/\d{10,25}\/(?<secret>[\w-]{30,200})/dg],
  ['token', /\bbearer (?=[\w.~+/-]{0,200}\d)(?<secret>[\w.~+/-]{20,4000}={0,2})/dgi],
  ['password', /\bauthorization: basic (?<secret>[a-z\d+/]{12,400}={0,2})/dgi],
];

const URL_PASSWORD = /:\/\/(?<user>[^\s/:@]{0,100}):(?<secret>[!-.0-~]{1,200})@(?<host>[\w.[-]{1,100})/dg;
const KEY_HEADER = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** One line of a key, also where it is quoted, indented, or written with `\n` in a JSON string. */
const KEY_LINE = /(?:[\s>]|\\[nr]){0,40}(?:[A-Za-z\d+/=]{16,20000}|[A-Z][A-Za-z-]{3,12}: [!-~ ]{1,80})/y;
const KEY_FOOTER = /(?:[\s>A-Za-z\d+/=]|\\[nr]){0,100}-----END [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/y;

/** `matchAll` copies its pattern, which costs more than a search that finds nothing. */
function matchesIn(line: string, pattern: RegExp): RegExpExecArray[] {
  return line.search(pattern) < 0 ? [] : [...line.matchAll(pattern)];
}

function secretOf(kind: string, match: RegExpExecArray): Secret {
  const [start, end] = match.indices?.groups?.secret ?? [match.index, match.index + match[0].length];
  return { kind, start, end };
}

/** `postgres:postgres@localhost` is a well-known default, which protects nothing. */
function isRealUrlPassword({ groups: { user, secret = '', host = '' } = {} }: RegExpExecArray): boolean {
  const isLocal = /^(?:localhost|127\.0\.0\.1|[\w-]{1,100})$/.test(host);
  return secret.length >= 3 && !isPlaceholder(secret) && !/^[A-Z]{1,30}(?:_[A-Z]{1,30}){1,8}$/.test(secret) && !(secret === user && isLocal);
}

export function shapedSecrets(line: string): Secret[] {
  const keys = SHAPES.flatMap(([kind, pattern]) => matchesIn(line, pattern).map((match) => secretOf(kind, match)));
  const passwords = matchesIn(line, URL_PASSWORD).filter(isRealUrlPassword).map((match) => secretOf('password', match));
  return [...keys.filter(({ start, end }) => !isPlaceholderKey(line.slice(start, end))), ...passwords];
}

function endOfMatch(pattern: RegExp, text: string, offset: number): number | undefined {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** PEM blocks, whole or cut off. A header with no key after it is only a mention. */
export function privateKeys(text: string): Secret[] {
  const keys: Secret[] = [];
  let end = 0;
  for (const { index: start, 0: header } of text.matchAll(KEY_HEADER)) {
    if (start < end) continue;
    end = start + header.length;
    for (let next = endOfMatch(KEY_LINE, text, end); next !== undefined; next = endOfMatch(KEY_LINE, text, end)) end = next;
    const body = /[A-Za-z\d+/]{32}/.exec(text.slice(start + header.length, end))?.[0];
    if (body && !isPlaceholderKey(body)) keys.push({ kind: 'private-key', start, end: endOfMatch(KEY_FOOTER, text, end) ?? end });
  }
  return keys;
}
