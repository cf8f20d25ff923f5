import path from 'node:path';

export const NOW = Date.UTC(2026, 11, 25);

/**
 * A Host over an object of absolute paths. A value is text, bytes, `{ text, modifiedMs }`, `{ link }`, `{ folder: true }`
 * or `{ denied: true }`. Parent folders exist by themselves. `host.apply(plan)` writes a plan, and `host.text(path)` reads back.
 */
export function memoryHost(files = {}, { platform = 'linux', home, env = {}, now = NOW, isIgnoredByGit = () => undefined } = {}) {
  const paths = platform === 'win32' ? path.win32 : path.posix;
  const keyOf = (file) => (platform === 'win32' ? paths.resolve(file).toLowerCase() : paths.resolve(file));
  const nodes = new Map();

  function put(file, value) {
    const node = typeof value === 'string' ? { text: value } : value instanceof Uint8Array ? { bytes: value } : value;
    const bytes = node.text === undefined ? node.bytes : new TextEncoder().encode(node.text);
    nodes.set(keyOf(file), { modifiedMs: now, ...node, bytes, path: paths.resolve(file) });
    const parent = paths.dirname(file);
    if (parent !== file && !nodes.has(keyOf(parent))) put(parent, { folder: true });
  }

  /** The node itself, with links followed in its parents only. */
  function entryAt(file, hops) {
    const parent = paths.dirname(file);
    if (parent === file) return nodes.get(keyOf(file));
    const folder = resolve(parent, hops);
    return folder && nodes.get(keyOf(paths.join(folder.path, paths.basename(file))));
  }

  function resolve(file, hops = 0) {
    const node = hops > 40 ? undefined : entryAt(file, hops);
    return node?.link === undefined ? node : resolve(paths.resolve(paths.dirname(node.path), node.link), hops + 1);
  }

  const kindOf = (node) => (!node ? 'other' : node.folder ? 'directory' : 'file');
  for (const [file, value] of Object.entries(files)) put(file, value);

  const host = {
    platform, env, isIgnoredByGit, put,
    *ignoredByGit(asked) {
      yield;
      return asked.filter((file) => host.isIgnoredByGit(file));
    },
    path: paths,
    home: home ?? (platform === 'win32' ? 'C:\\Users\\dev' : '/home/dev'),
    now: () => now,
    stat(file) {
      const node = resolve(file);
      return node && { kind: kindOf(node), bytes: node.bytes?.length ?? 0, modifiedMs: node.modifiedMs };
    },
    list(folder) {
      const parent = resolve(folder);
      if (!parent?.folder || parent.denied) return undefined;
      return [...nodes.values()]
        .filter((node) => node !== parent && keyOf(paths.dirname(node.path)) === keyOf(parent.path))
        .map((node) => ({ name: paths.basename(node.path), kind: kindOf(resolve(node.path)), isLink: node.link !== undefined }));
    },
    read(file, maxBytes) {
      const node = resolve(file);
      if (!node) return 'missing';
      return node.denied ? 'denied' : node.folder ? 'not-a-file' : node.bytes.subarray(0, maxBytes);
    },
    realPath: (file) => resolve(file)?.path,
    readLink: (file) => entryAt(file, 0)?.link,
    text: (file) => resolve(file)?.bytes && new TextDecoder('utf-8', { ignoreBOM: true }).decode(resolve(file).bytes),
    apply(plan) {
      for (const { path: file, after, modifiedMs = now } of plan.changes) {
        if (after) put(resolve(file)?.path ?? file, { bytes: after, modifiedMs });
        else nodes.delete(keyOf(file));
      }
    },
  };
  return host;
}
