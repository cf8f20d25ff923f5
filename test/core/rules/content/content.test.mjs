import assert from 'node:assert/strict';
import { DEFAULT_CONFIG } from '../../../../src/core/config.ts';
import { parseDocument } from '../../../../src/core/document/document.ts';
import { contradiction } from '../../../../src/core/rules/content/contradiction.ts';
import { promotableRule } from '../../../../src/core/rules/content/promotableRule.ts';
import { needsRecheck, staleState } from '../../../../src/core/rules/content/staleState.ts';
import { DAY_MS } from '../../../../src/core/text/quantities.ts';
import { NOW } from '../../../support/memoryHost.mjs';
import { CODEX_STORE, hostWith, lint, testRule, underlined } from '../../../support/ruleTester.mjs';

const OLD = NOW - 100 * DAY_MS;
const pair = (one, other) => ({ title: `compares ${JSON.stringify(one)} with ${JSON.stringify(other)}`, files: { 'a.md': one, 'b.md': other } });

describe('promotable-rule', () => testRule(promotableRule, [
  '## Obsolete — do not follow\n- Always deploy from the release branch.\n',
  '## When notes disagree\n- Check it again before relying on it.\n',
  '- ⟦Never copy `settings.py` whole to production.⟧ Always diff it.', '- ⟦本番DBを直接いじらない。⟧', '⟦**How to apply:** before a release, always\nrun the smoke test.⟧',
  '- ⟦Run the linter before every commit.⟧', 'The cache never expires.', '- [ ] Always show the total', '# Never push', '- [Pushing](push.md) — never force-push',
  'The dialog says "Do not close this window".', '```\nNever push\n```',
  '---\ntype: feedback\n---\n⟦返答は簡潔に。⟧\n**Why:** 長いと読まない。', '---\ntype: project\n---\n帳票は紙で。\n**Why:** 先方の都合。', '---\ntype: feedback\n---\n帳票の話。\n\n続きは来月。',
  '⟦常に日本語で回答する。⟧', 'この値は常に変化する。', '必ずしも再現するわけではない。',
]));

