import type { Host } from './host';

const MAX_LINK_HOPS = 40;
/** Linux opens no longer path, and macOS a quarter of it. */
const MAX_PATH_UNITS = 4096;

/** A spelling that is equal for equal paths. Windows ignores case, in drive letters too. */
export function pathKey(host: Host, path: string): string {
  return host.platform === 'win32' ? host.path.resolve(path).toLowerCase() : path;
}

export function isSamePath(host: Host, one: string, other: string): boolean {
  return pathKey(host, one) === pathKey(host, other);
}

/** True for `folder` itself and for everything below it. */
export function isInside(host: Host, folder: string, path: string): boolean {
  const parent = pathKey(host, folder);
  const child = pathKey(host, path);
  return child === parent || child.startsWith(parent.endsWith(host.path.sep) ? parent : parent + host.path.sep);
}

export function isFolder(host: Host, path: string): boolean {
  return host.stat(path)?.kind === 'directory';
}

/** It is there, but the person may not look into it. */
export function isLocked(host: Host, path: string): boolean {
  return isFolder(host, path) && host.list(path) === undefined;
}

/** `folder` and each folder above it, nearest first. */
export function ancestorsOf(host: Host, folder: string): string[] {
  const ancestors = [folder];
  for (let parent = host.path.dirname(folder); parent !== ancestors.at(-1); parent = host.path.dirname(parent)) ancestors.push(parent);
  return ancestors;
}

/** A relative path with forward slashes, as Markdown links and archives spell it. */
export function relativePath(host: Host, folder: string, path: string): string {
  return host.path.relative(folder, path).replaceAll(host.path.sep, '/');
}

/** Where a write to `path` lands once every link is followed, whether or not the file exists yet. */
export function landingPath(host: Host, path: string, budget = { hops: MAX_LINK_HOPS }): string {
  const parent = host.path.dirname(path);
  const real = host.realPath(path);
  if (real !== undefined || parent === path || budget.hops <= 0 || path.length > MAX_PATH_UNITS) return real ?? path;
  const realParent = landingPath(host, parent, budget);
  const target = host.readLink(path);
  if (target === undefined) return host.path.join(realParent, host.path.basename(path));
  budget.hops--;
  // Except on Windows, `..` leaves the folder that the names before it lead to, and does not just cancel the last of them.
  const steps = host.platform === 'win32' ? [target] : target.split(/(?<=\/)(?=\.\.(?:\/|$))/);
  return steps.reduce((reached, step) => landingPath(host, host.path.resolve(reached, step), budget), realParent);
}

/** Whether both paths lead to one file, once every link is followed. */
export function isSameFile(host: Host, one: string, other: string): boolean {
  return isSamePath(host, landingPath(host, one), landingPath(host, other));
}

/** On Windows, merely looking at a network path that a local file names would send the person's credentials there. */
export function leadsToNetwork(from: string, target: string): boolean {
  return /^[\\/]{2}/.test(target) && !/^[\\/]{2}/.test(from);
}

/** A keyboard types デ as one character, while a name that came from macOS may hold it as two. */
export function asSpelledOnDisk(host: Host, path: string): string {
  if (!/[^ -~]/.test(path) || path.length > MAX_PATH_UNITS || host.path.dirname(path) === path || host.stat(path)) return path;
  const [parent, typed] = [asSpelledOnDisk(host, host.path.dirname(path)), host.path.basename(path)];
  return host.path.join(parent, host.list(parent)?.find(({ name }) => name.normalize() === typed.normalize())?.name ?? typed);
}

export function expandHome(host: Host, path: string): string {
  return /^~(?:[\\/]|$)/.test(path) ? host.path.join(host.home, path.slice(1)) : path;
}

/** The path as people write it, with `~` for the home folder. */
export function displayPath(host: Host, path: string): string {
  return isInside(host, host.home, path) ? host.path.join('~', host.path.relative(host.home, path)) : path;
}
