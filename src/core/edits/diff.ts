import * as l10n from '@vscode/l10n';
import { structuredPatch, type StructuredPatchHunk } from 'diff';
import type { Host } from '../host';
import { displayPath } from '../paths';
import { redactEachLine } from '../secrets/findSecrets';
import { formatBytes } from '../text/quantities';
import { decodeText, MAX_FILE_BYTES } from '../text/textFile';
import type { FileChange } from './plan';

/** The search is quadratic in the number of changed lines. Past this, the whole file is shown as replaced. */
const MAX_EDIT_LENGTH = 1500;
const CONTEXT_LINES = 3;
const NO_FILE = '/dev/null';

/** Undefined for what a diff does not show. */
export function textIn(bytes: Uint8Array = new Uint8Array()): string | undefined {
  const file = bytes.length > MAX_FILE_BYTES ? undefined : decodeText(bytes);
  return file && 'text' in file ? file.text : undefined;
}

function linesOf(text: string): string[] {
  const lines = text.split(/\r?\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

function hunksBetween(before: string, after: string): StructuredPatchHunk[] {
  const patch = structuredPatch('', '', before, after, '', '', { context: CONTEXT_LINES, maxEditLength: MAX_EDIT_LENGTH });
  if (patch) return patch.hunks;
  const [removed, added] = [linesOf(before).map(() => '-'), linesOf(after).map(() => '+')];
  return [{ oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: removed.concat(added) }];
}

/** The real texts are compared and the redacted ones shown, so that a change within a secret is still seen to be one. */
function showHunks(before: string, after: string, known: readonly string[]): string[] {
  const [shownBefore, shownAfter] = [linesOf(redactEachLine(before, known)), linesOf(redactEachLine(after, known))];
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  return hunksBetween(before, after).flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => {
    let [oldIndex, newIndex] = [oldStart - 1, newStart - 1];
    const shown = lines.map((line) => {
      if (line.startsWith('+')) return `+${shownAfter[newIndex++]}`;
      if (line.startsWith('-')) return `-${shownBefore[oldIndex++]}`;
      if (!line.startsWith(' ')) return line;
      newIndex++;
      return ` ${shownBefore[oldIndex++]}`;
    });
    return [`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`, ...shown];
  });
}

/** A unified diff for people to read, with secrets redacted and no final line ending. */
export function diffOf(host: Host, { path, before, after }: Pick<FileChange, 'path' | 'before' | 'after'>, known: readonly string[] = []): string {
  const name = displayPath(host, path);
  const header = [`--- ${before ? name : NO_FILE}`, `+++ ${after || !before ? name : NO_FILE}`];
  const [oldText, newText] = [textIn(before), textIn(after)];
  const body = oldText !== undefined && newText !== undefined
    ? showHunks(oldText, newText, known)
    : [l10n.t('Binary or very large file: {0} before, {1} after.', formatBytes(before?.length ?? 0), formatBytes(after?.length ?? 0))];
  return header.concat(body).join('\n');
}
