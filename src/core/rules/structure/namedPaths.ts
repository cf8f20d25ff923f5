import { isProse, lineAt, type Document } from '../../document/document';
import { memoizeLasting } from '../../memoize';
import { noteFieldsOf } from '../../store/note';
import type { Span } from '../../text/span';
import { GENERATED_FOLDERS } from './projectTree';

/** A relative path of a file or, with a final slash, of a folder. */
export interface NamedPath extends Span {
  readonly path: string;
}

const MAX_PATH_UNITS = 300;
const RUN_END = /[\w./-]{0,300}/y;
const FILE = /^(?:\.\/)?(?:\.?\w[\w.-]*\/)+\.?\w[\w.-]*\.[a-z][a-z\d]{0,9}$/;
const FOLDER = /^(?:\.\/)?(?:\.?\w[\w.-]*\/){2,}$/;
/** A host name, two files or libraries joined by a slash, or a stand-in for a name. */
const NOT_A_PATH = /\w\.[a-z]{1,5}\/|\.\.|(?:^|[/_-])(?:foo|bar|baz|xxx?|x|name|path\/to|my\w{0,12}|some\w{0,12})[/._-]|XX|NN|YY/;
const OPENERS = ' \u00a0\t\r\n`"\'(*|';
const CLOSERS = ' \u00a0\t\r\n`"\'),;:#|';

function isPathCharacter(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 45 && code <= 57) || (code >= 65 && code <= 90) || code === 95;
}

/** Anything else next to the run makes it part of a URL, a link, a glob, a template or a longer name. */
function standsAlone(text: string, { start, end }: Span): boolean {
  const [before, after] = [text.charAt(start - 1), text.charAt(end)];
  const isFolder = text[end - 1] === '/';
  if (isFolder || before === '`') return before === '`' && (isFolder ? after === '`' : CLOSERS.includes(after));
  if (text.startsWith('](', start - 2) || (before === '*' && text[start - 2] !== '*')) return false;
  return (OPENERS.includes(before) || before > '\u2000') && (`${CLOSERS}.*`.includes(after) || after > '\u2000');
}

/** The words in a note's prose that can only be relative paths. `unit/integration` is not among them. */
export const namedPathsOf = memoizeLasting((document: Document): readonly NamedPath[] => {
  const { text, frontmatter } = document;
  const paths: NamedPath[] = [];
  if (noteFieldsOf(document).status === 'historical') return paths;
  for (let slash = text.indexOf('/', frontmatter?.end); slash >= 0; slash = text.indexOf('/', RUN_END.lastIndex)) {
    RUN_END.lastIndex = slash;
    RUN_END.test(text);
    let start = slash;
    let end = RUN_END.lastIndex;
    while (slash - start < MAX_PATH_UNITS && isPathCharacter(text.charCodeAt(start - 1))) start--;
    if (text[end - 1] === '.') end--;
    const written = text.slice(start, end);
    if (!(FILE.test(written) || FOLDER.test(written)) || !standsAlone(text, { start, end }) || NOT_A_PATH.test(written)) continue;
    if (!isProse(lineAt(document, start)) || written.split('/').some((segment) => GENERATED_FOLDERS.has(segment))) continue;
    paths.push({ start, end, path: written.replace(/^\.\//, '') });
  }
  return paths;
});
