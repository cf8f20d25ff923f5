import { parseDocument, type Document } from '../document/document';
import { Alignment } from './alignment';
import { contradictionProblems } from './contradictions';
import { cutOffProblems, frontmatterProblems, linkProblems, secretProblems } from './form';
import { inventionProblems } from './invented';
import { lessonProblems } from './lessons';
import { openStateProblems } from './openState';
import type { RewriteProblem } from './problem';
import { ruleProblems } from './rules';

/** A model answers in composed characters, whatever the note is stored as. */
function composed(document: Document): Document {
  const text = document.text.normalize();
  return text === document.text ? document : parseDocument(text, document.hasBom);
}

/** What a rewrite lost, turned round, invented or broke, found with no model. Losses come first, each side by line. */
export function verifyRewrite(original: Document, rewrite: Document): RewriteProblem[] {
  const [before, after] = [composed(original), composed(rewrite)];
  const alignment = new Alignment(before, after);
  const rules = ruleProblems(alignment);
  const problems = [
    ...contradictionProblems(alignment), ...openStateProblems(alignment), ...rules, ...lessonProblems(alignment, new Set(rules.map(({ line }) => line))),
    ...[frontmatterProblems, linkProblems, inventionProblems, secretProblems, cutOffProblems].flatMap((check) => check(before, after)),
  ];
  return [...new Map(problems.map((problem) => [`${problem.line} ${problem.message}`, problem])).values()]
    .sort((one, other) => Number(one.side === 'after') - Number(other.side === 'after') || one.line - other.line);
}
