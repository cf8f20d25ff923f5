import type { Problem } from '../lint';
import { textOf } from '../text/span';

function wordsOf({ file, span }: Problem): string {
  return file ? textOf(file.document.text, span) : '';
}

export function canOverrule({ rule }: Problem): boolean {
  return rule === 'already-promoted' || rule === 'contradiction';
}

/**
 * Drops the advice to promote a rule that is already promoted, or that something goes against. They are matched by their words,
 * since while someone types, `others` are those of an earlier text.
 */
export function withoutOverruled(problems: readonly Problem[], others: readonly Problem[] = problems): readonly Problem[] {
  const overruling = new Map<string, string[]>();
  for (const other of others.filter(canOverrule)) {
    if (!overruling.get(other.path)?.push(wordsOf(other))) overruling.set(other.path, [wordsOf(other)]);
  }
  if (overruling.size === 0) return problems;
  const isOverruled = (problem: Problem): boolean => {
    const own = wordsOf(problem);
    return overruling.get(problem.path)?.some((words) => words.includes(own) || own.includes(words) && 2 * words.length > own.length) === true;
  };
  return problems.filter((problem) => problem.rule !== 'promotable-rule' || !isOverruled(problem));
}
