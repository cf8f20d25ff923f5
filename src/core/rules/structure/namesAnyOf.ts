import { decodeTarget } from '../../document/inline';
import type { Steps } from '../../steps';
import { referencesOf } from '../../store/references';
import type { StoreSnapshot } from '../../store/store';
import { namedPathsOf } from './namedPaths';

/** Whether a path or a link in a store holds one of these names, so that `missing-path` or `dead-link` may change when that comes or goes. */
export function* namesAnyOf({ files }: StoreSnapshot, names: ReadonlySet<string>): Steps<boolean> {
  for (const { document } of files) {
    const paths = [...namedPathsOf(document).map(({ path }) => path), ...referencesOf(document).map(({ target }) => decodeTarget(target).normalize())];
    if (paths.some((path) => path.split(/[\\/:]/).some((name) => names.has(name)))) return true;
    yield;
  }
  return false;
}
