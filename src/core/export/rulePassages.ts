import { paragraphsOf, type Paragraph } from '../document/document';
import type { Line } from '../document/lines';
import { classifyLines } from '../prose/classify';
import type { SourceFile } from '../store/store';

type Passage = readonly [Line, ...Line[]];

const indentOf = ({ text }: Line): number => text.length - text.trimStart().length;

/** Whether a later line is part of what a rule says: a list item's child, or the list or code that a colon announces. */
function belongsTo({ lines }: Paragraph, line: Line): boolean {
  const [first] = lines;
  if (first.kind === 'item') return indentOf(line) > indentOf(first) || line.isWrapped;
  const announces = /[:：]\*{0,2}$/.test(lines.at(-1)?.text.trimEnd().slice(-3) ?? '');
  return announces && (line.depth > first.depth || line.kind === 'fence' || line.kind === 'code');
}

/** Each rule with its wrapped lines and children, so that none is exported half said. */
export function rulePassagesOf(file: SourceFile): Passage[] {
  const { lines } = file.document;
  const ruleLines = new Set(classifyLines(file).filter((classified) => classified.class === 'RULE').map(({ line }) => line.number));
  const passages: Passage[] = [];
  let takenTo = 0;
  for (const paragraph of paragraphsOf(file.document)) {
    const [first] = paragraph.lines;
    if (first.number <= takenTo || !paragraph.lines.some(({ number }) => ruleLines.has(number))) continue;
    takenTo = first.number + paragraph.lines.length - 1;
    for (let line = lines[takenTo]; line && (line.kind === 'blank' || belongsTo(paragraph, line)); line = lines[line.number]) {
      if (line.kind !== 'blank') takenTo = line.number;
    }
    passages.push([first, ...lines.slice(first.number, takenTo)]);
  }
  return passages;
}
