import type { Span } from '../../text/span';

/** Tells whether a line ends the block that is open. */
type BlockEnd = (line: string) => boolean;

const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
const BULLET = /^( {0,3}(?:[-*+]|\d{1,9}[.)]))( {1,4}(?=\S)|[ \t]|$)/;
const HEADING = /^ {0,3}#{1,6}(?:\s|$)/;
const RULE = /^ {0,3}([-*_])(?:[ \t]*\1){2,1000}[ \t]*$/;
const RAW_TAG = /^ {0,3}<(script|pre|style|textarea)(?:\s|>|$)/i;
const BLOCK_TAG_NAMES = new Set(`address article aside base basefont blockquote body caption center col colgroup dd details dialog dir div
  dl dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html iframe legend li link main menu menuitem
  meta nav noframes ol optgroup option p param search section summary table tbody td tfoot th thead title tr track ul`.split(/\s+/));
const TAG = /^ {0,3}<\/?([a-z][a-z\d]{0,9})(?:\s|\/?>|$)/i;
const LONE_TAG = /^ {0,3}<\/?[a-z][\w-]{0,100}(?:\s[^<>]{0,1000})?\/?>\s*$/i;
const CODE_INDENT = 4;

/** If the line opens an HTML block other than a comment, the test for the block's last line. */
export function htmlBlockOpenedBy(line: string, isInParagraph: boolean): BlockEnd | undefined {
  const rawTag = RAW_TAG.exec(line)?.[1]?.toLowerCase();
  if (rawTag) return (later) => later.toLowerCase().includes(`</${rawTag}>`);
  const opens = BLOCK_TAG_NAMES.has(TAG.exec(line)?.[1]?.toLowerCase() ?? '') || (!isInParagraph && LONE_TAG.test(line));
  return opens ? (later) => later.trim() === '' : undefined;
}

function fenceOpenedBy(line: string): BlockEnd | undefined {
  const mark = FENCE.exec(line)?.[1];
  return mark === undefined ? undefined : (later) => /^ {0,3}[`~]+ *$/.test(later) && later.trimStart().startsWith(mark);
}

/** Follows Markdown blocks as Claude Code's parser does, which is not quite as CommonMark does. */
class TopLevelScanner {
  private blockEnd: BlockEnd | undefined;
  private isInParagraph = false;
  private isInQuote = false;
  private listIndent = 0;

  opensComment(line: string): boolean {
    const column = line.search(/\S/);
    const indent = /^[ \t]*/.exec(line)?.[0].replaceAll('\t', '    ').length ?? 0;
    if (this.blockEnd) {
      if (this.blockEnd(line)) this.blockEnd = undefined;
    } else if (column < 0) {
      this.isInParagraph = false;
    } else if (this.listIndent > 0 && indent >= this.listIndent) {
      this.isInParagraph = !FENCE.test(line.slice(column));
    } else if (indent < CODE_INDENT) {
      return this.openBlock(line, indent);
    } else if (!this.isInParagraph) {
      this.listIndent = 0;
    }
    return false;
  }

  private openBlock(line: string, indent: number): boolean {
    const isInPlainParagraph = this.isInParagraph && this.listIndent === 0;
    const isComment = line.startsWith('<!--', indent) && (indent === 0 || !isInPlainParagraph || this.isInQuote);
    const htmlEnd = line[indent] === '<' ? htmlBlockOpenedBy(line, isInPlainParagraph) : undefined;
    this.blockEnd = htmlEnd?.(line) ? undefined : htmlEnd ?? fenceOpenedBy(line);
    if (isComment || htmlEnd || this.blockEnd || HEADING.test(line) || RULE.test(line)) {
      this.isInParagraph = false;
      this.listIndent = 0;
      return isComment;
    }
    const [, bullet, gap] = BULLET.exec(line) ?? [];
    if (bullet) this.listIndent = bullet.length + (gap?.length || 1);
    else if (!this.isInParagraph) this.listIndent = 0;
    this.isInQuote = line[indent] === '>';
    this.isInParagraph = true;
    return false;
  }
}

function lineEndAt(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

/** Each top-level block that opens with a closed `<!--`, with the empty lines after it. The text has LF line endings. */
export function* commentBlocksIn(text: string): Generator<Span> {
  const scanner = new TopLevelScanner();
  const lastOpening = text.lastIndexOf('<!--');
  for (let start = 0, end; start <= lastOpening; start = end) {
    end = lineEndAt(text, start) + 1;
    if (!scanner.opensComment(text.slice(start, end - 1))) continue;
    const closing = text.indexOf('-->', text.indexOf('<!--', start) + '<!'.length);
    if (closing < 0) return;
    for (end = lineEndAt(text, closing); text[end] === '\n';) end++;
    yield { start, end };
  }
}

/** The closed comments in a piece of text. */
export function commentsIn(text: string): Span[] {
  const comments: Span[] = [];
  for (let start = text.indexOf('<!--'); start >= 0;) {
    const closing = text.indexOf('-->', start + '<!--'.length);
    if (closing < 0) break;
    comments.push({ start, end: closing + '-->'.length });
    start = text.indexOf('<!--', closing + '-->'.length);
  }
  return comments;
}
