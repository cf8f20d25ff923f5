import assert from 'node:assert/strict';
import { parseDocument } from '../../../src/core/document/document.ts';
import { ephemeralSpansOf } from '../../../src/core/prose/ephemeral/spans.ts';
import { standingRulesOf } from '../../../src/core/prose/standingRules.ts';

const values = (kind, text) => ephemeralSpansOf(parseDocument(text)).filter((span) => span.kind === kind).map(({ start, end }) => text.slice(start, end));

describe('ephemeral values', () => {
  it('include a figure that nobody would choose, in any language', () => {
    const texts = ['The nightly export (347 s) is the slow part.', 'ダンプは 2.7GB。', 'CI は 6分41秒。', '订单表 318 万行', '로그 93GB'];
    assert.deepEqual(texts.flatMap((text) => values('measurement', text)), ['347 s', '2.7GB', '6分41秒', '318 万行', '93GB']);
  });

  it('leave out round figures, powers of two, settings and statuses', () => {
    const texts = ['The box has 512MB and 24GB.', 'Fade: 250ms, then 1.5s.', 'The timeout is 47s.', 'RETRY = 37s', 'That route 404s.', 'Measured: /admin 307s to the login.', 'Uptime 99.9%'];
    assert.deepEqual(texts.flatMap((text) => values('measurement', text)), []);
  });

  it('include a bare score in a sentence about tests, in any language', () => {
    const texts = ['Tests: api 210/210, web 48/50.', '| 認証 | 合格 | 36/36 |', '回归：订单 18/18', 'The class passed 6/6 when run alone.'];
    assert.deepEqual(texts.flatMap((text) => values('test-count', text)), ['210/210', '48/50', '36/36', '18/18', '6/6']);
  });

  it('leave out a date, a share, a path and a score that is not of tests', () => {
    const texts = [
      'The suite was moved on 10/10.', '11/11 にテストを移した。', 'The suite moved 10/12.', 'The test gives it 3/40 of the load.',
      'The tests live in logs/20/20/a.', 'Her eyesight is 20/20.', 'この画面のテストが1つも無い。',
      'The run showed 2 `test_export` errors.', 'ログインの確認は 1 test にまとめてある。',
    ];
    assert.deepEqual(texts.flatMap((text) => values('test-count', text)), []);
  });

  it('leave out the id of a manifest or a comment, a standing redirect, and a word that only starts like a date', () => {
    const cases = [['commit-hash', 'New manifest 7be41c9a.'], ['commit-hash', 'See comment 0c3fa1d2.'], ['relative-date', '先日付の伝票を追加した。'],
      ['http-status', '旧サイトは新サイトへ301で転送している。']];
    assert.deepEqual(cases.flatMap(([kind, text]) => values(kind, text)), []);
  });

  it('leave out a status that is waited for, demanded, or one of the cases that something handles', () => {
    const texts = [
      'The script polled the live site until 200.', '本番が 200 になるまで待った。', '反映スクリプト（本番 200 確認付き）', 'curl で 200 OK と証明書が見えれば正常。',
      '## 完了条件\n- 本番 200 確認', 'Acceptance criteria:\n- prod smoke 200 OK', 'Verified that the wrapper covers 429, 502 and 503.',
      'The probe counts 403 / 5xx from production as down.', 'The proxy answered `HTTP/1.1 200 Connection established` first.',
    ];
    assert.deepEqual(texts.flatMap((text) => values('http-status', text)), []);
  });

  it('include several failures that were seen, and a success that follows a release', () => {
    const texts = [
      'During the outage prod returned 502, 503 and 504.', '本番で 502/503/504 が頻発。', 'Deployed; /health returns 200.', 'デプロイ済み、トップは 200 を返す。',
      'Preview HTTP 200; the build is fine and the images are in place.', 'Once deployed, /health returns 200.',
    ];
    assert.deepEqual(texts.map((text) => values('http-status', text).length), [3, 3, 1, 1, 1, 0]);
  });

  it('include a sweep of pages, which names success more than once', () => {
    const texts = ['/ 200, /docs 200, /admin 401.', 'Homepage 200.', '一覧 200、作成 201、重複 409', 'GET returns 200, HEAD returns 200, and PUT 405.', '前提: 本番 URL 200。'];
    assert.deepEqual(texts.map((text) => values('http-status', text).length), [3, 1, 0, 0, 0]);
  });

  it('read the clause of a Japanese status, with or without a space after it', () => {
    const texts = ['旧 URL は 404 だったので、新しい方を使っている。', 'トップは 200 になりました。', 'トップ 200 / 一覧 200 / 管理 401', '本番の遷移先が 404 だとタブが使えなかった。'];
    assert.deepEqual(texts.map((text) => values('http-status', text).length), [1, 1, 3, 0]);
  });

  it('take an English verb before Japanese for a noun, and not for a command', () => {
    const texts = ['write 権限がなかった。', 'reply が来た。', 'Use 敬語.', 'Write 日本語 in replies.'];
    assert.deepEqual(texts.map((text) => standingRulesOf(parseDocument(text)).length), [0, 0, 1, 1]);
    assert.deepEqual(values('http-status', 'rerun で成功、本番 200 確認。'), ['200']);
    assert.deepEqual(values('test-count', 'check 済み、48件 pass'), ['48件 pass']);
    assert.deepEqual(values('test-count', 'Write 日本語 in all 48 tests.'), []);
  });

  it('leave out a decade, and a pin whose hash comes later in brackets', () => {
    assert.deepEqual(values('measurement', 'The maps date from the 1960s.'), []);
    assert.deepEqual(values('commit-hash', 'The parser is pinned to the last release of the fork before its rewrite (commit 4be19d2).'), []);
  });

  it('include a status that surfaced or went on', () => {
    const texts = ['The bad grant surfaced as HTTP 500.', "CI passed while the preview 502'd.", '制限中は 429 が続き、取得できなかった。', 'It is not surfaced as a 401.'];
    assert.deepEqual(texts.map((text) => values('http-status', text).length), [1, 1, 1, 0]);
  });

  it('include a status by the company it keeps', () => {
    const texts = [
      'Retried the three imports, all 200.', 'Second probe: HTTP 403.', '## 動作確認\n\n- 認証なしの一覧は 401。', 'タグの push が 403 で止まった。',
      'Checkout returned HTTP 422 for the empty profile.', '라이브 200 확인.', 'HTTP 503',
    ];
    assert.deepEqual(texts.filter((text) => values('http-status', text).length !== 1), []);
  });

  it('leave out a status that is promised, supposed or to be checked', () => {
    const texts = [
      '| Code | Meaning |\n| --- | --- |\n| 401 | No token |\n| 404 | Unknown id |', 'Wrong password -> 401.', '本番で 502 が出たら、まず接続先を見る。',
      'Smoke-test the site for HTTP 200.', 'The 404 page has its own layout.', '存在しない id は 404 を返す。', '- [ ] 本番で 200 を確認',
    ];
    assert.deepEqual(texts.flatMap((text) => values('http-status', text)), []);
  });

  it('include a hash of digits alone that is listed among commits, and no head of a UUID', () => {
    assert.deepEqual(values('commit-hash', '- 9ac41e7 add the form\n- 5820417 wire it up\n\nOrders:\n\n1. 5820417 yen'), ['9ac41e7', '5820417']);
    assert.deepEqual(values('commit-hash', 'S3=6855336 / S4=4e99077 / S5=261fbb7'), ['6855336', '4e99077', '261fbb7']);
    assert.deepEqual(values('commit-hash', 'It came with commit `6794b7f0…`.'), ['6794b7f0']);
    const others = ['See `7be41c9a` (/plans/7be41c9a-0c3f-4d21).', 'The mock is `7be41c9a-...`.', 'Broken link (event 7be41c9a).', '- 5820417 orders in all', 'The model `-d1db9a1` is larger.'];
    const sums = ['Live md5s: a.py `f7d48c18`, b.py `7c2ce93f`.', 'Probe saw engine `8d680c69`.', 'The KV is `6794b7f0...`.', 'Pushed; rule_tree 8c353ff9.'];
    assert.deepEqual([...others, ...sums].flatMap((text) => values('commit-hash', text)), []);
  });

  it('include the count beside a test file, and no score of something else', () => {
    const texts = ['cart.test.tsx（14件）を追加。', 'lint and test:unit(212) are green.', '单跑 37 例全绿。', 'テスト30緑。', 'All five checks passed.'];
    assert.deepEqual(texts.filter((text) => values('test-count', text).length !== 1), []);
    const others = ['The tests expect 401/403.', 'The suite gives 26/29 coverage.', 'CI shard 3 failed.', '試験の出力は 700/702 一致。', 'Moved JUnit 4.12 → 5.10.', 'Tests leak HTTP 429 failures.',
      '| テスト | 新規エラー 0 件 |', 'Spans fell on test days (20→12).', 'Rewired 7 test files by hand.'];
    assert.deepEqual(others.flatMap((text) => values('test-count', text)), []);
  });

  it('include the version that a machine has, and a worktree after an equals sign', () => {
    assert.deepEqual(['The runner has Python 3.12.3.', 'The newest image is v3.6.6.', 'It auto-installed kernel 6.1.0.'].flatMap((text) => values('version-snapshot', text)), ['3.12.3', 'v3.6.6']);
    assert.deepEqual(values('worktree', '作業場所は worktree=/tmp/cart-fix'), ['/tmp/cart-fix']);
  });

  it('leave out a day that is only a figure of speech', () => {
    const texts = ["Old tests encode yesterday's intent.", 'Confirmed by grep, not a live bug today.', "Yesterday's deploy broke the login."];
    assert.deepEqual(texts.flatMap((text) => values('relative-date', text)), ['Yesterday']);
  });

  it('include tallies of failures and in mixed languages, but no duration', () => {
    const texts = ['The suite has 17 pre-existing failures.', 'vitest 83 test全通過', '修正前のテストは3件落ち', '单测 64 全过', 'Full suite 600 -> 1200 s.'];
    assert.deepEqual(texts.map((text) => values('test-count', text).length), [1, 1, 1, 1, 0]);
  });

  it('include neither a pinned commit nor a tag object', () => {
    assert.deepEqual(['The manifest pins commit 4be19d2.', 'It has the tag object `7c1e9ab3`.'].flatMap((text) => values('commit-hash', text)), []);
  });
});
