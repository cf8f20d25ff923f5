import { projectFoldersAt } from '../agents/codex/taskGroups';
import { lineAt } from '../document/document';
import { Draft } from '../edits/draft';
import type { Host } from '../host';
import { ancestorsOf, isInside } from '../paths';
import { readSourceFile } from '../store/snapshot';
import { isGenerated } from '../store/store';
import { roleOf, type PromoteSource } from './passage';

/** Which project a source belongs to. */
export interface ProjectChoice {
  /** Undefined when the person has to be asked. */
  readonly project: string | undefined;
  /** The folders to offer. All of them exist. */
  readonly candidates: readonly string[];
}

/** The top of the checkout that a folder lies in, else the folder. A home folder kept in git is no project. */
export function projectRootOf(host: Host, folder: string): string {
  return ancestorsOf(host, folder).find((above) => !isInside(host, above, host.home) && host.stat(host.path.join(above, '.git'))) ?? folder;
}

/** Generated memory serves every project, and says block by block which one it is about. */
function foldersNamedIn(host: Host, source: PromoteSource): string[] {
  const role = roleOf(new Draft(host), source);
  const file = isGenerated(role) ? readSourceFile(host, source.path, role, source.store) : undefined;
  if (!file || 'failure' in file) return [];
  const { start = 0, end = file.document.text.length } = source.span ?? {};
  const headings = file.document.lines.filter((line) => line.kind === 'heading' && line.start > start && line.start < end);
  return [lineAt(file.document, start), ...headings].flatMap((line) => projectFoldersAt(host, file, line.start));
}

export function projectChoiceFor(host: Host, source: PromoteSource): ProjectChoice {
  const isFolder = (folder: string): boolean => host.stat(folder)?.kind === 'directory';
  const project = source.store?.project;
  const owners = project && 'folder' in project ? [project.folder] : project?.state === 'shared' ? project.folders : undefined;
  const folders = [...new Set(owners ?? foldersNamedIn(host, source).map((folder) => (isFolder(folder) ? projectRootOf(host, folder) : folder)))];
  const candidates = folders.filter(isFolder);
  return { project: folders.length === 1 ? candidates[0] : undefined, candidates };
}
