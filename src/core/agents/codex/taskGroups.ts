import { contentOf, type Document } from '../../document/document';
import type { Line } from '../../document/lines';
import type { Host } from '../../host';
import { memoize } from '../../memoize';
import { expandHome } from '../../paths';
import type { SourceFile } from '../../store/store';
import { spanAt, type Span } from '../../text/span';
import { cwdFieldsIn, foldersIn } from './folderMentions';

/** A block of Codex's MEMORY.md, from its heading up to the next one. */
export interface TaskGroup extends Span {
  readonly title: string;
  /** As written, so one may start with `~`. Empty where the block names its project only in words. */
  readonly projectFolders: readonly string[];
}

interface Section extends Span {
  readonly heading: Line;
  readonly lines: readonly Line[];
}

const TASK_GROUP = /^task group[ \t]*[:：]/i;
const APPLIES_TO = /^applies_to[ \t]*[:：]/i;

function levelOf(line: Line): number {
  return line.kind === 'heading' ? /#+/.exec(line.text)?.[0].length ?? 0 : Infinity;
}

function sectionsOf(document: Document, opens: (heading: Line) => boolean): Section[] {
  const headings = document.lines.filter((line) => line.kind === 'heading' && opens(line));
  return headings.map((heading, index) => {
    const next = headings[index + 1];
    const lines = document.lines.slice(heading.number, next && next.number - 1);
    return { heading, lines, start: heading.start, end: next?.start ?? document.text.length };
  });
}

function cwdsOf(lines: readonly Line[]): string[] {
  return [...new Set(lines.flatMap(({ text }) => cwdFieldsIn(text)))];
}

export const taskGroupsOf = memoize((document: Document): readonly TaskGroup[] =>
  sectionsOf(document, (heading) => levelOf(heading) === 1 || TASK_GROUP.test(contentOf(heading)))
    .filter(({ heading }) => TASK_GROUP.test(contentOf(heading)))
    .map(({ heading, lines, start, end }) => {
      const stated = cwdsOf(lines.filter((line) => APPLIES_TO.test(contentOf(line))));
      const title = contentOf(heading).replace(TASK_GROUP, '').trim();
      return { start, end, title, projectFolders: stated.length > 0 ? stated : cwdsOf(lines) };
    }));

const threadsOf = memoize((document: Document) => sectionsOf(document, (heading) => /^Thread\s+`/.test(contentOf(heading))));

/** The first `cwd:` line is Codex's own. Later ones are the model's. */
function headerFolders(lines: readonly Line[]): string[] {
  const value = lines.find(({ text }) => text.startsWith('cwd:'))?.text.slice('cwd:'.length).trim();
  return value ? [value] : [];
}

/** The nearest heading above that names a folder, else a `cwd=` in the topic's own bullets. */
function summaryFolders({ lines }: Document, offset: number): string[] {
  const before = lines.filter(({ start }) => start <= offset);
  let level = Infinity;
  for (const line of before.toReversed()) {
    if (levelOf(line) >= level) continue;
    level = levelOf(line);
    const folders = foldersIn(contentOf(line));
    if (folders.length > 0) return folders;
  }
  const isOutsideTopic = (line: Line): boolean => line.depth === 0 || (line.kind === 'item' && line.depth === 1);
  const first = Math.max(0, before.findLastIndex(isOutsideTopic));
  const next = lines.findIndex((line, index) => index > first && isOutsideTopic(line));
  return cwdsOf(lines.slice(first, next < 0 ? undefined : next));
}

function foldersAsWritten({ role, document }: SourceFile, offset: number): readonly string[] {
  switch (role) {
    case 'handbook': return spanAt(taskGroupsOf(document), offset)?.projectFolders ?? [];
    case 'summary': return summaryFolders(document, offset);
    case 'raw': return headerFolders(spanAt(threadsOf(document), offset)?.lines ?? []);
    case 'rollout': return headerFolders(document.lines);
    default: return [];
  }
}

/** The projects that the text at `offset` is about, whether or not their folders still exist. */
export function projectFoldersAt(host: Host, file: SourceFile, offset: number): string[] {
  const folders = foldersAsWritten(file, Math.min(offset, file.document.text.length - 1))
    .map((folder) => expandHome(host, folder))
    .filter((folder) => host.path.isAbsolute(folder));
  return [...new Set(folders.map((folder) => host.path.resolve(folder)))];
}
