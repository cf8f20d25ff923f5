import assert from 'node:assert/strict';
import fc from 'fast-check';
import { overlayHost } from '../../src/core/overlayHost.ts';
import { memoryHost } from '../support/memoryHost.mjs';

const encode = (text) => (text === undefined ? undefined : new TextEncoder().encode(text));
const over = (base, files) => overlayHost(base, new Map(Object.entries(files).map(([path, text]) => [path, encode(text)])));

describe('a disk with files replaced', () => {
  it('answers as the disk does once they are written', () => {
    const folders = ['/w', '/w/sub', '/w/new', '/w/new/深い'];
    const paths = folders.flatMap((folder) => [`${folder}/a.md`, `${folder}/b.md`]);
    const view = (host) => [...folders, ...paths].map((path) => [
      path, host.stat(path), host.read(path, 3), host.realPath(path),
      host.list(path)?.toSorted((one, other) => one.name.localeCompare(other.name)),
    ]);
    const contents = fc.dictionary(fc.constantFrom(...paths), fc.constantFrom(undefined, '', '新しい'));
    fc.assert(fc.property(contents, (files) => {
      const [base, written] = [0, 1].map(() => memoryHost({ '/w/a.md': 'old a', '/w/sub/b.md': 'old b' }));
      written.apply({ changes: Object.entries(files).map(([path, text]) => ({ path, after: encode(text) })) });
      assert.deepEqual(view(over(base, files)), view(written));
    }), { seed: 1 });
  });

  it('shows a change through every link to the file, and through a link that dangled', () => {
    const base = memoryHost({ '/w/a.md': 'old', '/w/alias.md': { link: 'a.md' }, '/w/dangling.md': { link: 'b.md' }, '/linked': { link: '/w' } });
    const host = over(base, { '/linked/alias.md': 'new', '/w/b.md': 'B' });
    assert.deepEqual(['/w/a.md', '/linked/a.md', '/w/dangling.md'].map((path) => host.read(path, 99)), ['new', 'new', 'B'].map(encode));
    assert.deepEqual(host.list('/w').find(({ name }) => name === 'dangling.md'), { name: 'dangling.md', kind: 'file', isLink: true });
    assert.equal(base.text('/w/a.md'), 'old');
  });

  it('ignores case on Windows', () => {
    const host = over(memoryHost({ 'C:\\w\\A.md': 'old' }, { platform: 'win32' }), { 'c:\\W\\a.md': 'new' });
    assert.deepEqual([host.read('C:\\w\\A.md', 99), host.list('C:\\w').map(({ name }) => name)], [encode('new'), ['A.md']]);
  });
});
