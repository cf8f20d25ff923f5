import type { FolderEntry, Host } from './host';
import { isInside, landingPath, pathKey } from './paths';

/** File contents by path. Undefined stands for a deleted file. */
export type Overlay = ReadonlyMap<string, Uint8Array | undefined>;

/** The disk as it would be with some files replaced: by unsaved buffers, or by a plan. It remembers where links lead, so it is for one use. */
export function overlayHost(base: Host, overlay: Overlay): Host {
  if (overlay.size === 0) return base;
  const files = new Map([...overlay].map(([path, bytes]) => {
    const landing = landingPath(base, path);
    return [pathKey(base, landing), { landing, bytes }];
  }));
  const written = [...files.values()].filter(({ bytes }) => bytes).map(({ landing }) => landing);
  const landings = new Map<string, string>();
  const landingOf = (path: string): string => landings.get(path) ?? landings.set(path, landingPath(base, path)).get(path) as string;
  const replaced = (path: string): { bytes: Uint8Array | undefined } | undefined => files.get(pathKey(base, landingOf(path)));

  function addedBelow(folder: string): FolderEntry[] {
    const real = landingOf(folder);
    return written.filter((path) => isInside(base, real, base.path.dirname(path))).map((path) => {
      const [name = '', ...deeper] = base.path.relative(real, path).split(base.path.sep);
      return { name, kind: deeper.length > 0 ? 'directory' : 'file', isLink: false };
    });
  }

  const host: Host = {
    ...base,
    stat(path) {
      const file = replaced(path);
      const onDisk = base.stat(path);
      if (file) return file.bytes && { kind: 'file', bytes: file.bytes.length, modifiedMs: onDisk?.modifiedMs ?? base.now() };
      return onDisk ?? (addedBelow(path).length > 0 ? { kind: 'directory', bytes: 0, modifiedMs: base.now() } : undefined);
    },
    list(folder, options) {
      const onDisk = base.list(folder, options);
      const added = addedBelow(folder);
      if (!onDisk && added.length === 0) return undefined;
      const real = landingOf(folder);
      const entries = new Map<string, FolderEntry>();
      for (const entry of onDisk ?? []) {
        const path = base.path.join(real, entry.name);
        const file = entry.isLink ? replaced(path) : files.get(pathKey(base, path));
        if (!file) entries.set(entry.name, entry);
        else if (file.bytes) entries.set(entry.name, { ...entry, kind: 'file' });
      }
      for (const entry of added) if (!entries.has(entry.name)) entries.set(entry.name, entry);
      return [...entries.values()];
    },
    read(path, maxBytes) {
      const file = replaced(path);
      if (file) return file.bytes?.subarray(0, maxBytes) ?? 'missing';
      const onDisk = base.read(path, maxBytes);
      return onDisk === 'missing' && addedBelow(path).length > 0 ? 'not-a-file' : onDisk;
    },
    realPath: (path) => host.stat(path) && landingOf(path),
  };
  return host;
}
