import assert from 'node:assert/strict';
import { ephemeralRules } from '../../../../src/core/rules/ephemeral/index.ts';
import { CODEX_STORE, hostWith, lint, testRule } from '../../../support/ruleTester.mjs';

const CASES = {
  'commit-hash': [
    'commit ⟦abc123⟧', 'commit ⟦abcdef⟧', '🎉 修正コミット：⟦７ｃ２ｅ９１ｂ⟧', 'Fixed in commit\n⟦1234567⟧.', 'Range ⟦d4214d2⟧..⟦9581033⟧',
    '---\ndescription: Fixed in ⟦4be19d2⟧\nname: 4be19d2\n---\n', '```\n$ git log --oneline\n⟦4be19d2⟧ Fix the pager\n```',
    'The code is abc123.', 'The commit facade hides git.', 'Session 4be19d2a holds the log.', 'Colour #4be19d2a', 'サブモジュールは`ef72315`に固定する。',
    '```\n⟦4be19d2⟧ feat(cart): add coupons\n* ⟦d4214d2⟧ fix(api): page the list\n```', '```sh\ngit revert 4be19d2\n```', 'At the time, main was at 4be19d2.', '当時は4be19d2だった。', '---\nstatus: historical\n---\ncommit 4be19d2',
    'As of 2026-03-01 main is at 4be19d2.', 'State at capture:\n- commit 4be19d2',
    'Fixed since SHOP-36/⟦4be19d2⟧.', 'See #36/⟦4be19d2⟧.', 'The file is cache/SHOP-36/4be19d2', 'It attests binary hash 4be19d2a at that commit.',
    '鍵の指紋 4be19d2a', 'Pin the action to v4, commit 4be19d2.', 'サブモジュールは固定し、コミット 4be19d2 を使う',
  ],
  'http-status': [
    '⟦HTTP200⟧', '本番⟦HTTP200⟧', '本番で⟦ＨＴＴＰ２００⟧を確認しました。', '- Prod returned ⟦HTTP 200⟧ ✅', '```\n$ curl -I https://example.com\n⟦HTTP/2 200⟧\n```',
    '| 倉庫のカメラ（北側の入口、配線を替えたもの） | 画面 /cam ⟦200 OK⟧・29.7fps |', 'stream=false ⟦200⟧ ttfb 4745ms', 'The search gives 200 in 300ms, by contract.',
    'Rows: 200 (1.2s)', 'Pro plan went from 399 → 499', '`curl -I https://app.example.com` → ⟦HTTP/2 200⟧', 'For example, curl gave HTTP 200.',
    'Confirmed `/drafts` returns ⟦404⟧.', 'Uploads failed with ⟦413⟧ until I raised the size.', 'Staging currently returns ⟦503⟧.', '`/api/me` が ⟦401⟧ を返すことを確認',
    '## 残タスク\n- `/api/me` が 401 を返すことを確認', '## デプロイ手順\n- `/api/me` が 401 を返すことを確認',
    '3. `/api/me` が 401 を返すことを確認', '---\ntype: feedback\n---\n`/api/me` が 401 を返すことを確認', '重启后短暂出现 ⟦502⟧，随后恢复。', '어드민에서 ⟦500⟧ 에러가 발생했고 고쳤다.',
    'To verify: `curl -I /feed.xml` → 200.', '確認方法: 本番に curl して 200。', '再起動 → health 200 確認 → ログ確認の順。', '本番の `/docs` は 404（意図的に無効化）。', '健康检查接口固定返回 200。',
    '本番の実測は 504候補だった。', '链接检查全局接受 403/429，失败也不报。',
    'HTTP200だけで完成判定しない', 'returns 404 when the id is unknown', 'When the id is unknown, the\nserver gives\nHTTP 404', '- [ ] Confirm prod returns 200',
    '```\nGET /orders HTTP/1.1\n\nHTTP/1.1 200 OK\n```', 'Prod returned 500 rows.', '| Route | Status |\n| --- | --- |\n| GET /health | 200 OK |',
  ],
  'test-count': [
    '⟦48 tests PASS⟧', '⟦テスト55件PASS⟧', '⟦テスト５５件ＰＡＳＳ⟧', 'The run ended with ⟦48\ntests passing⟧.', '```text\n===== ⟦48 passed⟧ in 3.1s =====\n```',
    '⟦48 tests pass⟧, commit a1b2c3d', 'Commit a11e810 has ⟦48 tests passing⟧.', 'add12f3: ⟦48 tests pass⟧',
    'Write at least 2 tests.', 'The A/B test splits 90/100.', 'The pool sits at 24/24 during load tests.', 'Phase 3 tests live in `tests/`.', "```js\nassert.equal(output, '48 passed');\n```", 'Expected output:\n\n```\n48 passed\n```',
  ],
  'measurement': ['The build took ⟦42 s⟧.', 'フルビルドは⟦3分48秒⟧かかった。', 'Requests time out after 30s.', 'Keep p95 under 200ms.'],
  'ip-address': ['検証機のIPはいま⟦192.168.30.54⟧。', 'It listens on 127.0.0.1:8080 in 10.0.0.0/16.', 'The static address is 192.0.2.4.'],
  'worktree': [
    'ワークツリー ⟦shop-fix-login⟧ で作業している。',
    'Working in `⟦.claude/worktrees/brisk-otter⟧`.', 'worktree「⟦fix-export⟧」で作業している。', 'A read-only worktree suffices.', 'They live in `.worktrees/<name>`.',
    'The pool is in `src/worktree/manager.ts`.', 'The list comes from `/api/worktrees/list`.', 'It is in `core/worktrees/pool.go`.', 'Now in `⟦~/src/shop/worktrees/fix-tax⟧`.',
    'Now in `⟦../src/worktrees/coupon-fix⟧`.', 'Now in `⟦.worktrees/fix.login⟧`.',
  ],
  'version-snapshot': [
    '本番の Node は ⟦20.11.1⟧。', 'Ruby ⟦3.2.2⟧ を使用中。', '最新バージョンは ⟦v1.4.2⟧。', '线上 MySQL 版本是 ⟦8.0.32⟧。', '本番の Node は 20.11 以上。',
    'Environment: Python ⟦3.12.4⟧', '開発環境：Python ⟦3.12.4⟧', '- **Environment**: macOS ⟦15.1⟧, Node ⟦22.9.0⟧', '動作環境：Python 3.12.4', 'Required environment: Node 20.11.1',
    '## Requirements\n- Environment: Node 20.11.0', 'Target environment: Node 20.11.0', '発生環境: iOS 17.2', '## Environment\n\n**Tools**\n- Node ⟦20.11.0⟧',
    'Prod is running ⟦v3.18.2⟧.', '手元は現在Node ⟦20.18.1⟧。', '## Environment\n- Node ⟦20.18.1⟧\n- Python ⟦3.12⟧', '## 開発環境\n- Ruby ⟦3.3.1⟧', 'Apache ⟦2.4⟧ is installed.',
    'Currently requires Node 20.11.', '## 動作環境\n- Node 20.18.1', 'Login is currently OAuth 2.0.', 'The proxy is now on TLS 1.3.', '現在のライセンスは Apache 2.0。',
    'Latest AUC 0.87', '現在の為替は USD 151.2。', 'Currently CUDA ⟦12.1⟧.',
    '## Environment\n- Timeout: 2.5\n- Temperature 0.7', '## 本番環境\n- CPU 0.5 vCPU', '現在の仕様は 3.2.1 節にある。', 'It is currently described in section 3.2.1.',
  ],
  'relative-date': [
    '⟦明日⟧、先方に確認する。', '⟦Tomorrow⟧, ask the client.',
    'Deployed ⟦yesterday⟧.', '⟦先週⟧リリースした。', 'Fixed the pager ⟦today⟧.', 'Deployed yesterday (2026-03-01).', 'Today the cache is shared.',
    "The job reads yesterday's orders every night.", "Added a job for yesterday's orders.", 'The chart compares this month with last month.',
    '⟦本日⟧デプロイ済み', '⟦3日前⟧に鍵を交換した。', '⟦2週間前⟧にリリースした。', '⟦明日⟧のデモまでに直す。', '⟦再来週⟧リリース予定。', 'The demo is ⟦this Friday⟧.', 'Merges are frozen ⟦until Thursday⟧.',
    '結局⟦明日⟧デプロイする', '多分⟦来週⟧リリースする', '結局⟦先週⟧リリースした。', 'Deploys are frozen from Friday 17:00 until Monday.',
    'The job deletes files older than last week.',
    '今日タブを実装した。', '今週ビューのバグを修正した。', 'Added a Today button.', 'Release notes due ⟦tomorrow⟧', 'Fixed the bug where tasks due today were shown late.', '画面は 今日 / 今週 のタブ構成。',
    '## 2026-03-14\n- Deployed the fix today.', '## March\n- Deployed the fix ⟦today⟧.', '⟦今月末⟧にリリース予定。',
    'Support is open from Monday until Friday.', '期限の3日前に通知した。', '3日前にリマインドを送る。', '従来週次だった処理を変更した。', '本来月末に締めるものだった。',
    '取引先月次レポートを追加した。', '説明日を追加した。', '基本日程を変更した。', '担当は明日香さん。', '先月比を追加した。', '昨日の注文を取り込むジョブを追加した。',
    '今月の売上を出す画面を追加した。', 'グラフは今週と先週を比較する。', '已添加昨天的订单报表。',
  ],
};

