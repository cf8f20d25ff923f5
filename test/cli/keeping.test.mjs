import assert from 'node:assert/strict';
import { chmodSync, linkSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { agentHome, note } from '../support/agentHome.mjs';
import { itWith } from '../support/system.mjs';

const modesOf = (folder, ...names) => names.map((name) => statSync(path.join(folder, name)).mode & 0o777);

describe('what a change keeps besides the text', () => {
  function privateHome() {
    const home = agentHome({ 'MEMORY.md': '- [A](a.md)\n', 'a.md': 'Tiles are square.\n', 'bin/x.sh': 'true\n' }, { 'w/new/.git/HEAD': 'ref: refs/heads/main\n' });
    for (const [name, mode] of [['.', 0o700], ['bin', 0o710], ['MEMORY.md', 0o400], ['a.md', 0o600], ['bin/x.sh', 0o700]]) chmodSync(home.inStore(name), mode);
    return home;
  }

  itWith('modes')('makes a moved store as private as the old one, and writable', () => {
    const home = privateHome();
    assert.equal(home.run('move-store', home.store, '--project', home.at('w/new'), '--write').status, 0);
    assert.deepEqual(modesOf(home.storeOf('w/new'), '.', 'bin', 'MEMORY.md', 'a.md', 'bin/x.sh'), [0o700, 0o710, 0o600, 0o600, 0o700]);
    assert.equal(home.run('undo', '--write').status, 0);
  });

  itWith('modes')('makes the folders of a restored store as private as they were, and takes a name with a drive in it', () => {
    const home = privateHome();
    home.write({ [home.inStore('C:\\tmp\\b.md')]: 'Stray.\n' });
    const [{ archive }] = home.run('backup', home.store, '--json').json.backups;
    rmSync(home.store, { recursive: true });
    assert.equal(home.run('restore', archive, '--write').status, 0);
    assert.deepEqual([modesOf(home.store, '.', 'bin'), home.read('C:\\tmp\\b.md')], [[0o700, 0o710], 'Stray.\n']);
  });

  itWith('modes')('makes a note as private as the index that its text came from', () => {
    const home = agentHome({ 'MEMORY.md': `## Tiles\n\n${'The tiles are cut from one large picture on the server. '.repeat(12)}\n` });
    chmodSync(home.inStore('MEMORY.md'), 0o600);
    home.run('reindex', home.store, '--write');
    assert.deepEqual(modesOf(home.store, ...readdirSync(home.store)), [0o600, 0o600]);
  });

  it('says that a hard link will be parted', () => {
    const home = agentHome({ 'MEMORY.md': '' }, { 'w/shop/CLAUDE.md': '- Use pnpm.\n' });
    const cautions = () => home.run('add', 'Never push to main.', '--to', 'claude', '--json').json.cautions.filter((caution) => caution.includes('hard link'));
    assert.equal(cautions().length, 0);
    linkSync(home.at('w/shop/CLAUDE.md'), home.at('w/shop/GEMINI.md'));
    assert.equal(cautions().length, 1);
  });

  itWith('links')('keeps the entries behind a link to a folder that is not there, and names the link', () => {
    const home = agentHome({ 'MEMORY.md': '- [Team](shared/x.md) — チームの構成\n', 'a.md': note('a', 'Tiles are square.') });
    symlinkSync(home.at('unplugged'), home.inStore('shared'));
    home.run('reindex', home.store, '--write');
    assert.match(home.read('MEMORY.md'), /\[Team\]\(shared\/x\.md\)/);
    assert.deepEqual(home.findings('unreadable').map(({ file }) => file), [home.inStore('shared')]);
  });
});
