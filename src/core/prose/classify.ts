import * as l10n from '@vscode/l10n';
import { lineAt, paragraphsOf, type Document, type Paragraph } from '../document/document';
import { linksOf } from '../document/inline';
import type { Line } from '../document/lines';
import type { Cues } from '../language/cues';
import { memoize } from '../memoize';
import { noteFieldsOf } from '../store/note';
import type { SourceFile } from '../store/store';
import { joinSentences } from '../text/joinSentences';
import { indexAt, textOf, type Span } from '../text/span';
import { ephemeralSpansOf, type EphemeralSpan } from './ephemeral/spans';
import { isInstruction } from './mood';
import { openStateOf } from './openState';
import { headingAt, leadInOf } from './outline';
import { readsAsRule, type Setting } from './ruleEvidence';
import { cuesOf, isMetadata } from './scan';
import { sentenceAt, sentencesOf, wordsOf } from './sentences';

/** `none` is for headings, index links, cross-references, bare labels, fences and metadata. */
export type LineClass = 'RULE' | 'PROJECT' | 'HISTORY' | 'EPHEMERAL' | 'none';

export interface ClassifiedLine {
  readonly line: Line;
  readonly class: LineClass;
  /** It says that work is unfinished. */
  readonly open: boolean;
}

const MAX_SENTENCE_UNITS = 1000;
const MAX_STATUS_UNITS = 160;
const MAX_LABEL_UNITS = 24;
const LABEL = /^([^:]{1,40}):/;
const BARE_LABEL = /^[^.。,、]{1,60}:$|^[-|:\s]*$/;

function within<Item extends Span>(spans: readonly Item[], { start, end }: Span): readonly Item[] {
  return spans.slice(indexAt(spans, start - 1) + 1, indexAt(spans, end - 1) + 1);
}

function cappedWords(document: Document, { start, end }: Span): string {
  return wordsOf(document, { start, end: Math.min(end, start + MAX_SENTENCE_UNITS) }).trim();
}

/** An index entry, a cross-reference or a label says nothing by itself. */
function isSignpost(document: Document, paragraph: Paragraph, isIndex: boolean): boolean {
  const [first] = paragraph.lines;
  const words = cappedWords(document, paragraph);
  if (first.kind === 'heading' || isMetadata(first) && paragraph.lines.length === 1) return true;
  if (BARE_LABEL.test(words) && words.split(' ').length <= 6 && within(ephemeralSpansOf(document), paragraph).length === 0) return true;
  const [link] = within(linksOf(document), paragraph);
  return link !== undefined && first.kind === 'item' && link.start - paragraph.start <= 2 && (isIndex || link.target.endsWith('.md'));
}

function classOfValues(document: Document, words: string, values: readonly EphemeralSpan[]): LineClass {
  const cues = cuesOf(document);
  if (cues.has('change', words)) return 'HISTORY';
  if (cues.has('now', words) || cues.has('verification', words)) return 'EPHEMERAL';
  const isOnlyHashes = values.every(({ kind }) => kind === 'commit-hash');
  return isOnlyHashes && words.length > 24 || cues.has('past', words) && words.length > 80 ? 'HISTORY' : 'EPHEMERAL';
}

