import { agents } from '../../core/agents';
import type { Budget } from '../../core/agents/agent';
import type { Config } from '../../core/config';
import { memoize } from '../../core/memoize';
import { isStartRole, type SourceFile } from '../../core/store/store';

const budgetsUnder = memoize((config: Config) => memoize(({ store, role, document }: SourceFile) =>
  store && isStartRole(role) ? agents[store.agent].budgetOf(store, document, { hardByteLimit: config['index.hardByteLimit'] }) : undefined));

/** Undefined for a file that is not loaded at start. */
export function budgetOf(config: Config, file: SourceFile | undefined): Budget | undefined {
  return file && budgetsUnder(config)(file);
}
