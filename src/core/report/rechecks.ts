import { positionAt } from '../document/document';
import type { Host } from '../host';
import type { Problem } from '../lint';
import { groupBy } from '../organize/blocks';
import { displayPath } from '../paths';
import { openWordsOf } from '../prose/openWords';
import type { RuleId } from '../rules/catalog';
import { isOpenStatus, noteFieldsOf } from '../store/note';
import type { SourceFile } from '../store/store';
import { DAY_MS } from '../text/quantities';
import { quoteSentence } from './quote';
import type { Recheck, ReportSource } from './report';

/** The most pressing first. */
const ORDER: readonly Recheck['reason'][] = ['secret', 'contradiction', 'store', 'unreadable', 'stale', 'status', 'path'];

/** The findings that only the person can settle. */
const REASONS: Partial<Record<RuleId, Recheck['reason']>> = {
  'secret': 'secret', 'contradiction': 'contradiction', 'stranded-store': 'store', 'shared-store': 'store', 'unreadable': 'unreadable',
  'stale-state': 'stale', 'missing-path': 'path',
};

function about(host: Host, path: string, file: SourceFile | undefined): Pick<Recheck, 'label' | 'store' | 'ageMs' | 'otherReasons'> {
  return { label: file?.store ? file.relativePath : displayPath(host, path), store: file?.store, ageMs: file && host.now() - file.modifiedMs, otherReasons: 0 };
}

function fromProblem(source: ReportSource, { rule, severity, path, file, span, message }: Problem): Recheck[] {
  const { host, config } = source;
  const reason = REASONS[rule];
  if (!reason || severity === 'hint') return [];
  const position = file && positionAt(file.document, span.start);
  const quote = position && (reason === 'stale' || reason === 'path') ? quoteSentence(source, file.document, position) : undefined;
  const { ageMs = 0, ...rest } = about(host, path, file);
  // A fresh file may be stale by a date in its text, and its own age would then mislead.
  const showsAge = file && (reason !== 'stale' || ageMs > config.staleAfterDays * DAY_MS);
  return [{ ...rest, ageMs: showsAge ? ageMs : undefined, reason, place: { path, line: position?.line }, detail: quote ?? message }];
}

function fromStatus(source: ReportSource, file: SourceFile): Recheck[] {
  const { document, path } = file;
  const { status } = noteFieldsOf(document);
  if (!isOpenStatus(status)) return [];
  const open = openWordsOf(document).find(({ start }) => start >= (document.frontmatter?.end ?? 0));
  const position = open && positionAt(document, open.start);
  const detail = position ? quoteSentence(source, document, position) : `status: ${status}`;
  return [{ ...about(source.host, path, file), reason: 'status', place: { path, line: position?.line }, detail }];
}

/** One item for each file: by reason, and then the oldest first. */
export function rechecksOf(source: ReportSource): Recheck[] {
  const { snapshots, problems } = source;
  const all = [
    ...problems.flatMap((problem) => fromProblem(source, problem)),
    ...snapshots.flatMap(({ files }) => files.flatMap((file) => fromStatus(source, file))),
  ].sort((one, other) => ORDER.indexOf(one.reason) - ORDER.indexOf(other.reason) || (other.ageMs ?? 0) - (one.ageMs ?? 0));
  return [...groupBy(all, ({ place }) => place.path).values()].flatMap((items) =>
    items.slice(0, 1).map((first) => ({ ...first, otherReasons: new Set(items.map(({ place }) => place.line)).size - 1 })));
}
