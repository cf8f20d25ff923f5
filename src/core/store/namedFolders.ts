import type { LinkGraph } from './linkGraph';
import type { SourceFile } from './store';

function folderOf({ relativePath }: SourceFile): string {
  return relativePath.slice(0, relativePath.lastIndexOf('/') + 1);
}

/** Neither the end of a longer name, nor the start of one file's path. */
function namesFolder(text: string, folder: string): boolean {
  return text.split(folder).some((rest, order, parts) => order > 0 && !/[\w-]/.test(parts[order - 1]?.at(-1) ?? '') && !/^[\p{L}\p{N}_%]/u.test(rest));
}

/** The notes whose folder an index names as a whole, as in `archive/` or `archive/*.md`. They need no entry of their own. */
export function notesInNamedFolders(graph: LinkGraph, notes: readonly SourceFile[]): Set<SourceFile> {
  const folders = [...new Set(notes.map(folderOf))].filter((folder) => folder !== '');
  const named = new Set(folders.filter((folder) => graph.indexes().some(({ document }) => namesFolder(document.text, folder))));
  return new Set(notes.filter((note) => named.has(folderOf(note))));
}
