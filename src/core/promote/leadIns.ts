import * as l10n from '@vscode/l10n';
import { contentOf, lineAt, type Document } from '../document/document';
import type { Line } from '../document/lines';
import type { Span } from '../text/span';
import type { Passage } from './passage';

const CONDITION = /^(?:when(?:ever)?|if|unless|before|after|while|during|only|for|in|on)\s.*:$|(?:とき|時|場合|際|なら|では)(?:は|に|には)?[、:：]?$/i;
const ANNOUNCED: readonly Line['kind'][] = ['fence', 'table', 'item'];

function wordsOf(line: Line): string {
  return contentOf(line).replaceAll('**', '').trim();
}

/** The list item or sentence above a list that says when its items hold. */
function conditionAbove(document: Document, { start }: Span): Line | undefined {
  const first = lineAt(document, start);
  if (first.kind !== 'item') return undefined;
  let { depth } = first;
  for (const line of document.lines.slice(0, first.number - 1).reverse()) {
    if (line.kind === 'blank' || line.depth >= depth) continue;
    if (line.kind !== 'heading' && CONDITION.test(wordsOf(line))) return line;
    ({ depth } = line);
  }
  return undefined;
}

/** The code, table or list that the text's closing colon announces. */
function blockBelow(document: Document, { end }: Span): Line | undefined {
  const last = lineAt(document, end - 1);
  const next = document.lines.slice(last.number).find(({ kind }) => kind !== 'blank');
  const isSibling = next?.kind === 'item' && last.depth > 0;
  return next && /[:：]$/.test(wordsOf(last)) && ANNOUNCED.includes(next.kind) && !isSibling ? next : undefined;
}

/** Lines that stay behind although the rule means something else without them. */
export function strandedContextCautions({ lines, excerpts: [first] }: Passage): string[] {
  if (!lines || !first || first.isWholeNote) return [];
  const [condition, announced] = [conditionAbove(first.document, lines), blockBelow(first.document, lines)];
  return [
    ...condition ? [l10n.t('Line {0} says when this rule holds, and is left out. Include that line, or reword the rule.', condition.number)] : [],
    ...announced ? [l10n.t('The text leads up to line {0}, which is left out. Include what follows the colon.', announced.number)] : [],
  ];
}
