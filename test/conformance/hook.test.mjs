import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { bundle } from '../../esbuild.mjs';
import { storePathFor } from '../../src/core/agents/claudeCode/storeLocation.ts';
import { createNodeHost } from '../../src/node/nodeHost.ts';
import { installAgent, runClaude } from '../support/agents/index.mjs';
import { scratch, writeTree } from '../support/scratch.mjs';

const FRONTMATTER = '---\nname: deploy\ndescription: How releases go out\ntype: project\n---\n\n';
const TOKEN = ['ghp', 'Zq8Lm2Xv7Rt4Kp9Wd3Hs6Bn1Yc5Fg0JuAe2T'].join('_');

const stringsIn = (value) => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn));

describe('the hook in the real Claude Code', function () {
  this.timeout(600_000);
  const built = scratch();
  before(async () => {
    installAgent('claude');
    await bundle(built.root, ['cli', 'hook', 'hookChecks']);
  });

  /** Installs the hook, lets the stand-in model make the tool calls, and returns what the hook had said by the last request. */
  async function session(files, callsIn) {
    const place = scratch({ shop: { folder: true } });
    const store = storePathFor({ ...createNodeHost({ mayRunGit: () => false }), home: place.home, env: {} }, place.at('shop'));
    writeTree(store, files);
    const env = { ...place.env, MEMORY_LENS_HOME: place.at('it\'s "my" データ') };
    assert.equal(spawnSync(process.execPath, [built.at('cli.js'), 'hook', 'install', '--write'], { env }).status, 0);
    const at = (name) => path.resolve(store, name);
    const script = callsIn(at, place).map(([tool, input]) => ({ tool, input }));
    const { requests, status, stderr } = await runClaude({ home: place.home, cwd: place.at('shop'), script, args: ['--allowedTools', 'Read,Write,Edit'] });
    assert.equal(status, 0, stderr);
    assert.equal(requests.length, script.length + 1);
    const said = stringsIn(requests.at(-1).messages).flatMap((text) => text.match(/Memory Lens checked.*(?:\n- line .*)+/g) ?? []).join('\n');
    return { said, rules: said.match(/(?<=^- line \d+ \[)[a-z0-9-]+/gm) ?? [], read: (name) => readFileSync(at(name), 'utf8'), place };
  }

  it('tells the model of the findings in a new note, at the lines where they are saved', async () => {
    const content = `${FRONTMATTER}- Fixed in commit 3f9a2c1.\n- テスト55件PASS\n- The token is ${TOKEN}\n`;
    const { said, rules, read } = await session({}, (at) => [['Write', { file_path: at('deploy.md'), content }]]);
    assert.deepEqual(rules, ['secret', 'commit-hash', 'test-count']);
    const line = read('deploy.md').split('\n').findIndex((text) => text.includes('3f9a2c1')) + 1;
    assert.ok(said.includes(`line ${line} [commit-hash]`), said);
    assert.ok(!said.includes(TOKEN.slice(4, 12)));
  });

  it('tells it only of what an Edit and a second Write added', async () => {
    const old = `${FRONTMATTER}- Fixed in commit 3f9a2c1.\n`;
    const { rules } = await session({ 'deploy.md': old }, (at) => [
      ['Read', { file_path: at('deploy.md') }],
      ['Edit', { file_path: at('deploy.md'), old_string: 'commit 3f9a2c1.', new_string: 'commit 3f9a2c1.\n- 48 tests PASS' }],
      ['Read', { file_path: at('deploy.md') }],
      ['Write', { file_path: at('deploy.md'), content: `${old}- 48 tests PASS\n- 本番HTTP200\n` }],
    ]);
    assert.deepEqual(rules, ['test-count', 'http-status']);
  });

  it('tells it of an index that it pushed over the limit, and of nothing old in a large one', async () => {
    const index = `- Fixed in commit 3f9a2c1.\n${Array.from({ length: 199 }, (_, line) => `- entry ${line} ${'記憶の索引'.repeat(18)}\n`).join('')}`;
    const { rules } = await session({ 'MEMORY.md': index }, (at) => [
      ['Read', { file_path: at('MEMORY.md') }],
      ['Write', { file_path: at('MEMORY.md'), content: `${index}- one more\n` }],
    ]);
    assert.deepEqual(rules, ['not-loaded']);
  });

  it('is silent on a clean note and on other files', async () => {
    const { said, read, place } = await session({}, (at, { root }) => [
      ['Write', { file_path: at('deploy.md'), content: `${FRONTMATTER}Releases go to the idle colour first.\n` }],
      ['Write', { file_path: path.join(root, 'shop', 'NOTES.md'), content: '- Fixed in commit 3f9a2c1.\n' }],
    ]);
    assert.match(read('deploy.md'), /idle colour/);
    assert.match(read(place.at('shop', 'NOTES.md')), /3f9a2c1/);
    assert.equal(said, '');
  });
});
