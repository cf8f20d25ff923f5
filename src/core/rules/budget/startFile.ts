import { agents } from '../../agents';
import type { Agent, Budget } from '../../agents/agent';
import type { Config } from '../../config';
import { indexBudget } from '../../organize/headroom';
import type { SourceFile, Store } from '../../store/store';

/** A store's index or summary, with what its agent loads of it. */
export interface StartFile {
  readonly file: SourceFile;
  readonly store: Store;
  readonly agent: Agent;
  readonly budget: Budget;
}

export function asStartFile(file: SourceFile, config: Config): StartFile | undefined {
  const { store, document } = file;
  return store && { file, store, agent: agents[store.agent], budget: indexBudget(config, store, document) };
}
