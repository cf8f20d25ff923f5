import * as l10n from '@vscode/l10n';
import { matchesOf, opensWith, says, without } from '../compress/words';
import type { Document } from '../document/document';
import { memoize } from '../memoize';
import { isInstruction } from '../prose/mood';
import { openStateOf } from '../prose/openState';
import { progressClaimsOf, type Milestone } from '../prose/progress';
import { cuesOf } from '../prose/scan';
import { wordsOf } from '../prose/sentences';
import { workDetailsOf } from '../prose/workDetails';
import { indexAt, overlaps, spanAt, touches } from '../text/span';
import type { Alignment } from './alignment';
import { problemAt, quote, type RewriteProblem } from './problem';
import { partsOf, statementsOf, termsIn, type Statement } from './statements';

const MILESTONES: readonly Milestone[] = ['pushed', 'merged', 'verified', 'deployed'];
/** With fewer, as in "not fixed", the rest of the sentence has to say what is meant. */
const MIN_SUBJECT_TERMS = 2;
/** Among more open statements than this, one that shares no word cannot be told anyway. */
const MAX_CANDIDATES = 50;

function names(document: Document, milestone: Milestone, words: string): boolean {
  return says(milestone, words) || cuesOf(document).has(milestone, words);
}

function saysUnfinished(document: Document, words: string): boolean {
  const cues = cuesOf(document);
  return words.startsWith('[ ]') || says('outstanding', words) || says('denial', words) || cues.has('open', words) || cues.has('looselyOpen', words);
}

/** "Test the restore" says as much as "The restore is not tested". */
function isStillToDo(document: Document, words: string): boolean {
  return says('outstanding', words) || cuesOf(document).has('open', words) || isInstruction(cuesOf(document), words.trim());
}

/** Read generously, since a rewrite may word the same state in a way that would not be underlined. */
function keepsOpen(document: Document, statement: Statement, milestone: Milestone | undefined): boolean {
  const { words, label } = statement;
  const isListedAsOpen = !words.startsWith('[x]') && label.length < 40 && saysUnfinished(document, label);
  if (!milestone) return isListedAsOpen || touches(openStateOf(document), statement) || saysUnfinished(document, words);
  // A colon ties its sides together, as in "Deploy: pending".
  return partsOf(words.replaceAll(':', ' ')).some((part) => names(document, milestone, part) && (isListedAsOpen || saysUnfinished(document, part)))
    || isListedAsOpen && names(document, milestone, label);
}

/** A sentence may keep one thing open and call another done, so the part that is nearest to these terms decides. */
function callsDone(alignment: Alignment, { words }: Statement, terms: ReadonlySet<string>): boolean {
  const { after } = alignment;
  const nearness = (part: string): number => alignment.share(terms, termsIn(after, part));
  const [nearest = ''] = partsOf(words).sort((one, other) => nearness(other) - nearness(one));
  return says('done', nearest) && !saysUnfinished(after, nearest);
}

/** Each statement of open state with the words that make it one. */
const openStatementsOf = memoize((document: Document): readonly { original: Statement; cueWords: string }[] => {
  const underlined = openStateOf(document).flatMap((cue) => {
    const original = spanAt(statementsOf(document), cue.start);
    const cueWords = wordsOf(document, cue).toLowerCase();
    // "Done so far:" only hints at the rest, which the note has to name for it to be lost.
    return original && !(says('done', cueWords) && !says('denial', cueWords) && !says('outstanding', cueWords)) ? [{ original, cueWords }] : [];
  });
  const others = statementsOf(document).flatMap((original) => partsOf(original.words)
    .filter((part) => !cuesOf(document).has('supposition', part) && !isInstruction(cuesOf(document), part))
    .flatMap((part) => matchesOf('unfinished', part)).map((cueWords) => ({ original, cueWords })));
  return [...underlined, ...others];
});

const openCandidatesOf = memoize(({ after, reworded }: Alignment): readonly Statement[] =>
  reworded.filter((rewritten) => rewritten.place !== 'description' && keepsOpen(after, rewritten, undefined)).slice(0, MAX_CANDIDATES));

function isOpenOn(document: Document, statement: Statement, milestone: Milestone): boolean {
  return openStatementsOf(document).some(({ original, cueWords }) => original === statement && names(document, milestone, cueWords));
}

/** Weighed open state may fall under its threshold when no more than an article or a mark has gone. */
function saysTheSame(alignment: Alignment, original: Statement, rewritten: Statement): boolean {
  return rewritten.terms.size === original.terms.size && alignment.share(original.terms, rewritten.terms) === 1
    && (['denial', 'outstanding', 'done'] as const).every((kind) => says(kind, original.words) === says(kind, rewritten.words));
}

