import type { Span } from '../../text/span';
import { clauseOf, edgesOf } from '../mention';
import { moodOf } from '../mood';
import { cuesOf, findCue, findPattern, joinOverlapping, type Excerpt } from '../scan';
import type { Detector } from './detector';

const FOLDER = /worktrees?[\\/]\w|wt[-\\/]\w|worktree-agent-\w/g;
const PATH_BEFORE = /(?:[A-Z]:)?[\w.~\\/-]{0,80}$/;
const PATH_AFTER = /^[\w.\\/-]{0,79}[\w-]|^/;
const WORKTREE_PATH = /(?:[\\/.]worktrees?[\\/]|^worktrees[\\/](?=\w{1,40}-)|(?:^|[-_\\/])wt[-\\/]|^worktree-agent-)\w/;
/** A program that deals in worktrees has source folders and routes of that name. */
const SOURCE_PATH = /(?:^|[\\/])(?:src|lib|api|v\d|internal|pkg|components|features|modules|commands|docs|tests?)[\\/](?:[\w-]{1,40}[\\/])?worktrees?[\\/]|worktrees?[\\/][\w-]{1,80}(?:\.[a-z]{1,5}){1,2}$/;
const OUTSIDE_SOURCE = /^(?:~|\.\.|\/home|\/Users|[A-Z]:)[\\/]|\.worktrees?[\\/]/;
const PLACEHOLDER = /^[-/.]?[<{$*…]|^\.{3}/;
const STOCK_NAME = /[-\\/](?:x{1,4}|foo|name|branch|id|n)$/i;
const NAME_AFTER = /^(?: add(?: --detach| -b \S{1,60})?)?[*:=( 「]{1,5}(`?)([\w.~\\/:-]{2,80}\w)(`?)/d;
const NAME_BEFORE = /(`?)((?<![\w.~/-])[\w.~/-]{2,80}\w)(`?) ?の? ?$/d;

function pathsOf(excerpt: Excerpt): Span[] {
  const { document } = excerpt;
  return findPattern(excerpt, FOLDER).flatMap((span) => {
    const [left, right] = edgesOf(document, span, 82);
    const path = { start: span.start - (PATH_BEFORE.exec(left)?.[0].length ?? 0), end: span.end + (PATH_AFTER.exec(right)?.[0].length ?? 0) };
    const written = document.text.slice(path.start, path.end);
    return WORKTREE_PATH.test(written) && (OUTSIDE_SOURCE.test(written) || !SOURCE_PATH.test(written)) ? [path] : [];
  });
}

/** Ordinary words have hyphens too ("read-only worktree"), so a name needs backticks, a digit, a path's form, brackets or words that make it a place of work. */
function nameIn(match: RegExpExecArray | null, base: number, isPlace: boolean): Span[] {
  const [whole = '', opening, name = '', closing] = match ?? [];
  const [start = 0, end = 0] = match?.indices?.[2] ?? [];
  const isMarked = isPlace || Boolean(opening && closing) || /[「:=]/.test(whole.replace(name, '')) || /-\w{0,20}\d|^[.~]{0,2}\//.test(name);
  return isMarked && /\w-\w|^[.~]{1,2}\/\w|^\/\w{1,40}\/\w/.test(name) && !/\.[a-z]{1,4}$|^-|^[A-Z]+-\d/.test(name) ? [{ start: base + start, end: base + end }] : [];
}

function namesOf(excerpt: Excerpt): Span[] {
  const { document } = excerpt;
  return findCue(excerpt, 'worktree').flatMap((span) => {
    const [left, right] = edgesOf(document, span, 160);
    const isPlace = cuesOf(document).opens('placeAfter', right.replace(/^ [\w-]{3,80}/, ''));
    return [...nameIn(NAME_AFTER.exec(right), span.end, isPlace), ...nameIn(NAME_BEFORE.exec(left), span.start - left.length, false)];
  });
}

export const worktrees: Detector = {
  candidates: (excerpt) => joinOverlapping(pathsOf(excerpt), namesOf(excerpt)),
  isEphemeral(mention) {
    const { cues, text, document } = mention;
    if (PLACEHOLDER.test(edgesOf(document, mention, 3)[1].replace(/^\*\*/, '')) || STOCK_NAME.test(text)) return false;
    return !cues.has('example', clauseOf(mention)) && ['result', 'plain'].includes(moodOf(mention));
  },
};
