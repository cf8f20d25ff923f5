import type { Document } from '../document/document';
import { memoize } from '../memoize';
import type { Steps } from '../steps';
import type { Span } from '../text/span';
import { weighedOpenStateOf } from './openEvidence';
import { openListsOf } from './openLists';
import { impliedOpenStateOf, inOrder, openWordsOf } from './openWords';
import { hintedSentencesOf } from './workHints';

/** What says that work is unfinished: not deployed, unverified, partial, blocked, awaiting approval, listed as still to do. In order. */
export const openStateOf = memoize((document: Document): readonly Span[] =>
  inOrder(openWordsOf(document), weighedOpenStateOf(document), openListsOf(document).flatMap(({ items }) => items)));

/** The same, with a pause after each of the passes over the text that it rests on. */
export function* openStateInSteps(document: Document): Steps<readonly Span[]> {
  for (const pass of [openWordsOf, impliedOpenStateOf, hintedSentencesOf]) {
    pass(document);
    yield;
  }
  return openStateOf(document);
}
