import * as l10n from '@vscode/l10n';
import { DEFAULT_SEVERITIES, RULE_IDS, SEVERITIES, type RuleId, type Severity } from './rules/catalog';

/** The settings by key, less the `memoryLens.` in front. */
export interface Config extends Readonly<Record<`rules.${RuleId}`, Severity | 'off'>> {
  readonly 'extraFolders': readonly string[];
  readonly 'sortBy': 'name' | 'size' | 'date';
  readonly 'index.hardByteLimit': boolean;
  readonly 'index.warnLines': number;
  readonly 'index.warnUnits': number;
  readonly 'index.maxEntryLength': number;
  readonly 'promote.heading': string;
  readonly 'staleAfterDays': number;
  readonly 'compress.claudePath': string;
  readonly 'compress.codexPath': string;
  readonly 'compress.timeoutSeconds': number;
}

const SETTING_PREFIX = 'memoryLens.';
/** People copy their editor's settings whole. */
const EDITOR_ONLY: readonly string[] = ['showClasses', 'previewEveryChange'];

export const DEFAULT_CONFIG: Config = {
  'extraFolders': [],
  'sortBy': 'name',
  'index.hardByteLimit': false,
  'index.warnLines': 180,
  'index.warnUnits': 20_000,
  'index.maxEntryLength': 200,
  'promote.heading': 'Rules',
  'staleAfterDays': 30,
  'compress.claudePath': 'claude',
  'compress.codexPath': 'codex',
  'compress.timeoutSeconds': 180,
  ...Object.fromEntries(RULE_IDS.map((id) => [`rules.${id}`, DEFAULT_SEVERITIES[id]])) as Record<`rules.${RuleId}`, Severity>,
};

/** What a value should have been, or undefined when it fits. */
function expectedInstead(key: keyof Config, value: unknown): string | undefined {
  const choices: readonly unknown[] | undefined = key.startsWith('rules.') ? [...SEVERITIES, 'off'] : key === 'sortBy' ? ['name', 'size', 'date'] : undefined;
  if (choices) return choices.includes(value) ? undefined : l10n.t('one of {0}', choices.join(', '));
  switch (typeof DEFAULT_CONFIG[key]) {
    case 'boolean': return typeof value === 'boolean' ? undefined : l10n.t('true or false');
    case 'number': return typeof value === 'number' && value >= 0 ? undefined : l10n.t('a number, 0 or more');
    case 'string': return typeof value === 'string' ? undefined : l10n.t('a string');
    default: return Array.isArray(value) && value.every((item) => typeof item === 'string') ? undefined : l10n.t('a list of strings');
  }
}

/** Lays settings over `base`. A wrong one is reported and passed over, so that the others still hold. */
export function mergeConfig(base: Config, settings: Readonly<Record<string, unknown>>): { config: Config; mistakes: string[] } {
  const accepted: Record<string, unknown> = {};
  const mistakes: string[] = [];
  for (const [name, value] of Object.entries(settings)) {
    const key = name.startsWith(SETTING_PREFIX) ? name.slice(SETTING_PREFIX.length) : name;
    if (EDITOR_ONLY.includes(key)) continue;
    const expected = Object.hasOwn(DEFAULT_CONFIG, key) ? expectedInstead(key as keyof Config, value) : null;
    if (expected === undefined) accepted[key] = value;
    else mistakes.push(expected === null ? l10n.t('"{0}" is not a setting.', name) : l10n.t('"{0}" must be {1}.', name, expected));
  }
  return { config: { ...base, ...accepted }, mistakes };
}
