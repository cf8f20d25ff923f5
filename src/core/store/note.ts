import type { Document } from '../document/document';
import { fieldsOf, fieldText, proseIn, type Field } from '../document/frontmatter';
import type { Line } from '../document/lines';
import { memoizeLasting } from '../memoize';
import { redactWordsOf } from '../secrets/inDocument';

export const NOTE_TYPES = ['user', 'feedback', 'project', 'reference'] as const;

/** A users' convention, which neither agent requires. */
export const NOTE_STATUSES = [
  'deployed', 'undeployed_at_capture', 'unpushed_at_capture', 'partial', 'handover_unverified', 'ambiguous_recheck', 'historical', 'rule',
] as const;

export type NoteStatus = (typeof NOTE_STATUSES)[number];

const OPEN_STATUSES: readonly NoteStatus[] = ['undeployed_at_capture', 'unpushed_at_capture', 'partial', 'handover_unverified', 'ambiguous_recheck'];

/** Fields that describe the file rather than its subject. */
const BOOKKEEPING = /^(?:metadata\.)?(?:name|description|type|node_type|originSessionId|modified)$/;
const UNUSUAL_FIELD = /(?<=[\r\n])[^\s#].*/g;
const COMMENT = /(?<=^# ?)[^\s#].*/gm;

/** What a note's frontmatter says of it, flat or under `metadata`, and also when the YAML is invalid. */
export type NoteFields = Readonly<Record<'name' | 'description' | 'type' | 'status' | 'modified', string | undefined>>;

export const noteFieldsOf = memoizeLasting(({ frontmatter }: Document): NoteFields => ({
  name: fieldText(frontmatter, 'name'),
  description: fieldText(frontmatter, 'description'),
  type: fieldText(frontmatter, 'type'),
  status: fieldText(frontmatter, 'status'),
  modified: fieldText(frontmatter, 'modified'),
}));

/** The fields that say something of the note's subject, such as its status, each as `name: value` on one line, and then any comments. */
export function factsOf({ frontmatter, text }: Document): string[] {
  if (!frontmatter) return [];
  const end = proseIn(frontmatter)?.start ?? frontmatter.end;
  const fields = fieldsOf(frontmatter);
  const isMetadataSpelledOut = fields.some(({ key }) => key.startsWith('metadata.'));
  const comments = text.slice(0, end).match(COMMENT) ?? [];
  return fields.filter(({ keySpan }) => keySpan.start < end).flatMap(({ key, valueSpan }) => {
    const value = text.slice(valueSpan.start, Math.min(valueSpan.end, end));
    // A key with spaces or quotes in it is read as more of the value above.
    if (BOOKKEEPING.test(key)) return value.match(UNUSUAL_FIELD) ?? [];
    return value.trim() === '' || (key === 'metadata' && isMetadataSpelledOut) ? [] : [`${key.replace(/^metadata\./, '')}: ${value.replace(/\s+/g, ' ').trim()}`];
  }).concat(comments);
}

/** The lines of the frontmatter that hold neither the status nor a field that describes the file. */
export function ownFieldLinesOf({ frontmatter, lines }: Document): Line[] {
  const fields = frontmatter ? fieldsOf(frontmatter) : [];
  const isUsualField = ({ key, raw }: Field): boolean => raw !== '' && (BOOKKEEPING.test(key) || /^(?:metadata\.)?status$/.test(key));
  const isUsual = ({ start, end, text }: Line): boolean => {
    const onLine = fields.filter(({ key, keySpan, valueSpan }) => key !== 'metadata' && keySpan.start < end && start <= valueSpan.end);
    return onLine.length > 0 && onLine.every((field) => isUsualField(field) && (start <= field.keySpan.start || /^\s/.test(text)));
  };
  const own = lines.filter((line) => line.kind === 'frontmatter' && !/^(?:---)?\s*$/.test(line.text) && !isUsual(line));
  return own.filter(({ text }, order) => text.trimEnd() !== 'metadata:' || /^\s/.test(own[order + 1]?.text ?? ''));
}

/** A field with no secret in it, for showing away from its note. */
export function shownFieldOf(document: Document, name: keyof NoteFields, known?: readonly string[]): string | undefined {
  const value = noteFieldsOf(document)[name];
  const isStock = value === undefined || [...NOTE_TYPES, ...NOTE_STATUSES].some((stock) => stock === value);
  return isStock ? value : redactWordsOf(document, value, known);
}

/** Its type says that it holds what lasts, and not how work stands. */
export function isLessonNote(document: Document): boolean {
  const { type } = noteFieldsOf(document);
  return type === 'feedback' || type === 'reference' || type === 'user';
}

/** The status says that the work was unfinished when the note was written. */
export function isOpenStatus(status: string | undefined): boolean {
  return OPEN_STATUSES.includes(status as NoteStatus);
}
