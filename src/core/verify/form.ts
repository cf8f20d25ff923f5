import * as l10n from '@vscode/l10n';
import { isProse, lineAt, type Document } from '../document/document';
import { fieldsOf, findField, yamlOf, type Field } from '../document/frontmatter';
import { codeSpansOf, decodeTarget, linksOf, type Link } from '../document/inline';
import { secretsOf } from '../secrets/inDocument';
import { isOpenStatus, noteFieldsOf } from '../store/note';
import { spanAt, textOf } from '../text/span';
import { RECHECK_MARK } from './contradictions';
import { problemAt, quote, type RewriteProblem } from './problem';

const FREE_FIELDS = /^(?:metadata\.)?(?:description|status)$/;

function valueOf({ raw }: Field): string {
  return raw.replace(/\s+/g, ' ').replace(/^(["'])(.*)\1$/, '$2');
}

/** Only a mark for a recheck may take a status's place. A new status that calls work open does no harm. */
function statusProblems(before: Document, after: Document): RewriteProblem[] {
  const [was, is] = [noteFieldsOf(before).status, noteFieldsOf(after).status];
  if (was === is || is === RECHECK_MARK || was === RECHECK_MARK && !after.text.includes(RECHECK_MARK) || was === undefined && isOpenStatus(is)) return [];
  const [old, changed] = [findField(before.frontmatter, 'status'), findField(after.frontmatter, 'status')];
  if (!old) return changed ? [problemAt('invented', 'after', after, changed.keySpan.start, l10n.t('"{0}" is not in the original.', `status: ${quote(after, changed.valueSpan)}`))] : [];
  const kind = !isOpenStatus(was) ? 'frontmatter-broken' : is === 'deployed' ? 'open-state-flipped' : 'open-state-lost';
  return [problemAt(kind, 'before', before, old.keySpan.start, l10n.t('The rewrite changes or drops the status "{0}".', quote(before, old.valueSpan)))];
}

export function frontmatterProblems(before: Document, after: Document): RewriteProblem[] {
  if (before.frontmatter && !after.frontmatter) {
    return [problemAt('frontmatter-broken', 'after', after, 0, l10n.t('The frontmatter is gone. It has to open the file, between two lines of "---".'))];
  }
  if (!after.frontmatter) return [];
  const { error } = yamlOf(after.frontmatter);
  const isNewlyInvalid = error && !(before.frontmatter && yamlOf(before.frontmatter).error);
  const values = new Map(fieldsOf(after.frontmatter).map((field) => [field.key, valueOf(field)]));
  const changed = (before.frontmatter ? fieldsOf(before.frontmatter) : []).filter((field) => (FREE_FIELDS.test(field.key)
    ? field.key.endsWith('description') && valueOf(field) !== '' && !values.get(field.key)
    : field.key !== 'metadata' && values.get(field.key) !== valueOf(field)));
  return [
    ...isNewlyInvalid ? [problemAt('frontmatter-broken', 'after', after, error.offset, l10n.t('The frontmatter is no longer valid YAML: {0}.', error.reason))] : [],
    ...changed.map(({ key, keySpan }) => problemAt('frontmatter-broken', 'before', before, keySpan.start, l10n.t('The rewrite changes or drops the field "{0}".', key))),
    ...statusProblems(before, after),
  ];
}

/** The openings of links that do not close, outside code. */
function halfLinksOf(document: Document): number[] {
  return [...document.text.matchAll(/\[\[|\]\(/g)].map(({ index }) => index).filter((index) =>
    isProse(lineAt(document, index)) && !spanAt(codeSpansOf(document), index) && !spanAt(linksOf(document), index));
}

/** A link within the memory has to stay a link. One to the web may go, or stay as a bare address. */
export function linkProblems(before: Document, after: Document): RewriteProblem[] {
  const keyOf = ({ target }: Link): string => decodeTarget(target).replace(/^\.\//, '').replace(/\.md$/, '');
  const kept = new Set(linksOf(after).map(keyOf));
  const lost = new Map(linksOf(before).filter((link) => !/^$|^[a-z]+:/.test(link.target) && !kept.has(keyOf(link))).reverse().map((link) => [keyOf(link), link]));
  const newHalf = halfLinksOf(after)[halfLinksOf(before).length];
  return [
    ...[...lost.values()].map(({ start, targetSpan }) => problemAt('link-broken', 'before', before, start, l10n.t('The link to "{0}" is gone or broken.', quote(before, targetSpan)))),
    ...lost.size === 0 && newHalf !== undefined ? [problemAt('link-broken', 'after', after, newHalf, l10n.t('A link is not closed.'))] : [],
  ];
}

export function secretProblems(before: Document, after: Document): RewriteProblem[] {
  const known = new Set(secretsOf(before).map((secret) => textOf(before.text, secret)));
  return secretsOf(after).filter((secret) => !known.has(textOf(after.text, secret)))
    .map(({ start }) => problemAt('secret-added', 'after', after, start, l10n.t('The rewrite holds a secret that the original does not.')));
}

function hasBody({ text, frontmatter }: Document): boolean {
  return text.slice(frontmatter?.end).trim() !== '';
}

function endsInCode({ lines }: Document): boolean {
  return lines.filter(({ kind }) => kind === 'fence').length % 2 === 1;
}

/** The text stops in the middle of one of the original's lines. */
function stopsMidLine(before: Document, after: Document): boolean {
  const last = after.text.trimEnd().split(/[\r\n]/).at(-1) ?? '';
  return /[\p{L},、]$/u.test(last) && before.text.startsWith(after.text.trimEnd()) && /^ ?\p{L}/u.test(before.text.slice(after.text.trimEnd().length, after.text.trimEnd().length + 2));
}

export function cutOffProblems(before: Document, after: Document): RewriteProblem[] {
  if (hasBody(before) && !hasBody(after)) return [problemAt('cut-off', 'after', after, 0, l10n.t('The rewrite has no text.'))];
  const isCut = endsInCode(after) && !endsInCode(before) || stopsMidLine(before, after);
  return isCut ? [problemAt('cut-off', 'after', after, after.text.trimEnd().length - 1, l10n.t('The rewrite stops in the middle of a sentence or a code block.'))] : [];
}
