import { positionAt } from '../../core/document/document';
import type { Problem } from '../../core/lint';
import type { SourceFile } from '../../core/store/store';
import type { Span } from '../../core/text/span';

/** Counted from 1, in UTF-16 units, with the end exclusive. */
export interface Region {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export function regionOf({ file, span }: { readonly file: SourceFile | undefined; readonly span: Span }): Region {
  if (!file) return { line: 1, column: 1, endLine: 1, endColumn: 1 };
  const [start, end] = [positionAt(file.document, span.start), positionAt(file.document, span.end)];
  return { line: start.line, column: start.column, endLine: end.line, endColumn: end.column };
}

export function jsonReport(problems: readonly Problem[]): object {
  return {
    findings: problems.map((problem) => ({
      file: problem.path,
      rule: problem.rule,
      severity: problem.severity,
      ...regionOf(problem),
      message: problem.message,
      related: problem.related?.map((place) => ({ file: place.file.path, ...regionOf(place), message: place.message })),
    })),
  };
}
