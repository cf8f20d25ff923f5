import * as l10n from '@vscode/l10n';
import { paragraphsOf, type Document, type Paragraph } from '../../document/document';
import { isHistorical } from '../../prose/atTheTime';
import { standingRulesOf } from '../../prose/standingRules';
import { spanAt } from '../../text/span';
import { MEMORY_ROLES, type Finding, type Rule } from '../rule';

const INDEX_ENTRY = /^\*{0,2}\[[^\]]{1,200}\](?:\(|\])/;

/** A heading or a table row cannot move by itself, and an index entry only repeats the rule of its note. */
function isPromotable(document: Document, { start, lines: [{ kind }] }: Paragraph): boolean {
  return kind !== 'heading' && kind !== 'table' && !INDEX_ENTRY.test(document.text.slice(start, start + 210));
}

/** One hint for each paragraph or list item, since that is what a promotion moves. */
export const promotableRule: Rule = {
  id: 'promotable-rule',
  roles: MEMORY_ROLES,
  checkFile({ document }) {
    if (isHistorical(document)) return [];
    const findings = new Map<Paragraph, Finding>();
    for (const { start, end } of standingRulesOf(document)) {
      const paragraph = spanAt(paragraphsOf(document), start);
      if (!paragraph || findings.has(paragraph) || !isPromotable(document, paragraph)) continue;
      const message = l10n.t('This reads as a rule. Promote it to CLAUDE.md or AGENTS.md, so that it loads in every session.');
      findings.set(paragraph, { span: { start, end }, message });
    }
    return [...findings.values()];
  },
};
