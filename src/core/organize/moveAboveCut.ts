import * as l10n from '@vscode/l10n';
import type { Config } from '../config';
import { contentOf, isProse, parseDocument, type Document } from '../document/document';
import type { Line } from '../document/lines';
import { sectionsOf } from '../document/structure';
import { Draft } from '../edits/draft';
import type { Plan } from '../edits/plan';
import { applyEdits, type TextEdit } from '../edits/textEdit';
import type { Host } from '../host';
import { underLabel } from '../promote/listShape';
import { contextOf, labelText, qualifiersAt } from '../prose/qualifiers';
import { Refusal } from '../refusal';
import { redactWordsOf } from '../secrets/inDocument';
import type { Store } from '../store/store';
import { spanAt, textOf, type Span } from '../text/span';
import { lineEndingOf } from '../text/textFile';
import { blocksOf, insertLines, isContent, removalEdits, type Block } from './blocks';
import { clip } from './clauses';
import { indexBudget } from './headroom';
import { editableIndexPath } from './indexPath';
import { headingPathsOf, isFileTitle } from './sections';

const MAX_NAMED_LINES = 5;
const MAX_QUOTE_LENGTH = 80;

/** A place for some lines, and how they are spelled there. */
interface Destination {
  readonly offset: number;
  readonly text: string;
}

/** Above its first fellow, else above the first section, with the headings that it stood under. */
function sectionDestinations(index: Document, heading: Line, text: string): Destination[] {
  const paths = headingPathsOf(index);
  const parents = paths.get(heading)?.slice(0, -1).filter((parent) => !isFileTitle(index, parent)) ?? [];
  const firstUnder = (parent: Line | undefined): Line | undefined =>
    [...paths].find(([own, path]) => !isFileTitle(index, own) && (path.at(-2) === parent || (!parent && isFileTitle(index, path.at(-2)))))?.[0];
  const [fellow, top] = [firstUnder(parents.at(-1)), firstUnder(undefined)];
  return [...fellow ? [{ offset: fellow.start, text }] : [], ...top ? [{ offset: top.start, text: [...parents.map((parent) => parent.text), text].join('\n') }] : []];
}

/** The top of its own list or section, else the top of the index, with any label that forbids or limits it. */
function blockDestinations(index: Document, block: Block, text: string): Destination[] {
  const blocks = blocksOf(index);
  const frameOf = ({ first }: Block): string => labelText(qualifiersAt(index, first.contentStart));
  const inSection = blocks.find((other) => other.heading === block.heading && isContent(index, other) && frameOf(other) === frameOf(block));
  const top = blocks.find((other, order) => other.first.kind !== 'comment' && !(order === 0 && other.first.text.startsWith('# ')));
  const label = contextOf(index, block.first.contentStart);
  return [...inSection ? [{ offset: inSection.start, text }] : [], ...top ? [{ offset: top.start, text: underLabel(label === frameOf(top) ? '' : label, text) }] : []];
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

  const own = textOf(index.text, moved).trimEnd();
  const destinations = moved === block ? blockDestinations(index, block, own) : sectionDestinations(index, block.first, own);
  for (const { offset: destination, text } of destinations.filter((place) => place.offset < moved.start)) {
    const lines = insertLines(index, destination, text);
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
