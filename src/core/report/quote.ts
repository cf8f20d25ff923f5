import { contentOf, paragraphsOf, parseDocument, type Document, type Position } from '../document/document';
import { memoizeByPart } from '../memoize';
import { sentenceAt } from '../prose/sentences';
import { redactEachLine } from '../secrets/findSecrets';
import { labelledValuesIn } from '../secrets/inStore';
import { spanAt } from '../text/span';
import type { ReportSource } from './report';

const MAX_QUOTE_UNITS = 160;
const MAX_LEAD_UNITS = 110;
const LINK = /\[([^[\]]{1,200})\]\([^()]{1,300}\)/g;

/** The whole file is redacted before any of it is cut out, since a part of a key is no longer known for one. */
const redacted = memoizeByPart(({ snapshots }: ReportSource, { text }: Document) => parseDocument(redactEachLine(text, labelledValuesIn(snapshots))));

function withoutMarks(markdown: string): string {
  return markdown.replace(LINK, '$1').replace(/\*\*|`/g, '').replace(/\s+/g, ' ');
}

function shortened(words: string): string {
  return (words.length > MAX_QUOTE_UNITS ? `${words.slice(0, MAX_QUOTE_UNITS)}…` : words).trim().replace(/\p{Cs}/gu, '');
}

/** A line's opening words, without Markdown's marks or any secret. */
export function quoteLine(source: ReportSource, document: Document, number: number): string {
  const line = redacted(source, document).lines[number - 1];
  return line ? shortened(withoutMarks(contentOf(line))) : '';
}

/** Likewise the sentence at a position, which may be wrapped over several lines, and what follows it in its paragraph. */
export function quoteSentence(source: ReportSource, document: Document, { line: number, column }: Position): string {
  const safe = redacted(source, document);
  const line = safe.lines[number - 1];
  // Redaction may have shortened the line.
  const offset = line && Math.min(line.start + column - 1, line.end - 1);
  const paragraph = offset === undefined ? undefined : spanAt(paragraphsOf(safe), offset);
  if (offset === undefined || !paragraph) return quoteLine(source, document, number);
  const lead = withoutMarks(safe.text.slice(sentenceAt(safe, offset).start, offset));
  return shortened((lead.length > MAX_LEAD_UNITS ? `…${lead.slice(-MAX_LEAD_UNITS)}` : lead) + withoutMarks(safe.text.slice(offset, paragraph.end)));
}
