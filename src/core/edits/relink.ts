import type { Document } from '../document/document';
import { decodeTarget, linksOf, type Link } from '../document/inline';
import type { Host } from '../host';
import { isSamePath, relativePath } from '../paths';
import { contains, type Span } from '../text/span';
import { replaceSpan, type TextEdit } from './textEdit';

/** A URL, a drive, a rooted path or a path from the home folder, each of which means the same in any file. */
const ANCHORED = /^(?:[a-z][a-z\d+.-]{0,30}:|[\\/]|~(?:[\\/]|$))/i;
const UNSAFE_IN_LINK = /[\s%#?()<>]/g;

/** What a relative Markdown link in a file of `folder` leads to. Undefined for every other kind of link. */
export function linkedPath(host: Host, folder: string, link: Link): string | undefined {
  if (link.kind !== 'markdown' || link.target === '' || ANCHORED.test(link.target) || /^[\\/]/.test(decodeTarget(link.target))) return undefined;
  const [decoded, literal] = [host.path.resolve(folder, decodeTarget(link.target)), host.path.resolve(folder, link.target)];
  return decoded !== literal && !host.stat(decoded) && host.stat(literal) ? literal : decoded;
}

/** How a link in the file `fromPath` spells `path`. Japanese names stay readable, and only what would end the link is encoded. */
export function linkDestination(host: Host, fromPath: string, path: string): string {
  const relative = relativePath(host, host.path.dirname(fromPath), path) || '.';
  const encoded = relative.replace(UNSAFE_IN_LINK, (mark) => (mark === '(' ? '%28' : mark === ')' ? '%29' : encodeURIComponent(mark)));
  // No relative path leads from one Windows drive to another.
  if (host.path.isAbsolute(relative)) return encoded;
  return ANCHORED.test(encoded) ? `./${encoded}` : encoded;
}

/** Points a Markdown link of the file `fromPath` at `path`, keeping its label, line number, fragment and title. */
export function retargetEdit(host: Host, link: Link, fromPath: string, path: string): TextEdit {
  const [ending = ''] = /\/$|(?<=\.md):\d{1,7}$/.exec(link.target) ?? [];
  return replaceSpan(link.targetSpan, linkDestination(host, fromPath, path.endsWith(ending) ? path.slice(0, path.length - ending.length) : path) + ending);
}

/** Edits after which the relative Markdown links of `document`, or of its `span`, lead from `toPath` to where they led from `fromPath`. */
export function relinkEdits(host: Host, document: Document, fromPath: string, toPath: string, span?: Span): TextEdit[] {
  const folder = host.path.dirname(fromPath);
  if (isSamePath(host, folder, host.path.dirname(toPath))) return [];
  return linksOf(document).flatMap((link) => {
    const path = span && !contains(span, link) ? undefined : linkedPath(host, folder, link);
    return path === undefined ? [] : [retargetEdit(host, link, toPath, path)];
  });
}
