import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyEdits } from '../../../src/core/edits/textEdit.ts';
import { MAX_FINDINGS_OF_A_RULE } from '../../../src/core/lint.ts';
import { allRules } from '../../../src/core/rules/index.ts';
import { HARD_TEXTS } from '../../support/hardTexts.mjs';
import { CODEX_STORE, hostWith, lint, PROJECT } from '../../support/ruleTester.mjs';

const PIECES = [
  ...'\n\n\r\t \u3000\u00a0`[]()<>*#|\\:"\'・%/@。İ\u0301', '---\n', '\n- ', '\n1. ', '\n# ', '```', '<!--', '-->', '[[', ']]', '](', '🙂', '日本',
  'note.md', '[a](gone.md)', '@gone.md', '`src/gone.ts`', 'name: ', 'description: ', 'status: ', 'paths: ', '&a ', '*a ',
  'commit 3f9a2c1', ' 48 tests pass', 'HTTP 200', '10.1.2.3', ' v1.2.3', ' yesterday', ' 2020-01-05 ', ' 350 ms', 'password: hunter2!x9', 'mei@kaisha.co.jp',
  'Never push to the main branch. ', 'Always push to the main branch. ', 'Not deployed yet. ', '本番には未デプロイ', '必ず確認すること', 'テスト５５件PASS',
];
const texts = fc.tuple(fc.constantFrom('', '---\n'), fc.array(fc.constantFrom(...PIECES), { maxLength: 30, size: 'max' }))
  .map(([opening, pieces]) => opening + pieces.join(''));

function assertWithin({ document: { text } }, { start, end }) {
  assert.ok(Number.isInteger(start) && start >= 0 && start <= end && end <= text.length, `${start}-${end} lies in ${text.length} units`);
}

describe('every rule', () => {
  it('reads any text in any role without a fault, and keeps its underlines and fixes within the file', () => {
    const rulesSeen = new Set();
    fc.assert(fc.property(texts, texts, (one, other) => {
      const project = { [`${PROJECT}/CLAUDE.md`]: one, [`${PROJECT}/.claude/rules/a.md`]: other, [`${PROJECT}/src/a.ts`]: '' };
      const claude = lint(hostWith({ 'MEMORY.md': one, 'note.md': other, 'copy.md': one, ...project }), allRules);
      const codexFiles = { 'memory_summary.md': one, 'MEMORY.md': other, 'raw_memories.md': one };
      const codex = lint(hostWith(codexFiles, { store: CODEX_STORE }), allRules, { store: CODEX_STORE });
      for (const { file, span, related = [], fixes, rule } of [...claude, ...codex]) {
        rulesSeen.add(rule);
        for (const place of [{ file, span }, ...related]) assertWithin(place.file, place.span);
        for (const { edits = [] } of fixes?.() ?? []) {
          for (const edit of edits) assertWithin(file, edit);
          assert.ok(applyEdits(file.document.text, edits).isWellFormed(), 'a fix splits no character');
        }
      }
    }), { seed: 6, numRuns: 200 });
    assert.ok(rulesSeen.size >= 12, `the texts reach only ${[...rulesSeen]}`);
  });

  for (const [name, write] of Object.entries(HARD_TEXTS)) {
    it(`gets through 200,000 characters of ${name}, and on to the next file`, () => {
      const problems = lint(hostWith({ 'MEMORY.md': write(200_000), 'next.md': 'Fixed in commit 3f9a2c1.\n', [`${PROJECT}/src/a.ts`]: '' }), allRules);
      for (const { file, span } of problems) assertWithin(file, span);
      assert.ok(problems.some(({ rule, path }) => rule === 'commit-hash' && path.endsWith('next.md')));
    });
  }

  it('gets through hostile frontmatter in a note and in a rule file', () => {
    for (const name of Object.keys(HARD_TEXTS).filter((text) => /YAML|glob|frontmatter/.test(text))) {
      const text = `${HARD_TEXTS[name](60_000)}\npassword: hunter2!x9\n`;
      const problems = lint(hostWith({ 'note.md': text, [`${PROJECT}/.claude/rules/a.md`]: text }), allRules);
      assert.equal(problems.filter(({ rule }) => rule === 'secret').length, 2, name);
    }
  });

  it('leaves a file of over 100,000 lines to one finding that names the limit', () => {
    const messagesFor = (lines) => lint(hostWith({ 'MEMORY.md': '- [A](a.md)\n', 'a.md': '\r\n'.repeat(lines), [`${PROJECT}/CLAUDE.md`]: `a${'\n'.repeat(lines)}` }), allRules)
      .map(({ message }) => /limit of 100,000 lines/.test(message));
    assert.deepEqual([messagesFor(100_000), messagesFor(100_001)], [[], [true, true]]);
  });

  it('stops listing its findings in one file at a limit, and says so', () => {
    const many = 'Ask mei@kaisha.co.jp\n'.repeat(MAX_FINDINGS_OF_A_RULE + 5);
    const problems = lint(hostWith({ 'a.md': many, 'b.md': 'Ask mei@kaisha.co.jp\n' }), allRules).filter(({ rule }) => rule === 'personal-data');
    assert.equal(problems.length, MAX_FINDINGS_OF_A_RULE + 1);
    assert.deepEqual(problems.filter(({ message }) => /no more are listed/.test(message)), [problems.at(-2)]);
  });
});
