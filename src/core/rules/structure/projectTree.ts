import type { Host } from '../../host';
import { isInside } from '../../paths';
import { memoizeSteps, type Steps } from '../../steps';
import type { Store } from '../../store/store';

/** What tools generate or fetch. It comes and goes, so its absence says nothing. */
export const GENERATED_FOLDERS: ReadonlySet<string> = new Set([
  '.git', 'node_modules', 'vendor', 'dist', 'build', 'out', 'target', 'obj', 'coverage', 'tmp', 'temp', 'logs', 'cache', 'generated',
  '.cache', '.next', '.venv', 'venv', '__pycache__', 'worktrees', '.worktrees',
]);

const MAX_FOLDERS = 2000;

/** The names in a project folder, for telling a path that is gone from one that was written from a deeper folder. */
export class ProjectTree {
  /** False when the project was too large to list whole. */
  isComplete = true;
  private static readonly pathsByName = memoizeSteps((tree: ProjectTree) => tree.list());

  constructor(private readonly host: Host, readonly folder: string) {}

  has(relativePath: string): boolean {
    const spellings = new Set([relativePath, relativePath.normalize('NFD')]);
    return [...spellings].some((spelling) => this.host.stat(this.host.path.join(this.folder, spelling)));
  }

  /** The project's files and folders of one name, by relative path. The first call lists the project. */
  *named(name: string): Steps<readonly string[]> {
    return (yield* ProjectTree.pathsByName(this)).get(name.normalize()) ?? [];
  }

  private *list(): Steps<Map<string, string[]>> {
    const pathsByName = new Map<string, string[]>();
    const queue = [''];
    for (const prefix of queue) {
      for (const { name: written, kind, isLink } of this.host.list(this.host.path.join(this.folder, prefix)) ?? []) {
        const name = written.normalize();
        const paths = pathsByName.get(name) ?? [];
        paths.push((prefix + name).normalize());
        pathsByName.set(name, paths);
        if (kind !== 'directory' || isLink || GENERATED_FOLDERS.has(name)) continue;
        if (queue.length < MAX_FOLDERS) queue.push(`${prefix}${written}/`);
        else this.isComplete = false;
      }
      yield;
    }
    return pathsByName;
  }
}

/** Undefined unless the store has one project folder, and that holds more than the store and hidden folders. */
export function projectTreeOf(host: Host, { project, path }: Store): ProjectTree | undefined {
  if (project.state !== 'known') return undefined;
  const isCheckedOut = host.list(project.folder)?.some(({ name }) =>
    name === '.git' || (!name.startsWith('.') && !isInside(host, host.path.join(project.folder, name), path)));
  return isCheckedOut ? new ProjectTree(host, project.folder) : undefined;
}
