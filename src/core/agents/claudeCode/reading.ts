import type { Host } from '../../host';
import { isFolder } from '../../paths';
import { readBytes, type TextFile, type Unreadable } from '../../text/textFile';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Far more than any store or rules folder has, and far fewer than a home folder or a disk. */
export const MAX_WALKED_FOLDERS = 500;

/** The files below a folder. It is incomplete when there were too many folders to visit. */
export interface Walk {
  readonly files: readonly string[];
  readonly isComplete: boolean;
  /** The folders that could not be listed. */
  readonly locked: readonly string[];
}

/** Reads as Claude Code does: invalid bytes become U+FFFD. */
export function readLeniently(host: Host, path: string): TextFile | Unreadable {
  const bytes = readBytes(host, path);
  if ('failure' in bytes) return bytes;
  const text = decoder.decode(bytes);
  const hasBom = text.startsWith('\ufeff');
  return { text: hasBom ? text.slice(1) : text, hasBom };
}

/** The start of a file without a BOM, or nothing when it cannot be read. */
export function readHead(host: Host, path: string, maxBytes: number): string {
  const bytes = host.read(path, maxBytes);
  return typeof bytes === 'string' ? '' : decoder.decode(bytes).replace(/^\ufeff/, '');
}

export function subfolderNames(host: Host, folder: string): string[] {
  const entries = isFolder(host, folder) ? host.list(folder) ?? [] : [];
  return entries.filter(({ kind, name }) => kind === 'directory' && !name.startsWith('.')).map(({ name }) => name).sort();
}

/** Depth first and unsorted, as Claude Code reads rules. It is bounded, because a repository can aim a setting or a link at the whole disk. */
export function walkFiles(host: Host, root: string, accepts: (name: string) => boolean = () => true): Walk {
  const files: string[] = [];
  const locked: string[] = [];
  const visited = new Set<string | undefined>();

  function visit(folder: string): void {
    const real = host.realPath(folder);
    if (visited.has(real) || visited.add(real).size > MAX_WALKED_FOLDERS) return;
    const entries = host.list(folder, { inDiskOrder: true });
    if (!entries) locked.push(folder);
    for (const { name, kind } of entries ?? []) {
      if (!accepts(name)) continue;
      const path = folder.endsWith(host.path.sep) ? folder + name : folder + host.path.sep + name;
      if (kind === 'file') files.push(path);
      else if (kind === 'directory' && visited.size <= MAX_WALKED_FOLDERS) visit(path);
    }
  }

  if (isFolder(host, root)) visit(root);
  return { files, locked, isComplete: visited.size <= MAX_WALKED_FOLDERS };
}

export function walkStore(host: Host, store: string): Walk {
  return walkFiles(host, store, (name) => !name.startsWith('.') && name !== 'node_modules');
}
