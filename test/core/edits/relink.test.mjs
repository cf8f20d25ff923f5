import assert from 'node:assert/strict';
import { parseDocument } from '../../../src/core/document/document.ts';
import { relinkEdits } from '../../../src/core/edits/relink.ts';
import { applyEdits } from '../../../src/core/edits/textEdit.ts';
import { memoryHost } from '../../support/memoryHost.mjs';

const moved = (text, from = '/m/a.md', to = '/m/old/a.md', { host = memoryHost(), span } = {}) =>
  applyEdits(text, relinkEdits(host, parseDocument(text), from, to, span));

describe('relinking moved text', () => {
  for (const [before, after = before] of [
    ['[b](b.md#top "Title") ![i](img/i.png)', '[b](../b.md#top "Title") ![i](../img/i.png)'],
    ['[和](手順%20🚀.md) [s](<a b (1).md>)', '[和](../手順%20🚀.md) [s](<../a%20b%20%281%29.md>)'],
    ['[o](old/o.md) [d](docs/)', '[o](o.md) [d](../docs/)'],
    ['[label]: b.md', '[label]: ../b.md'],
    ['[u](https://example.com/b.md) [m](mailto:a@example.com) [r](/etc/b.md) [h](~/b.md) [t](#top) [[b]] `[c](c.md)`'],
  ]) it(`${before === after ? 'leaves' : 'rewrites'} ${before}`, () => assert.equal(moved(before), after));

  it('changes nothing within one folder', () => assert.equal(moved('[b](./b.md)', '/m/a.md', '/m/c.md'), '[b](./b.md)'));

  it('keeps to the span', () => {
    assert.equal(moved('[b](b.md) [c](c.md)', undefined, undefined, { span: { start: 0, end: 9 } }), '[b](../b.md) [c](c.md)');
  });

  it('writes forward slashes on Windows, and a whole path across drives', () => {
    const host = memoryHost({}, { platform: 'win32' });
    assert.equal(moved('[b](b.md)', 'C:\\m\\a.md', 'c:\\w\\x\\a.md', { host }), '[b](../../m/b.md)');
    assert.equal(moved('[b](b.md)', 'C:\\m\\a.md', 'D:\\w\\a.md', { host }), '[b](C:/m/b.md)');
  });
});
