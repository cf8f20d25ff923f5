import assert from 'node:assert/strict';
import fs from 'node:fs';
import { Draft } from '../../src/core/edits/draft.ts';
import { applyPlan } from '../../src/node/writer.ts';
import { diskError, withDiskFaults } from '../support/diskFaults.mjs';
import { diskHost, treeOf } from '../support/diskHost.mjs';
import { scratch } from '../support/scratch.mjs';

/** Rewrites one note and deletes another, while `onTry(file, count)` stands before each try at the one that is `held`. */
async function changeWhileHeld(platform, held, onTry) {
  const place = scratch({ 'store/a.md': 'old', 'store/b.md': 'old' });
  const host = { ...diskHost(place), platform };
  const draft = new Draft(host);
  draft.write(place.at('store/a.md'), Buffer.from('new'));
  draft.write(place.at('store/b.md'), undefined);
  const file = place.at('store', held);
  let count = 0;
  const refusal = await withDiskFaults((name, args) => {
    if ((name === 'renameSync' || name === 'unlinkSync') && args.includes(file)) onTry(file, ++count);
  }, () => applyPlan(host, draft.finish('Change'))).then(() => undefined, ({ message }) => message);
  return { refusal, count, texts: Object.values(treeOf(place.at('store'))).map(({ content }) => content) };
}

const openFor = (tries, code) => (_file, count) => {
  if (count <= tries) throw diskError(code);
};

describe('a file that another program has open on Windows', () => {
  it('is replaced or deleted once it is closed', async () => {
    assert.deepEqual(await changeWhileHeld('win32', 'a.md', openFor(3, 'EPERM')), { refusal: undefined, count: 4, texts: ['new'] });
    assert.deepEqual(await changeWhileHeld('win32', 'b.md', openFor(1, 'EBUSY')), { refusal: undefined, count: 2, texts: ['new'] });
  });

  it('is named where it stays open, and nothing changes', async () => {
    const { refusal, texts } = await changeWhileHeld('win32', 'b.md', openFor(Infinity, 'EPERM'));
    assert.match(refusal, /^Nothing was changed, because .*b\.md cannot be written\. Another program has it open/);
    assert.deepEqual(texts, ['old', 'old']);
  });

  it('keeps what that program wrote meanwhile', async () => {
    const { refusal, texts } = await changeWhileHeld('win32', 'a.md', (file) => {
      fs.writeFileSync(file, 'theirs');
      throw diskError('EPERM');
    });
    assert.match(refusal, /changed after this change was planned/);
    assert.deepEqual(texts, ['theirs', 'old']);
  });

  it('is a matter of permissions on any other system', async () => {
    const { refusal, count } = await changeWhileHeld('linux', 'a.md', openFor(1, 'EPERM'));
    assert.deepEqual([/Permission was denied/.test(refusal), count], [true, 1]);
  });
});
