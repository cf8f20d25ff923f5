import type { Span } from '../text/span';

/** `item` opens a list item. `fence` is a code block's delimiter, and `break` a horizontal rule or an underline. */
export type LineKind = 'frontmatter' | 'blank' | 'heading' | 'item' | 'text' | 'table' | 'fence' | 'code' | 'comment' | 'break';

/** One line, without its line ending. */
export interface Line extends Span {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  readonly kind: LineKind;
  /** The offset of the words, after indentation and any quote, bullet or heading marks. */
  readonly contentStart: number;
  /** It carries on the paragraph of the line before. */
  readonly isWrapped: boolean;
  /** How many list items it lies in, its own included. */
  readonly depth: number;
}

const TAB_WIDTH = 4;
const CODE_INDENT = 4;
const MAX_BULLETS_IN_LINE = 4;
// Japanese keyboards give full-width spaces and `・` where Markdown wants a space and a dash. Web pages give no-break spaces.
const BULLET = /(?:[-*+]|\d{1,9}[.)])(?:[ \t\u00a0\u3000]+|$)|・[ \u00a0\u3000]*/y;
const HEADING = /#{1,6}(?:[ \t\u00a0\u3000]+|$)/y;
const FENCE = /`{3,}(?!.*`)|~{3,}/y;
// A repeated group would overflow the stack on a line of millions of marks.
const RULE = /(?:(?:-[ \t]*){2}-[- \t]*|(?:\*[ \t]*){2}\*[* \t]*|(?:_[ \t]*){2}_[_ \t]*)$/y;
const UNDERLINE = /(?:=+|-+)[ \t]*$/y;

function matchAt(pattern: RegExp, text: string, column: number): string | undefined {
  pattern.lastIndex = column;
  return pattern.exec(text)?.[0];
}

/** Passes over indentation and quote marks. `indent` is the width before any quote mark. */
function marginOf(text: string): { column: number; indent: number; isQuoted: boolean } {
  let column = 0, indent = 0, isQuoted = false;
  for (; column < text.length; column++) {
    const character = text[column];
    if (character === '>') isQuoted = true;
    else if (character !== ' ' && character !== '\t' && character !== '\u3000') break;
    else if (!isQuoted) indent += character === '\t' ? TAB_WIDTH - (indent % TAB_WIDTH) : character === ' ' ? 1 : 2;
  }
  return { column, indent, isQuoted };
}

/** Tells each line's kind from the lines before it. It stands in for remark in bulk scans, at a hundredth of the cost. */
class BlockScanner {
  /** The content indentation of each open list item. */
  readonly items: number[] = [];
  column = 0;
  isWrapped = false;
  private fence: { mark: string; depth: number; isQuoted: boolean } | undefined;
  private inComment = false;
  private inParagraph = false;
  /** How many list items lie outside the open quote. Those inside it end with it. */
  private quoteDepth: number | undefined;

  next(text: string): LineKind {
    const { column, indent, isQuoted } = marginOf(text);
    this.column = column;
    this.isWrapped = false;
    const kind = this.continueRawBlock(text, indent, isQuoted) ?? this.openBlock(text, indent, isQuoted);
    this.inParagraph = kind === 'text' || (kind === 'item' && this.column < text.length);
    return kind;
  }

  private continueRawBlock(text: string, indent: number, isQuoted: boolean): LineKind | undefined {
    if (this.inComment) {
      this.inComment = !text.includes('-->');
      return 'comment';
    }
    if (!this.fence) return undefined;
    const itemIndent = this.indentAt(this.fence.depth);
    if ((indent < itemIndent && this.column < text.length) || (this.fence.isQuoted && !isQuoted)) return (this.fence = undefined);
    const mark = indent < itemIndent + CODE_INDENT && isQuoted === this.fence.isQuoted ? matchAt(FENCE, text, this.column) : undefined;
    if (!mark?.startsWith(this.fence.mark) || text.slice(this.column + mark.length).trim() !== '') return 'code';
    this.fence = undefined;
    return 'fence';
  }

