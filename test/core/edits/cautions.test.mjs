import assert from 'node:assert/strict';
import { landingCautions } from '../../../src/core/edits/cautions.ts';
import { memoryHost } from '../../support/memoryHost.mjs';

const cautions = (files, path, change = { after: new Uint8Array(1) }) => landingCautions(memoryHost(files), { changes: [{ path, ...change }] });

describe('landingCautions', () => {
  it('names the real path behind a link that leaves the folder, even a dangling one', () => {
    assert.match(cautions({ '/w/shop/CLAUDE.md': { link: '/home/dev/.bashrc' } }, '/w/shop/CLAUDE.md')[0], /out of its folder, to \/home\/dev\/\.bashrc/);
  });

  it('sees a linked folder on the way, and a chain that starts inside', () => {
    assert.match(cautions({ '/w/shop/.claude': { link: '../他' }, '/w/他/x': '' }, '/w/shop/.claude/rules/a.md')[0], /\/w\/他\/rules\/a\.md/);
    assert.match(cautions({ '/w/shop/a.md': { link: 'b.md' }, '/w/shop/b.md': { link: '/etc/motd' } }, '/w/shop/a.md')[0], /\/etc\/motd/);
  });

  it('warns of .git inside the project', () => {
    assert.match(cautions({ '/w/shop/CLAUDE.md': { link: '.git/hooks/pre-commit' } }, '/w/shop/CLAUDE.md')[0], /Git's own files, at \/w\/shop\/\.git\/hooks/);
  });

  it('is quiet on a link within the folder, a linked home, and the removal of a link', () => {
    assert.deepEqual(cautions({ '/w/shop/CLAUDE.md': { link: 'docs/AGENTS.md' } }, '/w/shop/CLAUDE.md'), []);
    assert.deepEqual(cautions({ '/home/dev': { link: '/data/dev' }, '/data/dev/a.md': '' }, '/home/dev/a.md'), []);
    assert.deepEqual(cautions({ '/w/shop/a.md': { link: '/etc/motd' } }, '/w/shop/a.md', { after: undefined }), []);
  });
});
