const FILLER = /x{4}|\*{3}|\.{3}|0{12}|redacted|placeholder|change[-_]?me|replace[-_]?me|your[-_]|[-_]here$/i;
const STAND_IN_WORD = /(?:^|[-_])(?:example|sample|dummy|fake|todo|tbd)(?:$|[-_])/i;
/** How vendors' manuals mark their keys. */
const DOCUMENTED_KEY = /EXAMPLE(?:KEY)?$/;
const VARIABLE = /^(?:\$(?:[{(]|[A-Za-z_]\w{0,80}(?![\w!@#%^*])|[A-Z_]{2,80}(?!\w)|[A-Za-z]{1,40}_)|[<{[(]|%\w{1,80}%$|%s$|#\{)/;
const NAME_FOR_ITSELF = /^(?:my|the|your|some|new|old|db|user)?[-_]?(?:pass(?:word|wd|phrase)?|pwd?|secret|token|(?:api[-_]?)?key)$/i;

/** For a value that has the shape of a vendor's key. Chance puts short fillers into real keys, so they do not count. */
export function isPlaceholderKey(value: string): boolean {
  return /x{8}|0{16}|redacted|placeholder|[-_]your[-_]|[-_]here$/i.test(value) || STAND_IN_WORD.test(value) || DOCUMENTED_KEY.test(value);
}

/** The value stands where a secret would go, and is not one. */
export function isPlaceholder(value: string): boolean {
  return [FILLER, STAND_IN_WORD, DOCUMENTED_KEY, VARIABLE, NAME_FOR_ITSELF].some((pattern) => pattern.test(value));
}
