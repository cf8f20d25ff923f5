import type { Document } from '../../document/document';
import type { Line } from '../../document/lines';
import { sectionsOf } from '../../document/structure';
import type { Host } from '../../host';
import { memoize } from '../../memoize';
import { expandHome, leadsToNetwork } from '../../paths';
import type { SourceFile } from '../../store/store';
import { spanAt, type Span } from '../../text/span';
import { foldersIn } from './folderMentions';
import { cwdsOf, taskGroupsOf, threadsOf } from './taskGroups';

/** A stretch of a generated file, and the folders that it is about, as written. */
interface Part extends Span {
  readonly projectFolders: readonly string[];
}

/** The first `cwd:` line is Codex's own. Later ones are the model's. */
function headerFolders(lines: readonly Line[]): string[] {
  const value = lines.find(({ text }) => text.startsWith('cwd:'))?.text.slice('cwd:'.length).trim();
  return value ? [value] : [];
}

/** A topic is a bullet with all that hangs under it. It is about the nearest heading above that names a folder, else its own `cwd=`. */
function summaryParts(document: Document): Part[] {
  const topics: [Line, ...Line[]][] = [];
  for (const line of document.lines) {
    const startsTopic = line.depth === 0 || (line.kind === 'item' && line.depth === 1);
    if (startsTopic || !topics.at(-1)?.push(line)) topics.push([line]);
  }
  const sections = new Map(sectionsOf(document).map((section) => [section.heading, section]));
  let named: Part[] = [];
  return topics.map((lines, order) => {
    const [{ start }] = lines;
    const section = sections.get(lines[0]);
    if (section) named = [...named, { ...section, projectFolders: foldersIn(section.title) }].filter(({ end, projectFolders }) => start < end && projectFolders.length > 0);
    return { start, end: topics[order + 1]?.[0].start ?? document.text.length, projectFolders: named.at(-1)?.projectFolders ?? cwdsOf(lines) };
  });
}

const partsOf = memoize(({ role, document }: SourceFile): readonly Part[] => {
  switch (role) {
    case 'handbook': return taskGroupsOf(document);
    case 'summary': return summaryParts(document);
    case 'raw': return threadsOf(document).map(({ start, end, lines }) => ({ start, end, projectFolders: headerFolders(lines) }));
    case 'rollout': return [{ start: 0, end: document.text.length, projectFolders: headerFolders(document.lines) }];
    default: return [];
  }
});

/** The projects that the text at `offset` is about, whether or not their folders still exist. */
export function projectFoldersAt(host: Host, file: SourceFile, offset: number): string[] {
  const written = spanAt(partsOf(file), Math.min(offset, file.document.text.length - 1))?.projectFolders ?? [];
  const folders = written.map((folder) => expandHome(host, folder)).filter((folder) => host.path.isAbsolute(folder) && !leadsToNetwork(file.path, folder));
  return [...new Set(folders.map((folder) => host.path.resolve(folder)))];
}