describe('stale-state', () => {
  testRule(staleState, [
    { files: { 'note.md': '- 2026-09-01: ⟦not deployed⟧, not pushed' }, message: /3 months ago/ },
    '- ２０２６年９月１日 🚀 ⟦未デプロイ⟧', '- ⟦Awaiting approval⟧ since March 3, 2026', '---\nmodified: 2026-01-05T10:00:00Z\n---\n⟦未検証⟧',
    '---\nmodified: 2026-01-05\n---\n2026-12-20: not deployed', '- Not deployed', '- 2026-09-01: not deployed (true at the time)',
    '- 2026-09-01: 48 tests pass (true at the time), ⟦not deployed⟧', '- 2026-09-01: ⟦未デプロイ⟧、テスト48件PASS（記録時点）', '- 2026-09-01: not deployed, not pushed (true at the time)',
    '---\nstatus: historical\n---\n2026-09-01: not deployed',
    '---\nmodified: 2026-01-05\n---\n## ⟦Next steps⟧\n- CSV export\n- PDF export',
    '- The switch to gpt-4o-2024-08-06 is not deployed', '- API version `2024-06-20` is not deployed', '- `docs/plans/2025-01-10-tax.md` is not implemented yet',
    '- 2020-01-01以降のデータは未反映', '- Orders before 2021-04-01 are not migrated yet', '- `2026-09-01`: gpt-4o-2026-12-20 is ⟦not deployed⟧',
    '- Orders before April 1, 2021 are not migrated yet', '- API version 20 June 2024 is not deployed',
    '- 3rd Mar 2026: ⟦not deployed⟧', '- Sept. 1st, 2026: ⟦not deployed⟧', '- Step 3 2026: not deployed', '- March 3, 20260 rows are not migrated yet',
    { title: 'follows the setting for its age', files: { 'note.md': '2026-09-01: not deployed' }, config: { staleAfterDays: 200 } },
  ]);

  it("falls back on the file's time, also past a deadline, and offers no fix", () => {
    const problems = lint(hostWith({ 'a.md': { text: '- Not deployed, due 2027-06-01\n- Not tested.', modifiedMs: OLD } }), [staleState]);
    assert.deepEqual(problems.map(({ severity, fixes }) => [severity, fixes]), [['info', undefined], ['hint', undefined]]);
  });

  it('is only a hint in a lesson, a reason or a condition', () => {
    const texts = ['---\ntype: feedback\n---\nThe fix is not deployed.', '**Why:** The fix is not deployed.', 'The fix is not deployed, so retry when it times out.',
      'Generated files are not pushed to the repo.', 'The admin app is not deployed to Vercel; it runs on ECS.', 'The fix is not pushed to the repo.', 'It is not deployed; it is only on my laptop.'];
    const severities = texts.map((text) => lint(hostWith({ 'a.md': { text, modifiedMs: OLD } }), [staleState]).map(({ severity }) => severity).join());
    assert.deepEqual(severities, ['hint', 'hint', 'hint', 'hint', 'hint', 'info', 'info']);
  });

  it('is no more than a hint on how things are set up, and finds plain words for progress', () => {
    const severityOf = (text) => lint(hostWith({ 'a.md': { text, modifiedMs: OLD } }), [staleState]).map(({ severity }) => severity).join();
    for (const text of [
      'Staging is not deployed automatically.', '`.env` is not pushed to GitHub.', 'Signatures are not verified in dev mode.', 'このライブラリはESM未対応。',
      'Currently working on the billing refactor.', 'Changes are local only.',
    ]) assert.equal(severityOf(text), 'hint', text);
    assert.deepEqual(['残タスクは TODO.md を参照。', '未完了タスクはNotionで管理している。', 'CSV出力は未対応。'].map(severityOf), ['', '', 'info']);
  });

  it('leaves alone a section that is done or empty, what is unsupported, and what stays out of git', () => {
    const loudIn = (text) => lint(hostWith({ 'a.md': { text, modifiedMs: OLD } }), [staleState]).filter(({ severity }) => severity === 'info').map(underlined);
    const quiet = [
      '## 残タスク\n- [x] 移行\n- [x] デプロイ', '## 残課題\n- 特になし\n## 構成\n- 一台', '## 残タスク（すべて完了）', '## 未解決の問題（解決済み）\n- 文字化け', '未デプロイ分はすべて反映済み。',
      'このライブラリは ESM 未対応なので require で読む。', 'SQLite は RIGHT JOIN に未対応。', '`.env.local` は未コミット（gitignore対象）。',
    ];
    assert.deepEqual(quiet.flatMap(loudIn), []);
    assert.deepEqual(['## 残タスク\n- [x] 移行\n- デプロイ', '## 残タスク\n- 検索（設計完了）', '## 残タスク'].map(loudIn), [['残タスク'], ['残タスク'], ['残タスク']]);
    const open = ['## 未デプロイ\n- ✅ ログイン', '## Not deployed (done locally)', '## 残タスク（対応済みを除く）', '## レビュー待ち（対応済み）', '通知は未対応なので次に着手', '修正は未デプロイ、今後も監視する', 'レビュー指摘に未対応'];
    assert.deepEqual(open.filter((text) => loudIn(text).length === 0), []);
  });

  it('is more than a hint where plain words stand beside finished work, or name a program', () => {
    const texts = ['実装済み、未デプロイ。', '決済は未デプロイ。', '返金APIは未デプロイ。', '社用の端末だけの制限の可能性がある（未検証）。'];
    const severities = texts.map((text) => lint(hostWith({ 'a.md': { text, modifiedMs: OLD } }), [staleState]).map(({ severity }) => severity).join());
    assert.deepEqual(severities, ['info', 'info', 'info', 'info']);
  });

  it('puts a note under "Recheck first" for an open status or for stale open state', () => {
    const needs = (text, modifiedMs) => needsRecheck({ document: parseDocument(text), modifiedMs }, DEFAULT_CONFIG, NOW);
    assert.deepEqual([needs('---\nstatus: partial\n---\n', NOW), needs('未push', OLD), needs('未push', NOW), needs('push済み', OLD)], [true, true, false, false]);
  });
});

