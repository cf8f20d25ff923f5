import { agents } from '../agents';
import { importerOfIndex } from '../agents/claudeCode/importedIndex';
import type { Config } from '../config';
import { lineAt } from '../document/document';
import type { Host } from '../host';
import { compareProblems, Linter, type Problem } from '../lint';
import { parseForComparing } from '../prose/excerpt';
import { isAtLeast, type RuleId } from '../rules/catalog';
import { fileRules } from '../rules/fileRules';
import type { SourceFile } from '../store/store';

/** These speak of the whole index, so the words that they underline do not tell one finding from another. */
export const LIMIT_RULES: readonly RuleId[] = ['not-loaded', 'near-limit', 'over-25kb'];

function wordsOf({ rule, file, span }: Problem): string {
  return LIMIT_RULES.includes(rule) ? rule : `${rule} ${file?.document.text.slice(span.start, span.end).replaceAll('\r', '')}`;
}

function wordsAndLineOf(problem: Problem): string {
  return `${wordsOf(problem)}\n${problem.file && lineAt(problem.file.document, problem.span.start).text}`;
}

/** Each of `others` cancels one problem with the same key. */
function subtract(problems: readonly Problem[], others: readonly Problem[], keyOf: (problem: Problem) => string): Problem[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return problems.filter((problem) => {
    const key = keyOf(problem);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}

function lostLines({ store, role, document }: SourceFile, config: Config): number {
  if (!store || role !== 'index') return 0;
  const { cut } = agents[store.agent].budgetOf(store, document, { hardByteLimit: config['index.hardByteLimit'] });
  return cut ? document.lines.filter(({ start, end, text }) => end > cut.start && start < cut.end && text.trim() !== '').length : 0;
}

/** The limits do not hold for an index that the session imports. That takes reading its instruction files, so it is asked last. */
export function withoutLiftedLimits(host: Host, problems: readonly Problem[], folder: string | undefined): readonly Problem[] {
  const store = problems.find(({ rule }) => LIMIT_RULES.includes(rule))?.file?.store;
  const isImported = store !== undefined && folder !== undefined && importerOfIndex(host, store.path, folder) !== undefined;
  return isImported ? problems.filter(({ rule }) => !LIMIT_RULES.includes(rule)) : problems;
}

/** The warnings and errors that a write brought into a memory file. One that was there before is old, even if its line moved or changed. */
export function newProblems(host: Host, config: Config, written: SourceFile, textBefore: string): Problem[] {
  const [previous, document] = parseForComparing({ text: textBefore, hasBom: written.document.hasBom }, written.document);
  const [earlier, file] = [{ ...written, document: previous }, { ...written, document }];
  const rules = fileRules.filter(({ id }) => {
    const severity = config[`rules.${id}`];
    return severity !== 'off' && isAtLeast(severity, 'warning');
  });
  const linter = new Linter({ host, config, rules, onRuleFault: () => undefined });
  const loudIn = (source: SourceFile): Problem[] => linter.checkFile(source).filter(({ severity }) => isAtLeast(severity, 'warning'));
  const now = loudIn(file).sort(compareProblems);
  if (now.length === 0) return [];

  const before = loudIn(earlier);
  // Unchanged lines are paired first, so that of two equal findings the one on the new line is reported.
  const added = new Set(subtract(subtract(now, before, wordsAndLineOf), subtract(before, now, wordsAndLineOf), wordsOf));
  const lostBefore = lostLines(earlier, config);
  return now.filter((problem) => (problem.rule === 'not-loaded'
    ? lostLines(file, config) > lostBefore
    : added.has(problem) && !(lostBefore > 0 && LIMIT_RULES.includes(problem.rule))));
}
