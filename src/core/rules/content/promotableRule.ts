import * as l10n from '@vscode/l10n';
import { paragraphsOf, type Document, type Paragraph } from '../../document/document';
import { WORDINGS } from '../../organize/wording';
import { isHistorical } from '../../prose/atTheTime';
import { headingAt } from '../../prose/outline';
import { cuesOf } from '../../prose/scan';
import { columnsOf } from '../../prose/sentences';
import { standingRulesOf } from '../../prose/standingRules';
import { noteFieldsOf } from '../../store/note';
import { spanAt, type Span } from '../../text/span';
import { MEMORY_ROLES, type Finding, type Rule } from '../rule';

const MAX_TERSE_COLUMNS = 60;
const REASON = /^\s{1,8}\*\*Why\b/;
const INDEX_ENTRY = /^\*{0,2}\[[^\]]{1,200}\](?:\(|\])/;

/** A rule that no longer holds, or the layout's own policy on notes. */
function isUnwanted(document: Document, offset: number): boolean {
  const words = headingAt(document, offset)?.words;
  return words !== undefined && (cuesOf(document).has('retiredLabel', words) || WORDINGS.some(({ policyHeading }) => policyHeading === words));
}

/** A heading or a table row cannot move by itself, and an index entry only repeats the rule of its note. */
function isPromotable(document: Document, { start, lines: [{ kind }] }: Paragraph): boolean {
  return kind !== 'heading' && kind !== 'table' && !INDEX_ENTRY.test(document.text.slice(start, start + 210)) && !isUnwanted(document, start);
}

/** Claude Code opens a feedback note with the rule and goes on with "Why:", so a short line there is one in any wording: 返答は簡潔に。 */
function terseRuleOf(document: Document): Span[] {
  if (noteFieldsOf(document).type !== 'feedback') return [];
  const opening = paragraphsOf(document).find(({ lines }) => lines[0].kind !== 'heading');
  if (!opening) return [];
  const [{ contentStart, end, text }] = opening.lines;
  const isTerse = columnsOf(text) <= MAX_TERSE_COLUMNS && REASON.test(document.text.slice(end, end + 24));
  return isTerse ? [{ start: contentStart, end: end - (text.length - text.trimEnd().length) }] : [];
}

/** One hint for each paragraph or list item, since that is what a promotion moves. */
export const promotableRule: Rule = {
  id: 'promotable-rule',
  roles: MEMORY_ROLES,
  checkFile({ document }) {
    if (isHistorical(document)) return [];
    const findings = new Map<Paragraph, Finding>();
    for (const { start, end } of [...standingRulesOf(document), ...terseRuleOf(document)]) {
      const paragraph = spanAt(paragraphsOf(document), start);
      if (!paragraph || findings.has(paragraph) || !isPromotable(document, paragraph)) continue;
      const message = l10n.t('This reads as a rule. Promote it to CLAUDE.md or AGENTS.md, so that it loads in every session.');
      findings.set(paragraph, { span: { start, end }, message });
    }
    return [...findings.values()].sort((one, other) => one.span.start - other.span.start);
  },
};
