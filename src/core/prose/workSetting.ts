import type { Document, Paragraph } from '../document/document';
import type { Line } from '../document/lines';
import { memoize } from '../memoize';
import { isLessonNote, noteFieldsOf } from '../store/note';
import { placesOf, type Label } from './labels';
import { isInstruction } from './mood';
import { cuesOf } from './scan';
import { hintedSentencesOf, ownWordsOf, workTopicOf } from './workHints';

/** Fitted together with the weights in `openEvidence.ts`. */
export const SETTING_WEIGHTS = {
  inProject: 2,
  describedAsOpen: 3,
  underOpen: 10,
  underSurelyOpen: 5,
  entryUnderOpen: 2,
  underOuterOpen: 4,
  underStatus: 1,
  parentStated: 7,
  parentLeans: 7,
  parentAnnounces: 6,
  inLesson: -7,
  describedAsLesson: -8,
  inLongNote: -3,
  noneStated: -4,
  isLabel: -3,
  isHeading: -6,
  inLongParagraph: -4,
  explainsEntry: -3,
  underSettled: -4,
  underRules: -4,
  underHistory: -4,
} as const;

export type WorkSetting = Readonly<Record<keyof typeof SETTING_WEIGHTS, boolean>>;

const MAX_SHORT_NOTE_SENTENCES = 12;
const LONG_NOTE_UNITS = 3000;
const MAX_DESCRIPTION_UNITS = 400;
const MAX_PARENT_UNITS = 60;
const LONG_PARAGRAPH_UNITS = 400;

/** The same however the lines end, and whatever marks they start with. */
function unitsIn(lines: readonly Line[]): number {
  return lines.reduce((sum, { contentStart, end }) => sum + end - contentStart + 1, -1);
}

const noteOf = memoize((document: Document) => {
  const [cues, sentences] = [cuesOf(document), hintedSentencesOf(document)];
  const { type, description = '' } = noteFieldsOf(document);
  const about = description.slice(0, MAX_DESCRIPTION_UNITS);
  const paragraphsWith = (quality: 'isStated' | 'leansOpen'): Set<Paragraph> => new Set(sentences.filter((one) => one[quality]).map((one) => one.paragraph));
  const [stated, leaning] = [paragraphsWith('isStated'), paragraphsWith('leansOpen')];
  const signs = {
    inProject: type === 'project',
    inLesson: isLessonNote(document),
    describedAsLesson: isInstruction(cues, about) || cues.has('condition', about) || cues.has('ruleTopic', about),
    describedAsOpen: cues.has('openTopic', about) || cues.has('open', about),
    inLongNote: unitsIn(document.lines) > LONG_NOTE_UNITS,
    noneStated: stated.size === 0,
  };
  const underLabel = memoize((label: Label) => {
    const words = ownWordsOf(document, label);
    const topic = workTopicOf(cues, words);
    const [isAboutRules, isHistory] = [cues.has('ruleTopic', words), cues.opens('historyLabel', words)];
    return { topic, isSure: topic === 'open' && cues.has('openLabel', words), isAboutRules, isHistory };
  });
  return { stated, leaning, signs, underLabel };
});

export function isShortNote(document: Document): boolean {
  return hintedSentencesOf(document).length <= MAX_SHORT_NOTE_SENTENCES;
}

/** The signs of open state that a paragraph has from its note, its labels and the item that it hangs under. */
export function workSettingOf(document: Document, paragraph: Paragraph): WorkSetting {
  const { stated, leaning, signs, underLabel } = noteOf(document);
  const { label, parent, isLabel } = placesOf(document).get(paragraph) ?? {};
  const [near, outer] = [label && underLabel(label), label?.outer && underLabel(label.outer)];
  const [{ kind }] = paragraph.lines;
  const isUnderOpen = !isLabel && near?.topic === 'open';
  // A spread at the start would make every property after it slow to add.
  return {
    isLabel: isLabel === true,
    isHeading: kind === 'heading',
    inLongParagraph: unitsIn(paragraph.lines) > LONG_PARAGRAPH_UNITS,
    // A title names the subject of the whole note, finished parts included.
    underOpen: isUnderOpen && label?.level !== 1,
    underSurelyOpen: isUnderOpen && near.isSure && !parent,
    explainsEntry: isUnderOpen && parent !== undefined,
    entryUnderOpen: isUnderOpen && !parent && (kind === 'item' || kind === 'table'),
    underOuterOpen: outer?.topic === 'open' && label?.outer?.level !== 1 && near?.topic !== 'settled' && near?.topic !== 'open',
    underStatus: near?.topic === 'status',
    underSettled: near?.topic === 'settled',
    underRules: near?.isAboutRules === true,
    underHistory: near?.isHistory === true,
    parentStated: parent !== undefined && stated.has(parent),
    parentLeans: parent !== undefined && leaning.has(parent),
    parentAnnounces: parent !== undefined && workTopicOf(cuesOf(document), ownWordsOf(document, parent).slice(0, MAX_PARENT_UNITS)) === 'open',
    ...signs,
  };
}
