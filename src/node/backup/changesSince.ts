import { isSameContent, type FileChange } from '../../core/edits/plan';
import type { Host } from '../../core/host';
import { readArchive } from './archive';
import { archivesOf } from './backups';
import { readStoreContents } from './storeContents';

/** `before` is the file in the backup, and `after` the file now. */
export interface ChangeSinceBackup extends Pick<FileChange, 'path' | 'before' | 'after'> {
  readonly kind: 'added' | 'rewritten' | 'deleted';
  readonly relativePath: string;
}

export interface ChangesSinceBackup {
  readonly archive: string;
  readonly madeMs: number;
  readonly changes: readonly ChangeSinceBackup[];
}

/** What happened to a store since a backup, by default its last. Undefined when it has none. */
export function changesSinceBackup(host: Host, store: string, archive = archivesOf(host, store)[0]): ChangesSinceBackup | undefined {
  if (archive === undefined) return undefined;
  const { origin, contents: saved } = readArchive(host, archive);
  const present = readStoreContents(host, store);
  const unknown = [...saved.skipped, ...present.skipped];
  const changes = [...new Set([...saved.files.keys(), ...present.files.keys()])].sort().flatMap((relativePath): ChangeSinceBackup[] => {
    const [before, after] = [saved.files.get(relativePath)?.bytes, present.files.get(relativePath)?.bytes];
    if (isSameContent(before, after) || unknown.some((name) => `${relativePath}/`.startsWith(`${name}/`))) return [];
    const kind = !before ? 'added' : after ? 'rewritten' : 'deleted';
    return [{ kind, path: host.path.join(store, relativePath), relativePath, before, after }];
  });
  return { archive, madeMs: origin.madeMs, changes };
}
