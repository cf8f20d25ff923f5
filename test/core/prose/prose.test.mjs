import assert from 'node:assert/strict';
import fc from 'fast-check';
import { paragraphsOf, parseDocument } from '../../../src/core/document/document.ts';
import { trueAtTheTimeMarker } from '../../../src/core/prose/atTheTime.ts';
import { classifyLines, explainClass } from '../../../src/core/prose/classify.ts';
import { ephemeralSpansOf } from '../../../src/core/prose/ephemeral/spans.ts';
import { openStateOf } from '../../../src/core/prose/openState.ts';
import { openWordsOf } from '../../../src/core/prose/openWords.ts';
import { directivesOf } from '../../../src/core/prose/polarity.ts';
import { progressClaimsOf } from '../../../src/core/prose/progress.ts';
import { sentencesOf } from '../../../src/core/prose/sentences.ts';

const wordsFoundBy = (find) => (text) => find(parseDocument(text)).map(({ start, end }) => text.slice(start, end));
const sentences = wordsFoundBy((document) => paragraphsOf(document).flatMap((paragraph) => sentencesOf(document, paragraph)));
const open = wordsFoundBy(openStateOf);
const ephemeral = wordsFoundBy(ephemeralSpansOf);
const classes = (text, role = 'note') => classifyLines({ document: parseDocument(text), role }).map((line) => line.class + (line.open ? ' open' : ''));

describe('sentences', () => {
  it('run over wrapped lines and past abbreviations', () => {
    assert.deepEqual(sentences('- Use a lock, e.g. the\n  row lock. It helps.'), ['Use a lock, e.g. the\n  row lock.', 'It helps.']);
  });

  it('end at a Japanese full stop, and with a short line that has none', () => {
    assert.deepEqual(sentences('直した。確認済み🎉\n本番には\n未反映'), ['直した。', '確認済み🎉', '本番には\n未反映']);
  });
});

describe('open state', () => {
  it('is found across a wrap, through emphasis and in the description', () => {
    assert.deepEqual(open('The fix is **not**\ndeployed.'), ['not**\ndeployed']);
    assert.deepEqual(open('---\ndescription: 実装済み、未ｐｕｓｈ\nname: not pushed\n---\n'), ['未ｐｕｓｈ']);
  });

  it('stays when an instruction follows from it, or it is marked as true at the time', () => {
    assert.deepEqual(open('Not deployed, so do not announce it.\n\n未デプロイ（記録時点）'), ['Not deployed', '未デプロイ']);
  });

  it('is not found in rules, quotations, code, or across two items', () => {
    assert.deepEqual(open('Never say done if it is not deployed.\n\nThe badge says "on hold".\n\n`TODO: x`\n\n* maybe not\n* deployed'), []);
  });
});

describe('implied open state', () => {
  it('is kept by clean-ups, but is not pointed at', () => {
    for (const text of ['The worker still reads from disk.', 'docomo 宛は依然として届かない。', '根因还在查。', '윈도우에서는 돌려 보지 않았다.']) {
      assert.deepEqual([open(text).length, wordsFoundBy(openWordsOf)(text).length], [1, 0], text);
    }
  });

  it('counts in a lesson only where it names a piece of work', () => {
    const lesson = (text) => open(`---\ntype: feedback\n---\n${text}`);
    assert.deepEqual([lesson('The worker still reads from disk.'), lesson('The fix still reads from disk.')], [[], ['still reads']]);
  });
});

describe('a list of unfinished work', () => {
  it('may be a table, and have a subtitle', () => {
    const note = '## Known defects — as seen in the review of the importer\n| Area | Note |\n| --- | --- |\n| CSV | one sheet |';
    assert.deepEqual(classes(note).map((line) => line.endsWith('open')), [true, false, false, true]);
  });

  it('makes its label and each item open state, in any language', () => {
    for (const label of ['Next steps', 'What is left to do', '残タスク（優先順）', '次にやること', '下一步计划', '남은 작업']) {
      for (const written of [`## ${label}`, `**${label}:**`]) {
        assert.deepEqual(classes(`${written}\n- CSV export\n\n## Layout\n- CSV export`).map((line) => line.endsWith('open')), [true, true, false, false], written);
      }
    }
  });

  it('leaves out items that are done, and what only explains an item', () => {
    assert.deepEqual(open('## 今後の課題\n- [x] 検索\n- ~~通知~~\n- 印刷（対応済み）\n- 帳票\n  - A4 縦'), ['今後の課題', '帳票']);
  });

  it('does not weigh an item that is struck off as open, for all the open ones around it', () => {
    const note = '---\ntype: project\n---\n## 次のステップ\n1. 帳票の出力を追加\n2. ~~通知の実装~~ #12 で三種類の宛先に展開\n3. 検索の見直し';
    assert.deepEqual(classes(note).map((line) => line.endsWith('open')), [true, true, false, true]);
  });

  it('is none when it is empty or closed, or its label only ends in such a word', () => {
    assert.deepEqual(open('## Next steps\n- None\n\n## Follow-ups (done)\n- CSV export\n\n## Leaving the door open\n- CSV export'), []);
  });
});

