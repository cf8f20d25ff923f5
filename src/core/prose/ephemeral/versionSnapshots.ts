import { clauseOf, edgesOf, isQuoted } from '../mention';
import { moodOf } from '../mood';
import { cuesOf, findPattern } from '../scan';
import { wordsOf } from '../sentences';
import type { Detector } from './detector';

const VERSION = /\d{1,3}\.\d{1,3}(?:\.\d{1,5})?(?!\d)/g;
const JOINED_LEFT = /(?:[\d_]|\dv|[.#§$~]|\w[-/])$/i;
const JOINED_RIGHT = /^(?:\.\d|[a-z_%]|\.x)/i;
/** A product's name, which tells a version of two parts from a decimal number. */
const NAMED = /(?:\b[A-Z][\w.+#]{1,20}|\b(?:node|python|ruby|go|java|npm|pnpm|version)|バージョン)[ :|@は]{0,4}$|\d\.\d{1,3}\.\d{1,5}, \w{2,20} $/;
const EARLIER_REMARK = /^.{0,44}\):/;
const LATER_CLAUSE = /(?:;| — ).{0,22}$/;
const NEAR = 44;
/** Room for the emphasis marks and indentation that a sentence's words leave out. */
const MARKS = 8;

export const versionSnapshots: Detector = {
  candidates: (excerpt) => findPattern(excerpt, VERSION).flatMap((span) => {
    const [left, right] = edgesOf(excerpt.document, span, 2);
    if (JOINED_LEFT.test(left) || JOINED_RIGHT.test(right)) return [];
    const surroundings = wordsOf(excerpt.document, { start: Math.max(0, span.start - NEAR - MARKS), end: span.end + NEAR });
    return cuesOf(excerpt.document).has('installed', surroundings) ? [{ start: span.start - Number(/\bv$/i.test(left)), end: span.end }] : [];
  }),
  isEphemeral(mention) {
    const { cues, text, before, after } = mention;
    const near = before.slice(-NEAR).replace(EARLIER_REMARK, '') + text + after.slice(0, NEAR / 2).replace(LATER_CLAUSE, '');
    if (!cues.has('installed', near) || cues.has('versionRequirement', near) || isQuoted(mention)) return false;
    const isDecimal = /^\d+\.\d+$/.test(text);
    if (isDecimal && (!NAMED.test(before) || cues.opens('counted', after) || cues.closes('numberLabel', before))) return false;
    return moodOf(mention) !== 'instruction' && !cues.has('supposition', clauseOf(mention));
  },
};