function isKept(alignment: Alignment, original: Statement, cueWords: string, milestone: Milestone | undefined): boolean {
  const { before, after } = alignment;
  if (alignment.heirsOf(original).some((rewritten) => saysTheSame(alignment, original, rewritten))) return true;
  // The milestone is no part of the subject, or one undeployed thing could stand for another.
  const subjectOf = (words: string): Set<string> => termsIn(before, without([...milestone ? [milestone] : [], 'outstanding', 'denial'], words));
  const part = partsOf(original.words).find((words) => words.includes(cueWords) && words.trim() !== cueWords && !original.words.includes(`${words}:`));
  const [own, whole] = [subjectOf(part ?? original.words), subjectOf(original.words)];
  const terms = own.size >= MIN_SUBJECT_TERMS ? own : whole;
  const accepts = (rewritten: Statement): boolean => keepsOpen(after, rewritten, milestone) && (milestone !== undefined || !callsDone(alignment, rewritten, terms));
  // "That is still open" speaks of the sentence before it.
  const previous = opensWith('refersBack', original.words) ? statementsOf(before)[indexAt(statementsOf(before), original.start) - 1] : undefined;
  if (previous && alignment.heirsOf(previous).some((rewritten) => touches(openStateOf(after), rewritten) && accepts(rewritten))) return true;
  if (!milestone && terms.size > 0) return alignment.carries(original, terms, accepts);
  if ([own, whole].some((subject) => alignment.carries(original, subject, accepts))) return true;
  if (own.size >= MIN_SUBJECT_TERMS && !statementsOf(after).some((rewritten) => alignment.share(whole, rewritten.terms) > 0)) return false;
  // "Not deployed yet" may share no word with its rewrite, which must then not stand for other open state of the same kind.
  return openCandidatesOf(alignment).some((rewritten) => accepts(rewritten) && (milestone || touches(openStateOf(after), rewritten))
    && !(milestone && alignment.sourcesOf(rewritten).some((source) => source !== original && isOpenOn(before, source, milestone))));
}

function timesReached(document: Document, milestone: Milestone): number {
  return progressClaimsOf(document).filter((claim) => claim.isReached && claim.milestone === milestone).length;
}

/** Some words name the milestone without denying it, and so could be the source of a claim that it was reached. */
function mayBeReached(document: Document, milestone: Milestone): boolean {
  return statementsOf(document).some(({ words }) => partsOf(words).some((part) => names(document, milestone, part) && !saysUnfinished(document, part)));
}

/** The stages that the text says some work has reached, such as "deployed production". */
const stagesReachedIn = memoize((document: Document): ReadonlySet<string> =>
  new Set(progressClaimsOf(document).filter(({ isReached }) => isReached).map((claim) => `${claim.milestone} ${workDetailsOf(document, claim).stage}`)));

/** "On staging, not in production" has every word of its opposite. */
function swapsStage({ before, after }: Alignment, original: Statement): boolean {
  return progressClaimsOf(before).filter((claim) => !claim.isReached && overlaps(claim, original)).some((claim) => {
    const { stage } = workDetailsOf(before, claim);
    return stage !== undefined && stagesReachedIn(after).has(`${claim.milestone} ${stage}`) && !stagesReachedIn(before).has(`${claim.milestone} ${stage}`)
      && [...stagesReachedIn(before)].some((reached) => !stagesReachedIn(after).has(reached));
  });
}

/** Open state that the rewrite no longer has, or now calls done. */
export function openStateProblems(alignment: Alignment): RewriteProblem[] {
  const { before, after } = alignment;
  const newlyReached = MILESTONES.filter((one) => timesReached(after, one) > timesReached(before, one));
  const guessed = newlyReached.filter((one) => !mayBeReached(before, one));
  const problems = openStatementsOf(before).flatMap(({ original, cueWords }) => {
    const milestone = MILESTONES.find((one) => names(before, one, cueWords));
    const isChanged = !alignment.isUnchanged(original);
    const isLost = isChanged && !isKept(alignment, original, cueWords, milestone);
    const isFlipped = isChanged && alignment.reversals(original).some((part) => part.before.includes(cueWords) && !isStillToDo(after, part.after))
      || isChanged && swapsStage(alignment, original)
      || milestone && (isLost ? newlyReached : guessed).includes(milestone);
    if (!isLost && !isFlipped) return [];
    return [isFlipped
      ? problemAt('open-state-flipped', 'before', before, original.start, l10n.t('The rewrite calls this unfinished work done: "{0}"', quote(before, original)))
      : problemAt('open-state-lost', 'before', before, original.start, l10n.t('The rewrite no longer says that this is unfinished: "{0}"', quote(before, original)))];
  });
  const flipped = new Set(problems.filter(({ kind }) => kind === 'open-state-flipped').map(({ line }) => line));
  return problems.filter(({ kind, line }) => kind === 'open-state-flipped' || !flipped.has(line));
}
