import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { projectFoldersAt } from '../../../../src/core/agents/codex/projectParts.ts';
import { taskGroupsOf } from '../../../../src/core/agents/codex/taskGroups.ts';
import { parseDocument } from '../../../../src/core/document/document.ts';
import { memoryHost } from '../../../support/memoryHost.mjs';

const [TIDETABLE, HARBOR] = ['/home/dev/code/tidetable', '/home/dev/code/harbor-site'];
const sample = (name) => readFileSync(new URL(`../../../fixtures/codex/sample-store/${name}`, import.meta.url), 'utf8');
const foldersAt = (role, text, words, host = memoryHost()) => {
  assert.ok(text.includes(words));
  return projectFoldersAt(host, { path: `${host.home}/memory.md`, role, document: parseDocument(text) }, text.indexOf(words));
};
const group = (cwd) => `# Task Group: 開発😀\nscope: x\napplies_to: cwd=${cwd}; reuse_rule=see /etc/hosts\n\n- rule\n`;

describe("The projects in Codex's memory", () => {
  it('situation 22: splits MEMORY.md into task groups with their projects, with CRLF too', () => {
    for (const text of [sample('MEMORY.md'), sample('MEMORY.md').replaceAll('\n', '\r\n')]) {
      const second = text.lastIndexOf('# Task Group');
      assert.deepEqual(taskGroupsOf(parseDocument(text)), [
        { start: 0, end: second, title: 'tidetable backend tests and migrations', projectFolders: [TIDETABLE] },
        { start: second, end: text.length, title: 'harbor-site image pipeline', projectFolders: [HARBOR] },
      ]);
    }
  });

  it('situation 22: names the project of a line in each kind of file, though its folder is gone', () => {
    assert.deepEqual(foldersAt('handbook', sample('MEMORY.md'), 'when offered a CDN'), [HARBOR]);
    assert.deepEqual(foldersAt('summary', sample('memory_summary.md'), 'Storage is UTC'), [TIDETABLE]);
    assert.deepEqual(foldersAt('summary', sample('memory_summary.md'), 'Gallery images'), [HARBOR]);
    assert.deepEqual(foldersAt('summary', sample('memory_summary.md'), 'Flaky test'), []);
    assert.deepEqual(foldersAt('raw', sample('raw_memories.md'), 'task: gallery'), [HARBOR]);
    assert.deepEqual(foldersAt('raw', sample('raw_memories.md'), 'station_datum_migration.md'), [TIDETABLE]);
    assert.deepEqual(foldersAt('raw', sample('raw_memories.md'), 'Merged stage-1'), []);
    assert.deepEqual(foldersAt('rollout', sample('rollout_summaries/2026-11-30T09-12-40-wjXh-harbor_site_image_sizes.md'), '# Shrink'), [HARBOR]);
  });

  for (const [cwd, folders] of [
    ['/work/My Shop/09_開発・アーカイブ', ['/work/My Shop/09_開発・アーカイブ']],
    ['/work/a, /work/b and ~/c/', ['/work/a', '/work/b', '/home/dev/c']],
    ['`/work/a, b` (main) or `/work/a-*`', ['/work/a, b']],
    ['/work/shop/* (worktrees)', ['/work/shop']],
    ['any Python/Django project', []],
  ]) {
    it(`reads cwd=${cwd}`, () => assert.deepEqual(foldersAt('handbook', group(cwd), '- rule'), folders));
  }

  it('reads Windows paths', () => {
    const host = memoryHost({}, { platform: 'win32' });
    assert.deepEqual(foldersAt('handbook', group('C:\\My Work\\shop and d:/web'), '- rule', host), ['C:\\My Work\\shop', 'd:\\web']);
  });

  it("falls back on the tasks' own folders when the project is named in words", () => {
    assert.deepEqual(foldersAt('handbook', `${group('the shop')}- a.md (cwd=/work/shop, rollout_path=/x.jsonl)\n`, '- rule'), ['/work/shop']);
    assert.deepEqual(foldersAt('summary', '### shop\n\n- one\n  - desc: cwd=/work/shop.\n- two\n  - desc: cwd=/work/web\n', 'one'), ['/work/shop']);
  });

  it('opens no group in code, and ends one at another top heading', () => {
    const text = `${group('/a')}\`\`\`\n# Task Group: sample\n\`\`\`\n# Other\n- loose\n`;
    assert.deepEqual(taskGroupsOf(parseDocument(text)).map(({ title, end }) => [title, end]), [['開発😀', text.indexOf('# Other')]]);
  });
});
