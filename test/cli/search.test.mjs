import assert from 'node:assert/strict';
import { agentHome } from '../support/agentHome.mjs';
import { GITHUB_TOKEN, PRIVATE_KEY } from '../support/fakeSecrets.mjs';

const texts = (home, ...args) => home.run('search', ...args, '--json').json.matches.map(({ text }) => text);

describe('search command', () => {
  it('finds the lines with every word in both agents\' stores, in any case or width', () => {
    const home = agentHome({ 'MEMORY.md': '- deploy only\r\n- 本番へ ＤＥＰＬＯＹ\r\n' }, { 'home/.codex/memories/memory_summary.md': 'v1\nDeploy to 本番\n' });
    assert.deepEqual(home.run('search', 'deploy\u3000本番', '--json').json.matches, [
      { file: home.inStore('MEMORY.md'), line: 2, text: '- 本番へ ＤＥＰＬＯＹ' },
      { file: home.at('home/.codex/memories/memory_summary.md'), line: 2, text: 'Deploy to 本番' },
    ]);
    assert.deepEqual(texts(home, '本番', home.store), ['- 本番へ ＤＥＰＬＯＹ']);
  });

  it('takes the text as it is, and exits with 0 when nothing matches', () => {
    const home = agentHome({ 'MEMORY.md': '- a.*b (c\n- axb\n' });
    assert.deepEqual(texts(home, 'a.*b (c'), ['- a.*b (c']);
    const { status, stdout } = home.run('search', 'absent');
    assert.deepEqual([status, stdout], [0, 'No line matches.\n']);
  });

  it('masks secrets, also one line of a private key', () => {
    const home = agentHome({ 'MEMORY.md': `- token ${GITHUB_TOKEN} here\n\n${PRIVATE_KEY}\n` });
    assert.deepEqual([texts(home, 'token'), texts(home, 'MII')], [['- token [REDACTED] here'], ['[REDACTED]']]);
  });

  it('shortens a long line around the match, between whole characters', () => {
    const home = agentHome({ 'MEMORY.md': `${'🙂'.repeat(300)} needle${'🙂'.repeat(300)}\n${'㍿'.repeat(300)} needle ${'x'.repeat(300)}\n` });
    assert.deepEqual(texts(home, 'needle').map((text) => [text.includes('needle'), text.isWellFormed(), text.length < 210]), Array(2).fill([true, true, true]));
  });

  it('shows control characters as escapes', () => {
    assert.match(agentHome({ 'MEMORY.md': '- wipe \u001b[2J\n' }).run('search', 'wipe').stdout, /MEMORY\.md:1 {2}- wipe \\u001b\[2J\n$/);
  });
});
