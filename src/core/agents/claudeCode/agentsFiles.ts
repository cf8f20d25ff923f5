import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { displayPath, isInside, isSamePath } from '../../paths';
import type { LoadedFile, SkippedFile } from '../agent';

/** A project's files in load order, and the files that are left out for repeating one of them. */
export interface MergedFiles {
  readonly files: readonly LoadedFile[];
  readonly copies: readonly SkippedFile[];
}

/** The folder that a file ranks by: the one above the last `.claude` in its path, else its own. An import ranks with its importer. */
function withFolders(host: Host, files: readonly LoadedFile[]): { file: LoadedFile; folder: string }[] {
  const { sep, dirname } = host.path;
  const folders = new Map<string | undefined, string>();
  return files.map((file) => {
    const origin = file.importedBy ?? file.path;
    const marker = origin.lastIndexOf(`${sep}.claude${sep}`);
    const folder = folders.get(origin) ?? dirname(marker < 0 ? origin : origin.slice(0, marker + `${sep}.claude`.length));
    folders.set(file.path, folder);
    return { file, folder };
  });
}

/**
 * Claude Code reads AGENTS.md files and their imports after the project's other files. It then drops each whose text one of
 * those already has, and puts the rest before the first file of a deeper folder.
 */
export function mergeAgentsFiles(host: Host, projectFiles: readonly LoadedFile[], agentsFiles: readonly LoadedFile[]): MergedFiles {
  const originals = new Map(projectFiles.map(({ text, path }) => [text, path]));
  const ranked = withFolders(host, projectFiles);
  const copies: SkippedFile[] = [];
  for (const { file, folder } of withFolders(host, agentsFiles)) {
    const original = originals.get(file.text);
    const deeper = ranked.findIndex((other) => isInside(host, folder, other.folder) && !isSamePath(host, folder, other.folder));
    if (original === undefined) ranked.splice(deeper < 0 ? ranked.length : deeper, 0, { file, folder });
    else copies.push({ path: file.path, cause: 'not-read', reason: l10n.t('It has the same text as {0}, which loads.', displayPath(host, original)) });
  }
  return { files: ranked.map(({ file }) => file), copies };
}