describe('classes', () => {
  it('gives each line of a note one, and leaves out frontmatter and blank lines', () => {
    const note = [
      '---\nname: a\n---\n# Deploying\n', '- Never copy `settings.py` whole to production', '- The slide body goes over HTTP, only the index over WebSocket',
      '- Pointer capture once swallowed button clicks', '- commit abc1234, 48 tests PASS, 本番HTTP200', '- 42 tests PASS, not in production yet',
    ];
    assert.deepEqual(classes(note.join('\n')), ['none', 'RULE', 'PROJECT', 'HISTORY', 'EPHEMERAL', 'EPHEMERAL open']);
  });

  it('gives none to index entries and source metadata, but still marks open state', () => {
    assert.deepEqual(classes('- [Fares](fares.md) — 未着手\n\nthread_id: 0199aabb', 'index'), ['none open', 'none']);
  });

  it('reads a plain sentence as a rule under a label that says so, wherever in the paragraph that stands', () => {
    const sentence = '帳票の金額は税抜で扱う。';
    assert.deepEqual([sentence, `## 運用ルール\n${sentence}`, `**Why:** 差し戻された。\n**How to apply:** ${sentence}`].map((text) => classes(text).at(-1)), ['PROJECT', 'RULE', 'RULE']);
  });

  it('marks every line of a short sentence that is open, and no other', () => {
    assert.deepEqual(classes('The importer reads the fares file.\nThe switch to the new tariff is\nnot deployed.'), ['PROJECT', 'EPHEMERAL open', 'EPHEMERAL open']);
  });

  it('leaves out a line that an open sentence barely touches', () => {
    const note = 'The importer reads the fares file once a night and on demand. The\nswitch is not deployed.';
    assert.deepEqual(classes(note).map((line) => line.endsWith('open')), [false, true]);
  });

  it('reads a command by its form, but not a quoted one or the name of a program', () => {
    const lines = ['Always symbolicate the crash.', 'Symbolicate the crash before reading code.', '`make check` wraps ruff.', 'The banner said "you must sign in".'];
    assert.deepEqual(lines.map((text) => classes(text)[0] === 'RULE'), [true, true, false, false]);
  });

  it('gives a line to its rule in bold, however long the explanation', () => {
    const story = 'The first import took the whole night, and the second one filled the disk.';
    assert.deepEqual([`**Never import twice.** ${story}`, `Never import twice. ${story}`].map((text) => classes(text)[0]), ['RULE', 'HISTORY']);
  });

  it('never advises removing open state', () => {
    assert.match(explainClass({ class: 'EPHEMERAL', open: false }), /Remove it/);
    assert.match(explainClass({ class: 'EPHEMERAL', open: true }), /^It says that work is unfinished/);
  });
});

describe('the marker for "true at the time"', () => {
  it('is in the language of the text, and quiets the line', () => {
    const lines = ['Done. 48 tests PASS.', 'テスト55件PASS。', '96个测试全部通过', '테스트 44개 통과'];
    assert.equal(new Set(lines.map(trueAtTheTimeMarker)).size, lines.length);
    for (const line of lines) assert.deepEqual([ephemeral(line).length, ephemeral(line + trueAtTheTimeMarker(line)).length], [1, 0], line);
  });
});

describe('any text', () => {
  const PIECES = [
    'commit 4be19d2', '48 tests pass', '本番HTTP200', 'not deployed', '未push', 'Never push', 'took 3s', 'İ😀', '10.1.2.3', 'worktree `a-b`',
    ' ', '. ', '。', '\n', '\n\n', '\n- ', '\n```\n', '**', '`', ', ', '\n# ',
  ];

  it('gives ordered, disjoint spans, and the same words with CRLF', () => {
    fc.assert(fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 24 }), (pieces) => {
      const text = pieces.join('');
      for (const find of [ephemeralSpansOf, openStateOf]) {
        find(parseDocument(text)).forEach(({ start, end }, order, spans) => assert.ok(start < end && start >= (spans[order - 1]?.end ?? 0)));
        const words = wordsFoundBy(find);
        assert.deepEqual(words(text.replaceAll('\n', '\r\n')).map((found) => found.replaceAll('\r', '')), words(text));
      }
    }), { seed: 4, numRuns: 300 });
  });

  it('is still judged when one line has 200,000 characters', () => {
    for (const filler of ['a', '1', ' ', '1,', 'まだ', '4be19d2 ', 'not deployed ', 'Never ', '200 ', 'wt-a', '"', '未']) {
      const document = parseDocument(`Fixed in commit abc1234. x ${filler.repeat(200_000 / filler.length)}`);
      assert.deepEqual(ephemeralSpansOf(document)[0], { start: 16, end: 23, kind: 'commit-hash' });
      assert.equal(classifyLines({ document, role: 'note' }).length, 1);
      assert.deepEqual(directivesOf(document), []);
      assert.ok(progressClaimsOf(document).length < 10);
    }
  });
});
