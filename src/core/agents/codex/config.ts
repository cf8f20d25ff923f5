import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { displayPath, isSameFile, landingPath } from '../../paths';
import type { SettingsProblem, SettingValue, SkippedFile } from '../agent';
import { readConfigFile, type ConfigFile } from './configFile';
import { KEYS, OLD_NAMES, type Key, type ValueOf } from './configKeys';
import { codexHome } from './home';
import { chainOf, hasMarker, hasValidMarker, repositoryOf, trustOf, type Trust } from './project';

/** Codex's configuration for a session started in one folder. */
export interface CodexConfig {
  readonly userPath: string;
  /** The files that apply, weakest first. */
  readonly layers: readonly ConfigFile[];
  /** Projects' own files, which do not apply without trust. */
  readonly ignored: readonly SkippedFile[];
  /** The folders searched for instructions, from the project's root down. */
  readonly chain: readonly string[];
  /** The folders searched for a `.codex` folder. They reach further up past a `.git` folder that is not a repository. */
  readonly settingsChain: readonly string[];
  readonly trust: Trust | undefined;
  /** The file with a top-level `profile`, on which Codex refuses to start. */
  readonly stoppedBy: string | undefined;
  readonly problems: readonly SettingsProblem[];
}

/** A value, and the file that sets it. There is no file for a default. */
export interface Setting<Name extends Key> {
  readonly key: Name;
  readonly value: ValueOf<Name>;
  readonly path: string | undefined;
}

export function settingOf<Name extends Key>({ layers }: Pick<CodexConfig, 'layers'>, key: Name): Setting<Name> {
  const isUserOnly = key === 'project_root_markers';
  const layer = layers.findLast(({ values }, index) => values.has(key) && (index === 0 || !isUserOnly));
  return { key, value: (layer ? layer.values.get(key) : KEYS[key].fallback) as ValueOf<Name>, path: layer?.path };
}

export function userConfigPath(host: Host): string {
  return host.path.join(codexHome(host), 'config.toml');
}

export function readUserConfig(host: Host): ConfigFile {
  const path = userConfigPath(host);
  return readConfigFile(host, path) ?? { path, table: {}, values: new Map(), problem: undefined };
}

export function loadConfig(host: Host, startFolder: string): CodexConfig {
  const folder = landingPath(host, startFolder);
  const user = readUserConfig(host);
  const markers = settingOf({ layers: [user] }, 'project_root_markers').value;
  const chain = chainOf(host, folder, markers, hasMarker);
  const settingsChain = chainOf(host, folder, markers, hasValidMarker);
  const repository = repositoryOf(host, folder);
  const layers = [user];
  const ignored: SkippedFile[] = [];
  for (const step of settingsChain) {
    const path = host.path.join(step, '.codex', 'config.toml');
    const isUserFolder = isSameFile(host, host.path.dirname(path), codexHome(host));
    const file = isUserFolder ? undefined : readConfigFile(host, path);
    if (!file) continue;
    if (trustOf(host, user, [step, settingsChain[0], repository]).find(({ level }) => level)?.level === 'trusted') layers.push(file);
    else ignored.push({ path, cause: 'untrusted', reason: l10n.t('Codex applies these settings only once the project is trusted.') });
  }
  const stoppedBy = 'profile' in user.table ? user.path : undefined;
  const problems = layers.flatMap(({ path, problem }) => problem ?? (path === stoppedBy ? profileProblem(host, path) : []));
  const [trust] = trustOf(host, user, [folder, repository]);
  return { userPath: user.path, layers, ignored, chain, settingsChain, trust, stoppedBy, problems };
}

function profileProblem(host: Host, path: string): SettingsProblem {
  const message = l10n.t(
    'Codex does not start while {0} has a top-level "profile" key. Remove it, and choose the profile with --profile.',
    displayPath(host, path),
  );
  return { path, message };
}

export function describeSettings(config: CodexConfig): SettingValue[] {
  const settings = (Object.keys(KEYS) as Key[])
    .map((key) => settingOf(config, key))
    .filter(({ key, path }) => path !== undefined || !OLD_NAMES.includes(key))
    .map(({ key, value, path }) => ({ key, value: describeValue(value), source: path ?? l10n.t('default') }));
  const level = config.trust?.level;
  return [...settings, { key: 'trust_level', value: describeValue(level), source: level ? config.userPath : l10n.t('default') }];
}

function describeValue(value: ValueOf<Key> | undefined): string {
  if (value === undefined) return l10n.t('not set');
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
