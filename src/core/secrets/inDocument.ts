import type { Document } from '../document/document';
import { memoizeLasting } from '../memoize';
import { textOf } from '../text/span';
import { findSecrets, redactEachLine, redactSecrets, telltaleValues, type Secret } from './findSecrets';

export const secretsOf = memoizeLasting(({ text }: Document): readonly Secret[] => findSecrets(text));

export function secretsWithValue(document: Document, value: string): Secret[] {
  return secretsOf(document).filter((secret) => textOf(document.text, secret) === value);
}

export const secretValuesOf = memoizeLasting((document: Document): readonly string[] =>
  telltaleValues(document.text, secretsOf(document)).map(([value]) => value));

/** For words taken from a document, where another line may show one of them to be a secret. */
export function redactWordsOf(document: Document, words: string, known: readonly string[] = []): string {
  return redactSecrets(words, [...secretValuesOf(document), ...known]);
}

/** The whole text is redacted before any of it is picked, since a private key is known only by its first line. */
export function redactedLinesOf({ text }: Document, known: readonly string[]): string[] {
  return redactEachLine(text, known).split(/\r\n|\n|\r/);
}
