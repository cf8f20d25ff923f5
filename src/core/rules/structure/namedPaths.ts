import { isProse, lineAt, type Document } from '../../document/document';
import { codeSpanAt } from '../../document/inline';
import type { Host } from '../../host';
import { memoizeLasting } from '../../memoize';
import { expandHome, relativePath } from '../../paths';
import { noteFieldsOf } from '../../store/note';
import { textOf, type Span } from '../../text/span';
import { GENERATED_FOLDERS } from './projectTree';

/** The path of a file or, with a final slash, of a folder. One that begins with `/` or `~/` may lie anywhere. */
export interface NamedPath extends Span {
  readonly path: string;
}

const MAX_PATH_UNITS = 300;
const RUN_END = /[\w./-]{0,300}/y;
const FILE = /^(?:\.\/)?(?:\.?\w[\w.-]*\/)+\.?\w[\w.-]*\.[a-z][a-z\d]{0,9}$/;
const FOLDER = /^(?:\.\/)?(?:\.?\w[\w.-]*\/){2,}$/;
const ROOTED = /^~?\/[\w.-]+\/[\w.-]+\/\w/;
/** A host name, two files or libraries joined by a slash, or a stand-in for a name. */
const NOT_A_PATH = /\w\.[a-z]{1,5}\/|\.\.|(?:^|[/_-])(?:foo|bar|baz|[Xx]xx?|x|name|path\/to|my\w{0,12}|some\w{0,12})[/._-]|XX|NN|YY|(?:Component|Feature|Module|Page|Service|Class|File)Name[/.]/;
const UNUSUAL = /[()[\]\u00c0-\uffff]/;
const BEYOND_ASCII_LETTER = /(?![a-z])[\p{L}\p{M}]/giu;
/** File-based routers put brackets in real names. Anywhere else they mark a blank to fill in. */
const ROUTER = /(?:^|\/)(?:app|pages|routes)\//;
const ROUTE_PART = /\([\w-]{1,40}\)|\[{1,2}(?:\.{3})?\w{1,40}\]{1,2}/g;
const STAND_IN = /名[/._-]|日付|年月|番号|[〇○]|\[(?:feature|module|route|page|path)\]/;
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

function runAround(text: string, slash: number): Span {
  RUN_END.lastIndex = slash;
  RUN_END.test(text);
  let start = slash;
  while (slash - start < MAX_PATH_UNITS && isPathCharacter(text.charCodeAt(start - 1))) start--;
  return { start, end: RUN_END.lastIndex };
}

/** Only backticks can show where a name with Japanese or with a router's brackets in it begins and ends. */
function unusualPathAround(text: string, run: Span): Span | undefined {
  if (!UNUSUAL.test(text.charAt(run.start - 1)) && !UNUSUAL.test(text.charAt(run.end))) return undefined;
  const [before, after] = [text.slice(Math.max(0, run.start - MAX_PATH_UNITS), run.start), text.slice(run.end, run.end + MAX_PATH_UNITS)];
  const [opening, closing] = [before.lastIndexOf('`'), after.indexOf('`')];
  if (opening < 0 || closing < 0) return undefined;
  const span = { start: run.start - before.length + opening + 1, end: run.end + closing };
  const written = textOf(text, span).normalize();
  const plain = (ROUTER.test(written) ? written.replace(ROUTE_PART, 'route') : written).replace(BEYOND_ASCII_LETTER, 'a');
  return isPath(plain) && !STAND_IN.test(written) ? span : undefined;
}

function isPath(written: string): boolean {
  return (FILE.test(written) || FOLDER.test(written)) && !NOT_A_PATH.test(written);
}

function pathAround(document: Document, run: Span): Span | undefined {
  const { text } = document;
  const unusual = unusualPathAround(text, run);
  if (unusual && codeSpanAt(document, run.start)) return unusual;
  const isRooted = text[run.start] === '/';
  const span = { start: run.start - Number(isRooted && text[run.start - 1] === '~'), end: run.end - Number(text[run.end - 1] === '.') };
  const written = textOf(text, span);
  return (isRooted ? ROOTED.test(written) : isPath(written)) && standsAlone(text, span) ? span : undefined;
}

function isInGeneratedFolder(path: string): boolean {
  return path.split('/').some((segment) => GENERATED_FOLDERS.has(segment));
}

/** The path from the project's folder, and the part of the text that spells that. Undefined where it leads elsewhere. */
export function withinProject(host: Host, folder: string, named: NamedPath): NamedPath | undefined {
  if (!ROOTED.test(named.path)) return named;
  const path = relativePath(host, folder, expandHome(host, named.path)) + (named.path.endsWith('/') ? '/' : '');
  return isPath(path) && !isInGeneratedFolder(path) && named.path.endsWith(`/${path}`) ? { start: named.end - path.length, end: named.end, path } : undefined;
}

/** The words in a note's prose that can only be paths. `unit/integration` is not among them. */
export const namedPathsOf = memoizeLasting((document: Document): readonly NamedPath[] => {
  const { text, frontmatter } = document;
  const paths: NamedPath[] = [];
  if (noteFieldsOf(document).status === 'historical') return paths;
  for (let slash = text.indexOf('/', frontmatter?.end); slash >= 0;) {
    const run = runAround(text, slash);
    const span = pathAround(document, run);
    slash = text.indexOf('/', Math.max(run.end, span?.end ?? 0));
    if (!span || !isProse(lineAt(document, span.start))) continue;
    const path = textOf(text, span).replace(/^\.\//, '').normalize();
    if (ROOTED.test(path) || !isInGeneratedFolder(path)) paths.push({ start: span.start, end: span.end, path });
  }
  return paths;
});