function classOfSentence(document: Document, sentence: Span, words: string, setting: Setting): LineClass {
  const cues = cuesOf(document);
  if (cues.opens('seeAlso', words) && /\[|\.md\b/.test(words)) return 'none';
  if (within(openStateOf(document), sentence).length > 0 && words.length < MAX_STATUS_UNITS && setting.topic !== 'rules') return 'EPHEMERAL';
  const values = within(ephemeralSpansOf(document), sentence).filter(({ kind }) => kind !== 'relative-date');
  if (values.length > 0 && !isInstruction(cues, words)) return classOfValues(document, words, values);
  if (readsAsRule(cues, { words, markdown: textOf(document.text, sentence), setting })) return 'RULE';
  const isPast = cues.has('past', words) || cues.has('change', words);
  return isPast && (setting.topic === 'history' || !cues.has('present', words)) ? 'HISTORY' : 'PROJECT';
}

const openingOf = memoize((document: Document) => paragraphsOf(document).find(({ lines: [{ kind }] }) => kind !== 'heading'));

/** What a heading or a label says of the text under it, if anything. */
function topicOf(cues: Cues, label: string | undefined): Setting['topic'] {
  if (!label) return undefined;
  if (cues.opens('historyLabel', label)) return 'history';
  return cues.opens('ruleLabel', label) || label.length <= MAX_LABEL_UNITS && cues.closes('ruleLabel', label) ? 'rules' : undefined;
}

function classifySentences(document: Document, paragraph: Paragraph): (Span & { class: LineClass })[] {
  const cues = cuesOf(document);
  const sentences = sentencesOf(document, paragraph).map((span) => ({ span, words: cappedWords(document, span) }));
  const { type, status } = noteFieldsOf(document);
  const isInFeedback = type === 'feedback' || status === 'rule';
  const instructs = sentences.map(({ words }) => sentences.length > 1 && isInstruction(cues, words));
  let topic = topicOf(cues, leadInOf(document, paragraph.lines[0])) ?? topicOf(cues, headingAt(document, paragraph.start)?.words);
  return sentences.map(({ span, words }, order) => {
    const ownTopic = topicOf(cues, LABEL.exec(words)?.[1]);
    topic = ownTopic ?? topic;
    const setting = {
      topic,
      opensTopic: order === 0 || ownTopic !== undefined,
      isInFeedback,
      opensFeedback: isInFeedback && order === 0 && paragraph === openingOf(document),
      isInReference: type === 'reference',
      isBesideInstruction: instructs[order - 1] === true || instructs[order + 1] === true,
    };
    return { ...span, class: classOfSentence(document, span, words, setting) };
  });
}

/** A line takes the class of most of its words. A rule counts for more, as the sentences beside it tend to be its reasons. */
function classOfLine(line: Line, sentences: readonly (Span & { class: LineClass })[]): LineClass {
  const weights = new Map<LineClass, number>();
  for (const sentence of sentences.slice(Math.max(0, indexAt(sentences, line.start)), indexAt(sentences, line.end) + 1)) {
    const shared = Math.max(0, Math.min(sentence.end, line.end) - Math.max(sentence.start, line.start));
    weights.set(sentence.class, (weights.get(sentence.class) ?? 0) + shared * (sentence.class === 'RULE' ? 1.5 : 1));
  }
  return [...weights].sort((one, other) => other[1] - one[1])[0]?.[0] ?? 'none';
}

/** A short sentence is open as a whole, over every line that it wraps to. */
function linesOfStatus(document: Document, words: Span): readonly Line[] {
  const sentence = sentenceAt(document, words.start);
  const { start, end } = sentence.end - sentence.start < MAX_STATUS_UNITS ? sentence : words;
  return document.lines.slice(lineAt(document, start).number - 1, lineAt(document, Math.max(end, words.end) - 1).number);
}

function classifyDocument(document: Document, isIndex: boolean): ClassifiedLine[] {
  const classes = new Map<Line, LineClass>();
  for (const paragraph of paragraphsOf(document)) {
    if (isSignpost(document, paragraph, isIndex)) continue;
    const sentences = classifySentences(document, paragraph);
    for (const line of paragraph.lines) classes.set(line, isMetadata(line) ? 'none' : classOfLine(line, sentences));
  }
  const openLines = new Set(openStateOf(document).flatMap((span) => linesOfStatus(document, span)));
  const classOfCode = (line: Line): LineClass => (within(ephemeralSpansOf(document), line).length > 0 ? 'EPHEMERAL' : 'PROJECT');
  return document.lines
    .filter(({ kind, text }) => kind !== 'frontmatter' && text.trim() !== '')
    .map((line) => ({ line, class: classes.get(line) ?? (line.kind === 'code' ? classOfCode(line) : 'none'), open: openLines.has(line) }));
}

const classifyIndex = memoize((document: Document) => classifyDocument(document, true));
const classifyNote = memoize((document: Document) => classifyDocument(document, false));

/** Every line after the frontmatter that is not blank, in order. */
export function classifyLines({ document, role }: Pick<SourceFile, 'document' | 'role'>): readonly ClassifiedLine[] {
  return role === 'index' ? classifyIndex(document) : classifyNote(document);
}

/** What a class means and what to do with such a line, for a hover. Empty for a line with no class and no open state. */
export function explainClass({ class: lineClass, open }: Pick<ClassifiedLine, 'class' | 'open'>): string {
  const meaning = {
    RULE: l10n.t('A lasting instruction or lesson. Promote it to CLAUDE.md or AGENTS.md, so that it loads in every session.'),
    PROJECT: l10n.t('A lasting fact about the project. Keep it.'),
    HISTORY: l10n.t('An account of something that happened. Keep the cause and the prevention.'),
    EPHEMERAL: open ? '' : l10n.t('A result or a status that was true once. Remove it, or mark it as true at the time.'),
    none: '',
  }[lineClass];
  return open ? joinSentences(meaning, l10n.t('It says that work is unfinished. Recheck it, and keep it until the work is done.')) : meaning;
}
