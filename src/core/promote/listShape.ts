import { contentOf, parseDocument, type Document } from '../document/document';
import type { Line } from '../document/lines';

const TAB_WIDTH = 4;
const ITEM_INDENT = 2;
const MARKER = /^(?:[-*+]|\d{1,9}[.)])(?:[ \t\u00a0\u3000]{1,4}|$)|^・[ \u00a0\u3000]*/;
/** `**Why:**` and its like explain the text before them. */
const LABEL = /^(?:\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：])|(?:Why|How to apply|理由|適用方法)[:：])/;

/** Text that has no frontmatter, whatever its first line is. The document's first line is an added blank one. */
export function parseFragment(text: string): Document {
  return parseDocument(`\n${text}`);
}

/** The indentation's width and length, read up to `maxWidth`. */
function indentOf(text: string, maxWidth = Infinity): { width: number; length: number } {
  let [width, length] = [0, 0];
  for (; width < maxWidth && length < text.length && ' \t\u3000'.includes(text.charAt(length)); length++) {
    width += text[length] === '\t' ? TAB_WIDTH - (width % TAB_WIDTH) : text[length] === ' ' ? 1 : 2;
  }
  return { width, length };
}

/** Moves a line from one margin to another. Code keeps its own tabs, which can matter. */
function shifted(line: Line, from: number, to: number): string {
  if (line.text.trim() === '') return '';
  const { width, length } = indentOf(line.text, line.kind === 'code' ? from : Infinity);
  const words = line.text.slice(length);
  const bulleted = line.kind === 'item' ? words.replace(/^・[ \u00a0\u3000]*/, '- ').replace(/^(\S{1,10})[\u00a0\u3000]/, '$1 ') : words;
  return ' '.repeat(to + Math.max(0, width - from)) + bulleted;
}

/** Lines from inside a list, moved to the left margin. */
export function outdented(lines: readonly Line[]): string {
  const margin = lines[0] && lines[0].depth > 0 ? indentOf(lines[0].text).width : 0;
  return lines.map((line) => shifted(line, margin, 0)).join('\n');
}

export function withoutOuterBlankLines(text: string): string {
  const start = text.lastIndexOf('\n', text.length - text.trimStart().length) + 1;
  return text.slice(start).trimEnd();
}

/** The line that opens a code block or comment which the document never closes. */
export function unclosedOpener(document: Document): Line | undefined {
  const probe = parseDocument(`${document.text}\n\n# probe`).lines.at(-1)?.kind;
  if (probe === 'code') return document.lines.findLast(({ kind }) => kind === 'fence');
  if (probe !== 'comment') return undefined;
  const closed = document.lines.findLastIndex(({ kind, text }) => kind !== 'comment' || text.includes('-->'));
  return document.lines[closed + 1];
}

/** A block left open would swallow whatever follows the text in its new file. */
export function withBlocksClosed(text: string): string {
  const opener = unclosedOpener(parseFragment(text));
  if (!opener) return text;
  const closer = opener.kind === 'comment' ? '-->' : /^(?:`+|~+)/.exec(contentOf(opener))?.[0];
  return `${text}\n${' '.repeat(indentOf(opener.text).width)}${closer}`;
}

function markerOf(line: Line): string | undefined {
  const isItem = line.depth === 1 && (line.kind === 'item' || line.kind === 'fence');
  return isItem ? MARKER.exec(line.text.slice(indentOf(line.text).length))?.[0] : undefined;
}

function asBoldTitle(line: Line): string {
  const title = contentOf(line).trim().replace(/ #+$/, '');
  return title.includes('**') || title === '' ? title : `**${title}**`;
}

/**
 * Respells text as top-level list items, each with all that belongs to it. A paragraph becomes an item. A heading
 * becomes a bold item over its text, so that it cannot break the outline of the file it moves to.
 */
export function asListItems(text: string, bullet: string): string[] {
  const lines = parseFragment(withBlocksClosed(withoutOuterBlankLines(text))).lines.slice(1);
  const isNumberedList = lines.filter((line) => /^\d/.test(markerOf(line) ?? '')).length > 1;
  const items: string[][] = [];
  let owner: 'heading' | 'paragraph' | 'item' | undefined;
  let [from, to] = [0, ITEM_INDENT];
  for (const line of lines) {
    const marker = markerOf(line);
    const words = line.text.slice(indentOf(line.text).length);
    const opensBlock = line.depth === 0 && !line.isWrapped && line.kind !== 'blank';
    if (marker !== undefined && (owner === undefined || owner === 'item')) {
      const mark = isNumberedList && /^\d/.test(marker) ? marker.trimEnd() : bullet;
      [owner, from, to] = ['item', indentOf(line.text).width + Math.max(ITEM_INDENT, marker.length), mark.length + 1];
      items.push([`${mark} ${words.slice(marker.length)}`]);
    } else if (opensBlock && line.kind === 'heading') {
      [owner, from, to] = ['heading', 0, ITEM_INDENT];
      items.push([`${bullet} ${asBoldTitle(line)}`, ...(lines[line.number - 1]?.kind === 'text' ? [''] : [])]);
    } else if (owner === undefined || (opensBlock && line.kind === 'text' && owner !== 'heading' && !LABEL.test(words))) {
      [owner, from, to] = ['paragraph', 0, ITEM_INDENT];
      items.push([`${bullet} ${line.kind === 'break' ? `\\${words}` : words}`]);
    } else {
      if (opensBlock) from = 0;
      items.at(-1)?.push(shifted(line, from, to));
    }
  }
  return items.map((item) => item.join('\n').trimEnd());
}

/** "Staging only: Wipe the database." Several items, or code, go below the label. */
export function underLabel(label: string, text: string): string {
  if (label === '') return text;
  const items = asListItems(text, '-');
  if (items.length === 1 && !/^- (?:```|~~~|[|>]|\[[ x]\])/.test(text.replace(/^(?![-*+] )/, '- '))) return `- ${label}: ${items.join().slice(2)}`;
  return `- ${label}:\n${items.join('\n').replace(/^(?=.)/gm, '  ')}`;
}
