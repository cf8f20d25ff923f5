import { lineAt, type Document } from '../document/document';
import type { Cues } from '../language/cues';
import type { Span } from '../text/span';
import { datesIn } from './dates';
import { mentionAt, type Mention } from './mention';
import { headingAt, openingWordsOf, parentOf } from './outline';
import { DATE, subjectPlaces, subjectTerms, titleTerms, type ProgressClaim } from './progress';
import { cuesOf } from './scan';
import { termsOf } from './terms';
import { workTopicOf } from './workHints';

/** What may tell apart two pieces of work whose subjects are worded alike. Each list is of terms, and is empty where nothing is said. */
export interface WorkDetails {
  /** The subject is a part that any work has, such as "the backend". */
  readonly isGeneric: boolean;
  /** The subject is a change to what it names: "the fix for the coupons". */
  readonly isLaterChange: boolean;
  /** The work that the item above it or its section is about. */
  readonly section: readonly string[];
  /** The same, or else the work that the whole note is about. */
  readonly owner: readonly string[];
  /** What stands in brackets after the subject. */
  readonly aside: readonly string[];
  readonly commits: readonly string[];
  /** Where it went or was tried: "on Safari". */
  readonly venue: readonly string[];
  readonly stage: 'staging' | 'production' | undefined;
  /** It says on which day it held, so a later state does not go against it. */
  readonly isDated: boolean;
  /** The day of its entry in a log: a date that its line or its heading gives. */
  readonly loggedOn: number | undefined;
}

const ASIDE = /(?<!\])\([^()]{1,120}(?=\))/g;
const HASH = /\b(?=[a-f]{0,39}\d)[0-9a-f]{7}(?=[0-9a-f]{0,33}\b)/g;
const PHRASE_BREAK = /[,、;]/;

/** The words of the list item that a span hangs under, and of its section's heading, nearest first. */
function labelsOver(document: Document, { start }: Span): string[] {
  const [parent, heading] = [parentOf(document, lineAt(document, start)), headingAt(document, start)];
  return [...parent ? [openingWordsOf(document, parent)] : [], ...heading && !heading.isTitle ? [heading.words] : []];
}

function particularTerms(cues: Cues, words: string): string[] {
  return subjectTerms(cues, cues.without('partOfWork', words));
}

/** A label such as "Status" or "Done" names no work. */
function workNamedBy(document: Document, labels: readonly string[]): string[] {
  const cues = cuesOf(document);
  return labels.filter((label) => workTopicOf(cues, label) === undefined).map((label) => particularTerms(cues, label)).find(({ length }) => length > 0) ?? [];
}

function stageOf({ cues, before, after }: Mention, labels: readonly string[]): WorkDetails['stage'] {
  const phrase = `${before.split(PHRASE_BREAK).at(-1)} ${after.split(PHRASE_BREAK, 1)[0]}`;
  const named = [phrase, ...labels].find((words) => cues.has('staging', words) || cues.has('production', words));
  return named === undefined ? undefined : cues.has('staging', named) ? 'staging' : 'production';
}

function venueOf({ cues, after }: Mention): string[] {
  const [phrase = ''] = after.replace(DATE, ' ').split(/[,.;(—]/, 1);
  return cues.opens('venue', phrase) ? subjectTerms(cues, phrase) : [];
}

/** Dearer than the claim itself, so it is asked only of claims that seem to disagree. */
export function workDetailsOf(document: Document, claim: ProgressClaim): WorkDetails {
  const mention = mentionAt(document, claim);
  const { cues, before, sentence } = mention;
  const labels = labelsOver(document, claim);
  const [section, commits] = [workNamedBy(document, labels), before.match(HASH) ?? []];
  const subject = [...subjectPlaces(mention)].find((words) => subjectTerms(cues, words).length > 0);
  return {
    isGeneric: commits.length === 0 && subject !== undefined && particularTerms(cues, cues.without('venueBefore', subject)).length === 0,
    isLaterChange: cues.has('laterChange', before),
    section,
    owner: section.length > 0 ? section : titleTerms(document),
    aside: termsOf(cues, (before.replace(DATE, ' ').match(ASIDE) ?? []).join(' ')),
    commits,
    venue: venueOf(mention),
    stage: stageOf(mention, labels),
    isDated: cues.has('asOfDate', sentence),
    loggedOn: [before, openingWordsOf(document, mention.line), ...labels].flatMap((words) => datesIn(words, cues))[0],
  };
}
