import { lineAt, type Document } from '../../document/document';
import type { Span } from '../../text/span';
import { cuesOf, foldedTextOf } from '../scan';

const REACH = 120;
/** The word that Japanese, Chinese and Korean count with: 件, 个, 건. */
const COUNTER = /\d ?([\u4e00-\ud7a3])/;
/** A count, a separator, and the name of the next item, which has no particle in it. */
const ITEM_BEFORE = /(?<![\d,.])(\d[\d,]{0,8} ?[\u4e00-\ud7a3]) ?[/・·、,+] ?([^/・·、,。ぁ-ゟ]{0,40})$/;
const NAME = /[^/・·、,。:(ぁ-ゟ]{0,24}$/;
const LATIN_NAME = /[a-z][\d`*]{0,3} ?$/i;

/**
 * The counts that a list leads up to a tally with, as the first two in "Web 210件、API 48件、iOS 216件 すべて通過". They have its
 * counter, and names like its own: kinds of test, or parts of the product. So "指摘 3件、テスト 20件 pass" has none.
 */
export function listedBefore(document: Document, tally: Span): Span[] {
  const [cues, text] = [cuesOf(document), foldedTextOf(document)];
  const words = text.slice(tally.start, tally.end);
  const counter = COUNTER.exec(words)?.[1];
  if (counter === undefined) return [];
  const from = Math.max(lineAt(document, tally.start).contentStart, tally.start - REACH);
  const listed: Span[] = [];
  for (let item = ITEM_BEFORE.exec(text.slice(from, tally.start)); item; item = ITEM_BEFORE.exec(text.slice(from, from + item.index))) {
    const [, count = '', nextName = ''] = item;
    const name = NAME.exec(text.slice(from, from + item.index))?.[0] ?? '';
    const isAlike = cues.has('testing', name) || LATIN_NAME.test(name) && !cues.has('checker', name) && !cues.has('testing', nextName + words);
    if (!count.endsWith(counter) || !isAlike) break;
    listed.unshift({ start: from + item.index, end: from + item.index + count.length });
  }
  return listed;
}
