import type { Host } from '../../host';

/** The files up to `depth` folders down, sorted. Hidden names are left out, and a linked folder is entered once. */
export function filesBelow(host: Host, folder: string, depth: number, visited = new Set<string | undefined>()): string[] {
  const real = host.realPath(folder);
  if (visited.has(real)) return [];
  visited.add(real);
  const entries = (host.list(folder) ?? []).filter(({ name }) => !name.startsWith('.'));
  return entries.sort((one, other) => (one.name < other.name ? -1 : 1)).flatMap(({ name, kind }) => {
    const path = host.path.join(folder, name);
    if (kind === 'directory') return depth > 0 ? filesBelow(host, path, depth - 1, visited) : [];
    return kind === 'file' ? [path] : [];
  });
}
