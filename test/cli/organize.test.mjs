import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { overgrownStore } from '../support/overgrownStore.mjs';
import { runCli } from '../support/runCli.mjs';
import { scratch, writeTree } from '../support/scratch.mjs';

describe('reindex command', () => {
  it('previews, then writes an index that loads whole, and undo takes it back', () => {
    const [place, files] = [scratch(), overgrownStore()];
    writeTree(place.at('store'), files);
    const index = () => readFileSync(place.at('store/MEMORY.md'), 'utf8');
    assert.match(runCli(place, ['reindex', 'store']).stdout, /from 202 to \d+ lines/);
    assert.equal(index(), files['MEMORY.md']);
    const { before, after } = runCli(place, ['reindex', 'store', '--layout', '--write', '--json']).json;
    assert.deepEqual([before.loadsWhole, after.loadsWhole, index().trimEnd().split('\n').length], [false, true, after.lines]);
    assert.match(index(), /^## RECHECK FIRST/m);
    runCli(place, ['undo', '--write']);
    assert.equal(index(), files['MEMORY.md']);
  });

  it('refuses a Codex store', () => {
    const { status, stderr } = runCli(scratch({ 'store/memory_summary.md': 'x' }), ['reindex', 'store']);
    assert.deepEqual([status, /generates this memory/.test(stderr)], [2, true]);
  });
});

describe('move-store command', () => {
  it('suggests a folder, then gives that folder the memory', () => {
    const place = scratch({ 'store/MEMORY.md': '- [甲](a.md)\n', 'store/a.md': '甲\n', 'shop/.git': { folder: true } });
    const run = (...args) => runCli(place, args, { cwd: place.at('shop') });
    assert.equal(run('move-store', '../store', '--json').json.suggestions[0].folder, place.at('shop'));
    assert.equal(run('move-store', '../store', '--project', '.', '--write').status, 0);
    const { memoryDir } = run('context', '--agent', 'claude', '--json').json;
    assert.deepEqual([`${memoryDir}/a.md`, place.at('store/a.md')].map((path) => readFileSync(path, 'utf8')), ['甲\n', '甲\n']);
  });
});
