import { lineAt, parseDocument, type Document } from '../document/document';
import { applyEdits, insertAt, type TextEdit } from '../edits/textEdit';
import { trueAtTheTimeMarker } from '../prose/atTheTime';
import { ephemeralSpansOf } from '../prose/ephemeral/spans';
import { openStateOf } from '../prose/openState';
import { sentenceAt } from '../prose/sentences';
import { spanAt, type Span } from '../text/span';

const CLOSING_MARKS = ' \t\u3000.。!！:：|';

function wordsEnd(text: string, { start, end }: Span): number {
  let at = end;
  // A description's closing quote, and marks that close after a full stop, stay outside.
  if (/^["']$/.test(text[at - 1] ?? '') && /^\s{0,8}description: ["']/.test(text.slice(start, end))) at--;
  if (/[.。]\*\*$/.test(text.slice(at - 3, at))) at -= 2;
  while (at > start && CLOSING_MARKS.includes(text[at - 1] ?? '')) at--;
  return at;
}

/** Says in the sentence's own language that its value was true at the time. Undefined where that would not do, as in code. */
export function markAsPastEdits(document: Document, value: Span): TextEdit[] | undefined {
  if (lineAt(document, value.start).kind === 'code') return undefined;
  const sentence = sentenceAt(document, value.start);
  const words = document.text.slice(sentence.start, sentence.end);
  const edits = [insertAt(Math.max(value.end, wordsEnd(document.text, sentence)), trueAtTheTimeMarker(words))];
  const after = parseDocument(applyEdits(document.text, edits));
  return !spanAt(ephemeralSpansOf(after), value.start) && openStateOf(after).length >= openStateOf(document).length ? edits : undefined;
}
