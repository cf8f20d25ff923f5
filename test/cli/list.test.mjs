import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { agentHome, note } from '../support/agentHome.mjs';
import { runCli } from '../support/runCli.mjs';
import { scratch } from '../support/scratch.mjs';

const NOTES = {
  'MEMORY.md': '- [配備](配備.md)\n',
  '配備.md': note('deploy', '未デプロイ', 'metadata:\n  type: project\n  status: partial'),
};

describe('list command', () => {
  it('says which stores the settings turn off', () => {
    const summaries = { 'home/.codex/memories/memory_summary.md': 'v1\n', 'home/.codex/memories_v2/memory_summary.md': 'v1\n' };
    const home = agentHome(NOTES, { ...summaries, 'w/shop/.claude/agent-memory/reviewer/MEMORY.md': '- a\n' });
    const turnedOff = () => home.run('list', '--json').json.stores.flatMap((store) => (store.turnedOff ? [store.name] : []));
    assert.deepEqual(turnedOff(), ['Codex', 'Codex v2']);
    home.write({ 'home/.codex/config.toml': '[features]\nmemories = true\n', 'w/shop/.claude/settings.json': '{"autoMemoryEnabled": false}' });
    assert.deepEqual(turnedOff(), ['shop', 'reviewer', 'Codex v2']);
    assert.match(home.run('list').stdout, /^shop .* · turned off$[^]*autoMemoryEnabled in .*settings\.json/m);
  });

  it('says that an index cannot be read', () => {
    assert.match(agentHome({ 'MEMORY.md': Uint8Array.of(0x82, 0xa0) }).run('list').stdout, /MEMORY\.md: It is not UTF-8/);
  });

  it('prints every store with its agent, kind, project and files', () => {
    const home = agentHome(NOTES, { 'home/.codex/memories/memory_summary.md': 'v1\n', 'w/shop/.claude/agent-memory/reviewer/MEMORY.md': '- a\n' });
    const { status, stderr, json: { stores } } = home.run('list', '--json');
    assert.deepEqual([status, stderr], [0, '']);
    assert.deepEqual(stores.map(({ agent, kind, path, project }) => [agent, kind, path, project]), [
      ['claude', 'project', home.store, home.project],
      ['claude', 'subagent', home.at('w/shop/.claude/agent-memory/reviewer'), home.project],
      ['codex', 'user', home.at('home/.codex/memories'), null],
    ]);
    const [index, deploy] = stores[0].files;
    assert.deepEqual([index.path, index.type, index.status], [home.inStore('MEMORY.md'), null, null]);
    assert.deepEqual([deploy.path, deploy.bytes, deploy.type, deploy.status], [home.inStore('配備.md'), Buffer.byteLength(NOTES['配備.md']), 'project', 'partial']);
    assert.ok(Math.abs(Date.parse(deploy.modified) - statSync(deploy.path).mtimeMs) <= 1);
  });

  it('shows the budget, and with --files each note', () => {
    const home = agentHome(NOTES);
    assert.match(home.run('list').stdout, /^shop +Claude Code · files: 2 · 1\/200 lines/);
    assert.match(home.run('list', '--files').stdout, /配備\.md +project +partial/);
  });

  it('follows CODEX_HOME', () => {
    const place = scratch({ 'other/memories/memory_summary.md': 'v1\n', 'home/.codex/memories/memory_summary.md': 'v1\n' });
    const { stores } = runCli(place, ['list', '--json'], { env: { CODEX_HOME: place.at('other') } }).json;
    assert.deepEqual(stores.map(({ path }) => path), [place.at('other/memories')]);
  });

  it('lists a file that cannot be read, with the cause', () => {
    const home = agentHome({ ...NOTES, 'sjis.md': Uint8Array.of(0x83, 0x81, 0x83, 0x82) });
    const { bytes, unreadable } = home.run('list', '--json').json.stores[0].files.find(({ path }) => path.endsWith('sjis.md'));
    assert.deepEqual([bytes, unreadable], [4, 'not-utf8']);
  });

  it('gives an empty list for an empty home', () => {
    const { status, json } = runCli(scratch(), ['list', '--json']);
    assert.deepEqual([status, json], [0, { stores: [] }]);
  });
});

describe('wrong usage', () => {
  const place = scratch();
  for (const args of [
    ['lisst'], ['list', '--nope'], ['list', 'missing'], ['check', '--format', 'xml'], ['check', '--fail-on', 'loud'], ['search'], ['search', ' '],
    ['context', '--agent', 'gemini'], ['promote'], ['reindex'], ['undo'], ['restore', 'missing.zip'], ['dismiss'], ['export', '--out'],
  ]) {
    it(`exits with 2 on "${args.join(' ')}", with the reason on standard error alone`, () => {
      const { status, stdout, stderr } = runCli(place, args);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, /^(?!Memory Lens failed)\S/);
    });
  }
});
