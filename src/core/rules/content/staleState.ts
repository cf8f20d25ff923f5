import * as l10n from '@vscode/l10n';
import type { Config } from '../../config';
import { lineAt, type Document } from '../../document/document';
import { isHistorical, isOpenStateAtTheTime } from '../../prose/atTheTime';
import { isClosedHeading } from '../../prose/closedSections';
import { datesIn } from '../../prose/dates';
import { MAX_MENTIONS, mentionAt, type Mention } from '../../prose/mention';
import { openWordsOf, plainOpenStateOf } from '../../prose/openWords';
import { openingWordsOf } from '../../prose/outline';
import { foldedTextOf } from '../../prose/scan';
import { isLessonNote, isOpenStatus, noteFieldsOf } from '../../store/note';
import type { SourceFile } from '../../store/store';
import { DAY_MS, formatAge } from '../../text/quantities';
import { indexAt, type Span } from '../../text/span';
import { MEMORY_ROLES, type Rule } from '../rule';

type DatedFile = Pick<SourceFile, 'document' | 'modifiedMs'>;

const LINE_REACH = 400;
const DOUBTS = ['supposition', 'behaviour', 'arrangement'] as const;

/** The latest of the dates that have come, since a later one is a deadline and not the time of writing. */
function latestOf(found: readonly number[], now: number): number | undefined {
  const dates = found.filter((date) => date <= now + DAY_MS);
  return dates.length > 0 ? dates.reduce((one, other) => Math.max(one, other)) : undefined;
}

function dateInLine({ document, cues, line, sentence, start, end }: Mention, now: number): number | undefined {
  const nearby = foldedTextOf(document).slice(Math.max(line.start, start - LINE_REACH), Math.min(line.end, end + LINE_REACH));
  return latestOf(datesIn(`${sentence}\n${nearby}`, cues), now);
}

/** The first words of open state in each line that is older than the setting allows. */
function staleStateOf({ document, modifiedMs }: DatedFile, config: Config, now: number): { span: Span; ageMs: number }[] {
  if (isHistorical(document)) return [];
  const isStale = (time: number): boolean => now - time > config.staleAfterDays * DAY_MS;
  const writtenMs = latestOf(datesIn(noteFieldsOf(document).modified ?? ''), now) ?? modifiedMs;
  if (!isStale(writtenMs) && !datesIn(foldedTextOf(document)).some(isStale)) return [];
  const byLine = new Map<number, { span: Span; ageMs: number }>();
  for (const span of openWordsOf(document).slice(0, MAX_MENTIONS)) {
    const mention = mentionAt(document, span);
    if (byLine.has(mention.line.number) || isOpenStateAtTheTime(mention)) continue;
    const time = dateInLine(mention, now) ?? writtenMs;
    if (isStale(time)) byLine.set(mention.line.number, { span, ageMs: now - time });
  }
  return [...byLine.values()].filter(({ span }) => {
    const line = lineAt(document, span.start);
    return line.kind !== 'heading' || !isClosedHeading(document, line);
  });
}

/** The note belongs under "Recheck first": its status says that work was unfinished, or it holds stale open state that `counts`. */
export function needsRecheck(file: DatedFile, config: Config, now: number, counts: (span: Span) => boolean = () => true): boolean {
  return isOpenStatus(noteFieldsOf(file.document).status) || staleStateOf(file, config, now).some(({ span }) => counts(span));
}

/** Even plain words are often no status in a lesson, a reason, a condition or the description of a program. */
function isPlainlyOpen(document: Document, span: Span): boolean {
  const plain = plainOpenStateOf(document);
  if ((plain[indexAt(plain, lineAt(document, span.start).end)]?.end ?? 0) <= span.start || isLessonNote(document)) return false;
  const { cues, sentence, line } = mentionAt(document, span);
  return !cues.opens('historyLabel', openingWordsOf(document, line)) && !DOUBTS.some((cue) => cues.has(cue, sentence));
}

/** It offers no fix: removing open state would make the agent believe that the work is finished. */
export const staleState: Rule = {
  id: 'stale-state',
  roles: MEMORY_ROLES,
  checkFile: (file, { config, host }) => staleStateOf(file, config, host.now()).map(({ span, ageMs }) => ({
    span,
    ...(!isPlainlyOpen(file.document, span) && { atMost: 'hint' }),
    message: ageMs < DAY_MS
      ? l10n.t('This was noted as unfinished. Recheck whether it still is, and update the note.')
      : l10n.t('This was noted as unfinished {0} ago. Recheck whether it still is, and update the note.', formatAge(ageMs)),
  })),
};
