import { paragraphsOf, type Document } from '../../document/document';
import { findField } from '../../document/frontmatter';
import { respelled, reworded } from '../../language/reworded';
import { memoizeLasting } from '../../memoize';
import { mayBeForbidden } from '../../prose/forbiddingLabels';
import { isInstruction } from '../../prose/mood';
import { cuesOf } from '../../prose/scan';
import { standingRulesOf } from '../../prose/standingRules';
import { within } from '../../prose/within';
import { noteFieldsOf } from '../../store/note';
import { textOf, type Span } from '../../text/span';
import { sketchOf, type Sketch } from './sketch';

/** Something that a file says, and that another place could say again. */
export class Statement implements Span {
  constructor(
    readonly document: Document,
    /**
     * `lead` is the first sentence of a longer paragraph, `rule` another that is worded as a rule, and `clause` the opening of such
     * a rule. `reworded` is the statement before it in its usual form.
     */
    readonly kind: 'description' | 'paragraph' | 'lead' | 'rule' | 'clause' | 'reworded',
    readonly start: number,
    readonly end: number,
    readonly sketch: Sketch,
    /** A bare list item under "Never:" or "## Don't" means the opposite of its words. */
    readonly isUnderProhibition: boolean,
  ) {}

  get text(): string {
    return this.kind === 'description' ? noteFieldsOf(this.document).description ?? '' : textOf(this.document.text, this);
  }
}

const MIN_UNITS = 8;
export const MAX_LEAD_UNITS = 200;
const SENTENCE_END = /\.(?<!\be\.g\.|\bi\.e\.|\bvs\.|\betc\.)\*{0,2}(?=\s)|。/;
const CLAUSE_END = /;\s|\s—\s|,?\sbecause\s/;
export const BOLD_LABEL = /^\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：])\s{0,4}/;
/** A line that opens with a link is an index entry or a list of related notes, and one that ends in a colon only leads to the next. */
const POINTER = /^(?:[^[\n]{0,16}[:：]\*{0,2} ?|[*`]{0,2})\[(?![ x]\])|^`?[\w./-]{1,200}\.md\b/;

function leadOf(text: string): string {
  const ending = SENTENCE_END.exec(text.slice(0, MAX_LEAD_UNITS));
  const length = ending ? ending.index + ending[0].length : Infinity;
  return length + MIN_UNITS < text.length ? text.slice(0, length) : '';
}

export function plainWordsOf(text: string): string {
  return text.replace(/[*`]/g, '').replace(/\s+/g, ' ');
}

/** A rule without the reason or the further advice that follows it. Empty where anything else follows, which may limit it. */
function openingClauseOf(document: Document, rule: string): string {
  const clauseEnd = CLAUSE_END.exec(rule.slice(0, MAX_LEAD_UNITS));
  if (!clauseEnd) return '';
  const [cues, clause] = [cuesOf(document), rule.slice(0, clauseEnd.index)];
  const rest = plainWordsOf(rule.slice(clauseEnd.index + clauseEnd[0].length));
  const isAside = (clauseEnd[0].includes('because') || isInstruction(cues, rest)) && !cues.has('exception', cues.without('insistence', rest));
  return isAside && isInstruction(cues, plainWordsOf(clause)) ? clause : '';
}

/** In the order of the text. Headings, tables, code, comments and struck-out text hold none. */
export const statementsOf = memoizeLasting((document: Document): readonly Statement[] => {
  const statements: Statement[] = [];
  const add = (kind: Statement['kind'], start: number, text: string, isUnderProhibition: boolean, end = start + text.length): void => {
    if (text.length < MIN_UNITS) return;
    const spelled = respelled(text);
    const sketch = sketchOf(spelled);
    if (!sketch) return;
    statements.push(new Statement(document, kind, start, end, sketch, isUnderProhibition));
    // Under "Never:", "Commit without asking" is no leave to do so.
    const usual = isUnderProhibition || kind === 'description' || kind === 'clause' ? spelled : reworded(spelled);
    const usualSketch = usual === spelled ? undefined : sketchOf(usual);
    if (usualSketch) statements.push(new Statement(document, 'reworded', start, end, usualSketch, false));
  };
  const description = findField(document.frontmatter, 'description')?.valueSpan;
  if (description) add('description', description.start, noteFieldsOf(document).description ?? '', false, description.end);
  let isOpening = true;
  for (const paragraph of paragraphsOf(document)) {
    const { start, end, lines: [{ kind }] } = paragraph;
    const text = document.text.slice(start, end).trimEnd();
    if ((kind !== 'item' && kind !== 'text') || text.startsWith('~~') || POINTER.test(text) || leadsOn(text)) continue;
    const isUnderProhibition = mayBeForbidden(document, paragraph);
    add('paragraph', start, text, isUnderProhibition);
    const lead = isOpening || (kind === 'item' && (text.startsWith('**') || text.length <= MAX_LEAD_UNITS)) ? leadOf(text) : '';
    add('lead', start, lead, isUnderProhibition);
    for (const rule of within(standingRulesOf(document), { start, end })) {
      const words = textOf(document.text, rule).replace(BOLD_LABEL, '');
      if (leadsOn(words)) continue;
      for (const [partKind, part] of [['rule', words], ['clause', openingClauseOf(document, words)]] as const) {
        // "Never run it in production." means nothing without the sentence before it.
        const standsAlone = part !== '' && part !== text && part !== lead && !cuesOf(document).has('pointsBack', part);
        if (standsAlone) add(partKind, rule.end - words.length, part, isUnderProhibition);
      }
    }
    isOpening = false;
  }
  // A grown array has room to spare.
  return statements.slice();
});

function leadsOn(text: string): boolean {
  return /[:：]\*{0,2}$/.test(text.slice(-3));
}
