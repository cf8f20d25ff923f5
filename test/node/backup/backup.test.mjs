import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { backUpStore, listBackups } from '../../../src/node/backup/backups.ts';
import { changesSinceBackup } from '../../../src/node/backup/changesSince.ts';
import { planRestore } from '../../../src/node/backup/restore.ts';
import { planUndo } from '../../../src/node/undo.ts';
import { applyPlan } from '../../../src/node/writer.ts';
import { diskHost, treeOf } from '../../support/diskHost.mjs';
import { failEveryStep } from '../../support/failEveryStep.mjs';
import { scratch, writeTree } from '../../support/scratch.mjs';
import { has, itWith } from '../../support/system.mjs';

async function backedUp(files, outside = {}, prepare = () => {}) {
  const place = scratch({ 'store/MEMORY.md': '- [a](a.md)\n', ...outside });
  const [host, store] = [diskHost(place), place.at('store')];
  writeTree(store, files);
  prepare(place);
  const { archive } = await backUpStore(host, store);
  const plan = (options, from = archive) => planRestore(host, from, { stores: [], ...options });
  const remove = (name) => fs.rmSync(place.at(name), { recursive: true });
  return { place, host, store, archive, plan, remove, start: treeOf(place.root), restore: (options) => applyPlan(host, plan(options)) };
}

/** A copy of an archive, with its entries and manifest changed. */
function tampered({ place, archive }, change) {
  const entries = unzipSync(fs.readFileSync(archive));
  const manifest = JSON.parse(Buffer.from(entries['manifest.json']));
  change(manifest, entries);
  place.write({ 'copy.zip': zipSync({ ...entries, 'manifest.json': Buffer.from(JSON.stringify(manifest)) }) });
  return place.at('copy.zip');
}

