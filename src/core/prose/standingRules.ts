import { lineAt } from '../document/document';
import type { Span } from '../text/span';
import { searchByParagraph } from './excerpt';
import { clausesOf } from './mention';
import { openingsOf } from './mood';
import { withoutQuotations } from './readings';
import { cuesOf, findCue, isInProse, type Excerpt } from './scan';
import { sentenceAt, wordsOf } from './sentences';

/** A sentence that lays down what to do from now on. */
export interface StandingRule extends Span {
  readonly words: string;
}

const MAX_RULE_UNITS = 600;
/** Where a command can begin: after the start of a line, a sentence, a label or a clause. */
const AT_OPENING = /(?:^|[\n.:;,!—)\]]|[-*+][ \t]|[^\0-\x7f])[\s*_]{0,12}$/;

function openingCandidates(excerpt: Excerpt): Span[] {
  return findCue(excerpt, 'ruleOpening').filter(({ start }) => AT_OPENING.test(excerpt.document.text.slice(Math.max(0, start - 14), start)));
}

/** The sentences of the body that are worded as rules, in order. Steps, tasks and lessons told as facts are not among them. */
export const standingRulesOf = searchByParagraph((excerpt): readonly StandingRule[] => {
  const { document } = excerpt;
  const cues = cuesOf(document);
  const candidates = [...openingCandidates(excerpt), ...findCue(excerpt, 'ruleWording')].sort((one, other) => one.start - other.start);
  const rules: StandingRule[] = [];
  let readTo = 0;
  for (const candidate of candidates) {
    if (candidate.start < readTo || lineAt(document, candidate.start).kind === 'frontmatter' || !isInProse(document, candidate)) continue;
    const sentence = sentenceAt(document, candidate.start);
    readTo = sentence.end;
    // Its words are measured, as line endings and indentation differ with how the file was saved.
    const words = sentence.end - sentence.start > 2 * MAX_RULE_UNITS ? undefined : wordsOf(document, sentence);
    if (words === undefined || words.length > MAX_RULE_UNITS) continue;
    const ownWords = withoutQuotations(words);
    const opensAsRule = clausesOf(ownWords).some((clause) => openingsOf(cues, clause).some((opening) => cues.opens('ruleOpening', opening)));
    if ((opensAsRule || cues.has('ruleWording', ownWords)) && !/^\[[ x]\]|^~~|\?$/i.test(words)) rules.push({ ...sentence, words });
  }
  return rules;
});
