import assert from 'node:assert/strict';
import { allAgents } from '../../../src/core/agents/index.ts';
import { DEFAULT_CONFIG } from '../../../src/core/config.ts';
import { findAllStores, locateFile, readSelection, selectPaths } from '../../../src/core/store/selection.ts';
import { memoryHost } from '../../support/memoryHost.mjs';

const storeOf = (name) => `/home/dev/.claude/projects/-w-${name}/memory`;
const SHOP = storeOf('shop');
const CODEX = '/home/dev/.codex/memories';
const HOME = {
  [`${SHOP}/MEMORY.md`]: '- a\n', [`${SHOP}/sub/a.md`]: 'A', [`${storeOf('api')}/MEMORY.md`]: '- a\n', [`${CODEX}/memory_summary.md`]: 'v1\n',
  '/w/shop/.git': { folder: true }, '/w/api/.git': { folder: true },
};

function machine(files = {}, { config, open = [] } = {}) {
  const host = memoryHost({ ...HOME, ...files });
  const { stores } = findAllStores(host, { ...DEFAULT_CONFIG, ...config }, open);
  const select = (...paths) => selectPaths(host, stores, paths);
  return { host, stores, select, filesOf: (...paths) => readSelection(host, select(...paths)).files.map(({ path }) => path).sort() };
}

describe('all stores', () => {
  it('come with the open project\'s first, then by kind and name', () => {
    const pathsFor = (open) => machine({ '/w/shop/web': { folder: true } }, { open }).stores.map(({ path }) => path);
    assert.deepEqual([pathsFor([]), pathsFor(['/w/shop/web'])], [[storeOf('api'), SHOP, CODEX], [SHOP, storeOf('api'), CODEX]]);
  });

  it('include each extra folder once, even one with no index', () => {
    const files = { '/home/dev/notes/a.md': 'A', '/alias': { link: SHOP } };
    const { stores } = machine(files, { config: { extraFolders: ['~/notes', 'notes', '/alias', '/missing'] } });
    assert.deepEqual(stores.map(({ path }) => path), [storeOf('api'), SHOP, '/home/dev/notes', CODEX]);
  });

  it('depend on the settings files that each agent names', () => {
    const host = memoryHost({}, { env: { CLAUDE_CONFIG_DIR: '/c', CODEX_HOME: '/x' } });
    assert.deepEqual(allAgents.flatMap((agent) => agent.settingsFiles(host)), ['/etc/claude-code/managed-settings.json', '/c/settings.json', '/x/config.toml']);
  });
});

describe('a path', () => {
  it('to a file or a subfolder brings its store, and selects only itself', () => {
    const { select, filesOf } = machine();
    for (const path of [`${SHOP}/sub/a.md`, `${SHOP}/sub`]) assert.deepEqual([select(path).stores.map((store) => store.path), filesOf(path)], [[SHOP], [`${SHOP}/sub/a.md`]]);
  });

  it('through a link is spelled as the store spells it', () => {
    const { filesOf } = machine({ '/x/alias': { link: SHOP } });
    for (const path of ['/x', '/x/alias']) assert.deepEqual(filesOf(path, SHOP), [`${SHOP}/MEMORY.md`, `${SHOP}/sub/a.md`]);
    assert.deepEqual(filesOf('/x/alias/sub/a.md'), [`${SHOP}/sub/a.md`]);
  });

  it('to a folder is searched, hidden folders too, past loops, dependencies and loose files', () => {
    const { filesOf } = machine({ '/x/.a/b/MEMORY.md': '', '/x/loop': { link: '/x' }, '/x/node_modules/p/MEMORY.md': '', '/x/loose.md': 'L' });
    assert.deepEqual([filesOf('/x'), filesOf('/x/loose.md')], [['/x/.a/b/MEMORY.md'], ['/x/loose.md']]);
  });

  it('to a folder with a summary is one Codex store, whatever else it holds', () => {
    const { select } = machine({ '/x/memory_summary.md': '', '/x/MEMORY.md': '', '/x/extensions/import/MEMORY.md': '' });
    for (const path of ['/x', '/x/extensions/import/MEMORY.md']) {
      assert.deepEqual(select(path).stores.map((store) => [store.agent, store.path]), [['codex', '/x']], path);
    }
  });

  it('to an instruction file selects its project', () => {
    const { projects, looseFiles } = machine({ '/w/shop/.claude/rules/a.md': 'A' }).select('/w/shop/.claude/rules/a.md');
    assert.deepEqual([projects, looseFiles], [['/w/shop'], []]);
  });

  it('to an unreadable note is reported, and one to anything else is refused', () => {
    const { select } = machine({ '/x/a.md': { denied: true }, '/x/a.png': '' });
    assert.deepEqual(select('/x/a.md').unreadable.map(({ path, failure }) => [path, failure]), [['/x/a.md', 'denied']]);
    for (const path of ['/x/a.png', '/x/missing.md']) assert.throws(() => select(path), { name: 'Refusal' });
  });

  it('in a repository with a MEMORY.md at its top is memory only for that file', () => {
    const { host, stores } = machine({ '/r/MEMORY.md': '', '/r/package.json': '{}', '/r/README.md': '' });
    assert.deepEqual(['/r/MEMORY.md', '/r/README.md'].map((path) => locateFile(host, stores, path)?.role), ['index', undefined]);
  });
});
