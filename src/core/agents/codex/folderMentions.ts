const MAX_SCANNED_UNITS = 4096;
const ROOT = String.raw`(?:~?\/|~\\|[a-z]:[\\/]|\\\\)`;
const STARTS_AT_ROOT = new RegExp(`^${ROOT}`, 'i');
const ROOT_AFTER_WORDS = new RegExp(`(?<=^|[\\s:：=])${ROOT}(?=\\S)`, 'i');
/** A path may hold spaces, so it runs to the next mark or word that joins it to something else. */
const SEPARATOR = /[,;|、，；（）]|\s[(—–]|\s(?:and|or|plus|-)\s|\s(?=~?\/|[a-z]:\\)/i;

/** The folders in a phrase that a model wrote, such as "/work/shop and `/work/shop-*` (worktrees)". */
export function foldersIn(phrase: string): string[] {
  const paths = phrase.slice(0, MAX_SCANNED_UNITS).split(/[`"]/).flatMap((part, index) => {
    const isQuoted = index % 2 === 1;
    if (isQuoted) return STARTS_AT_ROOT.test(part) ? [part] : [];
    return part.split(SEPARATOR).flatMap((piece) => {
      const start = piece.search(ROOT_AFTER_WORDS);
      return start < 0 ? [] : [withoutPunctuation(piece.slice(start).trim())];
    });
  });
  // `/work/shop/*` still names one folder, while `/work/shop-*` names a family.
  return paths.map((path) => path.replace(/(?<=[^\\/:])[\\/]\*{0,2}$/, '')).filter((path) => !/[*<{]/.test(path));
}

function withoutPunctuation(path: string): string {
  const bare = path.replace(/[.。]$/, '');
  return bare.includes('(') ? bare : bare.replace(/\)$/, '');
}

/** The folders after a line's `cwd=`, up to its next field. */
export function cwdFieldsIn(line: string): string[] {
  const start = line.indexOf('cwd=');
  if (start < 0) return [];
  const [value = ''] = line.slice(start + 'cwd='.length, start + MAX_SCANNED_UNITS).split(/[\s;,](?!cwd=)\w{1,40}=/);
  return foldersIn(value);
}
