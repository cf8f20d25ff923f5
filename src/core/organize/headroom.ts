import { agents } from '../agents';
import type { Budget } from '../agents/agent';
import type { Config } from '../config';
import type { Document } from '../document/document';
import type { Store } from '../store/store';

export function indexBudget(config: Config, store: Store, index: Document): Budget {
  return agents[store.agent].budgetOf(store, index, { hardByteLimit: config['index.hardByteLimit'] });
}

/** An amount of index, in lines and in the budget's own unit of size. */
export interface Extent {
  readonly lines: number;
  readonly size: number;
}

/** Below this no index could route to anything, whatever the settings say. */
const SMALLEST: Extent = { lines: 20, size: 3000 };

function warningLevel(config: Config, { lines, size }: Budget): Extent {
  return {
    lines: Math.max(SMALLEST.lines, Math.min(config['index.warnLines'], lines?.max ?? Infinity)),
    size: Math.max(SMALLEST.size, Math.min(config['index.warnUnits'], size.max)),
  };
}

/** The index loads whole, and is not near a limit. */
export function hasHeadroom(config: Config, budget: Budget): boolean {
  const warning = warningLevel(config, budget);
  return !budget.cut && (budget.lines?.used ?? 0) < warning.lines && budget.size.used < warning.size;
}

/** What to cut a crowded index down to. By default 140 lines and 17,000 units, which is what Claude Code itself asks for. */
export function comfortableExtent(config: Config, budget: Budget): Extent {
  const warning = warningLevel(config, budget);
  // Japanese passes the documented limit in bytes long before that, so an index that is being cut anyway goes below it too.
  const documented = Math.max(SMALLEST.size, budget.documentedLimitOffset ?? Infinity);
  return { lines: Math.floor((warning.lines * 7) / 9), size: Math.floor(Math.min(warning.size * 0.85, documented * 0.9)) };
}
