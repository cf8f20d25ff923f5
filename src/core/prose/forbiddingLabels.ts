import type { Document, Paragraph } from '../document/document';
import type { Line } from '../document/lines';
import type { Cues } from '../language/cues';
import { memoizeByPart } from '../memoize';
import type { Span } from '../text/span';
import { labelOverLine, LINE_LEVEL, placesOf, withoutOrnaments } from './labels';
import { nearestLabelOf } from './outline';
import { cuesOf } from './scan';
import { firstWordsOf } from './sentences';

const MAX_UNITS = 200;
const MAX_BLOCK_UNITS = 2000;
/** A line that stands for a heading may be meant only for the code right below it, and ends at a rule across the page. */
const ENDS_BLOCK = /^\s{0,8}(?:```|~~~)|[\r\n](?:-{3,80}|\*{3,80})[\r\n]/;
const REMARK = / ?\([^()]{0,80}\)$/;
/** As in "Always / Never". */
const BOTH_SIDES = /[/&・]|(?<!こ)と| (?:and|vs\.?|or) /i;

export function namesBothSides(cues: Cues, label: string): boolean {
  return BOTH_SIDES.test(label) && cues.has('insistence', label);
}

/** As in "Never (production)" and "What not to do". */
export function endsInProhibition(cues: Cues, label: string): boolean {
  return cues.has('prohibitionLabel', label) && cues.closes('prohibitionLabel', withoutOrnaments(label).replace(REMARK, ''));
}

/** "npm is banned" is a rule of its own, and its lines say what to do instead. So are most lines in bold, unless they are the bare label. */
function forbidsItsLines(cues: Cues, label: string, isHeadingOrLeadIn: boolean): boolean {
  if (!endsInProhibition(cues, label) || namesBothSides(cues, label)) return false;
  return isHeadingOrLeadIn && !REMARK.test(label) ? !cues.has('ownBan', label) : cues.opens('prohibitionLabel', withoutOrnaments(label));
}

/** Its lead-in or its heading makes a line's bare words mean their opposite. A line in bold may stand for the heading, or between. */
export function isUnderProhibitionLabel(document: Document, line: Line): boolean {
  const [cues, nearest, label] = [cuesOf(document), nearestLabelOf(document, line) ?? '', labelOverLine(document, line)];
  const isBold = label?.level === LINE_LEVEL && !nearest.endsWith(':');
  if (label?.level === LINE_LEVEL && ENDS_BLOCK.test(document.text.slice(label.end, Math.min(line.start, label.end + MAX_BLOCK_UNITS)))) return false;
  if (forbidsItsLines(cues, nearest, !isBold)) return true;
  return isBold && !cues.has('insistence', nearest) && label.outer !== undefined && forbidsItsLines(cues, firstWordsOf(document, label.outer, MAX_UNITS), true);
}

const prohibitionIn = memoizeByPart((document: Document, label: Span) => {
  const [cues, words] = [cuesOf(document), firstWordsOf(document, label, MAX_UNITS)];
  return {
    opens: cues.has('prohibitionLabel', words) && cues.opens('prohibitionLabel', withoutOrnaments(words)),
    closes: endsInProhibition(cues, words) || cues.has('consentLabel', withoutOrnaments(words)),
    leadsOn: words.endsWith(':'),
  };
});

/** A label further up counts too, and so does "Forbidden actions" over a list. */
function hasProhibitionAbove(document: Document, paragraph: Paragraph): boolean {
  const { label, parent } = placesOf(document).get(paragraph) ?? {};
  const lead = parent && prohibitionIn(document, parent);
  if (lead && (lead.closes || (lead.opens && lead.leadsOn))) return true;
  if (label && !parent && paragraph.lines[0].kind === 'item' && prohibitionIn(document, label).opens) return true;
  for (let outer = label; outer; outer = outer.outer) if (prohibitionIn(document, outer).closes) return true;
  return false;
}

/** For where a doubt only keeps a finding back. A paragraph that says "always" leaves none, unless its own label is plain. */
export function mayBeForbidden(document: Document, paragraph: Paragraph): boolean {
  return hasProhibitionAbove(document, paragraph)
    && (!cuesOf(document).has('insistence', firstWordsOf(document, paragraph, MAX_UNITS)) || isUnderProhibitionLabel(document, paragraph.lines[0]));
}
