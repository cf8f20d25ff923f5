import assert from 'node:assert/strict';
import fc from 'fast-check';
import { contradiction } from '../../../src/core/rules/content/contradiction.ts';
import { alreadyPromoted } from '../../../src/core/rules/repetition/alreadyPromoted.ts';
import { hostWith, lint, PROJECT } from '../../support/ruleTester.mjs';

/** Ways to hold an action back and ways to let it go ahead, with _ for the action. */
const LANGUAGES = [
  {
    actions: ['push to the release branch', 'commit the lock file', 'deploy the billing worker'],
    against: ['Never _.', 'Do not _.', 'Never _ without asking.', "Don't _ unless the user asks.", '## Never\n- _', '**Never**\n- _', 'You should not:\n- _ without asking'],
    for: ['Always _.', "It's OK to _.", 'You can _.', 'You can _ without asking.', '**npm is banned**\n- Always _.'],
  },
  {
    actions: ['mainにpush', '設定ファイルをコミット', '請求ワーカーをデプロイ'],
    against: ['_しないこと。', '_してはいけない。', '勝手に_しない。', '指示があるまで_しない。', '## 禁止事項\n- _する', '以下の操作は禁止:\n- _する'],
    for: ['必ず_すること。', '_してよい。', '許可なく_してよい。', '**npm使用禁止**\n- 必ず_すること。'],
  },
];
const SAVINGS = [(text) => text, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`, (text) => text.normalize('NFD')];

const pairs = fc.constantFrom(...LANGUAGES).chain((language) => {
  const rule = fc.constantFrom('against', 'for').chain((stance) => fc.constantFrom(...language[stance]).map((form) => ({ stance, form })));
  return fc.tuple(fc.constantFrom(...language.actions), rule, rule);
});

describe('two rules on one action', () => {
  it('never contradict when they agree, never repeat when they differ, and are judged alike however they are saved', () => {
    const seen = new Set();
    fc.assert(fc.property(pairs, ([action, instruction, note]) => {
      const [found, ...others] = SAVINGS.map((save) => {
        const host = hostWith({ [`${PROJECT}/CLAUDE.md`]: save(instruction.form.replace('_', action)), 'a.md': save(note.form.replace('_', action)) });
        return lint(host, [contradiction, alreadyPromoted]).filter(({ severity }) => severity !== 'hint').map(({ rule }) => rule);
      });
      assert.deepEqual(others, [found, found]);
      assert.ok(!found.includes(instruction.stance === note.stance ? 'contradiction' : 'already-promoted'), found.join());
      for (const rule of found) seen.add(rule);
    }), { seed: 15, numRuns: 250 });
    assert.deepEqual([...seen].sort(), ['already-promoted', 'contradiction']);
  });
});
