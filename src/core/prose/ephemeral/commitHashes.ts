import type { Document } from '../../document/document';
import type { Span } from '../../text/span';
import { clausesOf, edgesOf, type Mention } from '../mention';
import { findPattern } from '../scan';
import { surroundingsOf, type Detector } from './detector';

/** Spelled out, because the engine can then skip ahead six characters at a time. */
const HEX_WORD = /[0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f]+/g;
/** A colour, a constant, or a part of a UUID, a path, an address or a resource's name. */
const JOINED_LEFT = /(?:[\w#$%\\&?]|\w[-.]|[ `]-|[?&]\w{1,20}=|sha\d{3}:)$/;
const JOINED_RIGHT = /^(?:\w|-[0-9a-f]{4}|[.@][a-z0-9]|-\d|-\.{3}|-…)/i;
const IN_PATH = /[\w.~>]\/$/;
const AFTER_TICKET = /(?<![\w/.-])(?:#|[A-Z]{2,8}-)\d{1,6}\/$/;
/** As in "(#356, 5198908)", and "(#356) `5198908`". */
const BESIDE_TICKET = /\((?:PR ?)?#\d{1,6}(?: ?[,・、/] ?|\) ?)$/;
const AFTER_HASH = /\b(?=\d{0,39}[a-f])[0-9a-f]{7,40}`? ?(?:\.{2,3}|[/,・、〜~+→]|->|and) ?`?$/;
const PACKAGE_REFERENCE = /(?<![\w./-])[\w.-]{1,60}(?:\/[\w.-]{1,60}){1,4}@$/;
const BRANCH_REFERENCE = /\b(?:origin|upstream|feat|feature|fix|release)\/[\w./-]{1,60}@$/;
/** A line of `git log --oneline`, as a list item. */
const LISTED_COMMIT = /^\s{0,8}(?:[-*+・]|\d{1,3}[.)])\s{0,4}`?(?=\d{0,11}[a-f])(?=[a-f]{0,11}\d)[0-9a-f]{7,12}`? /;
const COMPACT_DATE = /^20\d\d(?:0[1-9]|1[0-2])/;
const FULL_LENGTH = 40;
/** What people keep of a UUID or a checksum. Git keeps seven in most repositories. */
const ID_LENGTH = 8;
const CUT_SHORT = /^(?:…|\.{3}(?!\w))/;
const AFTER_WORD = /[a-z]{3} $/i;
/** A variable or a file, whose content is what changes. */
const AFTER_NAME = /[a-z]_[a-z]{2,20} $|\.[a-z]{2,4}\($/;
const LETTERED_HASH = /\b(?=\d{0,11}[a-f])(?=[a-f]{0,11}\d)[0-9a-f]{7,12}\b/g;
/** A hash in brackets spells out the words before it, however many they are. */
const IN_ASIDE = /\((?:[a-z]{3,8} )?$/;
const PIN_REACH = 48;
const NEAR = 28;

function standsAlone(document: Document, span: Span): boolean {
  const [left, right] = edgesOf(document, span, 48);
  if (span.end - span.start > FULL_LENGTH || JOINED_RIGHT.test(right) || JOINED_LEFT.test(left)) return false;
  return !IN_PATH.test(left) || AFTER_HASH.test(left) || AFTER_TICKET.test(left);
}

function isPinned({ cues, before, after }: Mention): boolean {
  if (PACKAGE_REFERENCE.test(before) && !BRANCH_REFERENCE.test(before)) return true;
  const lead = IN_ASIDE.test(before) ? clausesOf(before).at(-1) ?? '' : before.slice(-PIN_REACH);
  return cues.has('pin', `${lead}0000000`) || cues.has('pin', after.slice(0, 8));
}

/** It is short for a UUID nearby, one of several checksums, or cut short or named after some thing in a sentence that is not about git. */
function isShortenedId(mention: Mention): boolean {
  const { cues, text, before, after, sentence } = mention;
  if (surroundingsOf(mention).includes(`${text}-`) || cues.has('checksums', before) || AFTER_NAME.test(before)) return true;
  const isNamed = CUT_SHORT.test(after) || AFTER_WORD.test(before) && !cues.closes('unfinished', before);
  return isNamed && !cues.has('versionControl', sentence) && !cues.has('change', sentence);
}

/** The word just before it calls it something else: a session, a checksum, a container. */
function isOtherIdentifier(mention: Mention): boolean {
  const { cues, text, before, after } = mention;
  if (text.length === ID_LENGTH && isShortenedId(mention)) return true;
  const label = before.replace(/(?: (?:is|was|of|to|=))?[ :=("'[「はがの]{0,4}$/, '');
  return cues.closes('otherIdentifier', label) && !(/\( ?$/.test(before) && cues.has('versionControl', before + after));
}

/** One hash in 27 has no letter, and is known only by its company. */
function isAmongCommits({ document: { lines }, line, text, before, after, sentence }: Mention): boolean {
  if (text.length < ID_LENGTH && (sentence.match(LETTERED_HASH) ?? []).filter(({ length }) => length === text.length).length > 1) return true;
  return before === '' && after.startsWith(' ') && [lines[line.number - 2], lines[line.number]].some((other) => LISTED_COMMIT.test(other?.text ?? ''));
}

export const commitHashes: Detector = {
  readsLogs: true,
  candidates: (excerpt) => findPattern(excerpt, HEX_WORD).filter((span) => standsAlone(excerpt.document, span)),
  isEphemeral(mention) {
    const { cues, text, before, after, document } = mention;
    if (cues.has('hexWord', text) || isPinned(mention) || cues.closes('example', before.replace(/[.,] ?$/, ''))) return false;
    const isNumber = !/[a-f]/.test(text);
    if (isNumber && (text.length > 9 || COMPACT_DATE.test(text) || /000$/.test(text) || cues.opens('counted', after))) return false;
    if (cues.closes('commitBefore', before)) return true;
    if (text.length < 7 || text.length > 12 && text.length < FULL_LENGTH || isOtherIdentifier(mention)) return false;
    if (!isNumber && /\d/.test(text)) return true;
    const [left, right] = edgesOf(document, mention, 1);
    const isSetApart = left === '`' && right === '`' || left === '(' && right === ')';
    if (text.length < ID_LENGTH && BESIDE_TICKET.test(before) && (isSetApart || right === ')')) return true;
    if (AFTER_HASH.test(before) || cues.opens('commitAfter', after) || isAmongCommits(mention)) return true;
    return isSetApart && cues.has('versionControl', before.slice(-NEAR) + after.slice(0, NEAR));
  },
};
