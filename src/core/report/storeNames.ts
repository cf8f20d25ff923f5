import type { Host } from '../host';
import { groupBy } from '../organize/blocks';
import { displayPath } from '../paths';
import { projectFolderOf, type Store } from '../store/store';

export type StoreNamer = (store: Store) => string;

/** The nearest folder that the name does not already give. */
function withFolder(host: Host, store: Store): string {
  const project = projectFolderOf(store);
  const folder = store.kind === 'subagent' && project !== undefined ? project : host.path.dirname(project ?? store.path);
  return `${host.path.basename(folder)}/${store.name}`;
}

/** Many stores are called `memory` or `code-reviewer`. Each gets the shortest name that no other has. */
export function storeNamer(host: Host, stores: readonly Store[]): StoreNamer {
  const [byName, byFolder] = [groupBy(stores, ({ name }) => name), groupBy(stores, (store) => withFolder(host, store))];
  return (store) => {
    if ((byName.get(store.name)?.length ?? 0) <= 1) return store.name;
    return byFolder.get(withFolder(host, store))?.length === 1 ? withFolder(host, store) : displayPath(host, store.path);
  };
}
