import assert from 'node:assert/strict';
import fs from 'node:fs';
import { Draft } from '../../src/core/edits/draft.ts';
import { acceptFiles } from '../../src/core/edits/plan.ts';
import { keepLastChange, planUndo, recentChanges } from '../../src/node/undo.ts';
import { applyPlan } from '../../src/node/writer.ts';
import { withDiskFaults } from '../support/diskFaults.mjs';
import { diskHost, treeOf } from '../support/diskHost.mjs';
import { applyInProcess, failEveryStep } from '../support/failEveryStep.mjs';
import { scratch } from '../support/scratch.mjs';
import { has, itWith } from '../support/system.mjs';

const INDEX = '\ufeff- 本番に直接コピーしない🙂\r\n- keep\r\n';
const MOVE = { 'shop/docs/CLAUDE.md': '- 本番に直接コピーしない🙂\n', 'store/MEMORY.md': '\ufeff- keep\r\n', 'store/old.md': undefined };

function setUp(files = {}) {
  const place = scratch({ 'store/MEMORY.md': INDEX, 'store/old.md': 'old\n', ...files });
  const host = diskHost(place);
  const plan = (contents, { modified, title = 'Move', ...details } = {}) => {
    const draft = new Draft(host);
    for (const [name, text] of Object.entries(contents)) draft.write(place.at(name), text === undefined ? undefined : Buffer.from(text), { modified });
    return draft.finish(title, details);
  };
  return { place, host, plan, start: treeOf(place.root), read: (name) => fs.readFileSync(place.at(name), 'utf8'), undo: () => applyPlan(host, planUndo(host)) };
}

describe('the writer', () => {
  it('creates, edits and deletes after a backup, and undo takes back the folders too', async () => {
    const { place, host, plan, start, read, undo } = setUp();
    const { backups } = await applyPlan(host, plan(MOVE, { backUp: [place.at('store')] }));
    assert.deepEqual([read('shop/docs/CLAUDE.md'), read('store/MEMORY.md'), fs.readdirSync(place.at('store'))], [...Object.values(MOVE).slice(0, 2), ['MEMORY.md']]);
    assert.equal(backups[0].fileCount, 2);
    await undo();
    assert.deepEqual(treeOf(place.root), start);
    assert.throws(() => planUndo(host), /no change to undo/);
  });

  it('situation 18: refuses whole when a line was added after the preview', async () => {
    const { place, host, plan } = setUp();
    const previewed = plan(MOVE);
    fs.appendFileSync(place.at('store/MEMORY.md'), '- from another session\n');
    const changed = treeOf(place.root);
    await assert.rejects(applyPlan(host, previewed), /MEMORY\.md changed after/);
    assert.deepEqual([treeOf(place.root), recentChanges(host)], [changed, []]);
  });

  it('situation 18: rolls back when a line is added while it writes', async () => {
    const { place, host, plan, read } = setUp();
    const agentWrites = (name, [, to]) => name === 'renameSync' && to.endsWith('CLAUDE.md') && fs.appendFileSync(place.at('store/MEMORY.md'), '- new');
    await assert.rejects(withDiskFaults(agentWrites, () => applyPlan(host, plan(MOVE))), /MEMORY\.md changed after/);
    assert.deepEqual([read('store/MEMORY.md'), fs.existsSync(place.at('shop')), recentChanges(host)], [`${INDEX}- new`, false, []]);
  });

  itWith('links')('writes through links, dangling ones too, keeps the mode, and deletes only the link', async () => {
    const { place, host, plan, read, undo } = setUp({ 'a.md': { link: 'store/old.md' }, 'b.md': { link: 'new/b.md' }, 'c.md': { link: 'store/MEMORY.md' } });
    fs.chmodSync(place.at('store/old.md'), 0o660);
    const start = treeOf(place.root);
    await applyPlan(host, plan({ 'a.md': 'A', 'b.md': 'B', 'c.md': undefined }));
    const tree = treeOf(place.root);
    assert.deepEqual([tree['a.md'], tree['b.md'], tree['c.md']], [start['a.md'], start['b.md'], undefined]);
    assert.deepEqual([tree['store/old.md'], read('new/b.md'), read('store/MEMORY.md')], [{ content: 'A', mode: has('modes') ? 0o660 : 0o666 }, 'B', INDEX]);
    await undo();
    assert.deepEqual(treeOf(place.root), start);
  });

  for (const [kind, locked, ...needs] of [['file', 'store/old.md'], ['folder', 'store', 'modes']]) {
    itWith(...needs)(`refuses a read-only ${kind} before it writes anything`, async () => {
      const { place, host, plan } = setUp();
      fs.chmodSync(place.at(locked), 0o555);
      await assert.rejects(applyPlan(host, plan(MOVE)), /is read-only/);
      assert.ok(!fs.existsSync(place.at('shop')));
      fs.chmodSync(place.at(locked), 0o755);
    });
  }

  itWith('links')('refuses a link that loops', async () => {
    const { host, plan } = setUp({ 'loop.md': { link: 'loop.md' } });
    await assert.rejects(applyPlan(host, plan({ 'loop.md': 'a' })), /not a regular file/);
  });

  it('keeps a note\'s age, but moves its time enough for an editor to notice', async () => {
    const { place, host, plan, undo } = setUp();
    const time = () => Math.round(fs.statSync(place.at('store/old.md')).mtimeMs);
    fs.utimesSync(place.at('store/old.md'), 1e9, 1e9);
    await applyPlan(host, plan({ 'store/old.md': 'new\n' }, { modified: 'keep' }));
    assert.equal(time(), 1e12 + 1);
    await undo();
    assert.equal(time(), 1e12);
  });

  itWith('modes')('keeps its data for the owner alone, wherever MEMORY_LENS_HOME puts it', async () => {
    const { place, plan } = setUp({ data: { folder: true } });
    await applyPlan(diskHost(place, { MEMORY_LENS_HOME: place.at('data') }), plan(MOVE));
    assert.deepEqual(['data', 'data/undo/0000000001.json'].map((name) => fs.statSync(place.at(name)).mode & 0o777), [0o700, 0o600]);
  });

  it('lets one of several processes change a file, and records each change that was made', async () => {
    const { place, host, plan, start, undo } = setUp();
    const plans = [1, 2, 3].flatMap((number) => [plan({ [`store/${number}.md`]: 'own' }), plan({ 'store/old.md': `rival ${number}` })]);
    const results = await Promise.allSettled(plans.map((each) => applyInProcess(place, each)));
    assert.deepEqual([results.filter(({ status }) => status === 'fulfilled').length, recentChanges(host).length], [4, 4]);
    while (recentChanges(host).length > 0) await undo();
    assert.deepEqual(treeOf(place.root), start);
  });

  it('loses nothing whichever step fails', () => failEveryStep(() => {
    const { place, plan } = setUp();
    return { place, plan: plan(MOVE, { backUp: [place.at('store')] }) };
  }, { everyCall: true })).timeout(180_000);

  it('clears what a kill leaves beside a file on another disk', async () => {
    let strays = 0;
    for (let [killAt, wasKilled] = [10, true]; wasKilled; killAt++) {
      const { place, host, plan, start, undo } = setUp();
      wasKilled = await applyInProcess(place, plan({ 'store/old.md': 'new' }), { killAt, isOtherDisk: true });
      strays += fs.readdirSync(place.at('store')).length - 2;
      if (recentChanges(host).length > 0) await undo();
      assert.deepEqual(treeOf(place.root), start);
    }
    assert.ok(strays > 0);
  });
});

