import * as l10n from '@vscode/l10n';
import type { Config } from '../config';
import { contentOf, isProse, parseDocument, type Document } from '../document/document';
import { sectionsOf } from '../document/structure';
import { Draft } from '../edits/draft';
import type { Plan } from '../edits/plan';
import { applyEdits, type TextEdit } from '../edits/textEdit';
import type { Host } from '../host';
import { Refusal } from '../refusal';
import { redactWordsOf } from '../secrets/inDocument';
import type { Store } from '../store/store';
import { spanAt, textOf, type Span } from '../text/span';
import { lineEndingOf } from '../text/textFile';
import { blocksOf, insertLines, isContent, removalEdits, type Block } from './blocks';
import { clip } from './clauses';
import { indexBudget } from './headroom';
import { editableIndexPath } from './indexPath';

const MAX_NAMED_LINES = 5;
const MAX_QUOTE_LENGTH = 80;

/** Best first: the top of the block's own section, then the top of the index. A heading goes above the first one like it. */
function destinationsFor(index: Document, block: Block): number[] {
  const blocks = blocksOf(index);
  const sections = sectionsOf(index);
  const own = sections.find(({ heading }) => heading === block.first);
  if (own) return sections.filter(({ level, start }) => level >= own.level && (level > 1 || start > (blocks[0]?.start ?? 0))).slice(0, 1).map(({ start }) => start);
  const inSection = blocks.find((other) => other.heading === block.heading && isContent(index, other));
  const top = blocks.find((other, order) => other.first.kind !== 'comment' && !(order === 0 && other.first.text.startsWith('# ')));
  return [inSection, top].flatMap((other) => (other ? [other.start] : []));
}

function describePushedOut(index: Document, lines: readonly string[]): string[] {
  const named = lines.slice(0, MAX_NAMED_LINES).map((line) => l10n.t('This line stops loading instead: {0}', clip(redactWordsOf(index, line), MAX_QUOTE_LENGTH)));
  return lines.length > named.length ? [...named, l10n.t('Further lines that stop loading: {0}.', lines.length - named.length)] : named;
}

/** Moves the entry or section at `offset` of the index to where it loads. The cautions name each line that this pushes out. */
export function planMoveAboveCut(host: Host, config: Config, store: Store, offset: number): Plan {
  const indexPath = editableIndexPath(host, store);
  const draft = new Draft(host);
  const index = draft.document(indexPath);
  const cutOf = (document: Document): number => indexBudget(config, store, document).cut?.start ?? Infinity;
  const [block, cut] = [spanAt(blocksOf(index), offset), cutOf(index)];
  if (!block) throw new Refusal(l10n.t('There is nothing to move on this line.'));
  const moved: Span = sectionsOf(index).find(({ heading }) => heading === block.first) ?? block;
  if (moved.end <= cut) throw new Refusal(l10n.t('This line already loads.'));

  for (const destination of destinationsFor(index, block).filter((start) => start < moved.start)) {
    const lines = insertLines(index, destination, textOf(index.text, moved).trimEnd());
    const insertion: TextEdit = { ...lines, text: lines.text.replace(/\r\n|\n|\r/g, lineEndingOf(index.text)) };
    const edits = [insertion, ...removalEdits(index, [moved])];
    const newCut = cutOf(parseDocument(applyEdits(index.text, edits), index.hasBom)) - insertion.text.length;
    if (newCut < destination) continue;
    const pushedOut = index.lines.filter((line) => isProse(line) && line.end > newCut && line.end <= Math.min(cut, moved.start));
    draft.edit(indexPath, edits, { modified: 'keep' });
    return draft.finish(l10n.t('Move above the cut'), {
      cautions: describePushedOut(index, pushedOut.map(contentOf)),
      notices: pushedOut.length > 0 ? [l10n.t('The index is still too long. Reindex the store to make all of it load.')] : [],
    });
  }
  throw new Refusal(l10n.t('This is too long to load even at the top of the index. Extract it to a note instead.'));
}
