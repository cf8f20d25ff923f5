import { lineAt } from './document/document';
import type { Problem } from './lint';

/** Dismissed findings: for each file, the fingerprints of its findings. */
export type Dismissals = ReadonlyMap<string, ReadonlySet<string>>;

/** The editor and the shell disagree on the case of a drive letter. */
function fileKey(path: string): string {
  return path.replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

/** 32-bit FNV-1a. Only findings of one rule in one file can collide, and the text cannot be read back from it. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/**
 * Names a finding by its rule, its words and their line, so that it survives edits elsewhere and ends when the line changes.
 * People have stored these: a change here needs a new version of the dismissals format.
 */
function fingerprintOf({ rule, file, span }: Problem): string {
  if (!file) return rule;
  const line = lineAt(file.document, span.start);
  const words = (start: number, end: number): string => file.document.text.slice(start, end).trim().replace(/\s+/g, ' ');
  return `${rule}:${hashOf(`${words(line.contentStart, line.end)}\n${words(Math.max(span.start, line.contentStart), Math.min(span.end, line.end))}`)}`;
}

export function isDismissed(dismissals: Dismissals, problem: Problem): boolean {
  return dismissals.size > 0 && (dismissals.get(fileKey(problem.path))?.has(fingerprintOf(problem)) ?? false);
}

export function withDismissed(dismissals: Dismissals, problems: readonly Problem[]): Dismissals {
  const extended = new Map(dismissals);
  for (const problem of problems) {
    const key = fileKey(problem.path);
    extended.set(key, new Set(extended.get(key)).add(fingerprintOf(problem)));
  }
  return extended;
}

/** The old names keep theirs, for an undo. Undefined if no moved file has any. */
export function withMoved(dismissals: Dismissals, moves: ReadonlyMap<string, string>): Dismissals | undefined {
  const followed = [...moves].filter(([from]) => dismissals.has(fileKey(from)));
  const extended = new Map(dismissals);
  for (const [from, to] of followed) extended.set(fileKey(to), new Set([...extended.get(fileKey(to)) ?? [], ...dismissals.get(fileKey(from)) ?? []]));
  return followed.length > 0 ? extended : undefined;
}

export function countDismissed(dismissals: Dismissals): number {
  return [...dismissals.values()].reduce((count, fingerprints) => count + fingerprints.size, 0);
}
