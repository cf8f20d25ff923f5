import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { displayPath } from '../../paths';
import { isFromRepository, settingAt, type Chosen, type Settings } from './settings';

/** A decision, and the setting or variable that made it. `key` is undefined for the default. */
export interface Choice<Value> extends Chosen<Value> {
  readonly key: string | undefined;
}

const AGENTS_FILE_MODES = ['claude-md-or-agents-md', 'claude-md-and-agents-md', 'claude-md', 'managed-only'] as const;
const AGENTS_PLUGIN_IDS = ['cc-plugin-agents-md@builtin', 'agents-md@builtin'];
const STOPS_EVERYTHING = ['CLAUDE_CODE_SIMPLE', 'CLAUDE_CODE_SAFE_MODE'];

export const MEMORY_SWITCH = 'CLAUDE_CODE_DISABLE_AUTO_MEMORY';
export const STOP_SWITCHES = [...STOPS_EVERYTHING, 'CLAUDE_CODE_DISABLE_CLAUDE_MDS'];

function withoutRepository(settings: Settings): Settings {
  return settings.filter((layer) => !isFromRepository(layer));
}

/** An on-or-off variable, from a settings file's `env` block or else the environment. Empty or junk counts as unset. */
export function switchOf(host: Host, settings: Settings, name: string): Chosen<boolean> | undefined {
  const allowed = STOPS_EVERYTHING.includes(name) ? withoutRepository(settings) : settings;
  const { value, layer } = settingAt(allowed, 'env', name) ?? { value: host.env[name], layer: undefined };
  const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
  if (['1', 'true', 'yes', 'on'].includes(word)) return { value: true, layer };
  return ['0', 'false', 'no', 'off'].includes(word) ? { value: false, layer } : undefined;
}

function firstSwitchOn(host: Host, settings: Settings, names: readonly string[]): Choice<boolean> | undefined {
  return names.map((key) => ({ value: false, layer: undefined, ...switchOf(host, settings, key), key })).find(({ value }) => value);
}

/** The variable that keeps out every instruction file and the index. */
export function instructionsStopOf(host: Host, settings: Settings): Choice<boolean> | undefined {
  return firstSwitchOn(host, settings, STOP_SWITCHES);
}

export function memoryChoiceOf(host: Host, settings: Settings): Choice<boolean> {
  const stop = firstSwitchOn(host, settings, [MEMORY_SWITCH, ...STOPS_EVERYTHING]);
  if (stop) return { ...stop, value: false };
  const forcedOn = switchOf(host, settings, MEMORY_SWITCH);
  if (forcedOn) return { ...forcedOn, value: true, key: MEMORY_SWITCH };
  const setting = settingAt(settings, 'autoMemoryEnabled');
  return { value: setting?.value !== false, layer: setting?.layer, key: setting && 'autoMemoryEnabled' };
}

/** Whether AGENTS.md is read. A repository can turn the plugin off, but cannot choose its mode. */
export function agentsFileModeOf(settings: Settings): Choice<(typeof AGENTS_FILE_MODES)[number]> {
  const enabled = AGENTS_PLUGIN_IDS.map((id) => settingAt(settings, 'enabledPlugins', id)).find((setting) => setting);
  if (enabled?.value === false) return { value: 'claude-md', layer: enabled.layer, key: 'enabledPlugins' };
  const own = withoutRepository(settings);
  const option = AGENTS_PLUGIN_IDS.map((id) => settingAt(own, 'pluginConfigs', id, 'options', 'instructionFiles')).find((setting) => setting);
  const value = AGENTS_FILE_MODES.find((mode) => mode === option?.value);
  return value ? { value, layer: option?.layer, key: 'instructionFiles' } : { value: AGENTS_FILE_MODES[0], layer: undefined, key: undefined };
}

export function describeChoice(host: Host, { key, layer }: Choice<unknown>): string {
  if (key === undefined) return l10n.t('the default');
  return layer ? l10n.t('{0} in {1}', key, displayPath(host, layer.path)) : l10n.t('{0} in the environment', key);
}
