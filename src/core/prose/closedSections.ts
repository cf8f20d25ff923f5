import { paragraphsOf, type Document, type Paragraph } from '../document/document';
import type { Line } from '../document/lines';
import type { Cues } from '../language/cues';
import { indexAt } from '../text/span';
import { levelOf } from './labels';
import { REMARK } from './openLists';
import { openingWordsOf } from './outline';
import { MILESTONES } from './progress';
import { cuesOf } from './scan';
import { termsOf } from './terms';

const TICK = /^(?:\[x\]|~~|✅)/i;

/** "Done" or "none", and nothing else. 解決済み says it twice. */
function onlySaysDone(cues: Cues, words: string): boolean {
  return cues.has('finished', words) && termsOf(cues, cues.without('finished', cues.without('finished', words))).length === 0;
}

function sectionUnder(document: Document, heading: Line): readonly Paragraph[] {
  const paragraphs = paragraphsOf(document);
  const first = indexAt(paragraphs, heading.contentStart) + 1;
  const goesOn = ({ lines: [line] }: Paragraph): boolean => line.kind !== 'heading' || levelOf(line) > levelOf(heading);
  let end = first;
  while (end < paragraphs.length && goesOn(paragraphs[end] as Paragraph)) end++;
  return paragraphs.slice(first, end);
}

/** A heading names open work, but says in brackets that it is done, or has only ticked items or "none" under it. */
export function isClosedHeading(document: Document, heading: Line): boolean {
  const [cues, words] = [cuesOf(document), openingWordsOf(document, heading)];
  if (onlySaysDone(cues, REMARK.exec(words)?.[1] ?? '')) return true;
  // Under "Not deployed" or "Awaiting review", a tick says only that the work was written.
  const ticksClose = !MILESTONES.some((milestone) => cues.has(milestone, words)) && !cues.has('waiting', words);
  const section = sectionUnder(document, heading);
  const isClosed = (item: string): boolean => ticksClose && TICK.test(item) || onlySaysDone(cues, item);
  return section.length > 0 && section.every(({ lines: [line] }) => isClosed(openingWordsOf(document, line)));
}