describe('undo', () => {
  it('is refused once a file has changed, until that change is kept for good', async () => {
    const { place, host, plan, read, undo } = setUp();
    await applyPlan(host, plan({ 'store/old.md': 'first' }));
    await applyPlan(host, plan({ 'store/new.md': 'second' }, { title: 'Second' }));
    place.write({ 'store/new.md': 'edited' });
    assert.throws(() => planUndo(host), /"Second" cannot be undone, because .*new\.md has changed/);
    await keepLastChange(host);
    await undo();
    assert.deepEqual([read('store/old.md'), read('store/new.md')], ['old\n', 'edited']);
  });

  it('is refused when another change was made after its preview', async () => {
    const { host, plan } = setUp();
    await applyPlan(host, plan(MOVE));
    const previewed = planUndo(host);
    await applyPlan(host, plan({ 'store/new.md': 'later' }));
    await assert.rejects(applyPlan(host, previewed), /no longer the one/);
  });

  it('can be taken in parts, but never the destination alone', async () => {
    const { place, host, plan, start, undo } = setUp();
    await applyPlan(host, plan(MOVE));
    assert.deepEqual(acceptFiles(planUndo(host), new Set([place.at('shop/docs/CLAUDE.md')])).changes, []);
    await applyPlan(host, acceptFiles(planUndo(host), new Set([place.at('store/old.md')])));
    await undo();
    assert.deepEqual(treeOf(place.root), start);
  });

  it('can be run again after it is killed', async () => {
    for (let [killAt, wasKilled] = [0, true]; wasKilled; killAt++) {
      const { place, host, plan, start, undo } = setUp();
      await applyPlan(host, plan(MOVE));
      wasKilled = await applyInProcess(place, planUndo(host), { killAt });
      if (recentChanges(host).length > 0) await undo();
      assert.deepEqual(treeOf(place.root), start);
    }
  });

  it('keeps 50 changes, and never reads or drops a newer release\'s record', async () => {
    const newer = 'home/.memory-lens/undo/0000000001.json';
    const { host, plan, read } = setUp({ [newer]: '{"version":2}' });
    assert.throws(() => planUndo(host), /newer Memory Lens/);
    await assert.rejects(keepLastChange(host), /newer Memory Lens/);
    for (let count = 0; count < 52; count++) await applyPlan(host, plan({ 'store/old.md': `${count}` }));
    assert.deepEqual([recentChanges(host).length, read(newer)], [50, '{"version":2}']);
  });

  it('names a damaged record', () => {
    assert.throws(() => planUndo(setUp({ 'home/.memory-lens/undo/0000000001.json': '{"version":1,' }).host), /0000000001\.json, is damaged/);
  });
});
