import * as l10n from '@vscode/l10n';
import { says } from '../compress/words';
import { paragraphsOf, type Document, type Paragraph } from '../document/document';
import { memoize } from '../memoize';
import { classifyLines } from '../prose/classify';
import { ephemeralSpansOf } from '../prose/ephemeral/spans';
import { readingsOf, type Reading } from '../prose/readings';
import { cuesOf } from '../prose/scan';
import { spanAt, touches } from '../text/span';
import type { Alignment } from './alignment';
import { problemAt, quote, type RewriteProblem } from './problem';
import { statementsOf, type Statement } from './statements';

/** The share of a lesson's terms that shows it to have been merged into other sentences. */
const MERGED = 0.35;
/** A whole sentence in bold at the start of a paragraph, which the rest explains. */
const HEADLINE = /^\*\*(?:[^*]|\*(?!\*)){12,400}[.。?]["”]?\*\*/;

const ruleLinesOf = memoize((document: Document) => classifyLines({ document, role: 'note' }).filter((line) => line.class === 'RULE').map(({ line }) => line));

const rewordedTermsOf = memoize(({ reworded }: Alignment): ReadonlySet<string> =>
  new Set(reworded.flatMap(({ terms, place }) => (place === 'description' ? [] : [...terms]))));

/** A rewrite is asked to drop stories and results, so only what is told as lasting counts, but then on weak signs. */
function mayTeach(document: Document, reading: Reading): boolean {
  const { words, instructs, setting } = reading;
  const cues = cuesOf(document);
  if (instructs) return true;
  if (cues.has('narration', words) || touches(ephemeralSpansOf(document), reading)) return false;
  return says('lesson', words) || setting.topic === 'rules' || setting.isUnderInstruction || !reading.isPast && (cues.has('advice', words) || setting.isInFeedback);
}

function isLesson(document: Document, paragraph: Paragraph, readings: readonly Reading[]): boolean {
  const headline = HEADLINE.exec(document.text.slice(paragraph.start, paragraph.end))?.[0];
  return touches(ruleLinesOf(document), paragraph) || readings.some((reading) => mayTeach(document, reading))
    || headline !== undefined && !touches(ephemeralSpansOf(document), { start: paragraph.start, end: paragraph.start + headline.length });
}

/** The statement is there as it was, or in new words. */
function isRetold(alignment: Alignment, original: Statement): boolean {
  return alignment.isUnchanged(original) || alignment.share(original.terms, rewordedTermsOf(alignment)) >= MERGED
    || alignment.carries(original, original.terms, (rewritten) => alignment.sourcesOf(rewritten).length > 0);
}

/** Repetition may go, but one short sentence that the note has elsewhere does not make its whole paragraph a repetition. */
function leavesTrace(alignment: Alignment, statements: readonly Statement[]): boolean {
  if (statements.some((one) => isRetold(alignment, one))) return true;
  const repeated = statements.filter((one) => alignment.carries(one, one.terms));
  return repeated[0] === statements[0] || repeated.length * 2 > statements.length;
}

/** Among rules, each command is one of its own. */
function isOwnRule({ instructs, setting }: Reading): boolean {
  return instructs && (setting.topic === 'rules' || setting.isInFeedback);
}

/** A lesson has no fixed wording and may be told at any length, so its paragraph need only leave a trace. `reported` are the lines of lost rules. */
export function lessonProblems(alignment: Alignment, reported: ReadonlySet<number>): RewriteProblem[] {
  const { before } = alignment;
  return paragraphsOf(before).filter(({ lines }) => !lines.some(({ number }) => reported.has(number))).flatMap((paragraph) => {
    const sentences = readingsOf(before, paragraph).flatMap((reading) => {
      const statement = spanAt(statementsOf(before), reading.start);
      return statement && statement.terms.size > 0 && !says('aboutTheNote', reading.words) ? [{ reading, statement }] : [];
    });
    const isGone = !leavesTrace(alignment, sentences.map(({ statement }) => statement));
    const lost = isGone && isLesson(before, paragraph, sentences.map(({ reading }) => reading)) ? [paragraph]
      : sentences.filter(({ reading, statement }) => isOwnRule(reading) && !leavesTrace(alignment, [statement])).map(({ reading }) => reading);
    return lost.map((span) => problemAt('rule-lost', 'before', before, span.start, l10n.t('The rewrite no longer has this rule or lesson: "{0}"', quote(before, span))));
  });
}
