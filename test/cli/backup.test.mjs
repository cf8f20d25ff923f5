import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { treeOf } from '../support/diskHost.mjs';
import { GITHUB_TOKEN } from '../support/fakeSecrets.mjs';
import { runCli } from '../support/runCli.mjs';
import { scratch } from '../support/scratch.mjs';

const STORE = 'home/.claude/projects/-work-shop/memory';
const setUp = () => scratch({ [`${STORE}/MEMORY.md`]: '- [鍵](鍵.md)\n', [`${STORE}/鍵.md`]: `- Never log the key ${GITHUB_TOKEN}.\n` });

describe('backup, restore and undo', () => {
  it('back up, show what changed, and change files only with --write', () => {
    const place = setUp();
    const start = treeOf(place.root);
    const [{ store, archive }] = runCli(place, ['backup', '--json']).json.backups;
    assert.equal(store, place.at(STORE));
    rmSync(place.at(STORE, '鍵.md'));
    const damaged = treeOf(place.root);
    assert.match(runCli(place, ['backup', '--diff']).stdout, /deleted {2}鍵\.md\n[^]*-- Never log the key \[REDACTED\]/);
    assert.deepEqual(runCli(place, ['restore', '--json']).json.backups.map((backup) => backup.archive), [archive]);

    assert.match(runCli(place, ['restore', archive]).stdout, /\+- Never log the key \[REDACTED\]/);
    assert.deepEqual(treeOf(place.root), damaged);
    assert.equal(runCli(place, ['restore', archive, '--write']).status, 0);
    assert.match(runCli(place, ['undo']).stdout, /-- Never log/);
    assert.match(runCli(place, ['undo', '--list']).stdout, /Restore/);
    assert.deepEqual(treeOf(place.root), start);
    assert.equal(runCli(place, ['undo', '--write']).status, 0);
    assert.deepEqual(treeOf(place.root), damaged);
  });

  it('refuse with status 2 and the reason', () => {
    const place = setUp();
    for (const [args, reason] of [[['undo', '--write'], /no change to undo/], [['restore', 'none.zip'], /does not exist/]]) {
      const { status, stderr } = runCli(place, args);
      assert.equal(status, 2);
      assert.match(stderr, reason);
    }
  });
});

describe('export', () => {
  it('writes --out without --write, but not into a store', () => {
    const place = setUp();
    assert.equal(runCli(place, ['export', STORE, '--rules', '--out', 'out/rules.md']).status, 0);
    assert.match(readFileSync(place.at('out/rules.md'), 'utf8'), /- Never log the key \[REDACTED\]\./);
    assert.equal(runCli(place, ['export', '--out', `${STORE}/all.md`]).status, 2);
  });
});
