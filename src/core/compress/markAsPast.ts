import { lineAt, parseDocument, type Document } from '../document/document';
import { codeSpanAt } from '../document/inline';
import { applyEdits, insertAt, type TextEdit } from '../edits/textEdit';
import { isOpenStateAtTheTime, trueAtTheTimeMarker } from '../prose/atTheTime';
import { ephemeralSpansOf } from '../prose/ephemeral/spans';
import { mentionAt } from '../prose/mention';
import { openStateOf } from '../prose/openState';
import { sentenceAt } from '../prose/sentences';
import { spanAt, type Span } from '../text/span';

const CLAUSE_BREAK = /[,;] |[、；]| [—–] | but /g;
const MAX_CLAUSE_UNITS = 300;
const CLOSING_MARKS = ' \t\u3000.。!！:：|';

function wordsEnd(text: string, { start, end }: Span): number {
  let at = end;
  // A description's closing quote, and marks that close after a full stop, stay outside.
  if (/^["']$/.test(text[at - 1] ?? '') && /^\s{0,8}description: ["']/.test(text.slice(start, end))) at--;
  if (/[.。]\*\*$/.test(text.slice(at - 3, at))) at -= 2;
  while (at > start && CLOSING_MARKS.includes(text[at - 1] ?? '')) at--;
  return at;
}

/** A comma in brackets, a link or code ends no clause. */
function clauseEndOf(document: Document, value: Span, sentence: Span): number {
  const rest = document.text.slice(value.end, Math.min(sentence.end, value.end + MAX_CLAUSE_UNITS));
  const isOutside = (index: number): boolean => !/[([（「][^()[\]（）「」]*$/.test(rest.slice(0, index)) && !codeSpanAt(document, value.end + index);
  return value.end + ([...rest.matchAll(CLAUSE_BREAK)].find(({ index }) => isOutside(index))?.index ?? Math.max(0, wordsEnd(document.text, sentence) - value.end));
}

function countStillOpen(document: Document): number {
  return openStateOf(document).filter((span) => !isOpenStateAtTheTime(mentionAt(document, span))).length;
}

/**
 * Says in the sentence's own language that its value was true at the time: at its end, or right after the value where open state
 * would be marked too. Undefined where neither would do, as in code.
 */
export function markAsPastEdits(document: Document, value: Span): TextEdit[] | undefined {
  if (lineAt(document, value.start).kind === 'code') return undefined;
  const sentence = sentenceAt(document, value.start);
  const marker = trueAtTheTimeMarker(document.text.slice(sentence.start, sentence.end));
  return [Math.max(value.end, wordsEnd(document.text, sentence)), clauseEndOf(document, value, sentence)].map((offset) => [insertAt(offset, marker)]).find((edits) => {
    const after = parseDocument(applyEdits(document.text, edits));
    return !spanAt(ephemeralSpansOf(after), value.start) && countStillOpen(after) >= countStillOpen(document);
  });
}
