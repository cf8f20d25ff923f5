import * as l10n from '@vscode/l10n';
import { says } from '../compress/words';
import type { Document } from '../document/document';
import { directivesOf } from '../prose/polarity';
import { progressClaimsOf, type ProgressClaim } from '../prose/progress';
import { spanAt, type Span } from '../text/span';
import type { Alignment } from './alignment';
import { problemAt, quote, type RewriteProblem } from './problem';
import { partsOf, statementsOf, type Statement } from './statements';

export const RECHECK_MARK = 'ambiguous_recheck';

/** One of two statements that cannot both hold, and how to know it again in a rewrite. */
interface Side {
  readonly span: Span;
  readonly accepts: (rewritten: Statement) => boolean;
}

function hasPart(statement: Statement, isAbout: (part: string) => boolean, denies: boolean): boolean {
  return partsOf(statement.words).some((part) => isAbout(part) && (statement.isListedAsForbidden || says('denial', part) || says('outstanding', part)) === denies);
}

function mayBeSameWork(one: ProgressClaim, other: ProgressClaim): boolean {
  const [some, others] = [one.subject.split(' '), other.subject.split(' ')];
  if (some.includes('(staging)') !== others.includes('(staging)')) return false;
  return one.subject === '' || other.subject === '' || some.every((term) => others.includes(term)) || others.every((term) => some.includes(term));
}

function sidesOf(document: Document): Side[] {
  const [claims, directives] = [progressClaimsOf(document), directivesOf(document)];
  const stances = new Set(directives.map(({ polarity, action }) => `${polarity} ${action}`));
  return [
    ...claims.filter((one) => claims.some((other) => other.milestone === one.milestone && other.isReached !== one.isReached && mayBeSameWork(one, other)))
      .map((claim) => ({ span: claim, accepts: (rewritten: Statement) => hasPart(rewritten, (part) => says(claim.milestone, part), !claim.isReached) })),
    ...directives.filter(({ action }) => stances.has(`required ${action}`) && stances.has(`forbidden ${action}`))
      .map((directive) => ({ span: directive, accepts: (rewritten: Statement) => hasPart(rewritten, (part) => part.trim() !== '', directive.polarity === 'forbidden') })),
  ];
}

/** A contradiction has to keep both of its sides, or be marked for a recheck. A mark that was there has to stay. */
export function contradictionProblems(alignment: Alignment): RewriteProblem[] {
  const { before, after } = alignment;
  if (after.text.includes(RECHECK_MARK)) return [];
  const mark = before.text.indexOf(RECHECK_MARK);
  if (mark >= 0) return [problemAt('contradiction-settled', 'before', before, mark, l10n.t('The rewrite drops the mark {0}, as if the matter were settled.', RECHECK_MARK))];
  return sidesOf(before).flatMap(({ span, accepts }) => {
    const original = spanAt(statementsOf(before), span.start);
    if (!original || alignment.isUnchanged(original)) return [];
    if (alignment.reworded.some((rewritten) => accepts(rewritten) && alignment.share(original.terms, rewritten.terms) >= 0.3)) return [];
    const message = l10n.t('The note says both this and its opposite, and the rewrite chooses between them: "{0}"', quote(before, original));
    return [problemAt('contradiction-settled', 'before', before, span.start, message)];
  });
}
