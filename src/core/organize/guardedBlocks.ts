import { contentOf, paragraphsOf, type Document } from '../document/document';
import { memoize } from '../memoize';
import { classifyLines } from '../prose/classify';
import { openStateOf } from '../prose/openState';
import { qualifiersAt } from '../prose/qualifiers';
import { cuesOf } from '../prose/scan';
import { wordsOf } from '../prose/sentences';
import { spanAt } from '../text/span';
import { blocksOf, isContent, type Block } from './blocks';
import { isGuarded } from './clauses';
import { entriesOf, statementsOf } from './entries';

/**
 * The blocks of an index that hold a rule or open state, by their own words or by the heading that they stand under, or a correction,
 * without which the rule that it corrects would load alone.
 */
export const guardedBlocksOf = memoize((document: Document): ReadonlySet<Block> => {
  const entries = entriesOf(document).filter(({ leads }) => leads);
  const prose = paragraphsOf(document).filter(({ start }) => !spanAt(entries, start));
  const offsets = [
    ...openStateOf(document),
    ...classifyLines({ document, role: 'index' }).filter((line) => line.class === 'RULE').map(({ line }) => line),
    ...prose.filter(({ start }) => qualifiersAt(document, start).some(({ kind }) => kind === 'forbids')),
    ...entries.filter((entry) => isGuarded(statementsOf(document, entry).join('\n- '))),
    ...prose.filter(({ lines }) => lines[0].kind !== 'heading' && isGuarded(lines.map(contentOf).join(' '))),
    ...prose.filter((paragraph) => cuesOf(document).has('correction', wordsOf(document, paragraph))),
  ];
  return new Set(offsets.flatMap(({ start }) => spanAt(blocksOf(document), start) ?? []).filter((block) => isContent(document, block)));
});
