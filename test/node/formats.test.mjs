import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { planRestore } from '../../src/node/backup/restore.ts';
import { planUndo } from '../../src/node/undo.ts';
import { applyPlan } from '../../src/node/writer.ts';
import { diskHost, treeOf } from '../support/diskHost.mjs';
import { scratch } from '../support/scratch.mjs';

// People keep these files across updates. A new format gets a new fixture, and the old ones are never made again.
const fixture = (name) => fileURLToPath(new URL(`../fixtures/formats/${name}`, import.meta.url));
const file = (content) => ({ content: Buffer.from(content).toString('latin1'), mode: 0o644 });
const INDEX = '\ufeff- [配備](notes/配備.md)\r\n';

describe('stored formats', () => {
  it('restores a version 1 backup', async () => {
    const place = scratch();
    const host = diskHost(place);
    await applyPlan(host, planRestore(host, fixture('backup-v1.zip'), { stores: [], into: place.at('store') }));
    assert.deepEqual(treeOf(place.at('store')), {
      '.lock': file([0, 255]), 'MEMORY.md': file(INDEX), 'alias.md': { link: 'MEMORY.md' }, 'empty': 'folder', 'notes': 'folder', 'notes/配備.md': file('未デプロイ🙂\n'),
    });
  });

  it('undoes from a version 1 record', async () => {
    const place = scratch({ 'shop/CLAUDE.md': '- rule\n', 'store/MEMORY.md': '' });
    place.write({ 'home/.memory-lens/undo/0000000001.json': readFileSync(fixture('undo-v1.json'), 'utf8').replaceAll('ROOT', place.root) });
    const host = diskHost(place);
    await applyPlan(host, planUndo(host));
    assert.deepEqual([treeOf(place.at('store')), existsSync(place.at('shop'))], [{ 'MEMORY.md': file(INDEX) }, false]);
  });
});
