import { isJsonObject, type JsonObject } from './jsonFile';

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === 'string';

/** The keys measured on 2.1.358. Their values are not checked against lists, since those grow with each release. */
const KEYS_BY_TEST: readonly (readonly [Test, readonly string[]])[] = [
  [isText, ['autoMemoryDirectory', 'claudeMd', '$schema', 'agent', 'apiKeyHelper', 'language', 'model', 'outputStyle', 'plansDirectory']],
  [
    (value) => typeof value === 'boolean',
    ['autoMemoryEnabled', 'alwaysThinkingEnabled', 'disableAllHooks', 'enableAllProjectMcpServers', 'includeCoAuthoredBy', 'respectGitignore'],
  ],
  [isJsonObject, ['env', 'enabledPlugins', 'permissions', 'pluginConfigs', 'sandbox', 'statusLine']],
  [(value) => Array.isArray(value) && value.every(isText), ['claudeMdExcludes']],
  [(value) => Number.isInteger(value) && Number(value) > 0, ['cleanupPeriodDays']],
];

/** One bad value makes Claude Code drop the whole file, even where its key has nothing to do with memory. */
export function badKeyIn(values: JsonObject): string | undefined {
  return KEYS_BY_TEST.flatMap(([fits, keys]) => keys.filter((key) => key in values && !fits(values[key])))[0];
}
