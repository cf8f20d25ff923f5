import type { Host } from '../../host';
import { ancestorsOf, isFolder, isSamePath, pathKey } from '../../paths';
import type { StoreProject } from '../../store/store';
import { hasGitEntry, workplaceOf, type Workplace } from './repository';
import { readSettings, type Settings } from './settings';
import { activeStoreOf, chosenStoreOf, slugsOf, storeAtSlug, type ChosenStore } from './storeLocation';

/** A folder that exists and in which Claude Code was or may be started. */
export interface KnownFolder extends Workplace {
  readonly settings: Settings;
  readonly chosenStore: ChosenStore | undefined;
}

/** Works out whose each store is, by encoding the folders that are known to have been used. */
export class ProjectMap {
  private readonly seen = new Set<string>();
  private readonly known = new Map<string, KnownFolder>();
  /** By store, then by the path that names it, so that the worktrees of one repository count once. */
  private readonly readers = new Map<string, Map<string, string>>();
  private readonly formerOwners = new Map<string, StoreProject>();

  constructor(private readonly host: Host, private readonly globalSettings: Settings) {}

  get folders(): KnownFolder[] {
    return [...this.known.values()];
  }

  add(path: string): KnownFolder | undefined {
    const { host } = this;
    if (!host.path.isAbsolute(path) || path.includes('\0')) return undefined;
    const folder = host.path.resolve(path);
    if (this.seen.has(folder)) return this.known.get(pathKey(host, folder));
    this.seen.add(folder);
    if (isFolder(host, folder)) return this.addExisting(folder);
    this.addMissing(folder);
    return undefined;
  }

  projectOf(store: string): StoreProject {
    const key = pathKey(this.host, store);
    const folders = [...this.readers.get(key)?.values() ?? []].sort();
    if (folders.length > 1) return { state: 'shared', folders };
    return folders[0] === undefined ? this.formerOwners.get(key) ?? { state: 'unknown' } : { state: 'known', folder: folders[0] };
  }

  private addExisting(spelled: string): KnownFolder {
    const { host } = this;
    const workplace = workplaceOf(host, spelled);
    const settings = readSettings(host, workplace, this.globalSettings);
    const known = { ...workplace, settings, chosenStore: chosenStoreOf(host, settings) };
    const { folder, checkout, root } = workplace;
    this.known.set(pathKey(host, folder), known);

    // A bare repository names the store, but its files are in the worktree.
    const project = isSamePath(host, root, checkout) || hasGitEntry(host, root) ? root : checkout;
    const activeStore = activeStoreOf(host, workplace, settings);
    const readers = this.readers.get(pathKey(host, activeStore)) ?? new Map<string, string>();
    if (!readers.has(pathKey(host, root))) readers.set(pathKey(host, root), project);
    this.readers.set(pathKey(host, activeStore), readers);

    for (const [named, owner] of new Map([[spelled, folder], [folder, folder], [root, project]])) {
      for (const store of this.storesNamedBy(named)) this.formerOwners.set(store, { state: 'superseded', folder: owner, activeStore });
    }
    this.add(checkout);
    this.add(project);
    return known;
  }

  /** A session in a subfolder kept its memory under the repository's name, and the repository may be gone too. */
  private addMissing(path: string): void {
    const ancestors = ancestorsOf(this.host, path);
    const firstExisting = ancestors.findIndex((folder) => isFolder(this.host, folder));
    for (const folder of firstExisting < 0 ? ancestors : ancestors.slice(0, firstExisting)) {
      for (const store of this.storesNamedBy(folder)) {
        if (!this.formerOwners.has(store)) this.formerOwners.set(store, { state: 'missing', folder });
      }
    }
    const repository = firstExisting < 0 ? undefined : ancestors.slice(firstExisting).find((folder) => hasGitEntry(this.host, folder));
    if (repository !== undefined) this.add(repository);
  }

  private storesNamedBy(folder: string): string[] {
    return slugsOf(this.host, folder).map((slug) => pathKey(this.host, storeAtSlug(this.host, slug)));
  }
}
