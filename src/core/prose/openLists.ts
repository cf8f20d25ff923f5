import { opensWithNumber, paragraphsOf, type Document, type Paragraph } from '../document/document';
import type { Line } from '../document/lines';
import { memoize } from '../memoize';
import type { Span } from '../text/span';
import { levelOf } from './labels';
import { openingWordsOf, parentOf } from './outline';
import { cuesOf } from './scan';
import { columnsOf, wordsOf } from './sentences';

/** Items that are unfinished only by the heading or label over them, such as "Next steps". */
export interface OpenList {
  readonly label: Span;
  readonly items: readonly Span[];
}

const MAX_LABEL_UNITS = 90;
const MAX_LABEL_COLUMNS = 36;
/** An item that is done says so at its start or at its end. */
const VERDICT_UNITS = 40;
const SUBTITLE = / [—–/-] | \(|: /;
/** As in "Warnings (to fix)". */
export const REMARK = /\(([^()]{1,16})\):?$/;
const FILE_NAME = /\w\.[a-z]{1,5}$/;
const TABLE_RULE = /^\s{0,8}\|[-|:\s]{3,400}$/;
const ORNAMENTS = /\([^()]{0,60}\)|[^\w\s'’/\u00c0-\u1fff\u3040-\ud7ff-]/g;

function isOpenLabel(document: Document, line: Line): boolean {
  if (line.end - line.contentStart > MAX_LABEL_UNITS) return false;
  const cues = cuesOf(document);
  const written = openingWordsOf(document, line);
  const words = written.replace(ORNAMENTS, '').trim();
  const isLabel = (part: string): boolean => columnsOf(part) <= MAX_LABEL_COLUMNS && cues.closes('openLabel', part);
  return [words, written.split(SUBTITLE, 1)[0] ?? '', REMARK.exec(written)?.[1] ?? ''].some(isLabel) && !cues.has('finished', written);
}

/** A subheading such as "High priority" sorts the items of the list above it, and starts no other. */
function onlyRanks(document: Document, line: Line, above: Line): boolean {
  const [cues, words] = [cuesOf(document), openingWordsOf(document, line)];
  return levelOf(line) > levelOf(above) && columnsOf(words) <= MAX_LABEL_COLUMNS && cues.has('severity', words) && !cues.has('finished', words);
}

/** It names a file or a part, such as "Backend". It may also head an account of one item, so only the numbered steps under it are work to do. */
function namesPartOf(document: Document, line: Line, above: Line): boolean {
  const [cues, words] = [cuesOf(document), openingWordsOf(document, line)];
  const isPart = columnsOf(words) <= MAX_LABEL_COLUMNS && (FILE_NAME.test(words) || cues.closes('partOfWork', words));
  return levelOf(above) > 1 && levelOf(line) > levelOf(above) && isPart && !cues.has('finished', words) && !cues.has('ruleTopic', words);
}

function isFinished(document: Document, { start, end }: Paragraph): boolean {
  const edges = [{ start, end: Math.min(end, start + VERDICT_UNITS) }, { start: Math.max(start, end - VERDICT_UNITS), end }];
  return start === end || edges.some((edge) => cuesOf(document).has('finished', wordsOf(document, edge)));
}

/** A table's header, or the rule under it. */
export function isTableFrame({ lines }: Document, line: Line): boolean {
  return line.kind === 'table' && (TABLE_RULE.test(line.text) || TABLE_RULE.test(lines[line.number]?.text ?? ''));
}

/** The lists of unfinished work, in order. What hangs under an item only explains it. */
export const openListsOf = memoize((document: Document): readonly OpenList[] => {
  const itemsByLabel = new Map<Line, Span[] | undefined>();
  const itemsUnder = (label: Line | undefined): Span[] | undefined => {
    if (label && !itemsByLabel.has(label)) itemsByLabel.set(label, isOpenLabel(document, label) ? [] : undefined);
    return label && itemsByLabel.get(label);
  };
  let [heading, outer]: (Line | undefined)[] = [];
  for (const paragraph of paragraphsOf(document)) {
    const [line] = paragraph.lines;
    if (line.kind === 'heading' && !(heading && onlyRanks(document, line, heading) && itemsUnder(heading))) {
      outer = [heading, outer].find((above) => above && itemsUnder(above) && namesPartOf(document, line, above));
      heading = line;
    }
    if (line.kind !== 'item' && line.kind !== 'table' || isTableFrame(document, line)) continue;
    const parent = line.kind === 'item' ? parentOf(document, line) : undefined;
    const items = itemsUnder(parent) ?? (parent ? undefined : itemsUnder(heading) ?? (opensWithNumber(line) ? itemsUnder(outer) : undefined));
    if (items && !isFinished(document, paragraph)) items.push({ start: paragraph.start, end: line.end });
  }
  return [...itemsByLabel].flatMap(([{ contentStart, end }, items]) => (items?.length ? [{ label: { start: contentStart, end }, items }] : []));
});
