import * as l10n from '@vscode/l10n';
import { positionAt } from '../document/document';
import type { Problem } from '../lint';
import { redactSecrets } from '../secrets/findSecrets';
import { secretsOf } from '../secrets/inDocument';
import type { SourceFile } from '../store/store';
import { LIMIT_RULES } from './newProblems';

const MAX_LINES = 6;
const MAX_QUOTE_LENGTH = 60;
const MAX_MESSAGE_LENGTH = 400;

function describe(file: SourceFile, { rule, span, message }: Problem, withMessage: boolean): string {
  const words = file.document.text.slice(span.start, span.end);
  const mayQuote = rule !== 'secret' && rule !== 'personal-data' && !LIMIT_RULES.includes(rule) && words.length <= MAX_QUOTE_LENGTH;
  const advice = redactSecrets(message).replace(/\s+/g, ' ').slice(0, MAX_MESSAGE_LENGTH);
  const place = l10n.t('line {0}', positionAt(file.document, span.start).line);
  return `- ${place} [${rule}]${mayQuote ? ` ${JSON.stringify(words)}` : ''}${withMessage ? ` ${advice}` : ''}`;
}

/** A few lines for the model on the problems of one file, errors first. Undefined when there is nothing to say. */
export function feedbackOn(problems: readonly Problem[]): string | undefined {
  const file = problems[0]?.file;
  if (!file) return undefined;
  // Another rule may underline a piece of a secret, too short to be recognised when it is quoted alone.
  const secrets = secretsOf(file.document);
  const safe = problems.filter(({ rule, span }) =>
    rule === 'secret' || LIMIT_RULES.includes(rule) || !secrets.some(({ start, end }) => start < span.end && span.start < end));
  if (safe.length === 0) return undefined;
  const shown = safe.sort((one, other) => Number(other.severity === 'error') - Number(one.severity === 'error')).slice(0, MAX_LINES);
  return [
    l10n.t('Memory Lens checked what you just wrote to {0}. Please mend this, and keep any mention of unfinished work:', redactSecrets(file.relativePath)),
    ...shown.map((problem, index) => describe(file, problem, shown.findIndex(({ message }) => message === problem.message) === index)),
    ...(safe.length > shown.length ? [l10n.t('…and {0} more.', safe.length - shown.length)] : []),
  ].join('\n');
}
