import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runInSlices } from '../../src/editor/pacing.ts';
import { overgrownStore } from '../support/overgrownStore.mjs';
import { eventually, internals, newProject, run } from '../support/inEditor.mjs';

/** Longer than a slice, so that each step is one. */
const STEP_MS = 10;

describe('sharing the extension host', () => {
  it('lets other work in between the slices of jobs that run at once', async () => {
    const order = [];
    function* job() {
      for (let step = 0; step < 3; step++) {
        order.push('slice');
        // A timer cannot fire among the immediates of one turn.
        setTimeout(() => order.push('other'));
        for (const end = performance.now() + STEP_MS; performance.now() < end;);
        yield;
      }
    }
    await Promise.all([job(), job(), job()].map((steps) => runInSlices(steps)));
    assert.equal(order.slice(0, 17).join(), `${'slice,other,'.repeat(8)}slice`);
  });

  it('reads every file again on a refresh, and judges anew only those whose text changed', async () => {
    const { library } = (await internals()).lens;
    const { node, inStore } = await newProject('refreshed', { 'MEMORY.md': '- [A](a.md)\n', 'a.md': 'One.\n' });
    const before = (await library.read(node.store)).files;
    writeFileSync(inStore('a.md'), 'Two.\n');
    await run('refresh');
    const after = (await library.read(node.store)).files;
    assert.deepEqual(after.map(({ document }, order) => [document.text, document === before[order].document]), [['- [A](a.md)\n', true], ['Two.\n', false]]);
  });

  it('does not let a search for stores take back what a later one has found', async () => {
    const { library } = (await internals()).lens;
    const { store } = await newProject('short-lived', { 'MEMORY.md': '- A line.\n' });
    const isKnown = () => library.discovery.stores.some((known) => known.path === store);
    const { list } = library.host;
    // The earlier search has listed the store by the time that it reaches the folders of subagents.
    library.host.list = (folder) => {
      if (path.basename(folder) !== 'agent-memory') return list(folder);
      library.host.list = list;
      rmSync(store, { recursive: true });
      library.rediscover();
      return list(folder);
    };
    assert.ok(isKnown());
    await library.rediscoverInSlices();
    assert.ok(!isKnown());
  });

  it('compares the stores once after a refresh, and not again for each that is read later', async () => {
    const { library, auditor } = (await internals()).lens;
    const { store: large } = await newProject('slow-to-read', overgrownStore({ notes: 1000 }));
    const { stores } = library.discovery;
    await Promise.all(stores.map((store) => auditor.check(store)));
    const compared = [];
    auditor.snapshotsWith = function snapshotsWith(snapshot) {
      compared.push(Object.getPrototypeOf(this).snapshotsWith.call(this, snapshot));
      return compared.at(-1);
    };
    try {
      await run('refresh');
      await eventually(() => assert.ok(compared.length >= stores.length));
      assert.equal(new Set(compared.slice(0, stores.length)).size, 1);
    } finally {
      delete auditor.snapshotsWith;
      rmSync(path.dirname(large), { recursive: true });
      await eventually(() => assert.ok(!library.discovery.stores.some((store) => store.path === large)));
    }
  });
});