describe('backup and restore', () => {
  it('brings back a deleted store with its hidden, binary, empty and large files, times and modes', async () => {
    const files = { '.lock': '', 'a b/か\u3099🙂.md': '\ufeff本番\r\n', 'x.bin': Uint8Array.of(0, 255), 'big.md': 'a'.repeat(5 << 20), 'empty': { folder: true } };
    const { place, host, start, remove, restore } = await backedUp(files, {}, ({ at }) => {
      fs.utimesSync(at('store/x.bin'), 1000, 1000);
      fs.chmodSync(at('store/x.bin'), 0o400);
    });
    remove('store');
    await restore();
    assert.deepEqual([treeOf(place.root), Math.round(fs.statSync(place.at('store/x.bin')).mtimeMs)], [start, 1e6]);
    await applyPlan(host, planUndo(host));
    assert.ok(!fs.existsSync(place.at('store')));
  });

  it('is exact for any two states of a store, and so is undoing it', () => {
    const name = fc.tuple(fc.constantFrom('', 'sub/', 'sub/深い/', '.hid/'), fc.constantFrom('a.md', 'メモ.md', '.x', '__proto__.md', 'b c')).map((parts) => parts.join(''));
    const links = has('links') ? [{ link: 'a.md' }, { link: 'nowhere' }] : [];
    const content = fc.oneof(fc.uint8Array(), fc.constantFrom('same', ...links));
    const state = fc.dictionary(name, content, { maxKeys: 8 });
    return fc.assert(fc.asyncProperty(state, state, async (first, second) => {
      const { place, host, store, start, remove, restore } = await backedUp(first);
      remove('store');
      writeTree(store, { ...second, 'later.md': 'later' });
      const later = treeOf(place.root);
      await restore();
      assert.deepEqual(treeOf(place.root), start);
      await applyPlan(host, planUndo(host));
      assert.deepEqual(treeOf(place.root), later);
    }), { seed: 5, numRuns: 60 });
  });

  it('situation 19: shows what an agent added, rewrote and deleted, and restores it after a backup of its own', async () => {
    const { place, host, store, start, remove, restore } = await backedUp({ 'a.md': 'A', 'b.md': 'B', 'c.md': 'C' });
    for (const name of ['a', 'b', 'c']) remove(`store/${name}.md`);
    place.write({ 'store/MEMORY.md': 'dreamt', 'store/new.md': 'N' });
    const seen = changesSinceBackup(host, store).changes.map(({ kind, before, after }) => [kind, before && `${Buffer.from(before)}`, after && `${after}`]);
    assert.deepEqual(seen, [['rewritten', '- [a](a.md)\n', 'dreamt'], ...['A', 'B', 'C'].map((text) => ['deleted', text, undefined]), ['added', undefined, 'N']]);
    await restore();
    assert.deepEqual(treeOf(place.root), start);
    assert.deepEqual(listBackups(host, store).backups.map(({ fileCount, reason }) => [fileCount, reason?.split(' ')[0]]), [[2, 'Restore'], [4, undefined]]);
  });

  itWith('modes')('restores a mode that alone has changed, and undoes that', async () => {
    const { place, host, start, restore } = await backedUp({});
    fs.chmodSync(place.at('store/MEMORY.md'), 0o700);
    await restore();
    assert.deepEqual(treeOf(place.root), start);
    await applyPlan(host, planUndo(host));
    assert.equal(treeOf(place.root)['store/MEMORY.md'].mode, 0o700);
  });

  itWith('links')('restores notes through the links that brought them in, and removes nothing out there', async () => {
    const links = { 'a.md': { link: '../out/a.md' }, 'team': { link: '../team' }, 'loop': { link: '.' } };
    const { place, start, remove, restore } = await backedUp(links, { 'out/a.md': 'A', 'team/b.md': 'B' });
    place.write({ 'out/a.md': 'changed', 'team/b.md': 'changed', 'team/new.md': 'N' });
    await restore();
    remove('team/new.md');
    assert.deepEqual(treeOf(place.root), start);
    remove('store');
    await restore();
    assert.deepEqual(treeOf(place.root), start);
  });

  itWith('links')('gives a linked note back as a plain file once the link and its target are gone', async () => {
    const { place, remove, restore } = await backedUp({ 'a.md': { link: '../out/a.md' } }, { 'out/a.md': 'A' });
    ['store/a.md', 'out'].forEach(remove);
    await restore();
    assert.deepEqual([treeOf(place.root)['store/a.md'].content, fs.existsSync(place.at('out'))], ['A', false]);
  });

  itWith('links')('never writes through a link that was put in since', async () => {
    const { place, start, plan, remove, restore } = await backedUp({ 'a.md': 'A', 'sub/b.md': 'B' }, { 'out/a.md': 'mine' });
    remove('store/a.md');
    place.write({ 'store/a.md': { link: '../out/a.md' } });
    await restore();
    assert.deepEqual(treeOf(place.root), start);
    remove('store/sub');
    place.write({ 'store/sub': { link: '../out' } });
    assert.throws(plan, /"sub\/b\.md" would land outside/);
  });

  it('refuses entries that would land outside the store, and a destination that is no store', async () => {
    const made = await backedUp({}, { 'documents/cv.txt': 'cv' });
    for (const path of ['../evil.md', '/evil.md', 'a/../../evil.md', '..\\evil.md', '.git/hooks/pre-commit']) {
      assert.throws(() => made.plan({}, tampered(made, ({ files }) => (files[0].path = path))), /would land outside/, path);
      assert.throws(() => made.plan({}, tampered(made, (_manifest, entries) => (entries[path] = new Uint8Array()))), /would land outside/, path);
    }
    assert.throws(() => made.plan({}, tampered(made, (manifest) => (manifest.store = made.place.at('documents')))), /not a memory store/);
    assert.deepEqual(made.plan({}, tampered(made, ({ links }) => links.push({ path: 'door', target: '../documents' }))).changes, []);
  });

  it('refuses damaged, huge and newer archives, and still lists the others', async () => {
    const made = await backedUp({ 'z.bin': randomBytes(500_000) });
    const refuses = (bytes, reason) => {
      made.place.write({ 'bad.zip': bytes });
      assert.throws(() => made.plan({}, made.place.at('bad.zip')), reason);
    };
    const zip = fs.readFileSync(made.archive);
    refuses(zip.subarray(0, zip.length - 30), /damaged/);
    zip.writeUInt32LE(400_000_000, zip.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
    refuses(zip, /more than a backup can/);
    assert.throws(() => made.plan({}, tampered(made, (_manifest, entries) => entries['files/MEMORY.md'][0]++)), /damaged/);
    assert.throws(() => made.plan({}, tampered(made, (manifest) => (manifest.version = 2))), /newer Memory Lens/);
    fs.writeFileSync(`${made.archive}.zip`, 'not a zip');
    const { backups, problems } = listBackups(made.host);
    assert.deepEqual([backups.length, problems.length], [1, 1]);
  });

  it('restores Codex\'s store only on request, and leaves its .git alone', async () => {
    const { place, plan, restore } = await backedUp({ 'memory_summary.md': 'v1\n', '.git/HEAD': 'one' });
    place.write({ 'store/memory_summary.md': 'v2\n', 'store/.git/HEAD': 'two' });
    assert.throws(plan, /only when you ask/);
    assert.match(plan({ allowGenerated: true }).cautions[0], /Quit Codex/);
    await restore({ allowGenerated: true });
    assert.deepEqual(['memory_summary.md', '.git/HEAD'].map((name) => treeOf(place.at('store'))[name].content), ['v1\n', 'two']);
  });

  it('refuses to keep backups inside the store', async () => {
    const { place, store } = await backedUp({});
    await assert.rejects(backUpStore(diskHost(place, { MEMORY_LENS_HOME: `${store}/data` }), store), /outside it/);
    assert.deepEqual(fs.readdirSync(store), ['MEMORY.md']);
  });

  it('loses nothing whichever step of a restore fails', () => failEveryStep(async () => {
    const { place, plan, remove } = await backedUp({ 'sub/a.md': 'A' });
    remove('store/sub');
    place.write({ 'store/new/b.md': 'B' });
    return { place, plan: plan() };
  }));
});
