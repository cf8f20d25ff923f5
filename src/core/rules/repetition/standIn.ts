import { hangsUnder, paragraphsOf, type Paragraph } from '../../document/document';
import { withoutOrnaments } from '../../prose/labels';
import { limitsOfNote } from '../../prose/noteScope';
import { holdsLessWidely } from '../../prose/qualifiers';
import { cuesOf } from '../../prose/scan';
import { sentencesOf, wordsOf as wordsAt } from '../../prose/sentences';
import { indexAt } from '../../text/span';
import { addsWordsTo, differInScope, saysAllOf } from './sameMeaning';
import { tiesIn, wordsOf } from './sameStatement';
import { BOLD_LABEL, type Statement } from './statements';
import { areAlike } from './ties';
import { wordingOf } from './wording';

/** An exception to a rule follows it closely. */
const MAX_FOLLOWING_SENTENCES = 8;

/** A paragraph and the items that hang under it. */
function blockAround({ document, start }: Statement): Paragraph[] {
  const paragraphs = paragraphsOf(document);
  const [own, ...later] = paragraphs.slice(indexAt(paragraphs, start), indexAt(paragraphs, start) + MAX_FOLLOWING_SENTENCES);
  if (!own) return [];
  const end = own.lines[0].kind === 'item' ? later.findIndex(({ lines: [line] }) => !hangsUnder(own.lines[0], line)) : 0;
  return [own, ...end < 0 ? later : later.slice(0, end)];
}

/** A label before it, or a sentence after it, may say where it holds: "**Production:** …", "… Hotfixes are the exception." */
function isLimitedInPlace(statement: Statement): boolean {
  const { document, start, end } = statement;
  const [cues, block] = [cuesOf(document), blockAround(statement)];
  const label = BOLD_LABEL.exec(document.text.slice(block[0]?.start ?? start, start))?.[0];
  if (label && addsWordsTo(wordingOf(label), wordsOf(statement))) return true;
  return block.flatMap((paragraph) => sentencesOf(document, paragraph)).filter((sentence) => sentence.start >= end).slice(0, MAX_FOLLOWING_SENTENCES)
    .map((sentence) => cues.without('insistence', withoutOrnaments(wordsAt(document, sentence))))
    .some((words) => cues.has('exception', words) || cues.has('restriction', words) || cues.has('limitLabel', words));
}

/** Something in or around the words of `kept` may make it another rule than `copy`, though the two say nearly the same. */
export function mayHoldOtherwise(kept: Statement, copy: Statement): boolean {
  // What follows a clause may be an exception to it.
  if (kept.kind === 'clause' || holdsLessWidely(kept, copy) || isLimitedInPlace(kept)) return true;
  if (limitsOfNote(kept.document).some((limit) => !limitsOfNote(copy.document).includes(limit))) return true;
  if (kept.text === copy.text && kept.kind !== 'reworded') return false;
  const [mine, theirs] = [wordsOf(kept), wordsOf(copy)];
  if (differInScope(mine, theirs) || addsWordsTo(mine, theirs)) return true;
  // The copy may go on to give a reason, in words of its own.
  return !areAlike(tiesIn(kept), tiesIn(copy).filter(({ anchor }) => anchor === '' || mine.content.has(anchor)));
}

/** Whether `kept` says all that `copy` does, as widely and as firmly. A rewording says only about the same. */
export function standsInFor(kept: Statement, copy: Statement): boolean {
  return kept.kind !== 'reworded' && !mayHoldOtherwise(kept, copy) && (kept.text === copy.text || saysAllOf(wordsOf(kept), wordsOf(copy)));
}
