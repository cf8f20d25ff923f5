import assert from 'node:assert/strict';
import { agentHome, note } from '../support/agentHome.mjs';
import { treeOf } from '../support/diskHost.mjs';
import { GITHUB_TOKEN } from '../support/fakeSecrets.mjs';
import { itWith } from '../support/system.mjs';

const NOTES = { 'MEMORY.md': '- [A](a.md)\n', 'a.md': note('a', `- Never push to main.\n- 索引は週ごとに作られる。\n- The token is ${GITHUB_TOKEN}`) };

describe('export command', () => {
  it('writes every store to a new file with secrets redacted, and leaves the memory alone', () => {
    const home = agentHome(NOTES);
    const start = treeOf(home.store);
    const { status, json } = home.run('export', '--out', 'out/memory.md', '--json');
    assert.deepEqual([status, json.out, json.files, treeOf(home.store)], [0, home.at('w/shop/out/memory.md'), Object.keys(NOTES).map(home.inStore), start]);
    assert.match(home.read(json.out), /^## shop\n[^]*^### a\.md\n[^]*索引は週ごと[^]*The token is \[REDACTED/m);
  });

  it('prints only the rules of the chosen note', () => {
    const home = agentHome(NOTES);
    assert.equal(home.run('export', home.inStore('a.md'), '--rules').stdout, '# Rules from memory\n\n## shop\n\n### a.md\n\n- Never push to main.\n');
  });

  it('replaces a file\'s text only with --write, and undo brings it back', () => {
    const home = agentHome(NOTES, { 'w/shop/mine.md': 'My own words\n' });
    const mine = () => home.read(home.at('w/shop/mine.md'));
    assert.match(home.run('export', '--out', 'mine.md').stdout, /^-My own words$[^]*Add --write/m);
    assert.equal(mine(), 'My own words\n');
    assert.deepEqual([home.run('export', '--out', 'mine.md', '--write', '--json').json.written, /Never push/.test(mine())], [true, true]);
    home.run('undo', '--write');
    assert.equal(mine(), 'My own words\n');
  });

  it('refuses a place in a store, a folder, and an export of nothing', () => {
    const home = agentHome(NOTES, { 'empty': { folder: true } });
    const start = treeOf(home.root);
    const results = [['--out', home.inStore('all.md')], ['--out', '.'], [home.at('empty'), '--out', 'a.md']].map((args) => home.run('export', ...args, '--write'));
    assert.deepEqual([results.map(({ status }) => status), treeOf(home.root)], [[2, 2, 2], start]);
  });

  for (const command of ['export', 'report']) {
    itWith('links')(`says where a link leads when ${command} writes through it`, () => {
      const home = agentHome(NOTES, { 'elsewhere': { folder: true }, 'w/shop/out': { link: '../../elsewhere' } });
      const { status, stderr } = home.run(command, '--out', 'out/memory.txt');
      assert.ok(stderr.includes(home.at('elsewhere/memory.txt')));
      assert.equal(status, 0);
      assert.deepEqual(Object.keys(treeOf(home.at('elsewhere'))), ['memory.txt']);
    });

    itWith('links')(`shows the real path first when the file that ${command} is to make is itself a link`, () => {
      const home = agentHome(NOTES, { 'elsewhere': { folder: true }, 'w/shop/out.txt': { link: '../../elsewhere/new.txt' } });
      assert.ok(home.run(command, '--out', 'out.txt').stderr.includes(home.at('elsewhere/new.txt')));
      assert.deepEqual(treeOf(home.at('elsewhere')), {});
      home.run(command, '--out', 'out.txt', '--write');
      assert.deepEqual(Object.keys(treeOf(home.at('elsewhere'))), ['new.txt']);
    });
  }

  it('names a note that it cannot read', () => {
    const { status, stderr } = agentHome({ ...NOTES, 'sjis.md': Uint8Array.of(0x83, 0x81) }).run('export', '--out', 'a.md');
    assert.deepEqual([status, /sjis\.md is left out/.test(stderr)], [0, true]);
  });
});
