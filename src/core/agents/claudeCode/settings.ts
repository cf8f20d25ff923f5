import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { expandHome, isFolder, isSamePath, landingPath } from '../../paths';
import type { SettingsProblem } from '../agent';
import { brokenFile, readJsonFile, valueAt, type JsonFile } from './jsonFile';
import { hasGitEntry, type Workplace } from './repository';
import { badKeyIn } from './settingTypes';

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

export function managedFolder(host: Host): string {
  return MANAGED_FOLDERS[host.platform];
}

export function configFolder(host: Host): string {
  const chosen = host.env.CLAUDE_CONFIG_DIR;
  return chosen ? host.path.resolve(expandHome(host, chosen)).normalize('NFC') : host.path.join(host.home, '.claude');
}

export function userSettingsPath(host: Host): string {
  return host.path.join(configFolder(host), 'settings.json');
}

export function projectSettingsPath(host: Host, folder: string): string {
  return host.path.join(folder, '.claude', 'settings.json');
}

export function localSettingsPath(host: Host, folder: string): string {
  return host.path.join(folder, '.claude', 'settings.local.json');
}

export function userInstructionsPath(host: Host): string {
  return host.path.join(configFolder(host), 'CLAUDE.md');
}

function readLayer(host: Host, path: string, scope: SettingsLayer['scope']): SettingsLayer {
  const file = readJsonFile(host, path);
  const badKey = badKeyIn(file.values);
  return { ...(badKey ? brokenFile(host, path, l10n.t('The value of "{0}" is not valid. Correct or remove it.', badKey)) : file), scope };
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
  // Neither a bare repository nor a home folder kept in git passes its local settings on.
  const inheritsLocal = !isSamePath(host, root, folder) && hasGitEntry(host, root) && !isSamePath(host, root, landingPath(host, host.home));
  const localFolders = inheritsLocal ? [root, folder] : [folder];
  const projectPath = projectSettingsPath(host, folder);
  const isUserFile = isSamePath(host, projectPath, userSettingsPath(host));
  return [
    ...global.filter(({ scope }) => scope === 'managed'),
    ...localFolders.map((local) => readLayer(host, localSettingsPath(host, local), 'local')),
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

/** One problem for each broken file. */
export function problemsIn(files: readonly Pick<JsonFile, 'problem'>[]): SettingsProblem[] {
  return [...new Map(files.flatMap(({ problem }) => (problem ? [[problem.path, problem] as const] : []))).values()];
}
