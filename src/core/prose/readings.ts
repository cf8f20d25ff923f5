import { paragraphsOf, type Document, type Paragraph } from '../document/document';
import type { Cues } from '../language/cues';
import { memoize } from '../memoize';
import { noteFieldsOf } from '../store/note';
import { textOf, type Span } from '../text/span';
import { placesOf } from './labels';
import { isInstruction } from './mood';
import { headingAt, leadInOf } from './outline';
import { cuesOf } from './scan';
import { sentencesOf, wordsOf } from './sentences';

/** What a sentence's label, heading, note and neighbours lead one to expect of it. */
export interface Setting {
  /** What the nearest label or heading announces. */
  readonly topic: 'rules' | 'history' | undefined;
  /** A heading or label over it speaks of rules, lessons or a way of working, in whatever words. */
  readonly isUnderAdvice: boolean;
  /** The nearest one speaks of how work stands. */
  readonly isUnderStatus: boolean;
  readonly isInProject: boolean;
  /** The note's description is itself an instruction. */
  readonly isDescribedAsRule: boolean;
  readonly isInFeedback: boolean;
  /** A feedback note states its rule first. */
  readonly opensFeedback: boolean;
  readonly isInTable: boolean;
  readonly followsInstruction: boolean;
  readonly precedesInstruction: boolean;
  /** It is an item under a line such as "Before a release, check these:". */
  readonly isUnderInstruction: boolean;
  /** The share of the note's other sentences that tell what to do, if it has enough to tell by. */
  readonly instructionShare: number | undefined;
}

interface Sentence extends Span {
  readonly words: string;
  readonly markdown: string;
  /** Its own words tell what to do. Words that it quotes do not count. */
  readonly instructs: boolean;
  readonly isPast: boolean;
}

export interface Reading extends Sentence {
  readonly setting: Setting;
}

export const MAX_SENTENCE_UNITS = 1000;
const MAX_LABEL_UNITS = 24;
const MIN_OTHER_SENTENCES = 5;
const LABEL = /^([^:—]{1,40})(?::| —)/;
const QUOTATION = /"[^"]{0,200}"|“[^”]{0,200}”|「[^」]{0,200}」/g;

export function cappedWords(document: Document, { start, end }: Span): string {
  return wordsOf(document, { start, end: Math.min(end, start + MAX_SENTENCE_UNITS) }).trim();
}

export function withoutQuotations(words: string): string {
  return words.replace(QUOTATION, '…');
}

/** The words before a colon or a dash at the start of a sentence. */
export function ownLabelOf(words: string): string {
  return LABEL.exec(words)?.[1] ?? '';
}

function read(document: Document, span: Span): Sentence {
  const [cues, words] = [cuesOf(document), cappedWords(document, span)];
  const isPast = cues.has('past', words) || cues.has('change', words);
  return { start: span.start, end: span.end, words, markdown: textOf(document.text, span), instructs: isInstruction(cues, withoutQuotations(words)), isPast };
}

const noteOf = memoize((document: Document) => {
  const paragraphs = paragraphsOf(document).filter(({ lines: [{ kind }] }) => kind !== 'heading');
  const sentences = new Map(paragraphs.map((paragraph) => [paragraph, sentencesOf(document, paragraph).map((span) => read(document, span))]));
  const all = [...sentences.values()].flat();
  const isDescribedAsRule = isInstruction(cuesOf(document), noteFieldsOf(document).description?.slice(0, MAX_SENTENCE_UNITS) ?? '');
  return { sentences, isDescribedAsRule, opening: paragraphs[0], count: all.length, instructions: all.filter(({ instructs }) => instructs).length };
});

/** What a heading or a label says of the text under it, if anything. */
function topicOf(cues: Cues, label: string | undefined): Setting['topic'] {
  if (!label) return undefined;
  if (cues.opens('historyLabel', label)) return 'history';
  return cues.opens('ruleLabel', label) || label.length <= MAX_LABEL_UNITS && cues.closes('ruleLabel', label) ? 'rules' : undefined;
}

/** The sentences of a paragraph, each in its setting. A heading has none. */
export function readingsOf(document: Document, paragraph: Paragraph): Reading[] {
  const [cues, note] = [cuesOf(document), noteOf(document)];
  const sentences = note.sentences.get(paragraph) ?? [];
  const { type, status } = noteFieldsOf(document);
  const isInFeedback = type === 'feedback' || status === 'rule';
  const leadIn = leadInOf(document, paragraph.lines[0]);
  const isUnderInstruction = leadIn !== undefined && (isInstruction(cues, leadIn) || cues.has('occasion', leadIn));
  const label = placesOf(document).get(paragraph)?.label;
  const [near = '', outer = ''] = [label, label?.outer].map((over) => over && cappedWords(document, over));
  const isUnderAdvice = cues.has('ruleTopic', near) || cues.has('ruleTopic', outer);
  const isUnderStatus = cues.has('openTopic', near) || cues.has('statusTopic', near);
  let topic = topicOf(cues, leadIn) ?? topicOf(cues, headingAt(document, paragraph.start)?.words);
  return sentences.map((sentence, order) => {
    topic = topicOf(cues, ownLabelOf(sentence.words)) ?? topic;
    const setting = {
      topic,
      isUnderAdvice,
      isUnderStatus,
      isInProject: type === 'project',
      isDescribedAsRule: note.isDescribedAsRule,
      isInFeedback,
      opensFeedback: isInFeedback && order === 0 && paragraph === note.opening,
      isInTable: paragraph.lines[0].kind === 'table',
      followsInstruction: sentences[order - 1]?.instructs === true,
      precedesInstruction: sentences[order + 1]?.instructs === true,
      isUnderInstruction,
      instructionShare: note.count > MIN_OTHER_SENTENCES ? (note.instructions - Number(sentence.instructs)) / (note.count - 1) : undefined,
    };
    return { setting, ...sentence };
  });
}
