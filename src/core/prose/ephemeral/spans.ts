import { lineAt } from '../../document/document';
import type { Span } from '../../text/span';
import { isHistorical, isTrueAtTheTime } from '../atTheTime';
import { searchByParagraph } from '../excerpt';
import { clauseOf, isStruckOut, MAX_MENTIONS, mentionAt, type Mention } from '../mention';
import { headingAt, leadInOf } from '../outline';
import { isInProse, type Excerpt } from '../scan';
import { commitHashes } from './commitHashes';
import type { Detector } from './detector';
import { httpStatuses } from './httpStatuses';
import { ipAddresses } from './ipAddresses';
import { measurements } from './measurements';
import { pastedLogOf } from './pastedLog';
import { relativeDates } from './relativeDates';
import { testCounts } from './testCounts';
import { versionSnapshots } from './versionSnapshots';
import { worktrees } from './worktrees';

/** Where two kinds start at the same place, the earlier one has the words. */
const DETECTORS = {
  'worktree': worktrees,
  'commit-hash': commitHashes,
  'test-count': testCounts,
  'ip-address': ipAddresses,
  'measurement': measurements,
  'http-status': httpStatuses,
  'version-snapshot': versionSnapshots,
  'relative-date': relativeDates,
} as const satisfies Record<string, Detector>;

/** Each kind is also the id of the rule that reports it. */
export type EphemeralKind = keyof typeof DETECTORS;

export interface EphemeralSpan extends Span {
  readonly kind: EphemeralKind;
}

function isDated(mention: Mention): boolean {
  const { cues, document, line, start } = mention;
  const scopes = [clauseOf(mention), leadInOf(document, line), headingAt(document, start)?.words];
  return isTrueAtTheTime(mention) || scopes.some((scope) => scope !== undefined && cues.has('asOfDate', scope));
}

function detect(excerpt: Excerpt, detector: Detector): Span[] {
  const { document } = excerpt;
  return detector.candidates(excerpt).slice(0, MAX_MENTIONS).filter((span) => {
    const line = lineAt(document, span.start);
    if (line.kind === 'code' ? !detector.readsLogs || !pastedLogOf(document).has(line) : !isInProse(document, span)) return false;
    const mention = mentionAt(document, span);
    return detector.isEphemeral(mention, excerpt) && !isStruckOut(mention) && !isDated(mention);
  });
}

/**
 * The values that held only when they were written, in order and disjoint. They lie in prose, in the frontmatter's
 * description or in a pasted log. Text that says it was true at the time has none, nor has a historical note.
 */
export const ephemeralSpansOf = searchByParagraph((excerpt): readonly EphemeralSpan[] => {
  if (isHistorical(excerpt.document)) return [];
  const found = (Object.keys(DETECTORS) as EphemeralKind[])
    .flatMap((kind) => detect(excerpt, DETECTORS[kind]).map(({ start, end }) => ({ start, end, kind })));
  const disjoint: EphemeralSpan[] = [];
  for (const span of found.sort((one, other) => one.start - other.start)) {
    if (span.start >= (disjoint.at(-1)?.end ?? 0)) disjoint.push(span);
  }
  return disjoint;
});
