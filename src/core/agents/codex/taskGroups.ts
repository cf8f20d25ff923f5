import { contentOf, type Document } from '../../document/document';
import type { Line } from '../../document/lines';
import { sectionsOf, type Section } from '../../document/structure';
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

interface Block extends Section {
  readonly lines: readonly Line[];
}

const TASK_GROUP = /^task group[ \t]*[:：]/i;
const APPLIES_TO = /^applies_to[ \t]*[:：]/i;

/** A block runs to the next heading that opens one, since the model writes headings of any level inside it. */
function blocksOf(document: Document, opens: (section: Section) => boolean): Block[] {
  return sectionsOf(document).filter(opens).map((section, index, openers) => {
    const next = openers[index + 1];
    const lines = document.lines.slice(section.heading.number, next && next.heading.number - 1);
    return { ...section, lines, end: next?.start ?? document.text.length };
  });
}

function cwdsOf(lines: readonly Line[]): string[] {
  return [...new Set(lines.flatMap(({ text }) => cwdFieldsIn(text)))];
}

export const taskGroupsOf = memoize((document: Document): readonly TaskGroup[] =>
  blocksOf(document, ({ level, title }) => level === 1 || TASK_GROUP.test(title))
    .filter(({ title }) => TASK_GROUP.test(title))
    .map(({ title, lines, start, end }) => {
      const stated = cwdsOf(lines.filter((line) => APPLIES_TO.test(contentOf(line))));
      return { start, end, title: title.replace(TASK_GROUP, '').trim(), projectFolders: stated.length > 0 ? stated : cwdsOf(lines) };
    }));

const threadsOf = memoize((document: Document) => blocksOf(document, ({ title }) => /^Thread\s+`/.test(title)));

/** The first `cwd:` line is Codex's own. Later ones are the model's. */
function headerFolders(lines: readonly Line[]): string[] {
  const value = lines.find(({ text }) => text.startsWith('cwd:'))?.text.slice('cwd:'.length).trim();
  return value ? [value] : [];
}

/** The nearest heading above that names a folder, else a `cwd=` in the topic's own bullets. */
function summaryFolders(document: Document, offset: number): string[] {
  const { lines } = document;
  const named = sectionsOf(document).filter(({ start, end }) => start <= offset && offset < end)
    .map(({ title }) => foldersIn(title)).findLast((folders) => folders.length > 0);
  if (named) return named;
  const before = lines.filter(({ start }) => start <= offset);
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
