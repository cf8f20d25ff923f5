import type { Document } from '../document/document';
import type { Line } from '../document/lines';
import type { Host } from '../host';
import { isSamePath } from '../paths';
import type { SourceFile } from '../store/store';
import type { Span } from '../text/span';

/** For a finding on a folder, or on a file that could not be read. */
export const NO_SPAN: Span = { start: 0, end: 0 };

export function visiblePartOf({ start, text }: Line): Span {
  return { start: start + text.length - text.trimStart().length, end: start + Math.max(text.trimEnd().length, text.length - text.trimStart().length) };
}

/** Where a finding about a whole file is shown. */
export function firstLineOf({ lines }: Document): Span {
  const line = lines.find(({ kind }) => kind !== 'blank' && kind !== 'frontmatter') ?? lines[0];
  return line ? visiblePartOf(line) : NO_SPAN;
}

export function fileAt(host: Host, files: readonly SourceFile[], path: string | undefined): SourceFile | undefined {
  return path === undefined ? undefined : files.find((file) => isSamePath(host, file.path, path));
}
