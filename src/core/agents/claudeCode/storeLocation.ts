import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { displayPath, isFolder } from '../../paths';
import type { SettingsProblem } from '../agent';
import { MAX_SLUG_LENGTH } from './limits';
import { workplaceOf, type Workplace } from './repository';
import { configFolder, isFromRepository, readSettings, settingAt, type Settings, type SettingsLayer } from './settings';

export const INDEX_NAME = 'MEMORY.md';

/** A store that a setting or a variable put in place of the default one. */
export interface ChosenStore {
  readonly path: string;
  readonly chosenBy: string;
  /** Undefined for a variable. */
  readonly layer: SettingsLayer | undefined;
}

/** A path's slug before it is shortened. */
export function dashed(path: string): string {
  return path.replace(/[^A-Za-z0-9]/g, '-');
}

/** The name of a project's folder under `projects/`. It cannot be reversed. */
export function slugOf(path: string): string {
  if (path.length <= MAX_SLUG_LENGTH) return dashed(path);
  let hash = 0;
  for (let index = 0; index < path.length; index++) hash = (Math.imul(hash, 31) + path.charCodeAt(index)) | 0;
  return `${dashed(path).slice(0, MAX_SLUG_LENGTH)}-${Math.abs(hash).toString(36)}`;
}

/** Every slug that the folder may have been given: which spelling Claude Code sees on macOS and Windows is not measured. */
export function slugsOf(host: Host, folder: string): string[] {
  const respelled = {
    linux: () => [],
    darwin: () => [folder.normalize('NFC'), folder.normalize('NFD')],
    win32: () => [folder.charAt(0).toUpperCase() + folder.slice(1), folder.charAt(0).toLowerCase() + folder.slice(1)],
  }[host.platform]();
  return [...new Set([...respelled, folder].map(slugOf))];
}

export function projectsFolder(host: Host): string {
  return host.path.join(configFolder(host), 'projects');
}

export function storeAtSlug(host: Host, slug: string): string {
  return host.path.join(projectsFolder(host), slug, 'memory');
}

function memoryDirectoryOf(host: Host, value: string, layer: SettingsLayer): string | undefined {
  const isFromHome = /^~[\\/]/.test(value);
  const isNetworkPath = host.platform === 'win32' && isFromRepository(layer) && /^[\\/]{2}/.test(value);
  if ((!isFromHome && !host.path.isAbsolute(value)) || isNetworkPath || value.includes('\0')) return undefined;
  const path = host.path.resolve(isFromHome ? host.path.join(host.home, value.slice(2)) : value);
  const isNotBelowHome = isFromHome && /^\.\.?(?:[\\/]|$)/.test(host.path.join('.', value.slice(2)));
  return host.path.dirname(path) === path || isNotBelowHome ? undefined : path.normalize('NFC');
}

/** A value that cannot be used gives the default store, and not that of a weaker layer. */
export function chosenStoreOf(host: Host, settings: Settings): ChosenStore | undefined {
  const { value, layer } = settingAt(settings, 'autoMemoryDirectory') ?? {};
  const path = layer && memoryDirectoryOf(host, String(value), layer);
  if (layer && path) return { path, layer, chosenBy: l10n.t('Chosen by autoMemoryDirectory in {0}.', displayPath(host, layer.path)) };
  const name = host.env.CLAUDE_CODE_PROJECT_DIR_NAME ?? '';
  if (!host.env.CLAUDE_CONFIG_DIR || !/^[\w-]{1,64}$/.test(name)) return undefined;
  return { path: storeAtSlug(host, name), layer: undefined, chosenBy: l10n.t('Chosen by CLAUDE_CODE_PROJECT_DIR_NAME.') };
}

/** Claude Code passes over such a value without a word. */
export function ignoredDirectoryProblems(host: Host, all: readonly Settings[]): SettingsProblem[] {
  const paths = all.flatMap((settings) => {
    const { value, layer } = settingAt(settings, 'autoMemoryDirectory') ?? {};
    return layer && value !== '' && memoryDirectoryOf(host, String(value), layer) === undefined ? [layer.path] : [];
  });
  return [...new Set(paths)].map((path) =>
    ({ path, message: l10n.t('autoMemoryDirectory in {0} is not used. It must be an absolute path, or one below ~/.', displayPath(host, path)) }));
}

export function activeStoreOf(host: Host, { root }: Workplace, settings: Settings): string {
  const defaults = slugsOf(host, root).map((slug) => storeAtSlug(host, slug));
  const existing = defaults.length > 1 ? defaults.find((path) => isFolder(host, path)) : undefined;
  return chosenStoreOf(host, settings)?.path ?? existing ?? (defaults[0] as string);
}

/** The store that Claude Code uses when it starts in the folder, whether or not it exists and memory is on. */
export function storePathFor(host: Host, projectFolder: string): string {
  const workplace = workplaceOf(host, projectFolder);
  return activeStoreOf(host, workplace, readSettings(host, workplace));
}
