import assert from 'node:assert/strict';
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { agentHome, note } from '../support/agentHome.mjs';
import { treeOf } from '../support/diskHost.mjs';
import { itWith } from '../support/system.mjs';

const NOTES = { 'MEMORY.md': '- Never push to main.\n', 'a.md': note('a', 'Plain facts.') };
const backUp = (home) => home.run('backup', '--json').json.backups[0].archive;

describe('a command that changes files', () => {
  for (const [name, argumentsIn] of Object.entries({
    'promote': (home) => [home.inStore('MEMORY.md:1')],
    'add': () => ['Always use tabs.'],
    'reindex': (home) => [home.store],
    'move-store': (home) => [home.store, '--project', home.at('w/new')],
    'hook': () => ['install'],
  })) {
    it(`${name} prints a diff and changes nothing until --write, and undo takes it back`, () => {
      const home = agentHome(NOTES, { 'w/new': { folder: true } });
      const [start, args] = [treeOf(home.root), [name, ...argumentsIn(home)]];
      const { status, stdout } = home.run(...args);
      assert.match(stdout, /^--- .+\n\+\+\+ .+\n@@ [^]*Add --write/m);
      assert.deepEqual([status, home.run(...args, '--json').json.written], [0, false]);
      assert.deepEqual([treeOf(home.root), existsSync(home.at('home/.memory-lens'))], [start, false]);
      assert.equal(home.run(...args, '--write', '--json').json.written, true);
      const changed = treeOf(home.root);
      assert.notDeepEqual(changed, start);
      home.run('undo');
      assert.deepEqual(treeOf(home.root), changed);
      assert.match(home.run('undo', '--write').stdout, /The change was taken back\.\n$/);
      assert.deepEqual(treeOf(home.root), start);
    });
  }

  itWith('links')('tells a link that is made, changed or removed apart', () => {
    const home = agentHome({ ...NOTES, 'back.md': { link: 'a.md' }, 'moved.md': { link: 'a.md' } });
    const archive = backUp(home);
    for (const name of ['back.md', 'moved.md']) rmSync(home.inStore(name));
    home.write({ [home.inStore('moved.md')]: { link: 'MEMORY.md' }, [home.inStore('new.md')]: { link: 'a.md' } });
    const changes = Object.fromEntries(home.run('restore', archive, '--json').json.changes.map((change) => [path.basename(change.path), change]));
    assert.deepEqual(['back.md', 'moved.md', 'new.md'].map((name) => changes[name].action), ['create', 'edit', 'delete']);
    assert.match(changes['moved.md'].diff, /^-\(a link to MEMORY\.md\)\n\+\(a link to a\.md\)$/m);
  });

  it('counts an empty folder as work, and an unchanged store as none', () => {
    const home = agentHome({ ...NOTES, 'empty': { folder: true } });
    const archive = backUp(home);
    assert.match(home.run('restore', archive, '--write').stdout, /nothing to change/);
    rmSync(home.inStore('empty'), { recursive: true });
    assert.match(home.run('restore', archive).stdout, /Add --write/);
    assert.deepEqual([home.run('restore', archive, '--write', '--json').json.written, existsSync(home.inStore('empty'))], [true, true]);
  });

  it('drops the record of a change that was already taken back by hand', () => {
    const home = agentHome(NOTES);
    home.run('reindex', home.store, '--write');
    home.write({ [home.inStore('MEMORY.md')]: NOTES['MEMORY.md'] });
    assert.deepEqual([home.run('undo', '--write').status, home.run('undo', '--list', '--json').json.changes], [0, []]);
  });
});
