import type { Host } from '../host';
import { copiedValuesIn } from '../secrets/inStore';
import { locateFile } from './selection';
import { readStore } from './snapshot';
import type { Store } from './store';

/** The values that other files in the stores of these files show to be secrets. */
export function copiedValuesAround(host: Host, known: readonly Store[], files: readonly { readonly path: string }[]): string[] {
  const byFolder = new Map(files.filter(({ path }) => path.endsWith('.md')).map(({ path }) => [host.path.dirname(path), path]));
  const stores = new Map([...byFolder.values()].flatMap((path) => locateFile(host, known, path)?.store ?? []).map((store) => [store.path, store]));
  return copiedValuesIn([...stores.values()].map((store) => readStore(host, store)));
}
