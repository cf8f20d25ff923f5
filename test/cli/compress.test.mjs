import assert from 'node:assert/strict';
import { readFileSync, statSync, utimesSync } from 'node:fs';
import { overgrownStore } from '../support/overgrownStore.mjs';
import { runCli } from '../support/runCli.mjs';
import { scratch, writeTree } from '../support/scratch.mjs';

describe('compress command', () => {
  it('previews, then backs up and writes with the times kept, and finds nothing the second time', () => {
    const [place, files] = [scratch(), overgrownStore({ notes: 20 })];
    writeTree(place.at('store'), files);
    for (const name of Object.keys(files)) utimesSync(place.at('store', name), 1e9, 1e9);
    const texts = () => Object.keys(files).map((name) => readFileSync(place.at('store', name), 'utf8'));
    assert.match(runCli(place, ['compress', 'store']).stdout, /^-- \d+ tests PASS$[^]*Loaded at every start: .*tokens\.\nLoaded on demand: /m);
    assert.deepEqual(texts(), Object.values(files));

    const { onDemand, changes } = runCli(place, ['compress', 'store', '--write', '--json']).json;
    assert.equal(onDemand.after.bytes, Buffer.byteLength(texts().slice(1).join('')));
    assert.ok(onDemand.after.tokens < onDemand.before.tokens);
    assert.deepEqual(new Set(changes.map(({ path }) => Math.floor(statSync(path).mtimeMs / 1000))), new Set([1e9]));
    assert.equal(runCli(place, ['restore', '--json']).json.backups.length, 1);
    assert.deepEqual(runCli(place, ['compress', 'store', '--json']).json.changes, []);
  });

  it('refuses a Codex store and an instruction file', () => {
    const place = scratch({ 'store/memory_summary.md': '- 48 tests pass\n', 'shop/CLAUDE.md': '- 48 tests pass\n' });
    const [codex, instructions] = ['store', 'shop/CLAUDE.md'].map((path) => runCli(place, ['compress', path, '--write']));
    assert.deepEqual([codex.status, instructions.status], [2, 2]);
    assert.match(codex.stderr + instructions.stderr, /generates this memory[^]*never an instruction file/);
  });
});
