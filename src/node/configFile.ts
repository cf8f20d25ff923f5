import * as l10n from '@vscode/l10n';
import { parse, type ParseError } from 'jsonc-parser';
import { DEFAULT_CONFIG, mergeConfig, type Config } from '../core/config';
import type { Host } from '../core/host';
import { displayPath } from '../core/paths';
import { describeUnreadable, readText } from '../core/text/textFile';
import { dataFolder } from './dataFolder';

const CONFIG_VERSION = 1;

export interface ConfigFile {
  readonly config: Config;
  /** Each names the file. What could be read still holds. */
  readonly problems: readonly string[];
}

export function configPath(host: Host): string {
  return host.path.join(dataFolder(host), 'config.json');
}

/** Comments and trailing commas are allowed, as in the editor's settings, from which people copy. Undefined for nesting too deep to read. */
function parseSettings(text: string, errors: ParseError[]): unknown {
  try {
    return parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  } catch {
    return undefined;
  }
}

export function readConfig(host: Host): ConfigFile {
  const path = configPath(host);
  const named = (cause: string): string => `${displayPath(host, path)}: ${cause}`;
  const ignored = (cause: string): ConfigFile => ({ config: DEFAULT_CONFIG, problems: [named(cause)] });
  const file = readText(host, path);
  if ('failure' in file) return file.failure === 'missing' ? { config: DEFAULT_CONFIG, problems: [] } : ignored(describeUnreadable(file));

  const errors: ParseError[] = [];
  const settings = parseSettings(file.text, errors);
  if (errors.length > 0 || typeof settings !== 'object' || Array.isArray(settings)) {
    const line = file.text.slice(0, errors[0]?.offset ?? 0).split('\n').length;
    return ignored(l10n.t('It is not a JSON object (line {0}), so the default settings are used.', line));
  }
  const { version = CONFIG_VERSION, ...rest } = settings as Record<string, unknown>;
  if (String(version) !== String(CONFIG_VERSION)) return ignored(l10n.t('It is for a newer Memory Lens, so the default settings are used.'));
  const { config, mistakes } = mergeConfig(DEFAULT_CONFIG, rest);
  return { config, problems: mistakes.map(named) };
}
