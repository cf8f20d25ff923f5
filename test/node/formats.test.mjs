import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { DEFAULT_CONFIG } from '../../src/core/config.ts';
import { isDismissed } from '../../src/core/dismissals.ts';
import { allRules } from '../../src/core/rules/index.ts';
import { listBackups } from '../../src/node/backup/backups.ts';
import { planRestore } from '../../src/node/backup/restore.ts';
import { readConfig } from '../../src/node/configFile.ts';
import { readDismissals } from '../../src/node/dismissals.ts';
import { planUndo, recentChanges } from '../../src/node/undo.ts';
import { applyPlan } from '../../src/node/writer.ts';
import { diskError, withDiskFaults } from '../support/diskFaults.mjs';
import { diskHost, treeOf } from '../support/diskHost.mjs';
import { memoryHost } from '../support/memoryHost.mjs';
import { hostWith, lint } from '../support/ruleTester.mjs';
import { scratch } from '../support/scratch.mjs';
import { has, itWith } from '../support/system.mjs';

// People keep these files across updates. A new format gets a new fixture, and the old ones are never made again.
const fixture = (name) => fileURLToPath(new URL(`../fixtures/formats/${name}`, import.meta.url));
const file = (content) => ({ content: Buffer.from(content).toString('latin1'), mode: has('modes') ? 0o644 : 0o666 });
const INDEX = '\ufeff- [配備](notes/配備.md)\r\n';

describe('stored formats', () => {
  itWith('links')('restores a version 1 backup', async () => {
    const place = scratch();
    const host = diskHost(place);
    await applyPlan(host, planRestore(host, fixture('backup-v1.zip'), { stores: [], into: place.at('store') }));
    assert.deepEqual(treeOf(place.at('store')), {
      '.lock': file([0, 255]), 'MEMORY.md': file(INDEX), 'alias.md': { link: 'MEMORY.md' }, 'empty': 'folder', 'notes': 'folder', 'notes/配備.md': file('未デプロイ🙂\n'),
    });
  });

  it('restores the notes of a version 1 backup where Windows allows no links', async () => {
    const place = scratch();
    const host = { ...diskHost(place), platform: 'win32' };
    await withDiskFaults((name) => {
      if (name === 'symlinkSync') throw diskError('EPERM');
    }, () => {
      const plan = planRestore(host, fixture('backup-v1.zip'), { stores: [], into: place.at('store') });
      assert.match(plan.notices.join(), /alias\.md was a link to MEMORY\.md, and is not linked again/);
      return applyPlan(host, plan);
    });
    assert.deepEqual(['MEMORY.md', 'notes/配備.md'].map((name) => treeOf(place.at('store'))[name]), [file(INDEX), file('未デプロイ🙂\n')]);
  });

  it('hides the findings of a version 1 dismissals file, and no others', () => {
    const host = hostWith({
      'MEMORY.md': '- 🙂 commit 3f9a2c1 で修正\n- commit 8c41d7e で修正\n- 48 tests PASS\n',
      '/home/dev/.memory-lens/dismissals.json': readFileSync(fixture('dismissals-v1.json')),
    });
    const dismissals = readDismissals(host, assert.fail);
    const hidden = lint(host, allRules).filter(({ severity }) => severity === 'warning').map((problem) => [problem.rule, isDismissed(dismissals, problem)]);
    assert.deepEqual(hidden, [['commit-hash', true], ['commit-hash', false], ['test-count', true]]);
  });

  it('reads a version 1 config.json', () => {
    const { config, problems } = readConfig(hostWith({ '/home/dev/.memory-lens/config.json': readFileSync(fixture('config-v1.json')) }));
    assert.deepEqual([config, problems], [{
      ...DEFAULT_CONFIG,
      'extraFolders': ['~/メモ'], 'sortBy': 'date', 'index.hardByteLimit': true, 'index.warnLines': 150, 'index.warnUnits': 18_000, 'index.maxEntryLength': 120,
      'promote.heading': '規則', 'staleAfterDays': 14, 'compress.claudePath': '/opt/claude', 'compress.codexPath': '/opt/codex', 'compress.timeoutSeconds': 60,
      'rules.commit-hash': 'off',
    }, []]);
  });

  it('undoes from a version 1 record', async () => {
    const place = scratch({ 'shop/CLAUDE.md': '- rule\n', 'store/MEMORY.md': '' });
    const record = readFileSync(fixture('undo-v1.json'), 'utf8').replace(/"ROOT(.*?)"/g, (_whole, name) => JSON.stringify(place.at(name)));
    place.write({ 'home/.memory-lens/undo/0000000001.json': record });
    const host = diskHost(place);
    await applyPlan(host, planUndo(host));
    assert.deepEqual([treeOf(place.at('store')), existsSync(place.at('shop'))], [{ 'MEMORY.md': file(INDEX) }, false]);
  });
});

describe('a data folder that may not be read', () => {
  it('is named, and not taken for empty', () => {
    const host = memoryHost({ '/home/dev/.memory-lens': { folder: true, denied: true } });
    for (const read of [recentChanges, listBackups]) assert.throws(() => read(host), { name: 'Refusal', message: /\.memory-lens cannot be read/ });
    assert.deepEqual(recentChanges(memoryHost()), []);
  });
});
