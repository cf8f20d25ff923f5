import { lineAt } from './document/document';
import type { Problem } from './lint';
import type { RuleId } from './rules/catalog';
import { textOf } from './text/span';

/** Dismissed findings: for each file, the fingerprints of its findings. */
export type Dismissals = ReadonlyMap<string, ReadonlySet<string>>;

/** All that tells one finding from another. */
type Identity = Pick<Problem, 'rule' | 'path' | 'file' | 'span'>;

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
function fingerprintOf({ rule, file, span }: Identity, contentStart?: number): string {
  if (!file) return rule;
  const line = lineAt(file.document, span.start);
  const from = contentStart ?? line.contentStart;
  const words = (start: number, end: number): string => file.document.text.slice(start, end).trim().replace(/\s+/g, ' ');
  return `${rule}:${hashOf(`${words(from, line.end)}\n${words(Math.max(span.start, from), Math.min(span.end, line.end))}`)}`;
}

/** These speak of a whole file or store, so the line that they are shown on is no part of them. */
const WHOLE_FILE_RULES: readonly RuleId[] = [
  'unindexed-note', 'near-limit', 'over-25kb', 'long-instructions', 'hidden-instructions', 'local-file-tracked', 'stranded-store', 'shared-store',
];

function nameOf(problem: Identity): string {
  return WHOLE_FILE_RULES.includes(problem.rule) ? problem.rule : fingerprintOf(problem);
}

/** Stored fingerprints may count a bullet before a no-break space among the words, and may end a password at `'`, `|` or a space. */
function otherFingerprintsOf(problem: Identity): string[] {
  const { rule, file, span } = problem;
  if (!file) return [];
  const line = lineAt(file.document, span.start);
  const mark = line.text.slice(0, line.contentStart - line.start).search(/\S{1,10}\u00a0/);
  const cut = rule === 'secret' ? textOf(file.document.text, span).search(/['| ]/) : -1;
  const starts = mark >= 0 && span.start <= line.contentStart ? [span.start, line.start + mark] : [span.start];
  const ends = cut > 0 ? [span.end, span.start + cut] : [span.end];
  if (mark < 0 && cut <= 0) return [];
  return starts.flatMap((start) => ends.map((end) => fingerprintOf({ ...problem, span: { start, end } }, mark < 0 ? undefined : line.start + mark)));
}

export function isDismissed(dismissals: Dismissals, problem: Identity): boolean {
  const stored = dismissals.size > 0 ? dismissals.get(fileKey(problem.path)) : undefined;
  return stored !== undefined && [nameOf(problem), fingerprintOf(problem), ...otherFingerprintsOf(problem)].some((fingerprint) => stored.has(fingerprint));
}

export function withDismissed(dismissals: Dismissals, problems: readonly Identity[]): Dismissals {
  const extended = new Map(dismissals);
  for (const problem of problems) {
    const key = fileKey(problem.path);
    extended.set(key, new Set(extended.get(key)).add(nameOf(problem)));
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

export function withoutRule(dismissals: Dismissals, rule: string): Dismissals {
  return new Map([...dismissals].map(([path, fingerprints]) => [path, new Set([...fingerprints].filter((one) => one.split(':', 1)[0] !== rule))]));
}

export function countDismissed(dismissals: Dismissals): number {
  return [...dismissals.values()].reduce((count, fingerprints) => count + fingerprints.size, 0);
}
