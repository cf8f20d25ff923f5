import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { overgrownStore } from '../support/overgrownStore.mjs';
import { writeTree } from '../support/scratch.mjs';
import { sitting, waitUntil } from '../support/workbench.mjs';

function bytesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(path.join(folder, name)).isFile());
  return new Map(names.sort().map((name) => [name, readFileSync(path.join(folder, name))]));
}

describe('a store of 199 notes whose index is cut', function suite() {
  let editor, store, original;
  const size = () => [...bytesIn(store).values()].reduce((sum, bytes) => sum + bytes.length, 0);

  sitting(this, { folder: ({ projects }) => projects.harbor, prepare: ({ stores }) => writeTree(stores.empty, overgrownStore()) }, async (opened) => {
    editor = opened;
    store = editor.sample.stores.empty;
    original = bytesIn(store);
    await editor.openSidebar();
  });

  it('is backed up', async () => {
    await editor.row(/entries never load/).waitFor();
    await editor.menu('harbor-site', 'Back Up Store');
    await editor.toast('Files: 200.').waitFor();
  });

  it('is compressed, less a file that is unticked', async () => {
    const before = size();
    await editor.menu('harbor-site', 'Compress…');
    await editor.page.locator('.monaco-diff-editor .view-line').first().waitFor();
    const spared = editor.row(/^(?!MEMORY).*\.md/);
    const name = await spared.locator('.label-name').textContent();
    await spared.getByRole('checkbox').click();
    await waitUntil(async () => /Review (\d+)\/(?!\1$)/.test(await editor.page.locator('.sidebar .composite.title h2').textContent()));
    assert.equal(size(), before);
    await editor.applyReview();
    await editor.toast('Done: Compress').waitFor();
    assert.ok(size() < before);
    assert.deepEqual(bytesIn(store).get(name), original.get(name));
  });

  it('is reindexed, and then loads whole', async () => {
    await editor.menu('harbor-site', 'Reindex…');
    await editor.pick('Keep');
    await editor.page.locator('.tab', { hasText: 'MEMORY.md (preview)' }).waitFor();
    await editor.applyReview();
    await editor.toast('Done: Reindex').waitFor();
    await editor.row(/^harbor-site.* 1?\d\d\/200 lines/).waitFor();
    await editor.row(/never load/).waitFor({ state: 'detached' });
  });

  it('is restored to the byte', async () => {
    await editor.menu('harbor-site', 'Restore a Backup…');
    await editor.pick('taken on request');
    await editor.applyReview();
    await editor.toast('Done: Restore harbor-site from').waitFor();
    assert.deepEqual(bytesIn(store), original);
  });
});
