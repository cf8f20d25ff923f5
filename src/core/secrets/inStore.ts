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
  /** Empty where so many files have it that it is a name too. It is then hidden in output, and otherwise let be. */
  readonly copies: readonly { readonly file: SourceFile; readonly secret: Secret }[];
}

/** A shorter value turns up by chance in a store. */
const MIN_UNITS = 8;
/** Each takes a pass over the store. */
const MAX_VALUES = 200;
const MAX_FILES_WITH_A_COPY = 10;

/** As in `shop2024.example.com` or `/srv/shop2024`. */
function isPartOfName(text: string, { start, end }: Secret): boolean {
  return /(?:[a-z\d][-_.]|\/[\w.-]{1,30}\/)$/i.test(text.slice(Math.max(0, start - 32), start)) || /^[-_./][a-z\d]/i.test(text.slice(end, end + 2));
}

export function copiesIn(document: Document, value: string, kind?: string): Secret[] {
  return copiesOf(document.text, value, kind).filter((copy) => !isPartOfName(document.text, copy) && !touches(secretsOf(document), copy));
}

export const findCopiedSecrets = memoizeSteps(function* ({ files }: StoreSnapshot): Steps<readonly CopiedSecret[]> {
  const labelled = new Map<string, { kind: string; origins: [SourceFile, ...SourceFile[]] }>();
  for (const file of files) {
    for (const [value, kind] of telltaleValues(file.document.text, secretsOf(file.document))) {
      if (labelled.get(value)?.origins.push(file)) continue;
      // A vendor's key is known by its shape wherever it stands.
      if (labelled.size < MAX_VALUES && value.length >= MIN_UNITS && findSecrets(value).length === 0) labelled.set(value, { kind, origins: [file] });
    }
    yield;
  }
  const found: CopiedSecret[] = [];
  for (const [value, { kind, origins }] of labelled) {
    const byFile = files.map((file) => copiesIn(file.document, value, kind).map((secret) => ({ file, secret }))).filter(({ length }) => length > 0);
    if (byFile.length > 0) found.push({ value, origins, copies: byFile.length <= MAX_FILES_WITH_A_COPY ? byFile.flat() : [] });
    yield;
  }
  return found;
});

/** What `findSecrets` must be told, to redact any file of the store. */
export function* copiedValuesInSteps(snapshot: StoreSnapshot): Steps<string[]> {
  return (yield* findCopiedSecrets(snapshot)).map(({ value }) => value);
}

export function copiedValuesIn(snapshots: readonly StoreSnapshot[]): string[] {
  return snapshots.flatMap((snapshot) => runSteps(copiedValuesInSteps(snapshot)));
}

/** Those of them that are underlined, and so keep a text from being promoted or sent. */
export function underlinedValuesIn(snapshots: readonly StoreSnapshot[]): string[] {
  return snapshots.flatMap((snapshot) => runSteps(findCopiedSecrets(snapshot)).flatMap(({ value, copies }) => (copies.length > 0 ? [value] : [])));
}
