import assert from 'node:assert/strict';
import { positionAt } from '../../../src/core/document/document.ts';
import { Draft } from '../../../src/core/edits/draft.ts';
import { allRules } from '../../../src/core/rules/index.ts';
import { hostWith, lint, PROJECT, STORE, underlined } from '../../support/ruleTester.mjs';
import { SAVED_FORMS } from '../../support/savedForms.mjs';

const FILES = {
  'MEMORY.md': '# Memory\n\n- [Deploy](deploy.md) — fixed in commit 3f9a2c1\n- [ガイド](ガイド.md) — 手順\n- [Gone](gone.md) — an old note\n',
  'deploy.md': `---
name: deploy
description: How the shop is released
type: projekt
---

# Deploy

- All 48 tests pass on the release branch.
  - The script is in src/release/run.ts and nowhere else.
- Never copy the settings file whole to production.
- Always squash the commits of a pull request.
- The staging password: hunter2!x9
`,
  'ガイド.md': '# 手順\n\n- 本番 HTTP 200 を確認。\n- 本番の設定は必ず二人で確認すること。\n- Never copy the settings file whole to production.\n',
  'release.md': '# 公開\n\n- ビルドは通り、55件すべてパス。\n- 管理画面のパスワード: Zr8!kq2#mw\n- 手元はバージョン 3.4 で、先ほど更新した。\n',
  'korean.md': '# 배포\n\n- 배포 전에 반드시 백업을 확인해야 한다.\n- 비밀번호: Qp7!vn3#xd\n',
  'unlisted.md': 'The cart keeps no state of its own.\n',
  [`${PROJECT}/CLAUDE.md`]: '# Rules\n\n- Always squash the commits of a pull request.\n- See @docs/gone.md\n',
};

function findingsIn(files) {
  return lint(hostWith({ ...files, [`${PROJECT}/src/a.ts`]: '' }), allRules).map((problem) =>
    `${problem.severity} ${problem.rule} line ${positionAt(problem.file.document, problem.span.start).line}: ${underlined(problem).normalize('NFKC').trim()}`).sort();
}

const respelled = (spellText, spellName = (name) => name) => Object.fromEntries(Object.entries(FILES).map(([name, text]) => [spellName(name), spellText(text)]));

describe('files as people save them', () => {
  const clean = findingsIn(FILES);

  it('have a clean form that every family of rules speaks of', () => {
    assert.deepEqual([...new Set(clean.map((finding) => finding.split(' ')[1]))].sort(), [
      'already-promoted', 'bad-frontmatter', 'commit-hash', 'dead-import', 'dead-link', 'duplicate', 'http-status', 'missing-path',
      'promotable-rule', 'relative-date', 'secret', 'test-count', 'unindexed-note', 'version-snapshot',
    ]);
  });

  for (const [name, respell] of Object.entries(SAVED_FORMS)) {
    it(`give the same findings with ${name}`, () => assert.deepEqual(findingsIn(respelled(respell)), clean));
  }

  it('give the same findings with names in NFD', () => {
    assert.deepEqual(findingsIn(respelled((text) => text, (name) => name.normalize('NFD'))), clean);
  });

  it('give the same findings with spaces in names, however a link spells them', () => {
    for (const written of ['my notes/how to.md', 'my%20notes/how%20to.md', '<my notes/how to.md>']) {
      const files = respelled((text) => text.replace('deploy.md', written), (name) => name.replace('deploy.md', 'my notes/how to.md'));
      assert.deepEqual(findingsIn(files), clean, written);
    }
  });

  for (const [name, bytes] of Object.entries({
    'Shift JIS': Buffer.from('8370835883808f5b0a', 'hex'),
    'Windows-1252': Buffer.from('caf\xe9\n', 'latin1'),
    'UTF-16': Buffer.from('\ufeffA note\n', 'utf16le'),
    'UTF-16 without a BOM': Buffer.from('A note\n', 'utf16le'),
  })) {
    it(`are said not to be UTF-8 in ${name}, and are never rewritten`, () => {
      const host = hostWith({ 'MEMORY.md': '- [Note](note.md)\n', 'note.md': bytes });
      assert.deepEqual(lint(host, allRules).map(({ rule, message }) => [rule, /not UTF-8/.test(message)]), [['unreadable', true]]);
      assert.throws(() => new Draft(host).edit(`${STORE.path}/note.md`, [{ start: 0, end: 0, text: 'a' }]), /not UTF-8/);
    });
  }
});
