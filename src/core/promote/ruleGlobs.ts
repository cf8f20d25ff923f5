import * as l10n from '@vscode/l10n';
import type { Host } from '../host';
import { expandHome, isInside, relativePath } from '../paths';
import { Refusal } from '../refusal';

/** Claude Code matches as .gitignore does, so `./src/**`, `src\**` and a full path would silently match nothing. */
function fromProject(host: Host, project: string, written: string): string {
  const expanded = expandHome(host, written.trim());
  const isFullPath = host.path.isAbsolute(expanded) && isInside(host, project, expanded);
  const glob = (isFullPath ? relativePath(host, project, expanded) : written.trim()).replace(/\\(?=[*\p{L}\d_.])/gu, '/').replace(/^(?:\.\/)+/, '');
  if (glob === '') throw new Refusal(l10n.t('A path pattern cannot be empty. Write one such as "src/**/*.ts".'));
  if (/^(?:\.\.?(?:\/|$)|~\/|[a-z]:\/)/i.test(glob)) {
    throw new Refusal(l10n.t('"{0}" matches no file inside the project. Write a pattern from its root, such as "src/**/*.ts".', written));
  }
  return glob;
}

/** Typed patterns as the `paths:` of a rule file needs them. Refuses those with which the rule would never load. */
export function ruleGlobs(host: Host, project: string, written: readonly string[]): string[] {
  const globs = [...new Set(written.map((glob) => fromProject(host, project, glob)))];
  if (globs.length === 0 || globs.some((glob) => !glob.startsWith('!'))) return globs;
  throw new Refusal(l10n.t('Patterns that start with ! only leave files out. Add one that names files, such as "src/**/*.ts".'));
}
