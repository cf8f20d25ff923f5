import * as l10n from '@vscode/l10n';
import { parse, type TomlError } from 'smol-toml';
import type { Host } from '../../host';
import { displayPath } from '../../paths';
import { joinSentences } from '../../text/joinSentences';
import { describeUnreadable, readText } from '../../text/textFile';
import type { SettingsProblem } from '../agent';
import { KEYS, type Key } from './configKeys';

export type Table = Readonly<Record<string, unknown>>;

/** One `config.toml`. What is wrong in it is named in `problem`, and left out of `values`. */
export interface ConfigFile {
  readonly path: string;
  readonly table: Table;
  readonly values: ReadonlyMap<Key, unknown>;
  readonly problem: SettingsProblem | undefined;
}

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** Undefined when there is no such file. */
export function readConfigFile(host: Host, path: string): ConfigFile | undefined {
  const file = readText(host, path);
  if ('failure' in file && file.failure === 'missing') return undefined;
  const table = 'failure' in file ? describeUnreadable(file) : parseToml(file.text);
  const values = new Map<Key, unknown>();
  const mistakes = typeof table === 'string' ? [table] : [...collectValues(table, values), ...trustMistakes(table)];
  const message = l10n.t('Codex does not start until {0} is fixed. {1}', displayPath(host, path), joinSentences(...new Set(mistakes)));
  return { path, table: typeof table === 'string' ? {} : table, values, problem: mistakes.length > 0 ? { path, message } : undefined };
}

/** The parser's own message quotes the line, which may hold a secret. */
function parseToml(text: string): Table | string {
  try {
    return parse(text, { integersAsBigInt: true });
  } catch (error) {
    return l10n.t('It is not valid TOML at line {0}.', (error as Partial<TomlError>).line ?? 1);
  }
}

function collectValues(table: Table, values: Map<Key, unknown>): string[] {
  const mistakes: string[] = [];
  for (const key of Object.keys(KEYS) as Key[]) {
    const [first = '', second] = key.split('.');
    const parent = second === undefined ? table : table[first] ?? {};
    const value = isTable(parent) ? parent[second ?? first] : undefined;
    if (!isTable(parent)) mistakes.push(l10n.t('"{0}" must be {1}.', first, l10n.t('a table')));
    else if (KEYS[key].type.accepts(value)) values.set(key, value);
    else if (value !== undefined) mistakes.push(l10n.t('"{0}" must be {1}.', key, KEYS[key].type.describe()));
  }
  return mistakes;
}

function trustMistakes({ projects = {} }: Table): string[] {
  if (!isTable(projects) || !Object.values(projects).every(isTable)) return [l10n.t('"{0}" must be {1}.', 'projects', l10n.t('a table'))];
  const levels: readonly unknown[] = [undefined, 'trusted', 'untrusted'];
  const isValid = Object.values(projects).every((project) => levels.includes((project as Table).trust_level));
  return isValid ? [] : [l10n.t('"{0}" must be {1}.', 'trust_level', l10n.t('one of {0}', 'trusted, untrusted'))];
}
