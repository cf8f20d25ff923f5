import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { expandHome, pathKey } from '../../paths';
import type { SettingsProblem } from '../agent';
import { brokenFile, isJsonObject, readJsonFile, valueAt, type JsonFile } from './jsonFile';
import { isFolder } from './reading';
import type { Workplace } from './repository';

/** One settings file. The `project` and `local` ones come with a repository, so anyone may have written them. */
export interface SettingsLayer extends JsonFile {
  readonly scope: 'managed' | 'local' | 'project' | 'user';
}

/** The strongest layer first. */
export type Settings = readonly SettingsLayer[];

/** A value, and the layer that set it. A variable from the environment has no layer. */
export interface Chosen<Value> {
  readonly value: Value;
  readonly layer: SettingsLayer | undefined;
}

const MANAGED_FOLDERS = {
  linux: '/etc/claude-code', darwin: '/Library/Application Support/ClaudeCode', win32: 'C:\\Program Files\\ClaudeCode',
} as const;

/** One wrongly typed value makes Claude Code drop the whole file. */
const VALUE_TESTS: Readonly<Record<string, (value: unknown) => boolean>> = {
  autoMemoryEnabled: (value) => typeof value === 'boolean',
  autoMemoryDirectory: (value) => typeof value === 'string',
  claudeMdExcludes: (value) => Array.isArray(value) && value.every((pattern) => typeof pattern === 'string'),
  env: isJsonObject,
};

export function managedFolder(host: Host): string {
  return MANAGED_FOLDERS[host.platform];
}

export function configFolder(host: Host): string {
  const chosen = host.env.CLAUDE_CONFIG_DIR;
  return chosen ? host.path.resolve(expandHome(host, chosen)) : host.path.join(host.home, '.claude');
}

export function userSettingsPath(host: Host): string {
  return host.path.join(configFolder(host), 'settings.json');
}

function readLayer(host: Host, path: string, scope: SettingsLayer['scope']): SettingsLayer {
  const file = readJsonFile(host, path);
  const [mistyped] = Object.entries(VALUE_TESTS).find(([key, fits]) => key in file.values && !fits(file.values[key])) ?? [];
  return { ...(mistyped ? brokenFile(host, path, l10n.t('The value of "{0}" has the wrong type.', mistyped)) : file), scope };
}

/** The strongest first. */
export function managedSettingsPaths(host: Host): string[] {
  const dropIns = host.path.join(managedFolder(host), 'managed-settings.d');
  const names = isFolder(host, dropIns) ? host.list(dropIns)?.map(({ name }) => name) ?? [] : [];
  return [
    ...names.filter((name) => name.endsWith('.json') && !name.startsWith('.')).sort().reverse().map((name) => host.path.join(dropIns, name)),
    host.path.join(managedFolder(host), 'managed-settings.json'),
  ];
}

/** The managed and user settings, which hold in every project. */
export function readGlobalSettings(host: Host): Settings {
  return [...managedSettingsPaths(host).map((path) => readLayer(host, path, 'managed')), readLayer(host, userSettingsPath(host), 'user')];
}

export function readSettings(host: Host, { folder, root }: Workplace, global = readGlobalSettings(host)): Settings {
  const localFolders = pathKey(host, root) === pathKey(host, folder) ? [folder] : [root, folder];
  const projectPath = host.path.join(folder, '.claude', 'settings.json');
  const isUserFile = pathKey(host, projectPath) === pathKey(host, userSettingsPath(host));
  return [
    ...global.filter(({ scope }) => scope === 'managed'),
    ...localFolders.map((local) => readLayer(host, host.path.join(local, '.claude', 'settings.local.json'), 'local')),
    ...isUserFile ? [] : [readLayer(host, projectPath, 'project')],
    ...global.filter(({ scope }) => scope === 'user'),
  ];
}

export function isFromRepository(layer: SettingsLayer | undefined): boolean {
  return layer?.scope === 'project' || layer?.scope === 'local';
}

export function settingAt(settings: Settings, ...keys: readonly string[]): Chosen<unknown> | undefined {
  const layer = settings.find(({ values }) => valueAt(values, ...keys) !== undefined);
  return layer && { value: valueAt(layer.values, ...keys), layer };
}

/** An on-or-off variable, from a settings file's `env` block or else the environment. Empty or junk counts as unset. */
export function switchOf(host: Host, settings: Settings, name: string): Chosen<boolean> | undefined {
  const { value, layer } = settingAt(settings, 'env', name) ?? { value: host.env[name], layer: undefined };
  const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
  if (['1', 'true', 'yes', 'on'].includes(word)) return { value: true, layer };
  return ['0', 'false', 'no', 'off'].includes(word) ? { value: false, layer } : undefined;
}

/** One problem for each broken file. */
export function problemsIn(files: readonly Pick<JsonFile, 'problem'>[]): SettingsProblem[] {
  return [...new Map(files.flatMap(({ problem }) => (problem ? [[problem.path, problem] as const] : []))).values()];
}
