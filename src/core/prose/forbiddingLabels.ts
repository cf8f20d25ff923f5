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

/** "npm is banned" is a rule of its own, and its lines say what to do instead. */
function forbidsItsLines(cues: Cues, label: string): boolean {
  return endsInProhibition(cues, label) && !namesBothSides(cues, label) && !cues.has('ownBan', label);
}

/** Its lead-in or its heading makes a line's bare words mean their opposite. A line in bold may stand for the heading, or between. */
export function isSurelyForbidden(document: Document, line: Line): boolean {
  const [cues, nearest] = [cuesOf(document), nearestLabelOf(document, line) ?? ''];
  if (forbidsItsLines(cues, nearest)) return true;
  const label = labelOverLine(document, line);
  const isTopic = label?.level === LINE_LEVEL && !nearest.endsWith(':') && !cues.has('insistence', nearest);
  return isTopic && label.outer !== undefined && forbidsItsLines(cues, firstWordsOf(document, label.outer, MAX_UNITS));
}

const prohibitionIn = memoizeByPart((document: Document, label: Span) => {
  const [cues, words] = [cuesOf(document), firstWordsOf(document, label, MAX_UNITS)];
  return { opens: cues.has('prohibitionLabel', words) && cues.opens('prohibitionLabel', withoutOrnaments(words)), closes: endsInProhibition(cues, words), leadsOn: words.endsWith(':') };
});

/** For where a doubt only keeps a finding back. A label further up counts too, and so does "Forbidden actions" over a list. */
export function mayBeForbidden(document: Document, paragraph: Paragraph): boolean {
  const { label, parent } = placesOf(document).get(paragraph) ?? {};
  const lead = parent && prohibitionIn(document, parent);
  if (lead && (lead.closes || (lead.opens && lead.leadsOn))) return true;
  if (label && !parent && paragraph.lines[0].kind === 'item' && prohibitionIn(document, label).opens) return true;
  for (let outer = label; outer; outer = outer.outer) if (prohibitionIn(document, outer).closes) return true;
  return false;
}
