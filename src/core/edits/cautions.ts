import * as l10n from '@vscode/l10n';
import type { Host } from '../host';
import { ancestorsOf, displayPath, isInside, isSamePath, landingPath } from '../paths';
import type { Store } from '../store/store';
import type { FileChange, Plan } from './plan';

/** Deleting a link removes the link, and not what it leads to. */
function landingOf(host: Host, { path, after }: FileChange): string {
  return after ? landingPath(host, path) : host.path.join(landingPath(host, host.path.dirname(path)), host.path.basename(path));
}

/**
 * Whether a link on the way leads out of the folder that holds it. Links at or above the home folder, and at the top of
 * the disk (macOS's /tmp and /var), are how the machine is set up, and are passed over.
 */
function isCarriedAway(host: Host, { path, after }: FileChange): boolean {
  return ancestorsOf(host, after ? path : host.path.dirname(path)).some((step) => {
    const holder = host.path.dirname(step);
    if (host.readLink(step) === undefined || isInside(host, step, host.home) || holder === host.path.dirname(holder)) return false;
    return !isInside(host, landingPath(host, holder), landingPath(host, step));
  });
}

/** One sentence for each change that does not land where its path suggests, with the real path. Show them before writing. */
export function landingCautions(host: Host, plan: Plan): string[] {
  return plan.changes.flatMap((change) => {
    const landing = landingOf(host, change);
    const shown = displayPath(host, change.path);
    if (landing.split(host.path.sep).some((name) => name.toLowerCase() === '.git')) {
      return [l10n.t('The change to {0} lands in Git\'s own files, at {1}.', shown, landing)];
    }
    const isCarried = !isSamePath(host, landing, change.path) && isCarriedAway(host, change);
    // Replacing a file in one step gives the name a new file.
    const isSplit = change.after !== undefined && change.before !== undefined && (host.stat(change.path)?.hardLinks ?? 1) > 1;
    return [
      ...isCarried ? [l10n.t('A link carries the change to {0} out of its folder, to {1}.', shown, landing)] : [],
      ...isSplit ? [l10n.t('{0} is a hard link. Its other names keep the old text, and are parted from it for good.', shown)] : [],
    ];
  });
}

/**
 * For a repository that is not trusted, whose settings can make a store or an instruction file of any path: one sentence
 * for each change outside the open folders and the stores that it has no say in. `landingCautions` speaks of links.
 */
export function outsideCautions(host: Host, plan: Plan, openFolders: readonly string[], stores: readonly Store[]): string[] {
  const ownStores = stores.filter(({ kind, chosenBy }) => kind === 'user' || chosenBy === undefined).map(({ path }) => path);
  const expected = [...openFolders, ...ownStores].flatMap((folder) => [folder, landingPath(host, folder)]);
  return plan.changes.filter(({ path }) => !expected.some((folder) => isInside(host, folder, path))).map((change) =>
    l10n.t('This workspace is not trusted, and the change lands outside it, at {0}.', landingOf(host, change)));
}
