import { loadConfig } from '../agents/codex/config';
import { candidateNames } from '../agents/codex/instructionNames';
import type { Host } from '../host';

const MAX_FOLDERS_SEARCHED = 10_000;
const NEVER_SEARCHED = new Set(['node_modules', '__pycache__', 'venv']);

/** The instruction files in the folders below a project, shallowest first. Links, hidden folders and dependencies are passed over. */
export function instructionFilesBelow(host: Host, project: string): string[] {
  const names = new Set(['CLAUDE.md', ...candidateNames(host, loadConfig(host, project))]);
  const [folders, files] = [[project], [] as string[]];
  for (const folder of folders) {
    for (const { name, kind, isLink } of (host.list(folder) ?? []).toSorted((one, other) => (one.name < other.name ? -1 : 1))) {
      if (kind === 'file' && folder !== project && names.has(name)) files.push(host.path.join(folder, name));
      const isSearched = kind === 'directory' && !isLink && !name.startsWith('.') && !NEVER_SEARCHED.has(name);
      if (isSearched && folders.length < MAX_FOLDERS_SEARCHED) folders.push(host.path.join(folder, name));
    }
  }
  return files;
}
