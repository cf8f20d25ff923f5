import assert from 'node:assert/strict';
import { parseDocument } from '../../../src/core/document/document.ts';
import { classifyLines } from '../../../src/core/prose/classify.ts';
import { openWordsOf, statedOpenStateOf } from '../../../src/core/prose/openWords.ts';

const note = (type, body) => `---\ntype: ${type}\n---\n${body}`;
const lastLineOf = (text) => classifyLines({ document: parseDocument(text), role: 'note' }).at(-1);
const isOpen = (body, type = 'project') => lastLineOf(note(type, body)).open;
const pointedAt = (text) => openWordsOf(parseDocument(text)).map(({ start, end }) => text.slice(start, end));

function holdsFor(texts, verdictOn, expected) {
  assert.deepEqual(texts.filter((text) => verdictOn(text) !== expected), []);
}

describe('weighed open state', () => {
  it('follows from several hints, and is not pointed at', () => {
    const texts = [
      'Once the vendor replies, the rollout of #41 is a candidate.',
      '次の候補は #41 の帳票対応、優先度は要整理。',
      '下一步考虑是否迁移 #41 的任务。',
      '다음 세션에서 #41 수정 여부 검토.',
    ];
    holdsFor(texts, isOpen, true);
    assert.deepEqual(texts.flatMap(pointedAt), []);
  });

  it('follows from a label in any wording, be it a heading or a line in bold', () => {
    const labels = ['## Open items before the launch', '**Backlog from the spring audit (unsorted)**', '## 保留事項と担当', '### 残存している課題の一覧'];
    holdsFor(labels.map((label) => `${label}\n\n- Replace the logo`), isOpen, true);
    holdsFor(['## Layout', '## Backlog items (done)', '## 解消済みの課題'].map((label) => `${label}\n\n- Replace the logo`), isOpen, false);
  });

  it('reaches the numbered steps under a subheading that names a part or a file', () => {
    const isLastStated = (text) => statedOpenStateOf(parseDocument(text)).at(-1)?.end === text.length;
    holdsFor(['## 残タスク\n### 請求画面\n1. ロゴ', '## Next steps\n### API\n1. Paging\n### cart.tsx\n1. Footer'], isLastStated, true);
    holdsFor([
      '## 残タスク\n### 現在の構成\n1. ロゴ', '## Next steps\n### API (done)\n1. Paging', '## Next steps\n## API\n1. Paging', '# TODO\n## API\n1. Paging', '## Next steps\n### API\n- Paging',
    ], isLastStated, false);
  });

  it('reaches past a subheading that only ranks the items', () => {
    holdsFor(['## 残タスク\n### 優先度高\n- ロゴ', '## Next steps\n### P0\n- Logo\n### P1\n- Footer'], isOpen, true);
    holdsFor(['## 残スプリント\n## 優先度高\n- ロゴ', '## 構成\n### 優先度高\n- ロゴ', '## Next steps\n### P0 (done)\n- Logo'], (text) => pointedAt(text).length, 0);
  });

  it('does not reach a table\'s header, a ticked item, a cross-reference or the fields that end a note', () => {
    const lines = ['| Task | Owner |\n| --- | --- |', '- [x] Replace the logo', 'Related: [[pending-rollout]]', '- Logo\n\n**Why:** The shop opens in May.'];
    holdsFor(lines.map((line) => `## Open items before the launch\n\n${line}`), isOpen, false);
  });

  it('does not spread from one item to a finished one beside it', () => {
    assert.equal(isOpen('- The pager is not deployed yet.\n- 配車画面を分割（PR#73）'), false);
  });

  it('is not found in a lesson that uses the same words, nor in code', () => {
    assert.equal(isOpen('A worker that is waiting needs a timeout when the queue stalls.', 'feedback'), false);
    assert.equal(isOpen('The flag is `pending next remaining`.'), false);
  });
});

describe('words of open state', () => {
  it('are not pointed at where they describe a noun, name a choice or suppose something', () => {
    const texts = ['未公開の記事は一覧に出さない。', '絞り込み（すべて/未完了/完了）', '料金が未確定だと見積もりがずれる。', '定数に切り出しただけ。', '결제 확인 중복 방지'];
    assert.deepEqual(texts.flatMap(pointedAt), []);
  });

  it('are found in the usual ways to leave work for later', () => {
    const texts = [
      'The export was deferred by the user.', 'The old hooks are staged for deletion.', 'The installer has never been run.', 'The shop is being migrated to Nuxt 3.',
      'Plan written, nothing built.', 'Left: the two-player check.', '12 screens done, 4 remaining.', '## Planned additions\n\n- CSV export', 'これから: 本番の切り替え。',
    ];
    assert.deepEqual(texts.filter((text) => pointedAt(text).length === 0), []);
  });

  it('are not pointed at in an empty backlog, a limit by design, or an account of what happened during work', () => {
    assert.deepEqual(['Blockers: empty.', '## Known limitations\n\n- One sheet only', '作業中、誤ってフォルダを作った。', '設定が未適用のまま、毎日実行していた。'].flatMap(pointedAt), []);
  });

  it('are found in a label in brackets, and in labels of debts and of what waits', () => {
    const labels = ['Warning（要対応）', '残スプリント', 'ユーザー作業待ち', '見送り事項', '已知技术债', '未修正の欠陥', "What's not shipped"];
    assert.deepEqual([...labels, 'Warning（対応済み）', '已偿还的技术债'].flatMap((label) => pointedAt(`## ${label}\n- Logo`)), labels);
  });

  it('are found where a user has to answer, or a step was not run', () => {
    assert.deepEqual(['决策状态：待用户确认', '배포: 미실행.', '警告は未解消だが動く。', '配色は裁定待ち', '計畫成形，未動手。', '한도 재검토 필요', 'Mainnet validation underway.']
      .flatMap(pointedAt), ['待用户确认', '미실행', '未解消', '裁定待ち', '未動手', '검토 필요', 'underway']);
  });

  it('are not found in what can be done later too, or holds as long as something remains', () => {
    assert.deepEqual(['計測は書き戻した後でも取れる。', '옛 파일이 남아있는 한 그대로 쓴다.', 'TODO コメントを削除した。'].flatMap(pointedAt), []);
  });

  it('are not closed by a word that merely ends in 済', () => {
    for (const word of ['決済', '返済', '共済']) {
      holdsFor([`## 残タスク\n- カード${word}`, `未対応 → ${word}の画面`], isOpen, true);
      assert.deepEqual(pointedAt(`一部の${word}は紙で行う。`), []);
    }
    holdsFor(['## 残タスク\n- カード対応済', '## 残タスク\n- 文字化け（解決済み）'], isOpen, false);
  });

  it('are pointed at where that noun is the work', () => {
    assert.deepEqual(['未pushのコミットが3つ。', '未対応の画面がある。', '未検証のまま公開した。'].flatMap(pointedAt), ['未push', '未対応', '未検証']);
  });
});

describe('RULE', () => {
  const isRule = (body) => lastLineOf(note('project', body)).class === 'RULE';

  it('is likelier under a heading that speaks of lessons in any wording', () => {
    const line = '- 画像は縮小して渡す';
    assert.deepEqual([`## 入稿で得た学び\n${line}`, `## 構成\n${line}`].map(isRule), [true, false]);
  });

  it('is not what a screen does', () => {
    holdsFor(['保存したら確認画面が開く', '- 429 のときは間隔を空けて待つ'], isRule, false);
  });
});
