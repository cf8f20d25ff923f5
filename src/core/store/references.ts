import { isProse, lineAt, type Document } from '../document/document';
import { linksOf, type Link } from '../document/inline';
import { memoizeLasting } from '../memoize';
import { spanAt, type Span } from '../text/span';

export { linkGraphOf, type IncomingReference, type LinkGraph } from './linkGraph';

/** A Markdown file's name in prose or inline code, with no link around it. */
export interface BareName extends Span {
  readonly kind: 'bare';
  readonly label: string;
  readonly target: string;
  readonly targetSpan: Span;
}

/** A place that may name another file. */
export type Reference = Link | BareName;

/** The longest name that file systems allow. */
export const MAX_NAME_UNITS = 255;

const EXTENSION = /\.md(?![\w/-]|\.\w)/gi;
const ASCII_NAME_CHARACTER = /[\w./\\~-]/;
const LETTER = /[\p{L}\p{N}\p{M}]/u;
/** Chinese and Japanese put no space before a name, so a Latin name starts where the script changes. */
const LATIN_TAIL = /(?<=[\u3041-\u30ff\u3400-\u9fff])[a-z\d][\w./-]{0,255}\.md$/i;
/** What comes before the visible part of a URL, a glob or a placeholder. */
const PATTERN_MARK = /(?:[>}\]$%@]|[\w/]\*|(?<!\*)\*|\w:)$/;

function isNameCharacter(character: string): boolean {
  return (character >= 'a' && character <= 'z') || (character < '\x80' ? ASCII_NAME_CHARACTER : LETTER).test(character);
}

function bareNameEndingAt(text: string, dot: number): BareName | undefined {
  let start = dot;
  while (start > 0 && dot - start <= MAX_NAME_UNITS && isNameCharacter(text.charAt(start - 1))) start--;
  if (start === dot || dot - start > MAX_NAME_UNITS) return undefined;
  const end = dot + '.md'.length;
  const run = text.slice(start, end);
  if (/^[_./\\~-]/.test(run) && PATTERN_MARK.test(text.slice(Math.max(0, start - 2), start))) return undefined;
  const target = LATIN_TAIL.exec(run)?.[0] ?? run;
  const span = { start: end - target.length, end };
  return { kind: 'bare', start: span.start, end, label: target, target: target.replaceAll('\\_', '_'), targetSpan: span };
}

/** Markdown links, wikilinks and bare file names outside code blocks, comments and frontmatter, in order. */
export const referencesOf = memoizeLasting((document: Document): readonly Reference[] => {
  const { text } = document;
  const links = linksOf(document);
  const references: Reference[] = [...links];
  for (const { index } of text.matchAll(EXTENSION)) {
    const name = isProse(lineAt(document, index)) && !spanAt(links, index) ? bareNameEndingAt(text, index) : undefined;
    if (name) references.push(name);
  }
  return references.sort((one, other) => one.start - other.start);
});

/** It opens a list item or stands in a table row, as an index entry's reference does. */
export function isEntryReference(document: Document, reference: Reference): boolean {
  const line = lineAt(document, reference.start);
  if (line.kind === 'table') return true;
  const lead = document.text.slice(line.contentStart, Math.min(reference.start, line.contentStart + 12));
  return !line.isWrapped && line.kind !== 'heading' && lead.length < 12 && (lead === '' || !LETTER.test(lead.replaceAll('\ufe0f', '')));
}
