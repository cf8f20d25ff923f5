import assert from 'node:assert/strict';
import { parseDocument } from '../../../src/core/document/document.ts';
import { ephemeralSpansOf } from '../../../src/core/prose/ephemeral/spans.ts';

const values = (kind, text) => ephemeralSpansOf(parseDocument(text)).filter((span) => span.kind === kind).map(({ start, end }) => text.slice(start, end));

describe('ephemeral values', () => {
  it('include a figure that nobody would choose, in any language', () => {
    const texts = ['The nightly export (347 s) is the slow part.', 'ダンプは 2.7GB。', 'CI は 6分41秒。', '订单表 318 万行', '로그 93GB'];
    assert.deepEqual(texts.flatMap((text) => values('measurement', text)), ['347 s', '2.7GB', '6分41秒', '318 万行', '93GB']);
  });

  it('leave out round figures, powers of two, settings and statuses', () => {
    const texts = ['The box has 512MB and 24GB.', 'Fade: 250ms, then 1.5s.', 'The timeout is 47s.', 'RETRY = 37s', 'That route 404s.', 'Uptime 99.9%'];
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

  it('include a status that surfaced or went on', () => {
    const texts = ['The bad grant surfaced as HTTP 500.', "CI passed while the preview 502'd.", '制限中は 429 が続き、取得できなかった。', 'It is not surfaced as a 401.'];
    assert.deepEqual(texts.map((text) => values('http-status', text).length), [1, 1, 1, 0]);
  });

  it('include tallies of failures and in mixed languages, but no duration', () => {
    const texts = ['The suite has 17 pre-existing failures.', 'vitest 83 test全通過', '修正前のテストは3件落ち', '单测 64 全过', 'Full suite 600 -> 1200 s.'];
    assert.deepEqual(texts.map((text) => values('test-count', text).length), [1, 1, 1, 1, 0]);
  });

  it('include neither a pinned commit nor a tag object', () => {
    assert.deepEqual(['The manifest pins commit 4be19d2.', 'It has the tag object `7c1e9ab3`.'].flatMap((text) => values('commit-hash', text)), []);
  });
});
