import assert from 'node:assert/strict';
import fc from 'fast-check';
import { alreadyPromoted } from '../../../../src/core/rules/repetition/alreadyPromoted.ts';
import { duplicate } from '../../../../src/core/rules/repetition/duplicate.ts';
import { hostWith, lint, PROJECT } from '../../../support/ruleTester.mjs';

const SAVINGS = [(text) => text, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`];

/** The severity and the number of fixes for a note's rule, beside one in CLAUDE.md. */
function outcome(instruction, note, save = SAVINGS[0]) {
  const host = hostWith({ 'a.md': save(`- ${note}\n- Other\n`), [`${PROJECT}/CLAUDE.md`]: save(`- ${instruction}\n`) });
  return lint(host, [alreadyPromoted]).map(({ severity, fixes }) => `${severity} ${fixes().length}`).join();
}

const OUTCOMES = {
  'info 1': [
    ['**Important:** Never run migrations by hand.', 'Never run migrations by hand.'],
    ['IMPORTANT: Never push directly to the main branch.', 'Do not push directly to main.'],
    ['Never run migrations by hand. Use the deploy script.', 'Never run migrations by hand.'],
    ['Always run the tests before committing.', 'Before you commit, run the tests.'],
    ['コミット前に必ずテストを実行する。', 'テストはコミットする前に実行すること。'],
    ['本番DBを直接編集してはいけない。', '本番DBは絶対に直接編集しないでください。'],
    ...['Never commit without running the tests.', 'Never push without asking first.'].map((rule) => [rule, rule]),
    ['Always run the tests before committing.', 'Always run the tests before committing changes.'],
    ['コミットメッセージは英語で書いてください。', 'コミットメッセージは英語で書くこと。'],
    ['絵文字は使わない。', '絵文字は使用しないこと'],
    ['回答は日本語で書くこと。', '必ず日本語で回答を書く。'],
  ],
  'hint 0': [
    ['**Production:** Never run migrations by hand.', 'Never run migrations by hand.'],
    ['Never use mocks for the database (integration tests).', 'Never use mocks for the database.'],
    ['Never push directly to main. Hotfixes are the exception.', 'Never push directly to main.'],
    ['Never push directly to main.\n  - Except for hotfixes', 'Never push directly to main.'],
    ['Run lint or typecheck before committing.', 'Always run lint and typecheck before committing.'],
    ['Avoid editing the generated client.', 'Never edit the generated client.'],
    ['Always fix critical lint warnings before merging.', 'Always fix lint warnings before merging.'],
    ['重要ファイルは削除前にバックアップを取ること。', 'ファイルは削除前にバックアップを取ること。'],
    ["You don't need to run the e2e tests locally.", 'Never run the e2e tests locally.'],
    ['You can run the e2e tests locally.', 'Always run the e2e tests locally.'],
    ['コミット前にテストを実行しなくてよい。', 'コミット前にテストを実行してはいけない。'],
    ['Always pull from main before pushing to main.', 'Always pull from main before pushing.'],
    ['本番: マイグレーションを手動で実行しないこと。', 'マイグレーションを手動で実行しないこと。'],
    ['mainブランチに直接pushしない（緊急時を除く）。', 'mainブランチに直接pushしない。'],
    ['なるべくmainに直接pushしない。', 'mainに直接pushしない。'],
    ['lintかtypecheckを実行すること。', 'lintとtypecheckを実行すること。'],
    ['운영 서버에서 데이터를 복사하지 않는다.', '운영 서버에 데이터를 복사하지 않는다.'],
  ],
  'info 0': [
    ['リモートのタグを手動で削除しないこと。', 'リモートのタグ・ブランチを手動で削除しないこと。'],
  ],
  '': [
    ['Never copy customer data to the production database.', 'Never copy customer data from the production database.'],
    ['Always copy the schema from staging to production.', 'Always copy the schema to staging from production.'],
    ['本番環境にデータをコピーしないこと。', '本番環境からデータをコピーしないこと。'],
  ],
};

/** Rules, and ways to make one of them, `_`, hold less widely or less firmly. */
const NARROWINGS = [
  {
    rules: ['Never run migrations by hand', 'Always squash the fixup commits before merging', 'Do not mock the payment gateway'],
    forms: ['**Backend:** _.', 'Staging: _.', '_ (legacy shop).', '_ on Fridays.', '_, if you can.', 'It is fine to _.', '_. Only in CI.', '_. In the old shop, that is.', '_.\n  - Unless asked'],
  },
  {
    rules: ['マイグレーションを手動で実行しない', '請求ワーカーを再起動しない', 'マージの前にコミットを整理する'],
    forms: ['**本番:** _。', '_（旧システム）。', 'なるべく_。', 'できれば_。', 'いきなり_。', '_。ただし緊急時は別。', '_ほうがよい。', '_。\n  - 本番のみ'],
  },
];

describe('removing a rule that stands elsewhere too', () => {
  for (const [expected, pairs] of Object.entries(OUTCOMES)) {
    for (const [instruction, note] of pairs) {
      it(`gives "${expected}" for ${note} beside ${JSON.stringify(instruction)}`, () => {
        for (const save of [...SAVINGS, (text) => text.normalize('NFD')]) assert.equal(outcome(instruction, note, save), expected);
      });
    }
  }

  it('is offered for the rule itself, and never for a narrower one', () => {
    const cases = fc.constantFrom(...NARROWINGS).chain(({ rules, forms }) => fc.tuple(fc.constantFrom(...rules), fc.constantFrom(...forms), fc.constantFrom(...SAVINGS)));
    fc.assert(fc.property(cases, ([rule, form, save]) => {
      assert.equal(outcome(rule, rule, save), 'info 1');
      assert.match(outcome(form.replace('_', rule), rule, save), /^(?:hint 0)?$/);
    }), { seed: 17, numRuns: 200 });
  });

  it('is not offered for a copy in a note that limits itself', () => {
    const rule = 'Never mock the database connection.';
    const host = hostWith({ 'a.md': `${rule}\n\n**How to apply:** Only in the billing tests.\n`, 'b.md': `- ${rule}\n- Other\n` });
    assert.deepEqual(lint(host, [duplicate]).map(({ fixes }) => fixes().some(({ title }) => title === 'Remove this copy')), [true, false]);
  });

  it('is offered where both notes have the same limit', () => {
    const text = '---\ndescription: Use only pnpm for installing packages\n---\nUse only pnpm for installing packages\n';
    const titles = lint(hostWith({ 'a.md': text, 'b.md': text }), [duplicate]).map(({ fixes }) => fixes().at(-1).title);
    assert.deepEqual(titles, Array(2).fill('Delete this note and its index entry'));
  });
});
