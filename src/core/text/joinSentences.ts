/** Puts translated sentences into one message. Japanese takes no space after its full stop. */
export function joinSentences(...sentences: readonly string[]): string {
  return sentences.filter(Boolean).reduce((text, next) => (text === '' || text.endsWith('。') ? text + next : `${text} ${next}`), '');
}
