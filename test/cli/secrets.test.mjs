import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { agentHome, note } from '../support/agentHome.mjs';
import { GITHUB_TOKEN } from '../support/fakeSecrets.mjs';

const PASSWORD = 'Kx82mmQp9z';

describe('a secret on the command line', () => {
  it('is never printed, whether it is repeated without its label, or stands in a field or an import', () => {
    const home = agentHome(
      { 'a.md': note('a', `password: ${PASSWORD}\n\n管理画面には必ず ${PASSWORD} でログインすること。`, `status: ${GITHUB_TOKEN}\ntype: uses ${PASSWORD}`) },
      { 'w/shop/CLAUDE.md': `@${GITHUB_TOKEN}\n` },
    );
    const commands = [['check'], ['list', '--files'], ['search', '管理'], ['classify', home.inStore('a.md')], ['export'], ['context', '--agent', 'claude']];
    for (const args of commands.flatMap((command) => [command, [...command, '--json']])) {
      const { stdout, stderr } = home.run(...args);
      assert.notEqual(stdout, '', args.join(' '));
      assert.deepEqual([PASSWORD, GITHUB_TOKEN].filter((secret) => (stdout + stderr).includes(secret)), [], args.join(' '));
    }
  });

  it('blocks the promotion of a line that only another line shows to hold one', () => {
    const home = agentHome({ 'a.md': `password: ${PASSWORD}\n\nAlways log in with ${PASSWORD}.\n\nAlways log out.\n` });
    const promote = (line) => home.run('promote', `${home.inStore('a.md')}:${line}`, '--to', 'claude');
    assert.match(promote(3).stderr, /holds a secret/);
    assert.equal(promote(5).status, 0);
  });

  it('is not quoted from a description or an index line, where only another line shows it to be one', () => {
    const entries = Array.from({ length: 200 }, (_, order) => `- Tile ${order} is square\n`).join('');
    const described = agentHome({ 'MEMORY.md': '', 'a.md': `---\nname: ${PASSWORD}\ndescription: Staging opens with ${PASSWORD}\n---\npassword: ${PASSWORD}\n` });
    const overfull = agentHome({ 'MEMORY.md': `## Staging\n- It opens with ${PASSWORD}\n- password: ${PASSWORD}\n${entries}- Staging opens with ${PASSWORD}\n` });
    for (const [home, ...args] of [[described, 'export'], [described, 'reindex', described.store], [overfull, 'check', '--format', 'sarif'], [overfull, 'reindex', overfull.store]]) {
      const { stdout, stderr } = home.run(...args);
      assert.match(stdout, /opens with \[REDACTED\]/, args[0]);
      assert.ok(!(stdout + stderr).toLowerCase().includes(PASSWORD.toLowerCase()), args[0]);
    }
  });

  it('is not printed or promoted from a file that gives it with no label, where another file of the store has one', () => {
    const entries = Array.from({ length: 200 }, (_, order) => `- Tile ${order} is square\n`).join('');
    const home = agentHome({
      'MEMORY.md': `- [a](a.md) — staging opens with ${PASSWORD}\n${entries}- Preview opens with ${PASSWORD}\n`,
      'a.md': note('a', `password: ${PASSWORD}`),
      'b.md': note('b', `Staging opens with ${PASSWORD}, and is not deployed yet.\n\n- 48 tests pass\n\nAlways log in with ${PASSWORD}.`, 'status: partial'),
    });
    const b = home.inStore('b.md');
    const commands = [
      ['check'], ['check', '--format', 'sarif'], ['search', 'opens'], ['search', 'opens', b, '--json'], ['classify', b], ['export', b], ['export', b, '--rules'],
      ['context', '--agent', 'claude', '--text'], ['context', '--agent', 'claude', '--text', '--json'], ['reindex', home.store], ['compress', b], ['report'],
    ];
    for (const args of commands) {
      const { stdout, stderr } = home.run(...args);
      assert.match(stdout, /with \[REDACTED\]/, args.join(' '));
      assert.ok(!(stdout + stderr).includes(PASSWORD), args.join(' '));
    }
    assert.match(home.run('promote', b, '--to', 'claude').stderr, /holds a secret/);
  });

  it('is not copied into the index, or printed from many notes or by verify', () => {
    const described = (order) => [`${order}.md`, `---\ndescription: Opens with ${PASSWORD}\n---\nAlways log in with ${PASSWORD}.\n`];
    const homeWith = (count) => agentHome({ 'MEMORY.md': '', 'a.md': `password: ${PASSWORD}\n`, ...Object.fromEntries(Array.from({ length: count }, (_, order) => described(order))) });
    const [few, many] = [homeWith(1), homeWith(11)];
    few.run('reindex', few.store, '--write');
    const unindexed = agentHome({ 'a.md': `password: ${PASSWORD}\n`, ...Object.fromEntries([described(0)]) });
    unindexed.run('add', 'Carts expire.', '--to', 'memory', '--write');
    for (const text of [unindexed.read('MEMORY.md'), few.read('MEMORY.md'), few.run('verify', few.inStore('0.md'), few.inStore('MEMORY.md')).stdout, many.run('export').stdout]) {
      assert.match(text, /with \[REDACTED\]/);
      assert.ok(!text.includes(PASSWORD));
    }
  });

  it('is not printed from a store that is new, a note that is gone, a field or a rewrite', () => {
    const home = agentHome({ 'MEMORY.md': '', 'a.md': `password: ${PASSWORD}\n`, 'b.md': note('b', `It opens with ${PASSWORD}.`, `status: opens with ${PASSWORD}`) }, {
      'w/new/README.md': '', 'w/plain.md': 'It opens.\n',
    });
    const outputs = [['move-store', home.store, '--project', home.at('w/new')], ['list', '--files'], ['list', '--json']].map((args) => home.run(...args).stdout);
    const verified = home.run('verify', home.at('w/plain.md'), home.inStore('b.md')).stdout;
    home.run('backup');
    for (const name of ['a.md', 'b.md']) rmSync(home.inStore(name));
    for (const output of [...outputs, verified, home.run('backup', '--diff').stdout]) {
      assert.match(output, /\[REDACTED\]/);
      assert.ok(!output.includes(PASSWORD), output);
    }
  });

  it('cannot be added to a rule or a note, once a note has labelled it', () => {
    const home = agentHome({ 'MEMORY.md': '', 'a.md': `password: ${PASSWORD}\n` });
    for (const target of ['claude', 'memory']) assert.match(home.run('add', `Always log in with ${PASSWORD}`, '--to', target).stderr, /holds a secret/);
  });

  it('does not block the promotion of a line whose number only holds a password\'s digits', () => {
    const home = agentHome({ 'a.md': 'POSTGRES_PASSWORD=1234\n\nAlways serve on port 12345.\n' });
    assert.equal(home.run('promote', `${home.inStore('a.md')}:3`, '--to', 'claude').status, 0);
  });

  it("is not printed where the cut of Codex's summary takes its label or its start", () => {
    for (const tail of [4988, 4993]) {
      const summary = `${'word '.repeat(1400)}\n- DB password: ${PASSWORD}\n${'x'.repeat(tail)}`;
      const home = agentHome(undefined, { 'home/.codex/config.toml': '[features]\nmemories = true\n', 'home/.codex/memories/memory_summary.md': summary });
      assert.match(home.run('context', '--agent', 'codex', '--text').stdout, /truncated… ?\[REDACTED\]\nx/);
    }
  });

  it('can be dismissed in the script of a Codex skill', () => {
    const script = 'home/.codex/memories/skills/a/scripts/push.sh';
    const home = agentHome(undefined, { 'home/.codex/memories/skills/a/SKILL.md': '# A', [script]: `${GITHUB_TOKEN}\n` });
    assert.equal(home.findings('secret', home.at(script)).length, 1);
    assert.equal(home.run('dismiss', `${home.at(script)}:1`).status, 0);
    assert.deepEqual(home.findings('secret'), []);
  });

  for (const [state, config] of Object.entries({ off: '', on: '[features]\nmemories = true\n' })) {
    it(`is reported once in each of Codex's files, with no word of redacting, while its memory is ${state}`, () => {
      for (const summary of ['', `${GITHUB_TOKEN}\n`]) {
        const home = agentHome(undefined, {
          'home/.codex/config.toml': config, 'home/.codex/memories/memory_summary.md': summary, 'home/.codex/memories/rollout_summaries/a.md': `${GITHUB_TOKEN}\n`,
        });
        assert.deepEqual(home.findings('secret').map(({ message }) => /reset Codex/.test(message)), summary ? [true, true] : [true]);
      }
    });
  }
});
