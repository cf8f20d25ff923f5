import { storePathFor } from '../agents/claudeCode/storeLocation';
import type { Config } from '../config';
import type { Host } from '../host';
import { expandHome } from '../paths';
import { locateFile } from '../store/selection';
import { readSourceFile } from '../store/snapshot';
import { isGenerated, type SourceFile, type Store } from '../store/store';
import type { ToolWrite } from './toolWrite';

/** Undefined unless the write was to a memory file. Finding every store would read transcripts, which a hook has no time for. */
export function writtenMemoryFile(host: Host, config: Config, write: ToolWrite): SourceFile | undefined {
  const storeAt = (path: string): Store => ({ agent: 'claude', kind: 'folder', path, name: host.path.basename(path), project: { state: 'unknown' } });
  const path = host.path.resolve(write.cwd ?? host.home, expandHome(host, write.path));
  const ownStores = write.cwd === undefined ? [] : [storeAt(storePathFor(host, write.cwd))];
  const extraStores = config.extraFolders.map((folder) => storeAt(host.path.resolve(host.home, expandHome(host, folder))));
  const place = locateFile(host, ownStores, path) ?? locateFile(host, extraStores, path);
  const file = place && !isGenerated(place.role) ? readSourceFile(host, place.path, place.role, place.store) : undefined;
  return file && 'document' in file ? file : undefined;
}
