import * as l10n from '@vscode/l10n';
import { Refusal } from '../refusal';
import type { Span } from '../text/span';
import { lineEndingOf } from '../text/textFile';

/** Replaces a span. An empty span inserts, and empty text deletes. */
export interface TextEdit extends Span {
  readonly text: string;
}

export function insertAt(offset: number, text: string): TextEdit {
  return { start: offset, end: offset, text };
}

export function replaceSpan({ start, end }: Span, text: string): TextEdit {
  return { start, end, text };
}

/** Splices the edits in and leaves every other character alone. Insertions at one offset keep their order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let [result, copiedTo] = ['', 0];
  for (const edit of edits.toSorted((one, other) => one.start - other.start || one.end - other.end)) {
    if (edit.start < copiedTo) throw new Refusal(l10n.t('Two edits overlap, so nothing was changed.'));
    result += text.slice(copiedTo, edit.start) + edit.text;
    copiedTo = edit.end;
  }
  return result + text.slice(copiedTo);
}

/** A `---` that removals make the first line would open frontmatter and hide the text after it, so a blank line is left above it. */
export function withoutNewFrontmatter(text: string, edits: readonly TextEdit[]): TextEdit[] {
  const first = edits.find(({ start, end, text: added }) => start === 0 && end > 0 && added === '');
  const opensFrontmatter = first !== undefined && applyEdits(text, edits).startsWith('---');
  return edits.map((edit) => (opensFrontmatter && edit === first ? { ...edit, text: lineEndingOf(text) } : edit));
}
