import * as l10n from '@vscode/l10n';
import { parseDocument } from '../document/document';
import { Draft } from '../edits/draft';
import type { Plan } from '../edits/plan';
import { replaceSpan } from '../edits/textEdit';
import type { Host } from '../host';
import { displayPath } from '../paths';
import { Refusal } from '../refusal';
import { findSecrets, redactSecrets } from '../secrets/findSecrets';
import { underlinedValuesIn } from '../secrets/inStore';
import type { SourceFile } from '../store/store';
import { lineEndingOf } from '../text/textFile';
import type { RewriteProblem } from '../verify/problem';
import { verifyRewrite } from '../verify/verifyRewrite';
import { finishCleanUp, type CleanUpScope } from './cleanUp';
import { ANSWER_TAGS } from './prompt';

/** A note's new text, with the guard's verdict. It passed when there are no problems. */
export interface Rewrite {
  readonly file: SourceFile;
  readonly text: string;
  readonly problems: readonly RewriteProblem[];
}

/** A note that stays as it is, and a sentence on why. */
export interface Skipped {
  readonly file: SourceFile;
  readonly reason: string;
}

const MAX_QUOTED_UNITS = 200;

/** A model's or a program's own words, fit for a message. */
export function excerptOf(text: string): string {
  const words = redactSecrets(text).replace(/\s+/g, ' ').trim();
  return words.length > MAX_QUOTED_UNITS ? `${words.slice(0, MAX_QUOTED_UNITS)}…` : words;
}

/** The notes that may go to a model, and those that are held back. Refuses when none may go. */
export function notesToSend(host: Host, { files, snapshots }: Pick<CleanUpScope, 'files' | 'snapshots'>): { notes: SourceFile[]; withheld: Skipped[] } {
  const all = files.filter(({ role, document }) => role === 'note' && document.text.slice(document.frontmatter?.end).trim() !== '');
  const known = underlinedValuesIn(snapshots);
  const withheld = all.filter(({ document }) => findSecrets(document.text, known).length > 0)
    .map((file) => ({ file, reason: l10n.t('It holds a secret, so it stays on this machine. Remove the secret first.') }));
  const notes = all.filter((note) => !withheld.some(({ file }) => file === note));
  if (notes.length > 0) return { notes, withheld };
  throw new Refusal(withheld[0] ? describeSkipped(host, withheld[0]) : l10n.t('There is no note with any text to rewrite. An index is shortened by reindexing.'));
}

export function describeSkipped(host: Host, { file, reason }: Skipped): string {
  return l10n.t('{0} was not rewritten. {1}', displayPath(host, file.path), reason);
}

export function describeProblem({ side, line, message }: RewriteProblem): string {
  return side === 'before' ? l10n.t('Line {0} of the original: {1}', line, message) : l10n.t('Line {0} of the rewrite: {1}', line, message);
}

/** Chat models like to put a whole file in a code block. */
function withoutFence(text: string): string {
  const lines = text.trim().split('\n');
  const fence = /^(`{3,}|~{3,})(?:markdown|md)?$/.exec(lines[0] ?? '')?.[1];
  return fence !== undefined && lines.length > 1 && lines.at(-1) === fence ? lines.slice(1, -1).join('\n') : text;
}

/** The note in an answer. Pasted text may come without the tags, while a model that leaves them out has declined. */
export function noteInAnswer(answer: string, source: 'model' | 'paste'): string {
  const text = answer.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const [start, end] = [text.indexOf(ANSWER_TAGS.opening), text.lastIndexOf(ANSWER_TAGS.closing)];
  if (start >= 0 && end < start) throw new Refusal(l10n.t('The answer was cut off before its end.'));
  const note = withoutFence(start < 0 ? text : text.slice(start + ANSWER_TAGS.opening.length, end)).trim();
  if (note === '') throw new Refusal(l10n.t('The answer was empty.'));
  if (start < 0 && source === 'model') throw new Refusal(l10n.t('The model gave no rewrite, and said: "{0}"', excerptOf(text)));
  return note;
}

/** Gives the text the note's own line endings, and puts it before the guard. */
export function judgeRewrite(file: SourceFile, note: string): Rewrite {
  const { text: original } = file.document;
  const text = (/[\r\n]$/.test(original) ? `${note}\n` : note).replaceAll('\n', lineEndingOf(original));
  return { file, text, problems: verifyRewrite(file.document, parseDocument(text)) };
}

/** A note that changed while the model worked is left out, since the rewrite would take back what was added. */
export function planRewrites(host: Host, rewrites: readonly Rewrite[], notices: readonly string[] = []): Plan {
  const draft = new Draft(host);
  const overtaken: string[] = [];
  for (const { file, text } of rewrites) {
    if (draft.document(file.path).text === file.document.text) draft.edit(file.path, [replaceSpan({ start: 0, end: file.document.text.length }, text)], { modified: 'keep' });
    else overtaken.push(describeSkipped(host, { file, reason: l10n.t('It has changed since it was read.') }));
  }
  const title = (count: number): string => (count === 1 ? l10n.t('Rewrite 1 note') : l10n.t('Rewrite {0} notes', count));
  return finishCleanUp(draft, rewrites.map(({ file }) => file), title, [...overtaken, ...notices]);
}
