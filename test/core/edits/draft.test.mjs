import assert from 'node:assert/strict';
import { Draft } from '../../../src/core/edits/draft.ts';
import { insertAt } from '../../../src/core/edits/textEdit.ts';
import { memoryHost } from '../../support/memoryHost.mjs';

const decode = (bytes) => bytes && Buffer.from(bytes).toString();
const changesOf = (draft) => draft.finish('Change').changes.map(({ path, before, after }) => [path, decode(before), decode(after)]);

describe('a draft', () => {
  it('joins the steps on each file, in the order first changed, and leaves the disk alone', () => {
    const host = memoryHost({ '/w/a.md': 'A', '/w/gone.md': 'G' });
    const draft = new Draft(host);
    draft.edit('/w/new.md', [insertAt(0, 'N')]);
    draft.edit('/w/a.md', [insertAt(1, '1')]);
    draft.write('/w/gone.md', undefined);
    draft.edit('/w/new.md', [insertAt(1, '2')]);
    assert.deepEqual(changesOf(draft), [['/w/new.md', undefined, 'N2'], ['/w/a.md', 'A', 'A1'], ['/w/gone.md', 'G', undefined]]);
    assert.deepEqual([host, draft.preview()].map((disk) => disk.list('/w').map(({ name }) => name)), [['a.md', 'gone.md'], ['a.md', 'new.md']]);
  });

  it('keeps the BOM and gives new text the file\'s line ending', () => {
    const draft = new Draft(memoryHost({ '/w/a.md': '\ufeff甲\r\n' }));
    draft.edit('/w/a.md', [insertAt(0, '🙂\n')]);
    assert.equal(changesOf(draft)[0][2], '\ufeff🙂\r\n甲\r\n');
  });

  it('leaves out a file that ends as it began', () => {
    const draft = new Draft(memoryHost({ '/w/a.md': 'A' }));
    draft.write('/w/a.md', undefined);
    draft.edit('/w/a.md', [insertAt(0, 'A')]);
    draft.write('/w/never.md', undefined);
    assert.deepEqual(changesOf(draft), []);
  });

  it('writes two links to one file once', () => {
    const draft = new Draft(memoryHost({ '/w/a.md': 'A', '/w/alias.md': { link: 'a.md' } }));
    for (const path of ['/w/alias.md', '/w/a.md']) draft.edit(path, [insertAt(0, '+')]);
    assert.deepEqual(changesOf(draft), [['/w/alias.md', 'A', '++A']]);
  });

  it('expects the bytes that it first read, so that the writer sees a later change', () => {
    const host = memoryHost({ '/w/a.md': 'A' });
    const draft = new Draft(host);
    draft.document('/w/a.md');
    host.put('/w/a.md', 'from an agent');
    draft.edit('/w/a.md', [insertAt(1, '1')]);
    assert.deepEqual(changesOf(draft), [['/w/a.md', 'A', 'A1']]);
  });

  it('carries times and needs from step to step', () => {
    const draft = new Draft(memoryHost({ '/w/a.md': { text: 'A', modifiedMs: 5 } }));
    draft.edit('/w/a.md', [insertAt(0, '1')], { modified: 'keep', needs: ['/w/b.md'] });
    draft.edit('/w/a.md', [insertAt(0, '2')], { needs: ['/w/b.md', '/w/c.md'] });
    draft.edit('/w/b.md', [insertAt(0, 'B')], { modified: 7 });
    assert.deepEqual(draft.finish('Change').changes.map(({ modifiedMs, needs }) => [modifiedMs, needs]), [[5, ['/w/b.md', '/w/c.md']], [7, []]]);
  });

  it('refuses, by name, a file that it cannot read as text', () => {
    for (const content of [Uint8Array.of(0x83, 0x81), { denied: true }, { folder: true }]) {
      assert.throws(() => new Draft(memoryHost({ '/w/a.md': content })).edit('/w/a.md', [insertAt(0, 'x')]), { name: 'Refusal', message: /\/w\/a\.md/ });
    }
  });

  it('refuses edits that overlap', () => {
    const edits = [{ start: 0, end: 2, text: '' }, { start: 1, end: 3, text: '' }];
    assert.throws(() => new Draft(memoryHost({ '/w/a.md': 'ABC' })).edit('/w/a.md', edits), { name: 'Refusal' });
  });
});
