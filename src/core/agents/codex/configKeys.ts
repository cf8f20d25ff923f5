import * as l10n from '@vscode/l10n';

interface ValueType<Value> {
  accepts(value: unknown): value is Value;
  describe(): string;
}

const flag: ValueType<boolean> = {
  accepts: (value) => typeof value === 'boolean',
  describe: () => l10n.t('true or false'),
};
const integer: ValueType<bigint> = {
  accepts: (value) => typeof value === 'bigint',
  describe: () => l10n.t('a whole number'),
};
const count: ValueType<bigint> = {
  accepts: (value): value is bigint => typeof value === 'bigint' && value >= 0n,
  describe: () => l10n.t('a whole number, 0 or more'),
};
const text: ValueType<string> = {
  accepts: (value) => typeof value === 'string',
  describe: () => l10n.t('a string'),
};
const names: ValueType<readonly string[]> = {
  accepts: (value) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
  describe: () => l10n.t('a list of strings'),
};
const storeVersion: ValueType<'v1' | 'v2'> = {
  accepts: (value) => value === 'v1' || value === 'v2',
  describe: () => l10n.t('one of {0}', 'v1, v2'),
};

/** The keys that bear on memory and instructions, with the defaults of Codex 0.177.3 where those are known. */
export const KEYS = {
  'features.memories': { type: flag, fallback: false },
  'features.memory_tool': { type: flag, fallback: undefined },
  'memories.use_memories': { type: flag, fallback: true },
  'memories.generate_memories': { type: flag, fallback: true },
  'memories.version': { type: storeVersion, fallback: 'v1' },
  'memories.dual_write': { type: flag, fallback: false },
  'memories.max_rollouts_per_startup': { type: count, fallback: 2n },
  'memories.max_rollout_age_days': { type: integer, fallback: 10n },
  'memories.min_rollout_idle_hours': { type: integer, fallback: 6n },
  'memories.max_unused_days': { type: integer, fallback: 30n },
  'memories.max_raw_memories_for_consolidation': { type: count, fallback: 256n },
  'memories.min_rate_limit_remaining_percent': { type: integer, fallback: 25n },
  'memories.dedicated_tools': { type: flag, fallback: undefined },
  'memories.disable_on_external_context': { type: flag, fallback: undefined },
  'memories.no_memories_if_mcp_or_web_search': { type: flag, fallback: undefined },
  'memories.extract_model': { type: text, fallback: undefined },
  'memories.consolidation_model': { type: text, fallback: undefined },
  'memories.consolidation_service_tier': { type: text, fallback: undefined },
  'project_doc_max_bytes': { type: count, fallback: 32_768n },
  'project_doc_fallback_filenames': { type: names, fallback: [] },
  'project_root_markers': { type: names, fallback: ['.git'] },
} as const;

export type Key = keyof typeof KEYS;

export type ValueOf<Name extends Key> =
  | ((typeof KEYS)[Name]['type'] extends ValueType<infer Value> ? Value : never)
  | (typeof KEYS)[Name]['fallback'];

/** Shown only where a file still uses them. */
export const OLD_NAMES: readonly Key[] = ['features.memory_tool', 'memories.no_memories_if_mcp_or_web_search'];
