import { ephemeralRules } from '../../../../src/core/rules/ephemeral/index.ts';
import { testRule } from '../../../support/ruleTester.mjs';

const testCount = ephemeralRules.find(({ id }) => id === 'test-count');

describe('tallies of tests', () => {
  describe('include the counts that a list leads up to one with', () => testRule(testCount, [
    'api ⟦64件⟧ / batch ⟦9件⟧ / admin ⟦31件 緑⟧', '単体 ⟦70件⟧・結合 ⟦12件⟧・画面 ⟦4件が通過⟧した。', 'api ⟦40건⟧, web ⟦18건 통과⟧',
  ]));

  describe('leave out what such a list counts beside the tests', () => testRule(testCount, [
    '指摘 3件、⟦テスト 20件 pass⟧', 'PR 2件、⟦テスト 20件 pass⟧', 'lint 0件、api ⟦20件 pass⟧', 'api 3画面、web ⟦20件 pass⟧', 'api 64件\n- web ⟦20件 pass⟧',
  ]));

  describe('include failures, and counts in words', () => testRule(testCount, [
    'Full suite: ⟦210 pass, 3 fails⟧.', 'The suite had ⟦14 snapshot failures⟧.', 'We ⟦added three tests⟧.', 'Then ⟦two export tests⟧ went red.',
    '新しいテストのうち⟦2本とも red⟧ だった。', '⟦七个接口测试全部通过⟧', '⟦320 個單元測試全過⟧', '회귀에서 ⟦2건 실패⟧',
  ]));

  describe('include a count in words after a ticket, or in a sentence about tests', () => testRule(testCount, [
    'On SHOP-98 ⟦two tests⟧ were red.', 'The rename ⟦broke four tests⟧.', 'First test run: ⟦six failures⟧ at the login.', 'The pump had six failures in May.',
    'Two failing tests prove nothing.', 'The login test locks the account after three failures.', 'Each PR needs two green tests', '5 applied, 2 already passed.',
  ]));

  describe('include a count of the tests of one module', () => testRule(testCount, [
    '⟦All 216 `:core` tests⟧ stayed green.', 'The suite showed ⟦15 cmd/shop failures⟧.',
  ]));

  describe('include a count by the part of the product', () => testRule(testCount, ['backend ⟦204件⟧・⟦frontend 77件成功⟧。', '取り込み 77件成功。', '每个修复至少补 1 个测试。']));

  describe('include a total that has grown', () => testRule(testCount, ['⟦Test count went from 380 to 412⟧.', '⟦Tests now at 412⟧.', '⟦Test suite: 1,204⟧ (all green)', '⟦测试数量 23→30⟧']));

  describe('include a bare score beside a checker, or after a sentence about tests', () => testRule(testCount, [
    '⟦731/0⟧, clippy clean.', '⟦88/88⟧、tsc 0', '回帰を足した。billing ⟦240/240⟧。', '請求を足した。billing 240/240。', 'The tests use a 10/0 split.',
  ]));

  const table = (header, ...rows) => [header, header.replace(/[^|]+/g, '---'), ...rows].join('\n');

  describe('include the figures in a column that counts tests', () => testRule(testCount, [
    table('| Package | Lines | Test count |', '| api | 550 | ⟦48⟧ |', '| **All** | 900 | **⟦1,204⟧** |'), table('| 모듈 | 테스트 |', '| 결제 | ⟦8/8⟧ |'),
    `## テストの内訳\n\n${table('| 画面 | 件数 |', '| 請求 | ⟦13件⟧ |')}`, `Test run:\n\n${table('| Suite | Passed | Seconds |', '| api | ⟦10/12⟧ | 12 |')}`,
    table('| 模块 | 用例数 |', '| 订单 | ⟦21⟧ |'),
  ]));

  describe('leave out the figures in any other column', () => testRule(testCount, [
    `## 取り込みの内訳\n\n${table('| 画面 | 件数 |', '| 請求 | 13件 |')}`, `## Smoke tests\n\n${table('| Path | Result |', '| /docs | 200 |')}`,
    table('| Tests | What |', '| 1 | Login |'), table('| Layer | Minimum tests |', '| api | 2 |'), `## テストデータ\n\n${table('| 表 | 件数 |', '| 注文 | 100件 |')}`,
    table('| Service | Dev | Tests |', '| Postgres | 5432 | 5433 |'), `## Minimum required tests\n\n${table('| Change | Tests |', '| Bug fix | 1 |')}`,
    ...['## Test accounts', '## Load tests'].map((heading) => `${heading}\n\n${table('| Role | Count |', '| admin | 3 |')}`),
    `## 結合テストの期待ステータス\n\n${table('| API | 成功 | 失敗 |', '| 注文 | 200 | 401 |')}`, `## 負荷テスト\n\n${table('| 表 | 件数 |', '| 注文 | 100件 |')}`,
    `## Timeouts\n\n${table('| Job | Tests |', '| api | 600 |')}`, `## テスト数の目安\n\n${table('| 変更 | テスト数 |', '| 修正 | 1 |')}`,
    `## API tests\n\n${table('| Path | Pass | Fail |', '| /login | 200 | 401 |')}`, `## 性能テスト\n\n${table('| API | 件数 |', '| 一覧 | 100件 |')}`,
    'Step 3 is done (all 18/18 implemented, with ⟦40 tests⟧).',
  ]));

  describe('take their subject from the label over them', () => testRule(testCount, [
    '## テスト結果\n- 請求 ⟦24件成功⟧', '## 取り込み\n- 請求 24件成功', 'Tests:\n- billing: ⟦3 failed⟧', 'Uploads:\n- billing: 3 failed',
  ]));

  describe('include a figure after a runner, unless it could be its version', () => testRule(testCount, [
    '⟦vitest 214⟧, lint clean', '⟦vitest 31 合格⟧', '⟦npm test 80⟧、型検査も通過', 'We use jest 29, with SWC.', 'After that ⟦150 / 150⟧, lint clean.', 'The tests split it 90 / 100.',
  ]));

  describe('leave out the one thing that a test is to do', () => testRule(testCount, ['テストは 1 つの振る舞いを見る。', '⟦テストは 11 件⟧のまま。']));

  describe('follow a command after a full-width colon, where a line number does not', () => testRule(testCount, ['`make check`：⟦54 tests⟧', 'Node 22.1：⟦54 tests⟧', '`check.py`:54 tests']));
});
