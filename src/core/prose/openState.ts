import type { Document } from '../document/document';
import { memoize } from '../memoize';
import type { Span } from '../text/span';
import { weighedOpenStateOf } from './openEvidence';
import { openListsOf } from './openLists';
import { inOrder, openWordsOf } from './openWords';

/** What says that work is unfinished: not deployed, unverified, partial, blocked, awaiting approval, listed as still to do. In order. */
export const openStateOf = memoize((document: Document): readonly Span[] =>
  inOrder(openWordsOf(document), weighedOpenStateOf(document), openListsOf(document).flatMap(({ items }) => items)));
