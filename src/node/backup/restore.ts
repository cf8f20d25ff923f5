import * as l10n from '@vscode/l10n';
import { agents } from '../../core/agents';
import type { Host } from '../../core/host';
import { displayPath, isInside, isSamePath, landingPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { isProjectWithIndex } from '../../core/store/selection';
import type { Store } from '../../core/store/store';
import { fingerprintOf, type DiskEntry } from '../diskEntry';
import { changeBetween, linkNotices, type DiskChange, type DiskPlan } from '../diskPlan';
import { mayMakeLinks } from '../links';
import { landsOutside, readArchive } from './archive';
import { archivesOf } from './backups';
import { readStoreContents, type StoreContents } from './storeContents';

export interface RestoreOptions {
  /** The stores that are known. An archive from elsewhere may be restored only into a store. */
  readonly stores: readonly Store[];
  /** The folder to restore into, instead of the one that the archive came from. */
  readonly into?: string;
  /** The person asked for this very archive. Without that, a store that its agent generates is refused. */
  readonly allowGenerated?: boolean;
}

interface Restoration {
  readonly host: Host;
  readonly archive: string;
  readonly folder: string;
  readonly saved: StoreContents;
  readonly present: StoreContents;
  /** The archive is one that was made here, of this folder. */
  readonly isOwn: boolean;
}

const NONE: DiskEntry = { kind: 'none' };

/** `a/b/c` gives `a` and `a/b`. */
function foldersAbove(name: string): string[] {
  return name.split('/').slice(0, -1).map((_part, index, parts) => parts.slice(0, index + 1).join('/'));
}

function pathOf({ host, folder }: Restoration, name: string): string {
  return host.path.join(folder, ...name.split('/'));
}

function isSameLink({ saved, present }: Restoration, name: string): boolean {
  return saved.links.has(name) && saved.links.get(name) === present.links.get(name);
}

/** A link is made again only where that gives back what the store showed, and an archive from elsewhere may not lead out. */
function canRelink(restoration: Restoration, name: string, target: string): boolean {
  const { host, folder, saved, isOwn } = restoration;
  const destination = landingPath(host, host.path.resolve(landingPath(host, host.path.dirname(pathOf(restoration, name))), target));
  if (!isOwn && !isInside(host, landingPath(host, folder), destination)) return false;
  return [...saved.files].filter(([file]) => file === name || file.startsWith(`${name}/`)).every(([file, entry]) => {
    const bytes = host.read(host.path.join(destination, file.slice(name.length)), entry.bytes.length + 1);
    return typeof bytes !== 'string' && Buffer.compare(bytes, entry.bytes) === 0;
  });
}

/** What a name is now, and what it is to be. A note behind a link that is still in place is written through it. */
function entriesOf(restoration: Restoration, name: string, relinked: ReadonlySet<string>): [now: DiskEntry, wanted: DiskEntry] {
  const { saved, present } = restoration;
  const [savedLink, presentLink] = [saved.links.get(name), present.links.get(name)];
  const asFile = (contents: StoreContents): DiskEntry => contents.files.get(name) ?? NONE;
  if (isSameLink(restoration, name)) return saved.files.has(name) ? [asFile(present), asFile(saved)] : [NONE, NONE];
  return [
    presentLink === undefined ? asFile(present) : { kind: 'link', target: presentLink },
    savedLink !== undefined && relinked.has(name) ? { kind: 'link', target: savedLink } : asFile(saved),
  ];
}

function changesFor(restoration: Restoration, name: string, relinked: ReadonlySet<string>): DiskChange[] {
  const { host, archive, saved, present } = restoration;
  const above = foldersAbove(name);
  const isSaved = saved.files.has(name) || saved.links.has(name);
  const linksAbove = above.filter((folder) => present.links.has(folder));
  // What was added behind a link lies outside the store, and is not a restore's to remove.
  if (above.some((folder) => relinked.has(folder)) || (!isSaved && linksAbove.length > 0)) return [];
  if (!isSaved && [...above, name].some((place) => saved.skipped.includes(place))) return [];
  if (!linksAbove.every((link) => isSameLink(restoration, link))) throw landsOutside(host, archive, name);

  const [now, wanted] = entriesOf(restoration, name, relinked);
  const isSameMode = now.kind !== 'file' || wanted.kind !== 'file' || now.mode === wanted.mode || host.platform === 'win32';
  return fingerprintOf(now) === fingerprintOf(wanted) && isSameMode ? [] : [changeBetween(pathOf(restoration, name), now, wanted)];
}

/** A file cannot take a folder's place in one step, nor a folder a file's. */
function refuseObstacles(restoration: Restoration): void {
  const { host, saved, present } = restoration;
  const savedFolders = new Set([...saved.folders, ...[...saved.files.keys()].flatMap(foldersAbove)]);
  const obstacle = present.folders.find((name) => saved.files.has(name))
    ?? [...savedFolders].find((name) => present.files.has(name) || saved.files.has(name));
  if (obstacle === undefined) return;
  const shown = displayPath(host, pathOf(restoration, obstacle));
  throw new Refusal(l10n.t('{0} is a file on one side and a folder on the other. Move it away, then restore again.', shown));
}

function storeAt(host: Host, folder: string, known: readonly Store[]): Store | undefined {
  return known.find(({ path }) => isSamePath(host, landingPath(host, path), landingPath(host, folder)))
    ?? agents.codex.recognizeStore(host, folder) ?? agents.claude.recognizeStore(host, folder);
}

/** Refuses a destination that must not be restored into, and gives the cautions for one that may. */
function checkDestination({ host, archive, folder, saved, isOwn }: Omit<Restoration, 'present'>, options: RestoreOptions): string[] {
  const { stores, into, allowGenerated } = options;
  const store = storeAt(host, folder, stores);
  const shown = displayPath(host, folder);
  if (!store && !isOwn && !(into !== undefined && !host.list(folder)?.length)) {
    throw new Refusal(l10n.t('{0} would be restored into {1}, which is not a memory store. Choose a store or an empty folder.', displayPath(host, archive), shown));
  }
  if (store && isProjectWithIndex(host, store)) return [l10n.t('{0} looks like a project. Every file in it is put back, not only the notes.', shown)];
  if (!(store ? agents[store.agent].isMemoryGenerated : saved.files.has('memory_summary.md'))) return [];
  if (!allowGenerated) throw new Refusal(l10n.t('Codex generates {0}, so it is restored only when you ask for that backup by name.', shown));
  return [l10n.t('Codex generates {0} from its database, which is not restored, and may rewrite these files. Quit Codex first.', shown)];
}

/** The plan that makes a store what it was when the archive was made. The present state is backed up first. */
export function planRestore(host: Host, archive: string, options: RestoreOptions): DiskPlan {
  const { origin, contents: saved } = readArchive(host, archive);
  const folder = options.into ?? origin.store;
  if (!host.path.isAbsolute(folder) || host.path.resolve(folder) !== folder) throw landsOutside(host, archive, folder);
  const isOwn = archivesOf(host, folder).some((own) => host.realPath(own) === host.realPath(archive));
  const cautions = checkDestination({ host, archive, folder, saved, isOwn }, options);
  const present = readStoreContents(host, folder);
  const restoration = { host, archive, folder, saved, present, isOwn };
  refuseObstacles(restoration);

  const lostLinks = [...saved.links].filter(([name]) => !isSameLink(restoration, name));
  const linkable = lostLinks.filter(([name, target]) => !present.folders.includes(name) && canRelink(restoration, name, target));
  const relinked = new Set(linkable.length > 0 && mayMakeLinks(host) ? linkable.map(([name]) => name) : []);
  const names = new Set([saved, present].flatMap(({ files, links }) => [...files.keys(), ...links.keys()]));
  // Text is written before any is removed.
  const changes = [...names].sort().flatMap((name) => changesFor(restoration, name, relinked)).sort((one, other) => Number(!one.after) - Number(!other.after));
  const isBehindLink = (name: string): boolean => [...foldersAbove(name), name].some((place) => present.links.has(place) || saved.links.has(place));
  const onlyIn = (one: StoreContents, other: StoreContents): string[] => {
    const others = new Set([...other.folders, ...other.skipped]);
    return one.folders.filter((name) => !others.has(name) && !isBehindLink(name)).map((name) => pathOf(restoration, name));
  };
  const notices = lostLinks.filter(([name]) => !relinked.has(name)).map(([name, target]) =>
    l10n.t('{0} was a link to {1}, and is not linked again. Any notes behind it come back as plain files.', displayPath(host, pathOf(restoration, name)), target));
  return {
    title: l10n.t('Restore {0} from {1}', options.stores.find(({ path }) => path === folder)?.name ?? displayPath(host, folder), host.path.basename(archive)),
    changes,
    notices: [...linkNotices(host, changes), ...notices],
    cautions,
    backUp: [folder],
    folderModes: new Map([...saved.folderModes].map(([name, mode]) => [pathOf(restoration, name), mode])),
    foldersToCreate: onlyIn(saved, present),
    foldersToRemove: onlyIn(present, saved),
  };
}
