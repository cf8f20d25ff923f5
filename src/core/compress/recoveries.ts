import { paragraphsOf, type Document, type Paragraph } from '../document/document';
import { memoize } from '../memoize';
import { touches, type Span } from '../text/span';
import { wordsIn } from './surroundings';
import { says } from './words';

/** For each kind of check, the cue of its failure and the cue of its name. */
const CHECKS = [['testsFailed', 'tests'], ['buildFailed', 'build'], ['requestFailed', 'live']] as const;

/** A fix adds tests, or deletes a few. A tally further than this from the failed run's is another suite's. */
const MAX_SUITE_GROWTH = 0.2;
const FEW_TESTS = 4;
const SHORTFALL = /(\d{1,9}) ?(?:\/|of|out of|[件本]中) ?(\d{1,9})(?= ?(?:件|本|tests? )?(?:pass|green|成功|通過))/i;
const COUNT = /\d{1,9}(?= ?(?:件|本|tests?\b|specs?\b|pass|fail|green))/gi;

function countsIn(words: string): number[] {
  return (words.match(COUNT) ?? []).map(Number);
}

/** "38/40 pass" tells of failures without the word. */
function shortfallIn(words: string): number | undefined {
  const [, one, other] = SHORTFALL.exec(words) ?? [];
  return one === other ? undefined : Math.max(Number(one), Number(other));
}

/** How many tests a failed run had, where it says so. A count of the failures alone does not. */
function suiteSizeOf(words: string): number | undefined {
  const counts = countsIn(words);
  return shortfallIn(words) ?? (counts.length === 2 ? counts.reduce((sum, count) => sum + count) : undefined);
}

function isSameSuite(size: number | undefined, words: string): boolean {
  const counts = countsIn(words);
  return size === undefined || counts.length === 0 || counts.some((count) => count >= size - FEW_TESTS && count <= size + Math.max(FEW_TESTS, size * MAX_SUITE_GROWTH));
}

/** After each failure, the first success of the same check. */
const recoveriesOf = memoize((document: Document): readonly Paragraph[] => {
  let failures: { readonly check: (typeof CHECKS)[number][1]; readonly size: number | undefined }[] = [];
  return paragraphsOf(document).filter((paragraph) => {
    const words = wordsIn(document, paragraph);
    const failed = CHECKS.filter(([failure, check]) => says(failure, words) || check === 'tests' && shortfallIn(words) !== undefined).map(([, check]) => check);
    const isSuccess = failures.length > 0 && says('success', words);
    const ended = failures.filter(({ check, size }) => isSuccess && !failed.includes(check) && says(check, words) && isSameSuite(size, words));
    failures = [...failures.filter((failure) => !ended.includes(failure)), ...failed.map((check) => ({ check, size: check === 'tests' ? suiteSizeOf(words) : undefined }))];
    return ended.length > 0;
  });
});

/** The words are what says that an earlier failure was mended. */
export function endsFailure(document: Document, span: Span): boolean {
  return says('success', wordsIn(document, span)) && touches(recoveriesOf(document), span);
}
