import * as l10n from '@vscode/l10n';
import { Refusal } from '../refusal';
import { findSecrets } from '../secrets/findSecrets';
import { parseFragment, withoutOuterBlankLines } from './listShape';

/** Text that a person typed, with LF line endings. */
export function typedText(text: string): string {
  const typed = withoutOuterBlankLines(text.replace(/\r\n?/g, '\n'));
  if (typed.includes('\0')) throw new Refusal(l10n.t('The text holds a NUL character, which would make the file unreadable. Remove it.'));
  return typed;
}

export function refuseEmpty(texts: readonly string[]): void {
  const hasWords = (text: string): boolean => parseFragment(text).lines
    .some((line) => line.kind !== 'comment' && line.kind !== 'break' && line.kind !== 'fence' && line.contentStart < line.end);
  if (!texts.some(hasWords)) throw new Refusal(l10n.t('There is no text to make a rule from.'));
}

/** `known` are values that the place where the texts come from shows to be secrets. */
export function refuseSecrets(texts: readonly (string | undefined)[], known: readonly string[] = []): void {
  if (texts.every((text = '') => findSecrets(text, known).length === 0)) return;
  throw new Refusal(l10n.t('The text holds a secret, which would be sent to the model and could be committed. Remove the secret, or reword the text.'));
}