describe('contradiction', () => {
  testRule(contradiction, [
    pair('The webhook handler is ⟦not yet deployed⟧.', '⟦Deployed⟧ the webhook handler to production on 2026-03-01.'),
    pair('- 請求書の出力は⟦未デプロイ⟧', '- 請求書出力：本番⟦反映済み⟧🎉'),
    pair('PR #12 is ⟦unmerged⟧.', 'PR #12 was ⟦merged⟧.'),
    pair('支付模块⟦已部署⟧', '支付模块尚⟦未部署⟧'),
    pair('# Fare engine\n\n⟦Not pushed⟧.', 'The fare engine is ⟦pushed⟧.'),
    '- 本番⟦デプロイ済み⟧\n- 本番⟦未反映⟧',
    { files: { 'note.md': '---\nstatus: ⟦deployed⟧\n---\n⟦Not deployed⟧ yet.' } },
    pair('PR #12 is not merged.', 'PR #13 is merged.'),
    pair('Webhook: deployed to staging.', 'Webhook: not deployed to production.'),
    pair('Not deployed.', 'Deployed.'),
    pair('The webhook must be deployed by hand.', 'The webhook is not deployed.'),
    pair('Webhook: not deployed (true at the time)', 'Webhook: deployed'),
    pair('---\nstatus: historical\n---\nWebhook: not deployed', 'Webhook: deployed'),
    '- Search\n  - deployed\n- Export\n  - not deployed', '## Search\nDeployed.\n## Export\nNot deployed.', '~~Not deployed~~\n\nDeployed.',

    pair('- ⟦Always squash commits before merging.⟧', '- ⟦Never squash commits before merging.⟧'),
    pair('⟦Use pnpm, never npm.⟧', '⟦Use npm because CI does.⟧'),
    pair('- ⟦必ずsquashマージすること。⟧', '- ⟦squashマージは禁止。⟧'),
    pair('Always run the migrations before deploying.', 'Never run the migrations after deploying.'),
    pair('In CI, never use the cache.', 'Always use the cache.'),
    pair("## Don't\n- Run the seed script", 'Never run the seed script.'),
    { title: 'compares memory with the loaded instructions', files: { 'a.md': '⟦Never use tabs.⟧', '/work/shop/CLAUDE.md': '- Use tabs.' }, message: /CLAUDE\.md line 1/ },
    {
      title: "keeps Codex's task groups apart",
      store: CODEX_STORE,
      files: { 'MEMORY.md': '# Task Group: shop\n- Always use tabs.\n# Task Group: blog\n- Never use tabs.' },
    },
    {
      title: "compares each of Codex's task groups with the AGENTS.md of its own project",
      store: CODEX_STORE,
      files: {
        'MEMORY.md': ['shop', 'blog', 'gone'].map((name) => `# Task Group: ${name}\napplies_to: cwd=/work/${name}\n\n- ${name === 'blog' ? '⟦Never use tabs.⟧' : 'Never use tabs.'}\n`).join('\n'),
        '/work/blog/AGENTS.md': '- Always use tabs.',
      },
      message: /AGENTS\.md line 1/,
    },
    {
      title: "compares Codex's memory with the user's AGENTS.md, in a project and outside all",
      store: CODEX_STORE,
      files: { 'memory_summary.md': '## Tips\n- ⟦Never use tabs.⟧\n## /work/shop\n- ⟦Never use tabs.⟧', '/home/dev/.codex/AGENTS.md': '- Always use tabs.' },
    },
    {
      title: 'compares the instruction files that load together',
      files: { '/home/dev/.claude/CLAUDE.md': '- ⟦Always use tabs.⟧', '/work/shop/CLAUDE.md': '- ⟦Never use tabs.⟧' },
    },
    {
      title: 'does not compare instruction files that never load together',
      files: {
        '/work/shop/CLAUDE.md': '- Never use tabs.', '/work/shop/AGENTS.md': '- Always use tabs.',
        '/work/shop/.claude/rules/go.md': '---\npaths: ["*.go"]\n---\n- Always use tabs.',
      },
    },
    {
      title: 'marks the note for a recheck, and chooses no side',
      files: { 'a.md': '---\nname: a\n---\nWebhook: ⟦deployed⟧\n\nWebhook: ⟦not deployed⟧\n' },
      fixed: { 'a.md': '---\nname: a\nstatus: ambiguous_recheck\n---\nWebhook: deployed\n\nWebhook: not deployed\n' },
    },
  ]);

  it('is only a hint between instruction files, since one may overrule another on purpose', () => {
    const host = hostWith({ '/home/dev/.claude/CLAUDE.md': '- Always use tabs.', '/work/shop/CLAUDE.md': '- Never use tabs.' });
    assert.deepEqual(lint(host, [contradiction]).map(({ severity, fixes }) => [severity, fixes]), [['hint', undefined], ['hint', undefined]]);
  });

  describe('on work that is worded alike', () => testRule(contradiction, [
    pair('# クーポン\n\nPRはマージ済み。', '# 検索\n\nPRは未マージ。'),
    pair('# クーポン\n\nPRは⟦マージ済み⟧。', '# クーポンの続き\n\nPRは⟦未マージ⟧。'),
    pair('# Billing\n\nPhase 1 is merged.', '# Search\n\nPhase 1 is not merged.'),
    pair('# Billing\n\nDeployed the backend.', '# Search\n\nThe backend is not deployed.'),
    pair('# Billing\n\nThe migration is deployed.', 'The migration is not deployed.'),
    pair('# 登录问题\n\n状态：已部署', '# 购物车问题\n\n状态：未部署'),
    pair('# 登录\n\n修复已部署。', '# 购物车\n\n修复尚未部署。'),
    pair('# 登录\n\n生产环境已部署。', '# 购物车\n\n生产环境未部署。'),
    pair('# 로그인\n\n상태: 배포 완료', '# 장바구니\n\n상태: 미배포'),
    pair('# ログイン\n\n修正内容は本番反映済み。', '# カート\n\n修正内容は本番未反映。'),
    ...[
      ['コミット済み・push済み。', 'コミット済み・未push。'], ['型チェック・ビルド通過、デプロイ済み。', '型チェック・ビルド通過、未デプロイ。'], ['社内の配信基盤にデプロイ済み。', '社内の配信基盤には未デプロイ。'],
      ['Unit tests pass, merged to main.', 'Unit tests pass, not merged to main.'], ['- Vercel: deployed', '- Vercel: not deployed'],
    ].map(([one, other]) => pair(`# クーポン\n\n${one}`, `# 検索\n\n${other}`)),
    pair('決済は⟦動作確認済み⟧。', '決済は⟦動作未確認⟧。'),
    pair('PR #42 is still ⟦open⟧.', 'PR #42 was ⟦merged⟧.'),
    pair('PR #31 は⟦レビュー待ち⟧。', 'PR #31 ⟦マージ済み⟧。'),
    pair('PR #42 is still open.', 'PR #43 was merged.'),
    pair('PR #42 はレビュー待ちだった。', 'PR #42 はマージ済み。'),
    '- Tax is applied to products.\n- Tax is not applied to product samples.',
    pair('Migration 0042 has not been ⟦applied⟧ to production.', 'Migration 0042 ⟦applied⟧ to production.'),
    pair('マイグレーション0042は本番⟦未適用⟧。', 'マイグレーション0042は本番⟦適用済み⟧。'),
    pair('Dark mode is ⟦not deployed⟧ yet.', 'Dark mode ⟦shipped⟧ to production.'),
    ...['Manual QA', 'Mobile layout'].map((part) => pair(`# Login\n\n${part} not verified.`, `# Coupons\n\n${part} verified.`)),
    pair('PR #42 is ⟦merged⟧.', 'PR #42 is still open, ⟦not merged⟧.'),
    pair('# 优惠券\n\n后端已部署', '# 搜索\n\n后端未部署'),
    'The migration is ⟦deployed⟧.\n\nThe migration is ⟦not deployed⟧.',
    '## クーポン\n- バックエンド: デプロイ済み\n## 検索\n- バックエンド: 未デプロイ',
    '- Coupons\n  - Backend: deployed\n- Search\n  - Backend: not deployed',
    '## Staging\n- Coupon service: deployed\n## Production\n- Coupon service: not deployed',
    pair('ログイン修正（iOS）は検証済み。', 'ログイン修正（Android）は未検証。'),
    pair('ログイン修正（iOS）は⟦検証済み⟧。', 'ログイン修正は⟦未検証⟧。'),
    pair('The coupon fix (PR #12) is ⟦merged⟧.', 'The coupon fix (by Ken) is ⟦not merged⟧.'),
    pair('The coupon fix (PR #12) is merged.', 'The coupon fix (PR #15) is not merged.'),
    pair('Search (2026-03-01): ⟦not merged⟧', 'Search (2026-03-04): ⟦merged⟧'),
    pair('Commit 3f9a2c1 is pushed.', 'Commit 8b7d4e2 is not pushed.'),
    pair('Commit 3f9a2c1 is ⟦pushed⟧.', 'Commit 3f9a2c1d is ⟦not pushed⟧.'),
    pair('クーポン機能はdevelopにマージ済み。', 'クーポン機能はmainに未マージ。'),
    pair('Coupons are ⟦merged⟧ into develop.', 'Coupons are ⟦not merged⟧.'),
    pair('Login is verified on Chrome.', 'Login is not verified on Safari.'),
    pair('Login was ⟦verified⟧ on Monday.', 'Login is ⟦not verified⟧ on Safari.'),
    pair('As of 2026-01-10 the coupon service was not deployed.', 'The coupon service is deployed.'),
    '---\ndescription: クーポン機能の状況（本番⟦未デプロイ⟧）\n---\nクーポン機能は本番⟦デプロイ済み⟧。',
  ]));

  describe('on rules with the same words', () => testRule(contradiction, [
    pair('確認せずに削除しないこと。', '必ず確認してから削除すること。'),
    pair('レビューなしでマージしてはいけない。', '必ずレビューしてからマージすること。'),
    pair('単体テストだけを実行しないこと。', '必ず単体テストを実行すること。'),
    pair('Always merge main into the feature branch.', 'Never merge the feature branch into main.'),
    pair('本番からステージングへ必ずデータをコピーする。', 'ステージングから本番へデータをコピーしてはいけない。'),
    pair('Always compare with `===`.', 'Never compare with `==`.'),
    pair('Use `git branch -d` to delete branches.', 'Never use `git branch -D` to delete branches.'),
    pair('⟦コミットには必ず署名を付ける。⟧', '⟦署名をコミットに付けない。⟧'),
    pair('- ⟦Use pnpm, not npm.⟧', '- ⟦Use npm.⟧'),
    pair('⟦npm ではなく pnpm を使うこと。⟧', '⟦必ず npm を使うこと。⟧'),
    pair('⟦npm は使わず pnpm を使う。⟧', '⟦pnpm を使わないこと。⟧'),
    pair('- ⟦Use pnpm, not npm.⟧', '- ⟦Use npm, not pnpm.⟧'),
    '- Use const instead of let.\n- Use let instead of var.',
    pair('⟦커밋 전에 반드시 포맷터를 실행할 것.⟧', '⟦커밋 전에 포맷터를 실행하지 말 것.⟧'),
    pair('## Always / Never\n- Use pnpm.', '- Always use pnpm.'),
    pair('- npm は禁止\n  - pnpm を使うこと', '- 必ず pnpm を使うこと'),
    pair('## Anti-patterns\n### Fix\n- Use pnpm.', '- Always use pnpm.'),
    pair("## Don't\n- Prefer inheritance over composition", 'Never prefer inheritance over composition.'),
    pair('## Never\n- Use npm.\n\nDo instead:\n- Use pnpm.', '- Always use pnpm.'),
    pair('- Use pnpm instead of npm.', '- Use pnpm, not npm.'),
    pair('- Use pnpm in the web folder, not npm.', '- Use npm.'),
    pair('⟦必ず yarn を使う。⟧', '⟦yarn を使わないでください。⟧'),
  ]));

  it('takes a bare sentence for a rule beside an instruction file, and only perhaps beside another note', () => {
    const severities = (bare, opposite) => ['/work/shop/CLAUDE.md', 'b.md'].map((other) => lint(hostWith({ 'a.md': bare, [other]: opposite }), [contradiction])[0]?.severity);
    assert.deepEqual(severities('Squash commits before merging.', '- Never squash commits before merging.'), ['warning', 'hint']);
    assert.deepEqual(severities('Mock the database in tests.', "- Don't mock the database in tests."), ['warning', 'hint']);
    assert.deepEqual(severities('- テストではDBをモックする。', '- テストではDBをモックしない。'), ['warning', 'hint']);
    assert.deepEqual(severities('## やりがちなミス\n- .env をコミットする', '- .env をコミットしないこと。'), ['hint', 'hint']);
    assert.deepEqual(severities('- テストではDBをモックした。', '- テストではDBをモックしない。'), [undefined, undefined]);
  });

  describe('between a note and an instruction file', () => {
    const severityOf = (instruction, note) => lint(hostWith({ 'a.md': note, '/work/shop/CLAUDE.md': instruction }), [contradiction]).map(({ severity }) => severity).join();
    for (const [instruction, note] of [
      ['Never push directly to main.', 'Push directly to main.'], ['Never push directly to main.', "It's OK to push directly to main."],
      ['Always run the tests before committing.', 'No need to run the tests before committing.'], ['Always ask before committing.', 'Commit without asking.'],
      ['Use pnpm, not npm.', 'Use npm for this project.'], ['Never push to main.', '必ずmainにpushすること。'],
      ['mainへの直接pushは禁止', 'mainに直接プッシュしてよい。'], ['コミット前に必ずテストを実行する', 'コミット前のテスト実行は不要。'],
      ['勝手にコミットしない', '確認なしでコミットしてよい。'],
    ]) it(`sets "${note}" against "${instruction}"`, () => assert.equal(severityOf(`- ${instruction}`, note), 'warning'));

    for (const [instruction, note] of [
      ['- Never push directly to main.', 'Pushed directly to main.'], ['- Never push to main.', 'No need to push to main.'], ['- Always use tabs.', 'You can use tabs.'],
      ['- You can squash commits.', 'No need to squash commits.'], ['- Always use pnpm.', 'Never use npm.'], ['- Always use pnpm.', 'You can use npm.'],
      ['- Use npm for publishing.', 'Use pnpm for installing.'], ['- Write comments in English.', 'Write replies in Japanese.'], ['- Use pnpm or npm.', 'Use yarn.'],
      ['Never:\n- Commit without asking', 'Always ask before committing.'], ['- Never commit unless the user asks.', 'Always commit when the user asks.'],
      ['- Never commit the lock file.', 'You can not commit the lock file.'], ['- 絵文字は使わない', '絵文字は不要。'], ['- コメントは英語で書く', '回答は日本語で書く。'],
      ['## Frontend\n- Use Vitest.', '# Backend tests\nUse Jest.'], ['- Update the English README.', 'Always update the Japanese README.'],
      ['- 英語のREADMEも更新すること', '日本語のREADMEも更新すること。'], ['- Always run tests.', 'For docs-only changes:\n- No need to run tests.'],
      ['- テストは必須', 'ドキュメントのみの変更の場合:\n- テストは不要'], ['- Never push to main.', 'You can never push to main.'],
      ['- テストを書かないこと', 'テストを書かなくても構わない。'], ['- pushしないこと', 'pushしないでいい。'],
      ...['以下の操作は禁止:', '## 本番環境では禁止', '## 禁止操作'].map((label) => [`${label}\n- 本番DBを直接更新する`, '本番DBを直接更新しないこと。']),
      ['The following actions are forbidden:\n- Use mocks in integration tests', 'Never use mocks in integration tests.'],
      ...['**npm使用禁止**', '**npmはNG**', '## npm使用禁止（重要）'].map((label) => [`${label}\n- pnpmを使う`, '必ずpnpmを使うこと。']),
      ['## Off limits\n- Edit generated files', 'Never edit generated files.'], ['- Never push to main.', 'Never do the following.\n- Push to main'],
      ['Never deploy the worker without asking.', '## Never\n- Deploy the worker without asking'],
      ['You should not:\n- Commit without asking', 'Never commit without asking.'], ['- Always run tests.', '# Docs-only changes\n\nNo need to run tests.'],
      ['- Use pnpm.', '**npm is banned**\n- Use pnpm.'], ['- 必ずPRを作成する', '# mainへの直接pushは禁止（2026-03 指示）\n\n必ずPRを作成すること。'],
      ...['What starts a deploy:', '**Common mistakes**'].map((label) => ['- Never push to main.', `${label}\n- Push to main`]),
      ...['## Forbidden actions', '## Never\n### Git', '## Never\n**Git**'].map((label) => [`${label}\n- Push to main`, 'Never push to main.']),
      ['**NG例**\n```\nnpm i\n```\n\n- 依存の追加はpnpmを使う', '依存の追加は必ずpnpmを使うこと。'], ['## やってはいけない\n- 本番DBを直接更新する', '本番DBを直接更新しないこと。'],
      ...["**Don't**\n- Use npm\n\n---\n", "## Don't\n- Use npm\n\n**Recommended**"].map((above) => [`${above}\n- Use pnpm for installs`, 'Always use pnpm for installs.']),
      ['## Ask first\n- Add new dependencies', "Don't add new dependencies."], ['## 事前に確認が必要なこと\n- 依存を追加する', '依存を追加しないこと。'],
      ['## Forbidden actions\n- Commit without asking', 'Never commit without asking.'], ['## Never\n- Never commit without asking.', 'Always ask before committing.'],
    ]) it(`lets "${note}" stand beside ${JSON.stringify(instruction)}`, () => assert.equal(severityOf(instruction, note), ''));

    it('is only a hint between rivals, each of which may be for its own part', () => {
      const pairs = [['Always use pnpm.', 'Always use npm.'], ['Use tabs for indentation.', 'Use spaces for indentation.'], ['回答は日本語で書く', '回答は必ず英語で書くこと。']];
      assert.deepEqual(pairs.map(([instruction, note]) => severityOf(`- ${instruction}`, note)), ['hint', 'hint', 'hint']);
    });

    it('is only a hint for a note that says where alone it holds', () => {
      assert.equal(severityOf('- Always run tests.', 'No need to run tests.\n\n**How to apply:** When only docs changed.'), 'hint');
      assert.equal(severityOf('- Never use emojis.', 'Always use emojis.\n\n**How to apply:** Only in slides.'), 'hint');
    });

    it('is only a hint for leave on one occasion, and for a bare list in a note of facts', () => {
      assert.equal(severityOf('- Always run tests.', 'No need to run tests.\n\n**How to apply:** When the diff touches just Markdown.'), 'hint');
      assert.equal(severityOf('- mainに直接pushしない。', 'mainに直接pushしてよい。\n\n**How to apply:** docsリポジトリで作業するとき。'), 'hint');
      assert.equal(severityOf('- Never push to main.', '---\ntype: project\n---\n- Push to main\n- Manual dispatch'), 'hint');
    });

    it('stays a warning where "only" limits some advice, or is denied', () => {
      assert.equal(severityOf('- Always mock the database.', 'Never mock the database.\n\n**How to apply:** Use the real one; mock only HTTP calls.'), 'warning');
      assert.equal(severityOf('- 必ずDBをモックすること。', 'DBをモックしないこと。\n\n**How to apply:** 新規テストだけでなく既存テストにも適用する。'), 'warning');
      assert.equal(severityOf('The actions below are not allowed:\n- Use mocks in tests', 'Always use mocks in tests.'), 'warning');
    });
  });

  it("names a status in the person's own words that its fix would replace", () => {
    const titles = lint(hostWith({ 'a.md': '---\nstatus: 承認後\n---\nThe pager is deployed.', 'b.md': 'The pager is not deployed.' }), [contradiction]).map(({ fixes }) => fixes()[0].title);
    assert.deepEqual(titles, ['Replace the status "承認後" with ambiguous_recheck', 'Set status: ambiguous_recheck']);
  });

  it('is only a hint on a part of some work that neither note names', () => {
    const host = hostWith({ 'a.md': 'The migration is deployed.', 'b.md': 'The migration is not deployed.' });
    assert.deepEqual(lint(host, [contradiction]).map(({ severity }) => severity), ['hint', 'hint']);
  });

  it('tells the same step of two pieces of work apart by their titles', () => {
    for (const [one, other] of [['DDLは本番未適用。', 'DDLは本番に適用済み。'], ['Terraform changes not applied to production yet.', 'Terraform changes applied to production.']]) {
      const countUnder = (title) => lint(hostWith({ 'a.md': `# Invoices\n${one}`, 'b.md': `# ${title}\n${other}` }), [contradiction]).length;
      assert.deepEqual(['Search', 'Invoices'].map(countUnder), [0, 2]);
    }
  });

  it('is only a hint between deployed work and a later change to it', () => {
    const severitiesIn = (one, other) => lint(hostWith({ 'a.md': one, 'b.md': other }), [contradiction]).map(({ severity }) => severity).join();
    assert.equal(severitiesIn('The coupon feature is deployed.', 'The fix for the coupon feature is not deployed yet.'), 'hint,hint');
    assert.equal(severitiesIn('クーポン機能はデプロイ済み。', 'クーポン機能の修正は未デプロイ。'), 'hint,hint');
    assert.equal(severitiesIn('クーポン修正はデプロイ済み。', 'クーポンの修正は未デプロイ。'), 'warning,warning');
    assert.equal(severitiesIn('优惠券已部署。', '优惠券修复尚未部署。'), 'hint,hint');
  });

  it('is only a hint where each side may hold for its own section or kind of thing', () => {
    const severitiesIn = (...texts) => lint(hostWith(Object.fromEntries(texts.map((text, order) => [`${order}.md`, text]))), [contradiction]).map(({ severity }) => severity).join();
    assert.equal(severitiesIn('# Unit tests\nAlways mock the database.', '# Integration tests\nNever mock the database.'), 'hint,hint');
    assert.equal(severitiesIn('## Staging\nAlways wipe the database.', '## Production\nNever wipe the database.'), 'hint,hint');
    assert.equal(severitiesIn('# Go\n- Use tabs, not spaces.', '# Python\n- Use spaces, not tabs.'), 'hint,hint');
    assert.equal(lint(hostWith({ 'a.md': '- Use pnpm, not npm.', '/work/shop/CLAUDE.md': '- Use npm.' }), [contradiction])[0].severity, 'warning');
    assert.equal(severitiesIn('# Testing rules\nAlways mock the database.', '# Database rules\nNever mock the database.'), 'warning,warning');
    assert.equal(severitiesIn('## Coupons\n- CSV export: deployed\n## Search\n- CSV export: not deployed'), 'hint,hint');
    assert.equal(severitiesIn('## Done\n- CSV export: deployed\n## 2026-03-04\n- CSV export: not deployed'), 'warning,warning');
  });

  it('is only a hint in a log whose later entry reaches what an earlier one had not', () => {
    const severitiesIn = (text) => lint(hostWith({ 'a.md': text }), [contradiction]).map(({ severity }) => severity).join();
    const logs = ['- 2026-12-01: PR #42 not merged.\n- 2026-12-05: PR #42 merged.', '## 2026-12-01\nクーポンは未デプロイ。\n## 2026-12-05\nクーポンはデプロイ済み。'];
    assert.deepEqual([...logs, '- 2026-12-05: PR #42 not merged.\n- 2026-12-01: PR #42 merged.'].map(severitiesIn), ['hint,hint', 'hint,hint', 'warning,warning']);
  });

  it('is only a hint between two headings that sort the work', () => {
    const problems = lint(hostWith({ 'a.md': '# 現状\n\n### マージ済み\n\n- 検索\n\n### 未マージ\n\n- 通知\n' }), [contradiction]);
    assert.deepEqual(problems.map(({ severity }) => severity), ['hint', 'hint']);
  });

  it('situation 13: shows an old status with its age, beside the newer one', () => {
    const host = hostWith({ 'MEMORY.md': 'Webhook: deployed', 'old.md': { text: 'Webhook: pending, not deployed', modifiedMs: OLD } });
    const problems = lint(host, [staleState, contradiction]);
    assert.match(problems.find(({ rule }) => rule === 'stale-state').message, /3 months/);
    const pairs = problems.filter(({ related }) => related).map((problem) => [underlined(problem), underlined(problem.related[0]), Boolean(problem.fixes)]);
    assert.deepEqual(pairs, [['deployed', 'not deployed', false], ['not deployed', 'deployed', true]]);
  });
});