  private openBlock(text: string, indent: number, isQuoted: boolean): LineKind {
    if (this.column === text.length) return this.blank(isQuoted);
    let depth = this.items.length;
    while (depth > 0 && this.indentAt(depth) > indent) depth--;
    if (!isQuoted && this.quoteDepth !== undefined) depth = Math.min(depth, this.quoteDepth);
    const staysInQuote = this.quoteDepth !== undefined && depth >= this.quoteDepth;
    const isIndented = indent >= this.indentAt(depth) + CODE_INDENT;
    const interrupts = this.inParagraph && depth === this.items.length && isQuoted === (this.quoteDepth !== undefined);
    const kind = isIndented ? (this.inParagraph ? 'text' : 'code') : this.markedKind(text, interrupts);
    this.isWrapped = kind === 'text' && this.inParagraph && (isIndented || !isQuoted || staysInQuote);
    if (!this.isWrapped) {
      while (this.items.length > depth) this.items.pop();
      this.quoteDepth = isQuoted && !isIndented ? Math.min(depth, this.quoteDepth ?? depth) : undefined;
    }

    if (kind === 'heading') this.column += matchAt(HEADING, text, this.column)?.length ?? 0;
    if (kind === 'comment') this.inComment = !text.includes('-->', this.column + 2);
    if (kind === 'item') this.openItems(text, indent);
    const mark = kind === 'fence' || kind === 'item' ? matchAt(FENCE, text, this.column) : undefined;
    if (mark === undefined) return kind;
    this.fence = { mark, depth: this.items.length, isQuoted };
    return 'fence';
  }

  private indentAt(depth: number): number {
    return depth > 0 ? this.items[depth - 1] ?? 0 : 0;
  }

  private blank(isQuoted: boolean): LineKind {
    if (!isQuoted && this.quoteDepth !== undefined) [this.items.length, this.quoteDepth] = [this.quoteDepth, undefined];
    return 'blank';
  }

  /** A line such as `- 1. text` opens more than one. */
  private openItems(text: string, indent: number): void {
    let bullet = matchAt(BULLET, text, this.column);
    for (let opened = 0; bullet !== undefined && opened < MAX_BULLETS_IN_LINE; opened++) {
      indent += Math.max(2, Math.min(bullet.length, bullet.trimEnd().length + CODE_INDENT));
      this.items.push(indent);
      this.column += bullet.length;
      bullet = matchAt(BULLET, text, this.column);
    }
  }

  private markedKind(text: string, interruptsParagraph: boolean): LineKind {
    const first = text[this.column] ?? '';
    if (first === '#') return matchAt(HEADING, text, this.column) ? 'heading' : 'text';
    if (first === '`' || first === '~') return matchAt(FENCE, text, this.column) ? 'fence' : 'text';
    if (first === '<') return text.startsWith('<!--', this.column) ? 'comment' : 'text';
    if (first === '|') return 'table';
    if (!'-*+_=・0123456789'.includes(first)) return 'text';
    if (matchAt(RULE, text, this.column) || (interruptsParagraph && matchAt(UNDERLINE, text, this.column))) return 'break';
    const bullet = matchAt(BULLET, text, this.column);
    // Wrapped prose can begin with "2026." without opening a list.
    const isProse = interruptsParagraph && /^\d/.test(first) && !/^1[.)]/.test(bullet ?? '');
    return bullet && !isProse ? 'item' : 'text';
  }
}

function nextOrEnd(text: string, character: string, from: number): number {
  const index = text.indexOf(character, from);
  return index < 0 ? text.length : index;
}

/** Splits a text into lines. Those before `bodyStart` are frontmatter. A final line ending opens an empty last line. */
export function scanLines(source: string, bodyStart: number): Line[] {
  const lines: Line[] = [];
  const scanner = new BlockScanner();
  let feed = -1, carriageReturn = -1;
  for (let start = 0; start <= source.length;) {
    if (feed < start) feed = nextOrEnd(source, '\n', start);
    if (carriageReturn < start) carriageReturn = nextOrEnd(source, '\r', start);
    const end = Math.min(feed, carriageReturn);
    const text = source.slice(start, end);
    const kind = start < bodyStart ? 'frontmatter' : scanner.next(text);
    const { column, isWrapped, items } = scanner;
    lines.push({ number: lines.length + 1, start, end, text, kind, contentStart: start + column, isWrapped, depth: items.length });
    start = end + (feed === end + 1 && feed < source.length ? 2 : 1);
  }
  return lines;
}
