import assert from 'node:assert/strict';
import { parseDocument } from '../../../src/core/document/document.ts';
import { guardedBlocksOf } from '../../../src/core/organize/guardedBlocks.ts';
import { classifyLines } from '../../../src/core/prose/classify.ts';
import { openStateOf } from '../../../src/core/prose/openState.ts';

const ESSAY = 'The shelf holds paper.\n\n'.repeat(40);
const noteOf = (body) => parseDocument(`---\ntype: project\n---\n${body}`);
const markedIn = (document) => classifyLines({ document, role: 'note' }).filter(({ open }) => open).map(({ line }) => line.text);
const keptIn = (document) => openStateOf(document).map(({ start, end }) => document.text.slice(start, end));

describe('the lines marked open', () => {
  it('are, of a wrapped sentence, the one with its hints, while clean-ups keep all of it', () => {
    const lines = [
      'The billing export and the two monthly reports that come out of it,',
      'once the vendor replies, are a candidate for the rollout of #41 along',
      'with the screens of the back office and the printed delivery notes.',
    ];
    const document = noteOf(lines.join('\n'));
    assert.deepEqual([markedIn(document), keptIn(document)], [[lines[1]], [lines.join('\n')]]);
  });

  it('leave out a weak sign in an essay, an instruction or a link to a note, which clean-ups keep all the same', () => {
    const weak = '## Backlog notes\n\n- Logo — blue';
    assert.deepEqual(markedIn(noteOf(weak)), ['- Logo — blue']);
    const doubted = [`${weak}\n\n## Shelves\n\n${ESSAY}`, '## Backlog notes\n\n- Always keep the logo', '## Backlog notes\n\n- [Logo](logo.md) — blue'].map(noteOf);
    assert.deepEqual(doubted.map((document) => [markedIn(document), keptIn(document).length]), [[[], 1], [[], 1], [[], 1]]);
  });

  it('leave out an item that ends by saying that it is done, under any label', () => {
    const items = ['- ロゴ（完了）', '- Logo: done.', '- ロゴの差し替え済み。'];
    assert.deepEqual(items.flatMap((item) => markedIn(noteOf(`## TODO\n${item}`))).filter((line) => items.includes(line)), []);
  });

  it('leave out what says that nothing is left', () => {
    const lines = ['残タスクなし。', '未コミット差分なし、未pushなし。', 'Everything is merged and deployed; nothing pending.', '没有未提交的改动。', '既存データは変更せず、URLも従来のまま。'];
    assert.deepEqual(lines.flatMap((line) => markedIn(noteOf(line))), []);
  });

  it('take in plain words in an essay', () => {
    const plain = 'The pager is not deployed yet.';
    assert.deepEqual(markedIn(noteOf(`${ESSAY}${plain}`)), [plain]);
  });

  it('are not all that Reindex keeps in the index', () => {
    const document = noteOf('## Backlog notes\n\n- [Logo](logo.md) — blue\n\n## Shelves\n\n- [Paper](paper.md) — white');
    assert.deepEqual([markedIn(document), [...guardedBlocksOf(document)].map(({ start }) => start)], [[], [document.text.indexOf('- [Logo]')]]);
  });

  it('take in what is left over, undecided or still wrong', () => {
    const open = [
      '## Move to Vite in progress (March)', 'The choice is open to overruling.', 'The residual: the cap is not applied.',
      'The README still describes the old flag.', 'The order matters, and nothing enforces it.', "The RPC exists but isn't wired to a key.",
    ];
    const others = ['Uploads in progress, and queued ones, survive a restart.', '## A rebase in progress', 'The residual is added to the input.'];
    assert.deepEqual([...open, ...others].flatMap((text) => markedIn(noteOf(text))), open);
  });
});
