import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { bundle } from '../../esbuild.mjs';
import { agents } from '../../src/core/agents/index.ts';
import { agentHome } from '../support/agentHome.mjs';
import { installAgent, loadedByClaude, runClaude } from '../support/agents/index.mjs';
import { CORNERS, expectedOf } from '../support/claudeCorners.mjs';
import { diskHost } from '../support/diskHost.mjs';
import { overgrownStore } from '../support/overgrownStore.mjs';
import { buildLayout, needsOf } from '../support/recordedLayout.mjs';
import { scratch } from '../support/scratch.mjs';
import { itWith } from '../support/system.mjs';

/** Checks that the model and the real agent both load these files, and no others. */
async function assertLoads(home, expected, cwd = home.project) {
  const predicted = agents.claude.loadContext(diskHost(home), cwd).files;
  const { instructions, memory } = await loadedByClaude({ home: home.home, cwd });
  const names = (files) => files.map((file) => (file.path.startsWith(home.store) ? 'the index' : path.relative(home.root, file.path)));
  assert.deepEqual({ model: names(predicted), agent: names([...instructions, ...memory ? [memory] : []]) }, { model: expected, agent: expected });
}

describe('the real Claude Code', function () {
  this.timeout(600_000);
  before(() => void installAgent('claude'));

  it('warns that an overgrown index is cut, and loads all of it after compress and reindex', async () => {
    const [home, built] = [agentHome(overgrownStore()), scratch()];
    const loadedIndex = async () => (await loadedByClaude({ home: home.home, cwd: home.project })).memory;
    assert.match((await loadedIndex()).warning, /202 lines/);
    await bundle(built.root, ['cli', 'tokenizer']);
    for (const command of ['compress', 'reindex']) {
      assert.equal(spawnSync(process.execPath, [built.at('cli.js'), command, home.store, '--write'], { env: home.env, cwd: home.project }).status, 0);
    }
    const { warning, text } = await loadedIndex();
    assert.deepEqual([warning, text.trim()], [undefined, home.read('MEMORY.md').trim()]);
  });

  for (const corner of CORNERS) {
    itWith(...needsOf(corner))(corner.name, async () => {
      const place = buildLayout(corner);
      const { instructions, memoryDir, memory } = await loadedByClaude({ home: place.home, cwd: place.cwd });
      assert.deepEqual({ paths: instructions.map((file) => file.path), memoryDir, hasIndex: memory !== undefined }, expectedOf(corner, place));
    });
  }

  it('applies a scoped rule only with patterns from the root of the project', async () => {
    const home = agentHome(undefined, { 'w/shop/src/a.ts': 'A' });
    const globs = ['src/**', '/src/**', './src/**', 'src\\**', '../shop/src/**', '!lib/**', `${home.project}/src/**`];
    globs.forEach((glob, order) => home.write({ [`w/shop/.claude/rules/${order}.md`]: `---\npaths: ${JSON.stringify(glob)}\n---\nScoped rule ${order}.` }));
    const script = [{ tool: 'Read', input: { file_path: home.at('w/shop/src/a.ts') } }];
    const sent = JSON.stringify((await runClaude({ home: home.home, cwd: home.project, script })).requests.at(-1));
    assert.deepEqual(globs.filter((_, order) => sent.includes(`Scoped rule ${order}.`)), ['src/**', '/src/**']);
  });

  it('drops trailing punctuation from an import only after .md', () => assertLoads(
    agentHome(undefined, { 'w/shop/CLAUDE.md': 'See @a.md.\n\nSee @b.json.\n', 'w/shop/a.md': 'A', 'w/shop/b.json': '{}' }),
    ['w/shop/CLAUDE.md', 'w/shop/a.md'],
  ));

  it('loads ~/.claude/AGENTS.md only for a project inside the home folder', async () => {
    const home = agentHome(undefined, { 'home/.claude/AGENTS.md': 'A', 'home/code/app/.git': { folder: true } });
    await assertLoads(home, ['home/.claude/AGENTS.md'], home.at('home/code/app'));
    await assertLoads(home, []);
  });

  it('leaves out an AGENTS.md whose text another file has', () => assertLoads(
    agentHome(undefined, { 'w/AGENTS.md': 'Other', 'w/shop/AGENTS.md': 'Same', 'w/shop/.claude/rules/copy.md': 'Same' }),
    ['w/AGENTS.md', 'w/shop/.claude/rules/copy.md'],
  ));

  it('follows an import in an inline comment only in a list item', () => assertLoads(
    agentHome(undefined, { 'w/shop/CLAUDE.md': '- item <!-- @a.md -->\n\nText <!-- @b.md -->\n', 'w/shop/a.md': 'A', 'w/shop/b.md': 'B' }),
    ['w/shop/CLAUDE.md', 'w/shop/a.md'],
  ));

  it('rebuilds a missing index from notes at any depth, but not from logs or from a subfolder\'s own index', async () => {
    await assertLoads(agentHome({ 'sub/deep/a.md': 'A' }), ['the index']);
    await assertLoads(agentHome({ 'logs/a.md': 'A', 'sub/team/a.md': 'A', 'sub/MEMORY.md': 'A' }), []);
  });
});
