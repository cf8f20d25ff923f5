import type { Document } from '../document/document';
import { memoize } from '../memoize';
import { noteFieldsOf } from '../store/note';
import { withoutOrnaments } from './labels';
import { cuesOf } from './scan';

const HOW_TO_APPLY = /^\*\*How to apply[:：]?\*\*[:：]?(.{1,200})/m;
const CLAUSE_END = /[.;] |[。；]/;

function clausesOnApplying({ text }: Document): string[] {
  return HOW_TO_APPLY.exec(text)?.[1]?.normalize('NFKC').split(CLAUSE_END).map(withoutOrnaments) ?? [];
}

/** The words that say where it holds and that it holds nowhere else: "**How to apply:** Only in slides". A later "mock only the network" is advice. */
export const limitsOfNote = memoize((document: Document): readonly string[] => {
  const [cues, [first = '', ...later]] = [cuesOf(document), clausesOnApplying(document)];
  return [...[noteFieldsOf(document).description ?? '', first].filter((words) => cues.has('restriction', words)), ...later.filter((words) => cues.has('onlyLabel', words))];
});

/** It says when it holds: "**How to apply:** When the diff touches Markdown". */
export function namesItsOccasion(document: Document): boolean {
  return (clausesOnApplying(document)[0] ?? '').split(/[,、]/).some((words) => cuesOf(document).has('limitLabel', words.trim()));
}
