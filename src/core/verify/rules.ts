import * as l10n from '@vscode/l10n';
import { says, without } from '../compress/words';
import type { Document } from '../document/document';
import { isInstruction } from '../prose/mood';
import { directivesOf } from '../prose/polarity';
import { cuesOf } from '../prose/scan';
import { standingRulesOf } from '../prose/standingRules';
import { overlaps, touches } from '../text/span';
import type { Alignment } from './alignment';
import { problemAt, quote, type RewriteProblem } from './problem';
import { deniedTerms, partsOf, statementsOf, termsIn, withoutQuotations, type Statement } from './statements';

/** The share of a prohibition's terms that shows it to be a requirement turned round. */
const SAME_ACTION = 0.75;
const MAX_TERSE_TERMS = 8;

function isRule(document: Document, statement: Statement): boolean {
  if (says('aboutTheNote', statement.words)) return false;
  return statement.isListedAsForbidden || touches(standingRulesOf(document), statement)
    || statement.place === 'body' && prohibitionsIn(document, statement).length > 0 && isInstruction(cuesOf(document), withoutQuotations(statement.words));
}

/** What each prohibition in a statement forbids. */
function prohibitionsIn(document: Document, { words, terms, isListedAsForbidden }: Statement): { terms: ReadonlySet<string>; hasProviso: boolean }[] {
  if (isListedAsForbidden) return [{ terms, hasProviso: false }];
  return partsOf(words).filter((part) => cuesOf(document).has('prohibition', part)).flatMap((part) => {
    const own = termsIn(document, without(['denial'], part));
    // "Force-pushing: forbidden" names its action in another part, while "and it should not" in a long sentence is an aside.
    return own.size === 0 && terms.size > MAX_TERSE_TERMS ? [] : [{ terms: own.size > 0 ? own : terms, hasProviso: says('proviso', part) }];
  });
}

/** "Never merge without a review" may become "Get a review before merging", but any other prohibition has to stay one. */
function keepsProhibitions(alignment: Alignment, original: Statement): boolean {
  return prohibitionsIn(alignment.before, original).every(({ terms, hasProviso }) => terms.size === 0 || alignment.carries(original, terms, (rewritten) => {
    const denied = deniedTerms(alignment.after, rewritten);
    return denied !== undefined && alignment.share(terms, denied) > 0 || hasProviso && !says('denial', rewritten.words) && says('restriction', rewritten.words);
  }));
}

/** The statement forbids what the original asks for. */
function reverses(alignment: Alignment, original: Statement, rewritten: Statement): boolean {
  if (deniedTerms(alignment.before, original)) return false;
  return prohibitionsIn(alignment.after, rewritten).some(({ terms }) => alignment.share(terms, original.terms) >= SAME_ACTION
    && says('proviso', rewritten.words) === says('proviso', original.words));
}

function ruleProblem(alignment: Alignment, original: Statement): RewriteProblem[] {
  const { before } = alignment;
  const isThere = alignment.carries(original, original.terms, (rewritten) => !reverses(alignment, original, rewritten));
  const forbids = prohibitionsIn(before, original).length > 0;
  const isReversed = swapsChoice(alignment, original) || alignment.reversals(original).some(({ after }) => partsOf(original.words).length === 1 || termsIn(before, after).size > 1 || says('denial', after));
  if (!isReversed && (forbids ? keepsProhibitions(alignment, original) : isThere)) return [];
  const words = quote(before, original);
  const isFlipped = isReversed || alignment.heirsOf(original).some((rewritten) =>
    (forbids ? alignment.share(original.terms, rewritten.terms) >= SAME_ACTION : reverses(alignment, original, rewritten)));
  if (isFlipped) return [problemAt('rule-flipped', 'before', before, original.start, l10n.t('The rewrite turns this rule round: "{0}"', words))];
  return [problemAt('rule-lost', 'before', before, original.start, forbids
    ? l10n.t('The rewrite no longer has this prohibition: "{0}"', words)
    : l10n.t('The rewrite no longer has this rule: "{0}"', words))];
}

/** "Use pnpm, not npm" has every word of its opposite. */
function swapsChoice({ before, after }: Alignment, original: Statement): boolean {
  const requires = (document: Document, action: string): boolean => directivesOf(document).some((one) => one.polarity === 'required' && one.action === action);
  const rejected = directivesOf(before).filter((directive) => directive.isChoice && directive.polarity === 'forbidden' && overlaps(directive, original));
  return rejected.some(({ action }) => requires(after, action) && !requires(before, action));
}

/** Rules and prohibitions that the rewrite no longer has, or turns round. */
export function ruleProblems(alignment: Alignment): RewriteProblem[] {
  const rules = statementsOf(alignment.before).filter((one) => one.terms.size > 0 && !alignment.isUnchanged(one) && isRule(alignment.before, one));
  return rules.flatMap((original) => ruleProblem(alignment, original));
}
