import { ALL_CUES } from '../language/cues';
import { noteFieldsOf } from '../store/note';
import type { SourceFile } from '../store/store';
import { spanAt } from '../text/span';
import { groupBy, type Block } from './blocks';
import { entriesOf } from './entries';
import type { Wording } from './wording';
import type { OpenFile, WorkingStore } from './workingStore';

/** A heading costs two lines, so among many notes a topic has to be larger to earn one. */
const MIN_NOTES_IN_TOPIC = { amongFew: 4, amongMany: 10 };
const MANY_NOTES = 60;
const MAX_TOPICS = 20;
const WORD = /\p{sc=Latin}[\p{sc=Latin}\d]{2,30}|[\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}ー]{2,12}/gu;

/** The note that a block's first line is about. */
export function noteOfBlock(working: WorkingStore, from: OpenFile, block: Block): SourceFile | undefined {
  const entry = spanAt(entriesOf(from.document), block.start);
  const note = entry?.leads && block.first.kind !== 'table' ? working.graph.resolve(from, entry.references[0]) : undefined;
  return note?.role === 'note' ? note : undefined;
}

export function typeOf(note: SourceFile | undefined): string | undefined {
  return note && (noteFieldsOf(note.document).type ?? /^(user|feedback|project|reference)[_-]/.exec(note.relativePath)?.[1]);
}

export function typeTitleOf(wording: Wording, note: SourceFile | undefined): string {
  return wording.types.get(typeOf(note)) ?? wording.other;
}

function wordsOf(text: string): string[] {
  return [...new Set(text.normalize().toLowerCase().match(WORD))].filter((word) => ALL_CUES.without('noTopic', word) !== ' ');
}

/** The words that most of the texts share, commonest first. */
export function keywordsOf(texts: readonly string[]): string[] {
  return [...groupBy(texts.flatMap(wordsOf), (word) => word)].sort(([, one], [, other]) => other.length - one.length).map(([word]) => word);
}

/** Names each note's topic: the folder or first word of its file name where several notes share that, else its type. */
export function topicNamer(wording: Wording, notes: readonly (SourceFile | undefined)[]): (note: SourceFile | undefined) => string {
  const wordOf = (note: SourceFile | undefined): string => wordsOf(note?.relativePath.replace(/\.md$/i, '') ?? '')[0] ?? '';
  const minimum = notes.length > MANY_NOTES ? MIN_NOTES_IN_TOPIC.amongMany : MIN_NOTES_IN_TOPIC.amongFew;
  const shared = [...groupBy(notes, wordOf)].filter(([word, members]) => word !== '' && members.length >= minimum);
  const topics = new Set(shared.sort(([, one], [, other]) => other.length - one.length).slice(0, MAX_TOPICS).map(([word]) => word));
  return (note) => (topics.has(wordOf(note)) ? wordOf(note).replace(/^./, (letter) => letter.toUpperCase()) : typeTitleOf(wording, note));
}
