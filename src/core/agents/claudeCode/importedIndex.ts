import type { Host } from '../../host';
import { isSamePath, landingPath } from '../../paths';
import type { LoadedFile } from '../agent';
import { loadInstructions } from './instructions';
import { workplaceOf } from './repository';
import { readSettings } from './settings';
import { INDEX_NAME } from './storeLocation';

/** The instruction file that brings the store's index, whole, into a session in this folder. It is the index itself for a link or a rule file. */
export function importerOfIndex(host: Host, store: string, folder: string): string | undefined {
  const workplace = workplaceOf(host, folder);
  const path = host.path.join(store, INDEX_NAME);
  const { files, includeIndex } = loadInstructions(host, workplace, readSettings(host, workplace), path);
  const isIndex = (file: LoadedFile): boolean => isSamePath(host, landingPath(host, file.path), landingPath(host, path));
  const index = includeIndex ? files.find(isIndex) : undefined;
  return index && (index.importedBy ?? index.path);
}
