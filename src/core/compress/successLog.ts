import { says, without } from './words';

/** A log is short. The limit also keeps the patterns cheap on a huge line. */
export const MAX_LOG_UNITS = 200;

/** A word of letters alone may be English, and one of digits alone a date or an id. */
export const HASH = /(?<![a-z\d#])(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{6,40}(?![a-z\d])/g;
/** What parts the items of a log or of a remark in brackets. A slash or a comma within a number does not. */
export const SEPARATOR = /[;、・]|,(?!\d{3}\b)|(?<!\d ?)\/|\/(?! ?\d)| [—–+] /g;

const RATIO = /(\d{1,9}) ?(?:\/|of|out of|[件本]中) ?(\d{1,9})/g;
const DATE = /20\d\d ?[-/.年] ?\d\d? ?[-/.月] ?\d\d?日?/g;
const PUNCTUATION = /^(?:[\s.。!:()&/~〜→—–-]|\ufe0f)*$/;
const REFERENCE = /^(?:(?:pr|mr|issue|bug) ?#?\d{1,7}|#\d{1,7}|[a-z]{2,10}-\d{1,7}|20\d\d-\d\d-\d\d|v\d[\d.]{1,12})$/i;

/** `subject` shares the verdict of a later item, as in "lint, tests pass". `addition` is "0 failed" or "3 new tests". */
type ItemKind = 'success' | 'hash' | 'subject' | 'addition';

function kindOf(item: string): ItemKind | undefined {
  const lower = item.toLowerCase().trim();
  const bare = lower.replace(HASH, ' ');
  if (bare !== lower) return PUNCTUATION.test(without(['recorded', 'logFiller'], bare)) ? 'hash' : undefined;
  // "38/40" and "40 tests (38 pass)" tell of failures without the word.
  const whole = lower.replace(RATIO, (ratio, part: string, all: string) => (part === all && Number(all) > 0 ? all : `?${ratio}`));
  const counts = new Set(without(['success', 'logFiller'], whole).match(/[1-9][\d,]*/g));
  if (counts.size > 1 || !PUNCTUATION.test(without(['tally', 'success', 'check', 'logFiller'], whole))) return undefined;
  if (says('success', whole)) return /(?<![\d.,])0 ?(?:pass|tests|件 ?(?:pass|成功|通過))/.test(whole) ? undefined : 'success';
  if (counts.size === 0 && says('tally', whole) || /^\+?\d+ new /.test(whole)) return 'addition';
  return counts.size === 0 && says('check', whole) ? 'subject' : undefined;
}

function kindsOf(words: string): (ItemKind | undefined)[] {
  return words.length > MAX_LOG_UNITS ? [undefined] : words.replace(/origin\//g, '').split(SEPARATOR).map(kindOf);
}

/** Nothing but hashes, with words such as "commit". */
export function isOnlyHashes(words: string): boolean {
  return kindsOf(words).every((kind) => kind === 'hash');
}

/** Every word is on the list of what is safe to remove, and together they report a success or a push. */
export function isSuccessLog(words: string): boolean {
  const kinds = kindsOf(words);
  if (kinds.includes(undefined) || kinds.lastIndexOf('subject') > kinds.lastIndexOf('success')) return false;
  // A bare "OK" answers something else, and a bare hash may be what its heading is about.
  const hasSubject = says('check', words) || /\d/.test(words);
  return kinds.includes('success') ? hasSubject : kinds.includes('hash') && says('recorded', words);
}

/** A pull request, a ticket, a date or a release, which stands as well without the hash beside it. */
export function isReference(words: string): boolean {
  return REFERENCE.test(words.trim());
}

/** A heading or a label such as "Work log 2026-03-14" or "Verification:". */
export function isLogLabel(words: string): boolean {
  return words.length <= MAX_LOG_UNITS && words.trim() !== '' && PUNCTUATION.test(without(['logLabel'], words.replace(DATE, ' ')));
}

/** A log after an optional date or label, as in "2026-03-14: 48 tests pass". */
export function isLabelledLog(words: string): boolean {
  const [, label, rest] = /^([^:]{1,40}):(.*)$/.exec(words) ?? [];
  return isSuccessLog(words) || label !== undefined && isLogLabel(label) && isSuccessLog(rest ?? '');
}
