import * as l10n from '@vscode/l10n';
import { agents } from '../agents';
import type { Host } from '../host';
import { Refusal } from '../refusal';
import type { Store } from '../store/store';

export const INDEX_NAME = 'MEMORY.md';

/** Where the store's index is, or would be. Every planner here starts with this, and so refuses a generated store. */
export function editableIndexPath(host: Host, store: Store): string {
  const agent = agents[store.agent];
  if (agent.isMemoryGenerated) {
    throw new Refusal(l10n.t('{0} generates this memory and would overwrite any change. Promote what you want to keep instead.', agent.name));
  }
  return host.path.join(store.path, INDEX_NAME);
}
