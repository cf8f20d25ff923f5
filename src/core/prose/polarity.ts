import { lineAt, opensWithNumber, paragraphsOf, type Document } from '../document/document';
import type { Cues } from '../language/cues';
import { reworded } from '../language/reworded';
import { memoize } from '../memoize';
import { spanAt, type Span } from '../text/span';
import { isSurelyForbidden } from './forbiddingLabels';
import { clausesOf } from './mention';
import { isInstruction } from './mood';
import { withRivals } from './rivals';
import { cuesOf } from './scan';
import { sentencesOf, wordsOf } from './sentences';
import { standingRulesOf } from './standingRules';
import { termsOf } from './terms';

export type Polarity = 'required' | 'forbidden';

/** A sentence that requires or forbids an action. Two directives with the same `action` speak of the same thing. */
export interface Directive extends Span {
  readonly polarity: Polarity;
  readonly action: string;
  /** It is one side of "A, not B". */
  readonly isChoice: boolean;
  /** `lenient` only allows or waives the action, and `implied` forbids it by choosing its rival. */
  readonly force: 'stated' | 'lenient' | 'implied';
  /** Nothing marks it as a rule, so it may only describe: "DBをモックする", or a paragraph's "Mock the database". */
  readonly isBare: boolean;
}

/** Longer sentences carry conditions and reasons, and never match another word for word. */
const MAX_DIRECTIVE_UNITS = 160;
const MAX_PLAIN_COMMAND_UNITS = 100;
const NOT_IN_A_NAME = /[^\w@/ァ-ヺー-]/;
const LABEL = /^([^:]{1,24}): ?/;
const INDEX_LINK = /^\[[^\]]{0,120}\]\([^)]{0,120}\)[ :—–-]{0,4}/;

/** Whether a clause tells the reader to do something or not to. Undefined when it is no instruction. */
function polarityOf(cues: Cues, clause: string): Polarity | undefined {
  if (!isInstruction(cues, clause) && !cues.has('ruleWording', clause)) return undefined;
  return cues.has('prohibition', clause) ? 'forbidden' : 'required';
}

/** "Use pnpm, never npm" is two directives, but "In CI, never cache" is one. */
function partsOf(cues: Cues, sentence: string): string[] {
  return clausesOf(sentence).flatMap((clause) => {
    const [first = '', second = '', ...more] = clause.split(', ');
    const isPair = second !== '' && more.length === 0 && cues.opens('prohibition', second) && cues.opens('imperative', first.trim());
    return isPair ? [first, second] : [clause];
  });
}

function actionOf(cues: Cues, words: string): string[] {
  return termsOf(cues, cues.without('emphasis', cues.without('prohibition', cues.without('reason', words))));
}

/** "Use pnpm, not npm" requires one thing and forbids another. With more words than the two names, it is not clear what is forbidden. */
function choiceIn(cues: Cues, words: string): { polarity: Polarity; words: string }[] | undefined {
  if (!cues.has('rejected', words)) return undefined;
  const chosen = cues.without('rejected', words);
  const [name, ...more] = actionOf(cues, chosen);
  const rejected = words.toLowerCase().split(NOT_IN_A_NAME).findLast((word) => word !== '' && !chosen.split(NOT_IN_A_NAME).includes(word));
  return name && rejected && more.length === 0 ? [{ polarity: 'required', words: chosen }, { polarity: 'forbidden', words: rejected }] : undefined;
}

type Side = Pick<Directive, 'polarity' | 'force' | 'isChoice'> & { readonly words: string };

/** "It is fine to push" and "No need to ask". */
function leniencyIn(cues: Cues, words: string): Side | undefined {
  const cue = (['waiver', 'permission'] as const).find((one) => cues.has(one, words));
  return cue && { polarity: cue === 'waiver' ? 'forbidden' : 'required', force: 'lenient', isChoice: false, words: cues.without(cue, words) };
}

function sidesOf(cues: Cues, polarity: Polarity, words: string): Side[] {
  const stated: Side = { polarity, force: 'stated', isChoice: false, words };
  if (polarity === 'forbidden') return [stated];
  return choiceIn(cues, words)?.map((side) => ({ ...stated, ...side, isChoice: true }))
    ?? [stated, ...withRivals(words).map((rival): Side => ({ polarity: 'forbidden', force: 'implied', isChoice: true, words: rival }))];
}

function directivesIn(document: Document, sentence: Span): (Directive & Side)[] {
  const [cues, line] = [cuesOf(document), lineAt(document, sentence.start)];
  const words = wordsOf(document, sentence).replace(INDEX_LINK, '').replace(LABEL, (label) => (cues.opens('ruleLabel', label) ? '' : label));
  if (/^~~|^\[[ x]\]|[:?]$/i.test(words)) return [];
  const directivesFor = (sides: readonly Side[], isBare: boolean): (Directive & Side)[] => sides
    .map((side) => ({ start: sentence.start, end: sentence.end, action: actionOf(cues, side.words).join(' '), isBare, ...side }))
    .filter(({ action }) => action.length >= 2);
  return partsOf(cues, words).flatMap((written) => {
    const usual = reworded(written);
    // Under "Never:", "Commit without asking" is no leave to do so.
    const part = usual !== written && isSurelyForbidden(document, line) ? written : usual;
    const leniency = leniencyIn(cues, part);
    if (leniency) return directivesFor([leniency], true);
    const marked = polarityOf(cues, part);
    const stated = marked ?? (cues.has('action', part) || cues.opens('verbOrNoun', part) ? 'required' : undefined);
    if (!stated) return [];
    const isBare = !marked || (stated === 'required' && line.kind === 'text' && !spanAt(standingRulesOf(document), sentence.start));
    return directivesFor(sidesOf(cues, stated === 'required' && isSurelyForbidden(document, line) ? 'forbidden' : stated, part), isBare);
  });
}

/** The part of its sentence that a directive was read from. */
export function wordsOfDirective(document: Document, directive: Directive): string {
  return directivesIn(document, directive).find(({ polarity, action }) => polarity === directive.polarity && action === directive.action)?.words ?? '';
}

/** Short items and paragraphs that may be plain commands, such as "Squash commits". Numbered ones are steps, not rules. */
function shortOpeningsOf(document: Document): Span[] {
  return paragraphsOf(document)
    .filter(({ start, end, lines: [first] }) => end - start <= MAX_PLAIN_COMMAND_UNITS && (first.kind === 'item' || first.kind === 'text') && !opensWithNumber(first))
    .flatMap((paragraph) => sentencesOf(document, paragraph).slice(0, 1));
}

/** What a document requires and forbids, in order. */
export const directivesOf = memoize((document: Document): readonly Directive[] => {
  const sentences = new Map([...standingRulesOf(document), ...shortOpeningsOf(document)].map((span) => [span.start, span]));
  return [...sentences.values()]
    .filter(({ start, end }) => end - start <= MAX_DIRECTIVE_UNITS)
    .sort((one, other) => one.start - other.start)
    .flatMap((sentence) => directivesIn(document, sentence)
      .map(({ start, end, polarity, action, isChoice, force, isBare }) => ({ start, end, polarity, action, isChoice, force, isBare })));
});
