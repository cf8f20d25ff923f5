import type { Document } from '../document/document';
import { memoize } from '../memoize';
import type { Span } from '../text/span';
import { weighedOpenStateOf } from './openEvidence';
import { inOrder, statedOpenStateOf } from './openWords';

/**
 * What may say that work is unfinished: not deployed, unverified, partial, blocked, awaiting approval, listed as still to do. In order.
 * It errs towards open, since clean-ups keep whatever it holds.
 */
export const openStateOf = memoize((document: Document): readonly Span[] => inOrder(
  statedOpenStateOf(document),
  weighedOpenStateOf(document).flatMap(({ sentence: { start, end }, tellingWords }) => (tellingWords.length > 0 ? tellingWords : [{ start, end }])),
));
