import type { Document } from '../document/document';
import { memoizeSteps, runSteps, type Steps } from '../steps';
import type { SourceFile, StoreSnapshot } from '../store/store';
import { overlaps } from '../text/span';
import { copiesOf, findSecrets, telltaleValues, type Secret } from './findSecrets';
import { secretsOf } from './inDocument';

/** A password or token that some files label, and others give with nothing to show what it is. */
export interface CopiedSecret {
  readonly value: string;
  readonly origins: readonly [SourceFile, ...SourceFile[]];
  readonly copies: readonly { readonly file: SourceFile; readonly secret: Secret }[];
}

/** A shorter value turns up by chance in a store. */
const MIN_UNITS = 8;
/** Each takes a pass over the store. */
const MAX_VALUES = 200;
/** A word that more notes use is the name of something, which is its password too. */
const MAX_FILES_WITH_A_COPY = 10;

/** As in `shop2024.example.com` or `/srv/shop2024`. */
function isPartOfName(text: string, { start, end }: Secret): boolean {
  return /[a-z\d][-_./]$/i.test(text.slice(Math.max(0, start - 2), start)) || /^[-_./][a-z\d]/i.test(text.slice(end, end + 2));
}

export function copiesIn(document: Document, value: string, kind?: string): Secret[] {
  return copiesOf(document.text, value, kind).filter((copy) => !isPartOfName(document.text, copy) && !secretsOf(document).some((own) => overlaps(own, copy)));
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
    if (byFile.length > 0 && byFile.length <= MAX_FILES_WITH_A_COPY) found.push({ value, origins, copies: byFile.flat() });
    yield;
  }
  return found;
});

/** What `findSecrets` must be told, to redact any file of these stores. */
export function copiedValuesIn(snapshots: readonly StoreSnapshot[]): string[] {
  return snapshots.flatMap((snapshot) => runSteps(findCopiedSecrets(snapshot)).map(({ value }) => value));
}
