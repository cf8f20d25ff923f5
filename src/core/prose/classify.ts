import * as l10n from '@vscode/l10n';
import { paragraphsOf, type Document, type Paragraph } from '../document/document';
import { linksOf } from '../document/inline';
import type { Line } from '../document/lines';
import { memoizeSteps, runSteps, type Steps } from '../steps';
import type { SourceFile } from '../store/store';
import { joinSentences } from '../text/joinSentences';
import { indexAt, type Span } from '../text/span';
import { ephemeralSpansOf, type EphemeralSpan } from './ephemeral/spans';
import { markedOpenStateOf, openLinesInSteps } from './openMarks';
import { cappedWords, readingsOf, type Reading } from './readings';
import { readsAsRule } from './ruleEvidence';
import { cuesOf, isMetadata } from './scan';
import { within } from './within';

/** `none` is for headings, index links, cross-references, bare labels, fences and metadata. */
export type LineClass = 'RULE' | 'PROJECT' | 'HISTORY' | 'EPHEMERAL' | 'none';

export interface ClassifiedLine {
  readonly line: Line;
  readonly class: LineClass;
  /** It says that work is unfinished. */
  readonly open: boolean;
}

const MAX_STATUS_UNITS = 160;
const MAX_LABEL_WORDS = 6;
const RULE_WEIGHT = 1.5;
/** A rule in bold is the point of its line, however long the explanation after it. */
const BOLD_RULE_WEIGHT = 8;
const BARE_LABEL = /^[^.。,、]{1,60}:$|^[-|:\s]*$/;

function isBareLabel(words: string): boolean {
  return BARE_LABEL.test(words) && words.split(' ').length <= MAX_LABEL_WORDS;
}

/** An index entry, a cross-reference or a label says nothing by itself. */
function isSignpost(document: Document, paragraph: Paragraph, isIndex: boolean): boolean {
  const [first] = paragraph.lines;
  const words = cappedWords(document, paragraph);
  if (first.kind === 'heading' || isMetadata(first) && paragraph.lines.length === 1) return true;
  if (isBareLabel(words) && within(ephemeralSpansOf(document), paragraph).length === 0) return true;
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

function classOfSentence(document: Document, sentence: Reading): LineClass {
  const { words, setting } = sentence;
  const cues = cuesOf(document);
  if (cues.opens('seeAlso', words) && /\[|\.md\b/.test(words)) return 'none';
  const isOpen = within(markedOpenStateOf(document), sentence).length > 0;
  if (isOpen && words.length < MAX_STATUS_UNITS && setting.topic !== 'rules') return 'EPHEMERAL';
  const values = within(ephemeralSpansOf(document), sentence).filter(({ kind }) => kind !== 'relative-date');
  if (values.length > 0 && !sentence.instructs) return classOfValues(document, words, values);
  if (isBareLabel(words) && !sentence.instructs) return 'none';
  if (readsAsRule(cues, sentence, isOpen)) return 'RULE';
  return sentence.isPast && (setting.topic === 'history' || !cues.has('present', words)) ? 'HISTORY' : 'PROJECT';
}

function classifySentences(document: Document, paragraph: Paragraph): (Span & { class: LineClass })[] {
  return readingsOf(document, paragraph).map((reading) => ({ start: reading.start, end: reading.end, class: classOfSentence(document, reading) }));
}

/** A line takes the class of most of its words. A rule counts for more, as the sentences beside it tend to be its reasons. */
function classOfLine(document: Document, line: Line, sentences: readonly (Span & { class: LineClass })[]): LineClass {
  const weights = new Map<LineClass, number>();
  for (const sentence of sentences.slice(Math.max(0, indexAt(sentences, line.start)), indexAt(sentences, line.end) + 1)) {
    const shared = Math.max(0, Math.min(sentence.end, line.end) - Math.max(sentence.start, line.start));
    const ruleWeight = document.text.startsWith('**', sentence.start) ? BOLD_RULE_WEIGHT : RULE_WEIGHT;
    weights.set(sentence.class, (weights.get(sentence.class) ?? 0) + shared * (sentence.class === 'RULE' ? ruleWeight : 1));
  }
  return [...weights].sort((one, other) => other[1] - one[1])[0]?.[0] ?? 'none';
}

function* classifyDocument(document: Document, isIndex: boolean): Steps<ClassifiedLine[]> {
  const openLines = yield* openLinesInSteps(document);
  const classes = new Map<Line, LineClass>();
  for (const paragraph of paragraphsOf(document)) {
    yield;
    if (isSignpost(document, paragraph, isIndex)) continue;
    const sentences = classifySentences(document, paragraph);
    for (const line of paragraph.lines) classes.set(line, isMetadata(line) ? 'none' : classOfLine(document, line, sentences));
  }
  const classOfCode = (line: Line): LineClass => (within(ephemeralSpansOf(document), line).length > 0 ? 'EPHEMERAL' : 'PROJECT');
  return document.lines
    .filter(({ kind, text }) => kind !== 'frontmatter' && text.trim() !== '')
    .map((line) => ({ line, class: classes.get(line) ?? (line.kind === 'code' ? classOfCode(line) : 'none'), open: openLines.has(line) }));
}

type Classified = Pick<SourceFile, 'document' | 'role'>;

const classifyIndex = memoizeSteps((document: Document) => classifyDocument(document, true));
const classifyNote = memoizeSteps((document: Document) => classifyDocument(document, false));

export function classifyInSteps({ document, role }: Classified): Steps<readonly ClassifiedLine[]> {
  return role === 'index' ? classifyIndex(document) : classifyNote(document);
}

/** Every line after the frontmatter that is not blank, in order. */
export function classifyLines(file: Classified): readonly ClassifiedLine[] {
  return runSteps(classifyInSteps(file));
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
