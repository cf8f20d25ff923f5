import { contentOf, parseDocument, type Document } from '../document/document';
import { memoize } from '../memoize';
import { redactEachLine } from '../secrets/findSecrets';

const MAX_QUOTE_UNITS = 160;
const LEAD_UNITS = 70;
const LINK = /\[([^[\]]{1,200})\]\([^()]{1,300}\)/g;

/** The whole file is redacted before any of it is cut out, since a part of a key is no longer known for one. */
const redacted = memoize(({ text }: Document) => parseDocument(redactEachLine(text)));

/** A line's words without Markdown's marks or any secret. Of a long line, the part around `column`. */
export function quoteLine(document: Document, number: number, column = 1): string {
  const line = redacted(document).lines[number - 1];
  if (!line) return '';
  const skipped = column > MAX_QUOTE_UNITS - LEAD_UNITS / 2 ? Math.min(column - LEAD_UNITS, line.text.length - MAX_QUOTE_UNITS) : 0;
  const source = skipped > 0 ? `…${line.text.slice(skipped)}` : contentOf(line);
  const words = source.slice(0, 8 * MAX_QUOTE_UNITS).replace(LINK, '$1').replace(/\*\*|`/g, '').trim();
  return (words.length > MAX_QUOTE_UNITS ? `${words.slice(0, MAX_QUOTE_UNITS)}…` : words).replace(/\p{Cs}/gu, '');
}
