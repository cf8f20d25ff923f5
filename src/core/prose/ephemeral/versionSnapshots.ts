import { lineAt, type Document } from '../../document/document';
import { clauseOf, edgesOf, isQuoted } from '../mention';
import { moodOf } from '../mood';
import { headingAt, leadInOf } from '../outline';
import { cuesOf, findPattern } from '../scan';
import { wordsOf } from '../sentences';
import type { Detector } from './detector';

const VERSION = /\d{1,3}\.\d{1,3}(?:\.\d{1,5})?(?!\d)/g;
const JOINED_LEFT = /(?:[\d_]|\dv|[.#§$~]|\w[-/])$/i;
const JOINED_RIGHT = /^(?:\.\d|[a-z_%]|\.x)/i;
/** A product's name, which tells a version of two parts from a decimal number. */
const NAMED = /(?:\b[A-Z][\w.+#]{1,20}|\b(?:node|python|ruby|go|java|npm|pnpm|version)|バージョン)[ :|@は]{0,4}$|\d\.\d{1,3}\.\d{1,5}, \w{2,20} $/;
/** As often a metric or a currency as a product: AUC 0.87, USD 151.2. */
const ACRONYM = /\b[A-Z][A-Z\d]{1,4}[ :|@は]{0,4}$/;
/** In a list, where no word says "installed", a name such as "Timeout" stands before a decimal number too. */
const TOOL = /(?:\b(?:node(?:\.js)?|python|ruby|rails|go|java|kotlin|swift|xcode|php|laravel|django|rust|dart|flutter|typescript|react|vue|next\.js|npm|pnpm|yarn|bun|deno|docker|terraform|postgres(?:ql)?|mysql|redis|nginx|cuda|ubuntu|debian|macos|ios|[sjn]dk|gcc|llvm|cli|ros|wsl|version)|バージョン)[ :|@は]{0,4}$/i;
/** A standard or a licence, whose number is part of its name. */
const STANDARD = /\b(?:oauth|tls|ssl|http|saml|wcag|openapi|swagger|json-rpc|soap|usb|[al]?gpl|mpl|by(?:-[a-z]{2}){0,2}|licen[cs]e,?(?: version)?) v?[123]\.\d(?:\.\d)?$|\bapache 2\.0$/i;
const EARLIER_REMARK = /^.{0,44}\):/;
const LATER_CLAUSE = /(?:;| — ).{0,22}$/;
const NEAR = 44;
/** Room for the emphasis marks and indentation that a sentence's words leave out. */
const MARKS = 8;

const MAX_ENTRY_UNITS = 160;
const OWN_LABEL = /^[^:]{1,40}(?=:)/;
const REMARK = / ?\([^()]{0,60}\)/g;

/** It stands in a short line after or under a label such as "Environment", where a bare version is the one installed. */
function isListedAsInstalled(document: Document, offset: number): boolean {
  const line = lineAt(document, offset);
  if (line.end - line.contentStart > MAX_ENTRY_UNITS) return false;
  const cues = cuesOf(document);
  const above = [leadInOf(document, line), headingAt(document, offset)?.words].filter((label) => label !== undefined);
  const own = OWN_LABEL.exec(wordsOf(document, { start: line.contentStart, end: offset }))?.[0] ?? '';
  // "Target environment:" is another machine's.
  const labels = [...cues.opens('environmentLabel', own) ? [own] : [], ...line.kind === 'item' || line.kind === 'table' ? above : []];
  return labels.some((label) => cues.closes('environmentLabel', label.replace(REMARK, ''))) && ![own, ...above].some((label) => cues.has('versionRequirement', label));
}

export const versionSnapshots: Detector = {
  candidates: (excerpt) => findPattern(excerpt, VERSION).flatMap((span) => {
    const [left, right] = edgesOf(excerpt.document, span, 2);
    if (JOINED_LEFT.test(left) || JOINED_RIGHT.test(right)) return [];
    const surroundings = wordsOf(excerpt.document, { start: Math.max(0, span.start - NEAR - MARKS), end: span.end + NEAR });
    const mayBeInstalled = cuesOf(excerpt.document).has('installed', surroundings) || isListedAsInstalled(excerpt.document, span.start);
    return mayBeInstalled ? [{ start: span.start - Number(/\bv$/i.test(left)), end: span.end }] : [];
  }),
  isEphemeral(mention) {
    const { document, cues, text, before, after, start } = mention;
    const near = before.slice(-NEAR).replace(EARLIER_REMARK, '') + text + after.slice(0, NEAR / 2).replace(LATER_CLAUSE, '');
    const isSaid = cues.has('installed', near);
    if (!isSaid && !isListedAsInstalled(document, start)) return false;
    if (cues.has('versionRequirement', near) || isQuoted(mention)) return false;
    if (STANDARD.test(before.slice(-NEAR) + text) || cues.closes('numberLabel', before) || cues.opens('sectionAfter', after)) return false;
    const isDecimal = /^\d+\.\d+$/.test(text);
    if (isDecimal && (!(isSaid && !ACRONYM.test(before) ? NAMED : TOOL).test(before) || cues.opens('counted', after))) return false;
    return moodOf(mention) !== 'instruction' && !cues.has('supposition', clauseOf(mention));
  },
};
