import { isImportable, mentionsOf } from '../agents/claudeCode/imports';
import { codeSpansOf } from '../document/inline';
import { applyEdits, insertAt, replaceSpan, type TextEdit } from '../edits/textEdit';
import type { Host } from '../host';
import { spanAt, textOf, type Span } from '../text/span';
import { parseFragment } from './listShape';

const WORD = /^@[\w./~@-]{0,255}[\w/]/;
const FILE_LIKE = /^[./~]|\.(?:md|txt|json|ya?ml|ts)$/i;

/** `a @x.md b` in one code span imports from a list item. Ending the span before the `@` leaves no space in front of it. */
function splitCodeSpan(text: string, code: Span, offsets: readonly number[]): TextEdit {
  const ticks = /^`+/.exec(textOf(text, code))?.[0] ?? '`';
  const cuts = [code.start + ticks.length, ...offsets, code.end - ticks.length];
  const pieces = cuts.slice(1).map((end, order) => text.slice(cuts[order], end).trim()).filter((piece) => piece !== '');
  const padded = (piece: string): string => `${piece.startsWith('`') ? ' ' : ''}${piece}${piece.endsWith('`') ? ' ' : ''}`;
  return replaceSpan(code, pieces.map((piece) => ticks + padded(piece) + ticks).join(' '));
}

function quoteWord(text: string, at: number): TextEdit {
  const word = WORD.exec(text.slice(at, at + 300))?.[0];
  return word && text[at + word.length] !== '`' ? replaceSpan({ start: at, end: at + word.length }, `\`${word}\``) : insertAt(at, '\\');
}

/**
 * Memory never expands an `@word`, and an instruction file does, so each one is put in code marks. A command such as
 * `npm i @types/node -D` is left as it is, unless the word names a file or looks like one.
 */
export function withoutStrayImports(host: Host, text: string, toPath: string): string {
  if (!text.includes('@')) return text;
  const document = parseFragment(text);
  const edits: TextEdit[] = [];
  const inCode = new Map<Span, number[]>();
  // A word that only its comma keeps from importing is one small edit away from doing so.
  for (const { start, target } of mentionsOf(document).filter((mention) => isImportable(mention.target))) {
    const at = document.text.lastIndexOf('@', start);
    const code = spanAt(codeSpansOf(document), at);
    if (!code) edits.push(quoteWord(document.text, at));
    else if (FILE_LIKE.test(target) || host.stat(host.path.resolve(host.path.dirname(toPath), target))) inCode.set(code, [...inCode.get(code) ?? [], at]);
  }
  for (const [code, offsets] of inCode) edits.push(splitCodeSpan(document.text, code, offsets));
  return applyEdits(document.text, edits).slice(1);
}