describe('ephemeral rules', () => {
  for (const rule of ephemeralRules) describe(rule.id, () => testRule(rule, CASES[rule.id]));

  it('situation 25: quiet on a contract, a pin, a UUID and a code sample, but not on a pasted log', () => {
    const quiet = [
      '- retry on HTTP 429', '- `uses: acme/tool@f66fb222ec2dfa5820fa8e6dd34439462e579e6e`', '- Session b27e90d1-5c3a-4f86-9e14-d08a6c73f2b5',
      '- unit/integration', '```python\nassert run() == "48 passed"  # 4be19d2\n```',
    ].join('\n');
    const rulesFor = (text) => lint(hostWith({ 'note.md': text }), ephemeralRules).map(({ rule }) => rule);
    assert.deepEqual(rulesFor(quiet), []);
    assert.deepEqual(rulesFor(`${quiet}\n\n\`\`\`\ncommit 4be19d2\n48 tests PASS\nHTTP200\n\`\`\``), ['commit-hash', 'test-count', 'http-status']);
  });

  it("leaves Codex's metadata alone, and only hints at its prose", () => {
    const text = 'cwd: /w/shop/.worktrees/fix-a\ngit_branch: 4be19d2\n\n- a.md (cwd=/w/wt-a, thread_id=0199aabb)\n- Fixed in 4be19d2\n';
    const problems = lint(hostWith({ 'raw_memories.md': text }, { store: CODEX_STORE }), ephemeralRules, { store: CODEX_STORE });
    assert.deepEqual(problems.map(({ span, severity }) => [span.start, severity]), [[text.lastIndexOf('4be19d2'), 'hint']]);
  });
});
