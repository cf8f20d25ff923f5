import { workplaceOf } from '../agents/claudeCode/repository';
import { projectFoldersAt } from '../agents/codex/projectParts';
import { lineAt } from '../document/document';
import { Draft } from '../edits/draft';
import type { Host } from '../host';
import { ancestorsOf, isFolder, isInside, isSamePath } from '../paths';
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

/** A session reads the instruction files of its own worktree, so the rule goes to the checkout that the person is working in. */
function openCheckoutOf(host: Host, project: string, openFolders: readonly string[]): string {
  const own = workplaceOf(host, project);
  const open = openFolders.map((folder) => workplaceOf(host, folder)).filter(({ root }) => isSamePath(host, root, own.root));
  const [only, ...others] = new Set(open.map(({ checkout }) => checkout));
  const isWholeCheckout = isSamePath(host, own.folder, own.checkout);
  return isWholeCheckout && only !== undefined && others.length === 0 && !isSamePath(host, only, own.checkout) ? only : project;
}

/** Whether the project's repository has other checkouts, which share its memory and not its files. */
export function hasOtherWorktrees(host: Host, project: string): boolean {
  const { root, checkout } = workplaceOf(host, project);
  const linked = (gitFolder: string): number => host.list(host.path.join(gitFolder, 'worktrees'))?.length ?? 0;
  return linked(host.path.join(root, '.git')) > 0 || (!isSamePath(host, root, checkout) && linked(root) > 1);
}

/** `openFolders` are the workspace's folders or the working directory. */
export function projectChoiceFor(host: Host, source: PromoteSource, openFolders: readonly string[] = []): ProjectChoice {
  const project = source.store?.project;
  const owners = project && 'folder' in project ? [project.folder] : project?.state === 'shared' ? project.folders : undefined;
  const folders = [...new Set(owners ?? foldersNamedIn(host, source).map((folder) => (isFolder(host, folder) ? projectRootOf(host, folder) : folder)))];
  const candidates = folders.filter((folder) => isFolder(host, folder)).map((folder) => openCheckoutOf(host, folder, openFolders));
  return { project: folders.length === 1 ? candidates[0] : undefined, candidates };
}
