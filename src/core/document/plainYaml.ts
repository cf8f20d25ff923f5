const ENTRY = /^( {0,8})([a-z]\w{0,60}):(?: (.*))?$/i;
const PLAIN_START = /^[^\s\-?:,[\]{}#&*!|>'"%@`]/;
/** As in `[WIP] Billing: new`, which gray-matter takes for a second field. */
const TEXT_AFTER_VALUE = /^(?:"[^"\\]*"|'[^']*'|\[[^[\]"']*\]) +\S/;
// eslint-disable-next-line no-control-regex -- these are the characters that YAML refuses or treats as white space
const UNUSUAL = /[\x00-\x09\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]|[\ud800-\udbff](?![\udc00-\udfff])|(?<![\ud800-\udbff])[\udc00-\udfff]/;

/** One line that YAML is sure to accept as a string or a simple value. */
export function isPlainValue(raw: string): boolean {
  if (raw.startsWith('"')) return /^"[^"\\]*"$/.test(raw.replace(/\\["\\nt/]/g, ''));
  if (raw.startsWith("'")) return /^'[^']*'$/.test(`'${raw.slice(1).replaceAll("''", '')}`);
  return PLAIN_START.test(raw) && !raw.includes(': ') && !raw.endsWith(':');
}

/** The text of a plain value that is in quotes. */
export function unquote(raw: string): string {
  return raw.startsWith('"') ? JSON.parse(raw) : raw.slice(1, -1).replaceAll("''", "'");
}

/** One line that YAML is sure to refuse, for the commonest reason: a second colon. */
export function hasStrayColon(raw: string): boolean {
  return (PLAIN_START.test(raw) || TEXT_AFTER_VALUE.test(raw)) && raw.includes(': ') && !/[\r\n]|\s#/.test(raw);
}

/** True only for blocks that the parser accepts: distinct `key: value` lines, two levels deep at most. Most notes are no more than that. */
export function isPlainYaml(yaml: string): boolean {
  if (UNUSUAL.test(yaml)) return false;
  const keys = new Set<string>();
  let parent: string | undefined;
  let childIndent: string | undefined;
  for (const line of yaml.split(/\r\n|\n|\r/)) {
    if (line === '') continue;
    const { 1: indent, 2: name, 3: written = '' } = ENTRY.exec(line) ?? [];
    const value = /[^ ]/.test(written) ? written : '';
    if (name === undefined || (value !== '' && !isPlainValue(value))) return false;
    if (indent !== '' && (parent === undefined || indent !== (childIndent ??= indent))) return false;
    // `true` and `True` are one key.
    const key = (indent === '' ? name : `${parent}.${name}`).toLowerCase();
    if (keys.has(key)) return false;
    keys.add(key);
    if (indent === '') [parent, childIndent] = [value === '' ? name : undefined, undefined];
  }
  return true;
}
