import assert from 'node:assert/strict';
import { runCli } from '../support/runCli.mjs';
import { scratch } from '../support/scratch.mjs';
import { itWith, slashed } from '../support/system.mjs';

const TOKEN = ['ghp', 'k3Jq8ZpX2mVb7RtY5nLw9CdF4hGs6AeU1oIx'].join('_');

describe('memory-lens context', () => {
  let place;
  const run = (...args) => runCli(place, ['context', ...args], { cwd: place.at('shop') });

  before(() => {
    place = scratch({
      'shop/.git/HEAD': 'ref: refs/heads/main\n',
      'shop/CLAUDE.md': '# 規則\n@docs/style.md\n',
      'shop/docs/style.md': `Use tabs \u001b[31m😀\ntoken ${TOKEN}\n`,
      'shop/AGENTS.md': 'one\ntwo\nthree\n',
      'home/.claude/settings.json': '{ "autoMemoryDirectory": "~/memory" }',
      'home/memory/MEMORY.md': '- entry\n'.repeat(202),
      'home/memory/note.md': 'A note\n',
      'home/.codex/config.toml': 'project_doc_max_bytes = 8\n[features]\nmemories = true\n',
      'home/.codex/memories/memory_summary.md': `${'x'.repeat(99)}\n`.repeat(120),
    });
  });

  it("gives Codex's files as JSON, with the bytes that load", () => {
    const { status, json } = run('../shop', '--agent', 'codex', '--json');
    assert.deepEqual([status, json.memoryDir], [0, place.at('home/.codex/memories')]);
    assert.deepEqual(json.files.map((file) => ({ ...file, tokens: file.tokens > 0 })), [
      { path: place.at('shop/AGENTS.md'), role: 'instructions', truncated: true, lastLoadedLine: 2, tokens: true, loadedBytes: [[0, 8]] },
      {
        path: place.at('home/.codex/memories/memory_summary.md'), role: 'memory', truncated: true, lastLoadedLine: 120, tokens: true,
        loadedBytes: [[0, 5000], [6999, 11_999]],
      },
    ]);
    assert.equal(json.tokens, json.files[0].tokens + json.files[1].tokens);
    assert.deepEqual(json.skipped.map(({ path }) => path), [place.at('shop/CLAUDE.md')]);
  });

  itWith('links')('gives the same from the real folder when it is named by a link', () => {
    place.write({ link: { link: 'shop' } });
    const [linked, real] = ['../link', '../shop'].map((folder) => run(folder, '--agent', 'codex', '--json'));
    assert.deepEqual([linked.status, linked.json], [0, real.json]);
  });

  it('reports on both agents, with imports nested and what each limit costs', () => {
    const stdout = slashed(run().stdout);
    assert.match(stdout, /^ {2}CLAUDE\.md +all 2 lines +≈\d+ tokens\n {4}@docs\/style\.md/m);
    assert.match(stdout, /~\/memory\/MEMORY\.md +lines 1–200 of 202/);
    assert.match(stdout, /On demand\n {2}~\/memory\/note\.md/);
    assert.match(stdout, /Not loaded\n {2}AGENTS\.md\n {4}.*CLAUDE\.md hides it/);
    assert.match(stdout, /Memory is on: features\.memories = true in ~\/\.codex\/config\.toml/);
    assert.match(stdout, /AGENTS\.md +lines 1–2 of 3 \(8 B of 14 B\)/);
    assert.match(stdout, /memory_summary\.md +120 lines, cut from line 51 to line 70 \(10 KB of 12 KB\)/);
  });

  it('prints the loaded text without secrets or terminal codes', () => {
    const { stdout } = run('--agent', 'claude', '--text');
    assert.ok(stdout.includes('Use tabs \\u001b[31m😀'));
    assert.equal(stdout.match(/^- entry$/gm).length, 200);
    const { files } = run('--agent', 'claude', '--text', '--json').json;
    assert.match(files[1].text, /^Use tabs/);
    assert.ok(!(stdout + files[1].text).includes(TOKEN));
  });

  it('names a broken settings file once on standard error, and still answers', () => {
    const broken = scratch({ 'home/.codex/config.toml': 'a = = 1', 'AGENTS.md': 'rule\n' });
    const { status, stderr, json } = runCli(broken, ['context', '--agent', 'codex', '--json']);
    assert.deepEqual([status, json.memoryDir, json.files.length], [0, null, 1]);
    assert.match(stderr, /^[^\n]*config\.toml[^\n]*line 1\.\n$/);
  });

  for (const [args, message] of [[['AGENTS.md'], /not a folder/], [['--agent', 'gemini'], /claude, codex/], [['--json'], /Add --agent/]]) {
    it(`refuses ${args.join(' ')}`, () => {
      const { status, stdout, stderr } = run(...args);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, message);
    });
  }
});
