import { lineAt, type Document } from '../../document/document';
import { memoize } from '../../memoize';
import { limitsOfNote, namesItsOccasion } from '../../prose/noteScope';
import { headingAt } from '../../prose/outline';
import { wordsOfDirective, type Directive } from '../../prose/polarity';
import type { ProgressClaim } from '../../prose/progress';
import { holdsLessWidely, type Placed } from '../../prose/qualifiers';
import { cuesOf } from '../../prose/scan';
import { termsOf } from '../../prose/terms';
import { workDetailsOf } from '../../prose/workDetails';
import { noteFieldsOf } from '../../store/note';
import type { SourceFile } from '../../store/store';
import { swapsRoles } from '../repetition/sameMeaning';
import { wordingOf } from '../repetition/wording';

/** Whether two statements with the same terms speak of one thing. */
export type Sameness = 'same' | 'perhaps' | 'other';

export interface Stated<Statement> {
  readonly file: SourceFile;
  readonly statement: Statement;
}

/** What terms leave out, and what tells `===` from `==` and `-d` from `-D`. */
const SYMBOLS = /[=!<>&|+]{2,3}|(?<![\w-])-[A-Za-z](?![\w-])/g;

function isWithin(some: readonly string[], others: readonly string[]): boolean {
  return some.every((term) => others.includes(term));
}

/** Each says something that the other does not. */
function differ(some: readonly string[], others: readonly string[]): boolean {
  return !isWithin(some, others) && !isWithin(others, some);
}

function isNumbered(terms: readonly string[]): boolean {
  return terms.some((term) => /^#?\d+$/.test(term));
}

function isHeading(document: Document, offset: number): boolean {
  return lineAt(document, offset).kind === 'heading';
}

const detailsOf = memoize(({ file, statement }: Stated<ProgressClaim>) => workDetailsOf(file.document, statement));

export function compareWork(one: Stated<ProgressClaim>, other: Stated<ProgressClaim>): Sameness {
  const [mine, theirs] = [detailsOf(one), detailsOf(other)];
  if (mine.isDated || theirs.isDated || differ(mine.commits, theirs.commits) || differ(mine.venue, theirs.venue)) return 'other';
  // "(PR #12)" and "(by Ken)" say different things of what may be one piece of work.
  if (differ(mine.aside, theirs.aside) && isNumbered(mine.aside) === isNumbered(theirs.aside)) return 'other';
  // Work that is merged into any branch is merged, but work on staging is not yet deployed.
  const isStageKnown = one.statement.milestone !== 'merged' || mine.stage !== undefined && theirs.stage !== undefined;
  if (isStageKnown && (mine.stage === 'staging') !== (theirs.stage === 'staging')) return 'other';
  if (mine.isGeneric || theirs.isGeneric) {
    const hasOwners = mine.owner.length > 0 && theirs.owner.length > 0;
    // Neither note says whose migration it is.
    if (one.file !== other.file && mine.owner.length + theirs.owner.length === 0) return 'perhaps';
    if (hasOwners ? differ(mine.owner, theirs.owner) : one.file !== other.file) return 'other';
  }
  const [unreached, reached] = one.statement.isReached ? [theirs, mine] : [mine, theirs];
  if (unreached.isLaterChange && !reached.isLaterChange) return 'perhaps';
  if (one.file !== other.file) return 'same';
  // Headings such as "Merged" and "Not merged" sort work.
  const sortsWork = isHeading(one.file.document, one.statement.start) && isHeading(one.file.document, other.statement.start);
  const isProgress = (unreached.loggedOn ?? Infinity) < (reached.loggedOn ?? -Infinity);
  return sortsWork || isProgress || differ(mine.section, theirs.section) ? 'perhaps' : 'same';
}

const phrasingOf = memoize(({ file: { document }, statement }: Stated<Directive>) => {
  const [cues, words, heading] = [cuesOf(document), wordsOfDirective(document, statement), headingAt(document, statement.start)];
  return {
    wording: wordingOf(words),
    symbols: (words.match(SYMBOLS) ?? []).sort().join(' '),
    isNarrowed: cues.has('narrowing', cues.without('emphasis', words)),
    headingStart: heading?.start,
    topic: termsOf(cues, cues.without('ruleTopic', heading?.words ?? '')),
  };
});

/** Under "Common mistakes" or "Steps to reproduce", or in a note of facts, a bare sentence asks for nothing. */
function mayOnlyDescribe({ file: { role, document }, statement }: Stated<Directive>): boolean {
  const { type } = noteFieldsOf(document);
  return role !== 'instructions' && (type === 'project' || type === 'reference' || headingAt(document, statement.start)?.isTitle === false);
}

const placeOf = ({ file: { document }, statement: { start } }: Stated<Directive>): Placed => ({ document, start });

export function compareRules(one: Stated<Directive>, other: Stated<Directive>): Sameness {
  // What may be done need not be, and a choice that is only implied leaves room for an exception.
  if (one.statement.force !== 'stated' && other.statement.force !== 'stated') return 'other';
  // One file sets out its choices by case, and so may two notes: tabs for Go, spaces for Python.
  const isChoice = one.statement.isChoice || other.statement.isChoice;
  if (isChoice && one.file === other.file) return 'other';
  const [mine, theirs] = [phrasingOf(one), phrasingOf(other)];
  if (mine.isNarrowed !== theirs.isNarrowed || mine.symbols !== theirs.symbols || swapsRoles(mine.wording, theirs.wording)) return 'other';
  // Each choice may be for its own part of the project, and nothing in the words says so.
  if (one.statement.force === 'implied' || other.statement.force === 'implied') return differ(mine.topic, theirs.topic) ? 'other' : 'perhaps';
  const bare = [one, other].filter(({ statement }) => statement.isBare);
  if ((isChoice || bare.length > 0) && one.file.role !== 'instructions' && other.file.role !== 'instructions') return 'perhaps';
  if (bare.some(mayOnlyDescribe)) return 'perhaps';
  if (holdsLessWidely(placeOf(one), placeOf(other)) && holdsLessWidely(placeOf(other), placeOf(one))) return 'perhaps';
  if (one.file !== other.file && [one, other].some(({ file }) => limitsOfNote(file.document).length > 0)) return 'perhaps';
  // Leave that is given for one occasion is an exception to the rule.
  if ([one, other].some(({ file, statement }) => statement.force === 'lenient' && namesItsOccasion(file.document))) return 'perhaps';
  // Each may hold for its own section, or for its own kind of thing: "Unit tests" and "Integration tests".
  if (one.file === other.file) return mine.headingStart === theirs.headingStart ? 'same' : 'perhaps';
  return differ(mine.topic, theirs.topic) && mine.topic.some((term) => theirs.topic.includes(term)) ? 'perhaps' : 'same';
}
