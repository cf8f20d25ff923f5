import * as l10n from '@vscode/l10n';
import { lineAt, type Document } from '../document/document';
import { codeSpansOf, linksOf } from '../document/inline';
import { foldedTextOf } from '../prose/scan';
import { secretsOf } from '../secrets/inDocument';
import { touches, type Span } from '../text/span';
import { RECHECK_MARK } from './contradictions';
import { problemAt, quote, type RewriteProblem } from './problem';

const TOKEN = /(?:--|#)?\w(?:[\w./\\@-]{0,300}\w)?/g;
const SEGMENT = /[A-Za-z\d_]+/g;
/** An underscore, a capital within a word, a file name or a host, a flag, a digit beside a letter, or a path. */
const IDENTIFIER = /[a-z\d]_[a-z\d]|[A-Z\d]_[A-Z\d]|[a-z][A-Z]|\w\w\.[a-z]{1,8}|^--|^#\d|[A-Z]-\d|[a-z]\d[a-z\d]{3}|\d[a-z][a-z\d]{4}|\d\.\d{1,4}\.\d/;

/** Whether the text has the token whole: `pager.ts` is in `src/pager.ts`, and not in `pager.tsx`. */
function holds(text: string, token: string): boolean {
  for (let at = text.indexOf(token); at >= 0; at = text.indexOf(token, at + 1)) {
    if (!/[A-Za-z\d]/.test(text[at - 1] ?? '') && !/[A-Za-z\d]/.test(text[at + token.length] ?? '')) return true;
  }
  return false;
}

function numbersIn(text: string): number[] {
  return text.replace(/(?<=\d),(?=\d{3})/g, '').match(/\d+/g)?.map(Number) ?? [];
}

/** Paths, links, identifiers and numbers of the rewrite that the original does not have. */
export function inventionProblems(before: Document, after: Document): RewriteProblem[] {
  const [known, text] = [foldedTextOf(before).replaceAll('\\_', '_'), foldedTextOf(after)];
  const knownTokens = new Set(known.match(TOKEN));
  const knownWords = new Set(known.toLowerCase().match(SEGMENT));
  const knownNumbers = new Set([...numbersIn(known), ...known.match(/\d+/g)?.map(Number) ?? []]);
  const isKnown = (token: string): boolean => knownTokens.has(token) || token === RECHECK_MARK || holds(known, token);

  function isInvented(token: string, span: Span): boolean {
    const line = lineAt(after, span.start);
    if (span.start < line.contentStart && line.kind === 'item' || line.kind === 'fence' || isKnown(token)) return false;
    const isCode = line.kind === 'code' || touches(codeSpansOf(after), span);
    if (isCode) return /[./\\]/.test(token) || IDENTIFIER.test(token) || !token.toLowerCase().match(SEGMENT)?.every((word) => knownWords.has(word));
    // Prose joins words with slashes and hyphens too, as in "read/write" or "PostgreSQL-only".
    const isPath = /^[^/]*\/.*\.[a-z]{1,8}$/.test(token) || /[~.\s]\/$/.test(text.slice(Math.max(0, span.start - 2), span.start)) && token.includes('/');
    if (isPath) return !token.split('/').every((part) => part.includes('.') && isKnown(part));
    if (/^(?:--|[A-Z]+-\d+$)/.test(token)) return true;
    if (token.split(/[/-]/).some((part) => IDENTIFIER.test(part) && !isKnown(part) && !knownWords.has(part.toLowerCase().replace(/s$/, '')))) return true;
    // A small number may have been a word, or a count of what the note lists.
    return !/,$/.test(text[span.start - 1] ?? '') && numbersIn(token).some((number) => number > 12 && !knownNumbers.has(number) && !known.includes(`${number},`));
  }

  const targets = linksOf(after).filter(({ target }) => target !== '' && !holds(before.text, target)).map(({ targetSpan }) => targetSpan);
  const tokens = [...text.matchAll(TOKEN)].map(({ 0: token, index }) => ({ token, start: index, end: index + token.length }))
    .filter((span) => !touches(targets, span) && isInvented(span.token, span));
  const firsts = new Map([...targets, ...tokens].filter((span) => !touches(secretsOf(after), span)).reverse().map((span) => [quote(after, span), span]));
  return [...firsts].map(([words, { start }]) => problemAt('invented', 'after', after, start, l10n.t('"{0}" is not in the original.', words)));
}
