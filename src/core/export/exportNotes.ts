import * as l10n from '@vscode/l10n';
import type { Document } from '../document/document';
import { proseIn } from '../document/frontmatter';
import type { Line } from '../document/lines';
import { oneLine } from '../organize/noteText';
import { redactSecrets } from '../secrets/findSecrets';
import { redactedLinesOf } from '../secrets/inDocument';
import { oneAtATime } from '../store/snapshot';
import type { SourceFile } from '../store/store';
import { fieldsIn } from './fields';
import { rulePassagesOf } from './rulePassages';

export interface ExportOptions {
  /** Only the lines that are rules, instead of whole notes. */
  readonly rulesOnly?: boolean;
  /** Values that other files show to be secrets. */
  readonly secrets?: readonly string[];
}

export interface Export {
  readonly markdown: string;
  /** The files that gave it some text. */
  readonly files: readonly SourceFile[];
}

/** A note's own headings go below the export's title, its store and its name. */
const HEADING_SHIFT = '###';
const DEEPEST_HEADING = 6;

/** What closes a code block or a comment that the note leaves open, so that it does not swallow the notes after it. */
function closerOf({ lines }: Document): string[] {
  const last = lines.findLast(({ text }) => text.trim() !== '');
  if (last?.kind === 'comment' && !last.text.includes('-->')) return ['-->'];
  const fences = lines.filter(({ kind, depth }) => kind === 'fence' && depth === 0);
  const mark = fences.length % 2 === 1 ? /^ {0,3}(`{3,}|~{3,})/.exec(fences.at(-1)?.text ?? '')?.[1] : undefined;
  return mark === undefined ? [] : [mark];
}

function wholeNote({ document }: SourceFile, secrets: readonly string[]): string {
  const redacted = redactedLinesOf(document, secrets);
  const shown = ({ kind, number }: Line): string => {
    const text = redacted[number - 1] ?? '';
    return kind === 'heading' ? text.replace(/#{1,6}/, (marks) => (HEADING_SHIFT + marks).slice(0, DEEPEST_HEADING)) : text;
  };
  const prose = document.frontmatter && proseIn(document.frontmatter);
  const isBody = ({ kind, start }: Line): boolean => kind !== 'frontmatter' || start >= (prose?.start ?? Infinity);
  const body = document.lines.filter(isBody).map(shown).join('\n').trimEnd().replace(/^\n+/, '');
  const fields = fieldsIn(document.lines.filter((line) => !isBody(line)).map(shown));
  return [...fields, [body, ...closerOf(document)].join('\n')].filter(Boolean).join('\n\n');
}

function rulesOnlyOf(file: SourceFile, secrets: readonly string[]): string {
  const redacted = redactedLinesOf(file.document, secrets);
  return rulePassagesOf(file).map(([first, ...rest]) => {
    const [opening = '', ...others] = [first, ...rest].map(({ number }) => redacted[number - 1] ?? '');
    const margin = first.contentStart - first.start;
    const outdented = others.map((text) => (text.trim() === '' ? '' : `  ${text.slice(Math.min(margin, text.length - text.trimStart().length))}`));
    // The note that an index entry links to does not travel with the rule.
    const words = file.role === 'index' ? opening.slice(margin).replace(/^\[([^\]]{1,300})\]\([^):]{1,300}\.md\)/, '$1') : opening.slice(margin);
    return [`- ${words}`, ...outdented].join('\n');
  }).join('\n');
}

/** One Markdown text, by store and by note, with secrets redacted. */
export function exportNotes(files: readonly SourceFile[], { rulesOnly = false, secrets = [] }: ExportOptions = {}): Export {
  const sections = Array.from(oneAtATime(files), (file) => ({ file, text: (rulesOnly ? rulesOnlyOf : wholeNote)(file, secrets) })).filter(({ text }) => text !== '');
  const blocks = [`# ${rulesOnly ? l10n.t('Rules from memory') : l10n.t('Notes from memory')}`];
  for (const storePath of new Set(sections.map(({ file }) => file.store?.path))) {
    const ofStore = sections.filter(({ file }) => file.store?.path === storePath);
    blocks.push(`## ${oneLine(redactSecrets(ofStore[0]?.file.store?.name ?? l10n.t('Other notes')))}`);
    for (const { file, text } of ofStore) blocks.push(`### ${oneLine(redactSecrets(file.relativePath))}`, text);
  }
  return { markdown: `${blocks.join('\n\n')}\n`, files: sections.map(({ file }) => file) };
}
