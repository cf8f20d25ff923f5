import picomatch from 'picomatch';
import type { Host } from '../../host';
import type { Settings } from './settings';

/** A `claudeMdExcludes` pattern, and the settings file that holds it. */
export interface Exclusion {
  readonly pattern: string;
  readonly source: string;
  matches(path: string): boolean;
}

/** A repository's pattern must not be able to hang the editor, and each wildcard multiplies the work of a failing match. */
function isAffordable(pattern: string): boolean {
  return pattern.length <= 1000 && (pattern.match(/\*+/g)?.length ?? 0) <= 6 && !/[+*]\(|\)[+*]/.test(pattern);
}

/** Paths are real ones, so links in the folder that a pattern starts with are followed too. Its last plain name stays as written. */
function spellingsOf(host: Host, pattern: string): string[] {
  const folder = host.path.dirname(pattern.split(/[*?[{]/, 1)[0] ?? '');
  const real = host.platform !== 'win32' && host.path.isAbsolute(folder) ? host.realPath(folder) : undefined;
  return real === undefined ? [pattern] : [pattern, real + pattern.slice(folder.length)];
}

function matcherOf(host: Host, pattern: string): (path: string) => boolean {
  const slashed = (path: string): string => (host.platform === 'win32' ? path.replaceAll('\\', '/') : path);
  try {
    const isMatch = picomatch(spellingsOf(host, pattern).map(slashed), { dot: true, windows: false, nocase: host.platform === 'win32' });
    return (path) => isMatch(slashed(path));
  } catch {
    return () => false;
  }
}

/** The patterns of every layer count. */
export function exclusionsOf(host: Host, settings: Settings): Exclusion[] {
  return settings.flatMap(({ path, values }) => ((values.claudeMdExcludes ?? []) as readonly string[])
    .filter(isAffordable).map((pattern) => ({ pattern, source: path, matches: matcherOf(host, pattern) })));
}
