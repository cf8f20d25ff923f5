import type { LoadedFile } from '../agents/agent';
import { parseDocument } from '../document/document';
import { textIn } from '../edits/diff';
import type { FileChange } from '../edits/plan';
import type { Host } from '../host';
import { secretsOf } from '../secrets/inDocument';
import { labelledValuesIn, MAX_VALUES, valuesLabelledIn } from '../secrets/inStore';
import { overlaps } from '../text/span';
import { locateFile } from './selection';
import { readSourceFile, readStore } from './snapshot';
import type { Store } from './store';

/** Fewer characters tell nothing, and would be hidden all over the text. */
const MIN_REMNANT_UNITS = 4;

/** The values that other files in the stores of these files show to be secrets. */
export function labelledValuesAround(host: Host, known: readonly Store[], files: readonly { readonly path: string }[]): string[] {
  const byFolder = new Map(files.filter(({ path }) => path.endsWith('.md')).map(({ path }) => [host.path.dirname(path), path]));
  const stores = new Map([...byFolder.values()].flatMap((path) => locateFile(host, known, path)?.store ?? []).map((store) => [store.path, store]));
  return labelledValuesIn([...stores.values()].map((store) => readStore(host, store)));
}

/** The same for some changes, whose old or new text may hold the only label: a store may be new, or a note deleted. */
export function labelledValuesAroundChanges(host: Host, known: readonly Store[], changes: readonly Pick<FileChange, 'path' | 'before' | 'after'>[]): string[] {
  const texts = changes.flatMap(({ before, after }) => [textIn(before) ?? '', textIn(after) ?? '']);
  const inChanges = new Set(texts.flatMap((text) => valuesLabelledIn(parseDocument(text)).map(([value]) => value)));
  return [...new Set([...labelledValuesAround(host, known, changes), ...[...inChanges].slice(0, MAX_VALUES)])];
}

/** A cut may take a secret's label or a part of it, so the secrets of a file that is cut are found in the whole of it. */
function valuesInCutFile(host: Host, { path, cut }: LoadedFile): string[] {
  const file = cut && readSourceFile(host, path, 'instructions');
  if (!cut || !file || 'failure' in file) return [];
  const { text } = file.document;
  return secretsOf(file.document)
    .flatMap(({ start, end }) => (overlaps({ start, end }, cut) ? [text.slice(start, cut.start), text.slice(cut.end, end)] : [text.slice(start, end)]))
    .filter(({ length }) => length >= MIN_REMNANT_UNITS);
}

/** What must be hidden in the text that an agent loads, beyond what that text shows to be secret. */
export function secretValuesAroundLoaded(host: Host, known: readonly Store[], files: readonly LoadedFile[]): string[] {
  return [...labelledValuesAround(host, known, files), ...files.flatMap((file) => valuesInCutFile(host, file))];
}
