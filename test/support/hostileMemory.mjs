import { GITHUB_TOKEN, PRIVATE_KEY } from './fakeSecrets.mjs';

export const HOSTILE_MARKUP = '<img src=http://127.0.0.1:9/a.png onerror=window.attacked=1></style><script>window.attacked=1</script>';
/** Windows allows no angle bracket or double quote in a name. */
export const HOSTILE_NAME = process.platform === 'win32' ? "a' onfocus='attacked=1' &amp;.md" : '"><img src=x onerror=attacked=1>\' &amp;.md';
export const PASSWORD = 'nisemono-1234';

/** A store whose markup, direction marks and secrets all stand where a report quotes them: below the cut and beside open state. */
export function hostileStore() {
  const unfinished = (line) => `---\nstatus: partial\n---\n\n${line}\n`;
  return {
    'MEMORY.md': [
      ...Array.from({ length: 200 }, (_, number) => `- Shelf ${number} holds stock.`),
      `- ${HOSTILE_MARKUP}`, '- invoice\u202efdp.exe', `- ${'long '.repeat(29)}${GITHUB_TOKEN}`, PRIVATE_KEY, '',
    ].join('\n'),
    [HOSTILE_NAME]: unfinished(`Not deployed yet. ${HOSTILE_MARKUP}`),
    'admin.md': unfinished(`本番は未デプロイ。パスワード：${PASSWORD}`),
    [`${GITHUB_TOKEN}.md`]: 'A note that is named after a key.\n',
  };
}
