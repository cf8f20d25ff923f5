import { lineAt, opensWithNumber, paragraphsOf, type Document } from '../document/document';
import type { Line } from '../document/lines';
import type { Cues } from '../language/cues';
import { respelled, reworded } from '../language/reworded';
import { memoize } from '../memoize';
import { spanAt, type Span } from '../text/span';
import { isUnderProhibitionLabel, mayBeForbidden } from './forbiddingLabels';
import { clausesOf } from './mention';
import { isInstruction } from './mood';
import { cuesOf } from './scan';
import { sentencesOf, wordsOf } from './sentences';
import { actionOf, leniencyIn, sidesOf, type Polarity, type Side } from './sides';
import { standingRulesOf } from './standingRules';

/** A sentence that requires or forbids an action. Two directives with the same `action` speak of the same thing. */
export interface Directive extends Span, Omit<Side, 'words'> {
  readonly action: string;
  /** Nothing marks it as a rule, so it may only describe: "DBをモックする", or a paragraph's "Mock the database". */
  readonly isBare: boolean;
}

/** Longer sentences carry conditions and reasons, and never match another word for word. */
const MAX_DIRECTIVE_UNITS = 160;
const MAX_PLAIN_COMMAND_UNITS = 100;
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

/** The end of the first paragraph, or of the list that the text opens with. */
const endOfOpening = memoize((document: Document): number => {
  const paragraphs = paragraphsOf(document);
  const firstOther = paragraphs.findIndex(({ lines: [{ kind, depth }] }) => kind !== 'item' || depth > 1);
  return paragraphs.at(firstOther < 0 ? -1 : Math.max(0, firstOther - 1))?.end ?? 0;
});

/** No heading or sentence above the line can limit it, or make it something not to do. */
function opensText(document: Document, line: Line): boolean {
  return line.start < endOfOpening(document);
}

function isInDoubt(document: Document, line: Line): boolean {
  const paragraph = spanAt(paragraphsOf(document), line.contentStart);
  return paragraph !== undefined && mayBeForbidden(document, paragraph);
}

/** A label may turn the words round: under "You cannot:", "Commit without asking" is no leave to do so. They then stay as they are. */
function usualFormOf(document: Document, line: Line, words: string): string {
  const [cues, usual] = [cuesOf(document), reworded(words)];
  if (usual === words || cues.has('prohibition', words)) return usual;
  const isLeave = cues.has('prohibition', usual);
  return (isLeave ? opensText(document, line) : !isInDoubt(document, line)) ? usual : words;
}

/** Undefined where the clause asks for nothing, or it is not clear what. `isMarked` says that its wording shows it to be a rule. */
function readClause(document: Document, sentence: Span, clause: string): { sides: Side[]; isMarked: boolean } | undefined {
  const [cues, line] = [cuesOf(document), lineAt(document, sentence.start)];
  const spelled = respelled(clause);
  const words = usualFormOf(document, line, spelled);
  const leniency = leniencyIn(cues, words);
  if (leniency) return opensText(document, line) ? { sides: [leniency], isMarked: false } : undefined;
  const marked = polarityOf(cues, words);
  const isBareVerb = !marked && cues.opens('verbOrNoun', words);
  if (!marked && !isBareVerb && !cues.has('action', words)) return undefined;
  const isForbidden = marked === 'forbidden' || (words === spelled && isUnderProhibitionLabel(document, line));
  if (!isForbidden && (isBareVerb ? !opensText(document, line) : words === spelled && isInDoubt(document, line))) return undefined;
  const isStanding = marked === 'forbidden' || line.kind !== 'text' || spanAt(standingRulesOf(document), sentence.start) !== undefined;
  return { sides: sidesOf(cues, isForbidden ? 'forbidden' : 'required', words), isMarked: marked !== undefined && isStanding };
}

function directivesIn(document: Document, sentence: Span): (Directive & Side)[] {
  const cues = cuesOf(document);
  const words = wordsOf(document, sentence).replace(INDEX_LINK, '').replace(LABEL, (label) => (cues.opens('ruleLabel', label) ? '' : label));
  if (/^~~|^\[[ x]\]|[:?]$/i.test(words)) return [];
  return partsOf(cues, words).flatMap((clause) => {
    const { sides = [], isMarked = false } = readClause(document, sentence, clause) ?? {};
    return sides.map((side) => ({ start: sentence.start, end: sentence.end, action: actionOf(cues, side.words).join(' '), isBare: !isMarked, ...side }))
      .filter(({ action }) => action.length >= 2);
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

/** What a document requires, forbids, allows and waives, in order. */
export const stancesOf = memoize((document: Document): readonly Directive[] => {
  const sentences = new Map([...standingRulesOf(document), ...shortOpeningsOf(document)].map((span) => [span.start, span]));
  return [...sentences.values()]
    .filter(({ start, end }) => end - start <= MAX_DIRECTIVE_UNITS)
    .sort((one, other) => one.start - other.start)
    .flatMap((sentence) => directivesIn(document, sentence)
      .map(({ start, end, polarity, action, isChoice, force, isBare }) => ({ start, end, polarity, action, isChoice, force, isBare })));
});

/** Those of them that it states as rules. */
export const directivesOf = memoize((document: Document): readonly Directive[] => stancesOf(document).filter(({ force }) => force === 'stated'));
