import type { Document } from '../document/document';
import { memoizeSteps, runSteps, type Steps } from '../steps';
import type { SourceFile, StoreSnapshot } from '../store/store';
import { touches } from '../text/span';
import { copiesOf, findSecrets, telltaleValues, type Secret } from './findSecrets';
import { secretsOf } from './inDocument';

/** A password or token that some files label, and others give with nothing to show what it is. */
export interface CopiedSecret {
  readonly value: string;
  readonly origins: readonly [SourceFile, ...SourceFile[]];
  readonly copies: readonly { readonly file: SourceFile; readonly secret: Secret }[];
}

interface Labelled {
  readonly kind: string;
  readonly origins: [SourceFile, ...SourceFile[]];
}

/** A shorter value turns up by chance in a store. */
const MIN_UNITS = 8;
/** Each takes a pass over the store. */
export const MAX_VALUES = 200;
/** A value that more files have is a name too. It is hidden in output, and otherwise let be. */
const MAX_FILES_WITH_A_COPY = 10;

/** As in `shop2024.example.com` or `/srv/shop2024`. */
function isPartOfName(text: string, { start, end }: Secret): boolean {
  return /(?:[a-z\d][-_.]|\/[\w.-]{1,30}\/)$/i.test(text.slice(Math.max(0, start - 32), start)) || /^[-_./][a-z\d]/i.test(text.slice(end, end + 2));
}

export function copiesIn(document: Document, value: string, kind?: string): Secret[] {
  return copiesOf(document.text, value, kind).filter((copy) => !isPartOfName(document.text, copy) && !touches(secretsOf(document), copy));
}

/** A vendor's key is left out, as it is known by its shape wherever it stands. */
export function valuesLabelledIn(document: Document): [value: string, kind: string][] {
  return telltaleValues(document.text, secretsOf(document)).filter(([value]) => value.length >= MIN_UNITS && findSecrets(value).length === 0);
}

const findLabelled = memoizeSteps(function* ({ files }: StoreSnapshot): Steps<ReadonlyMap<string, Labelled>> {
  const labelled = new Map<string, Labelled>();
  for (const file of files) {
    for (const [value, kind] of valuesLabelledIn(file.document)) {
      if (!labelled.get(value)?.origins.push(file) && labelled.size < MAX_VALUES) labelled.set(value, { kind, origins: [file] });
    }
    yield;
  }
  return labelled;
});

export const findCopiedSecrets = memoizeSteps(function* (snapshot: StoreSnapshot): Steps<readonly CopiedSecret[]> {
  const found: CopiedSecret[] = [];
  for (const [value, { kind, origins }] of yield* findLabelled(snapshot)) {
    const byFile = snapshot.files.map((file) => copiesIn(file.document, value, kind).map((secret) => ({ file, secret }))).filter(({ length }) => length > 0);
    if (byFile.length > 0 && byFile.length <= MAX_FILES_WITH_A_COPY) found.push({ value, origins, copies: byFile.flat() });
    yield;
  }
  return found;
});

/** What `findSecrets` must be told, to redact any text that may repeat a secret of the store. */
export function* labelledValuesInSteps(snapshot: StoreSnapshot): Steps<string[]> {
  return [...(yield* findLabelled(snapshot)).keys()];
}

export function labelledValuesIn(snapshots: readonly StoreSnapshot[]): string[] {
  return snapshots.flatMap((snapshot) => runSteps(labelledValuesInSteps(snapshot)));
}

/** Those of them whose copies are underlined, and so keep a text from being promoted or sent. */
export function underlinedValuesIn(snapshots: readonly StoreSnapshot[]): string[] {
  return snapshots.flatMap((snapshot) => runSteps(findCopiedSecrets(snapshot)).map(({ value }) => value));
}
