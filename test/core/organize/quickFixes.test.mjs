import assert from 'node:assert/strict';
import { DEFAULT_CONFIG } from '../../../src/core/config.ts';
import { planExtractNote } from '../../../src/core/organize/extractNote.ts';
import { planMoveAboveCut } from '../../../src/core/organize/moveAboveCut.ts';
import { lines, note, storeOf, times } from './support.mjs';

const run = (planner, place, words) => place.apply(planner(place.host, DEFAULT_CONFIG, place.store, place.text().replace('\ufeff', '').indexOf(words)));

describe('move above the cut', () => {
  const index = ['# Index', ...times(199, (number) => (number === 3 ? '- use A' : `- 項目 ${number}`)), '- A is wrong, use B'];

  for (const [ending, mark] of [['\n', ''], ['\r\n', '\ufeff']]) {
    it(`situation 1: makes the correction load and names what that pushes out, with ${JSON.stringify(ending)}`, () => {
      const place = storeOf({ 'MEMORY.md': mark + index.join(ending) });
      assert.deepEqual(run(planMoveAboveCut, place, 'A is wrong').cautions, ['This line stops loading instead: 項目 198']);
      assert.equal(place.text(), mark + [index[0], index.at(-1), ...index.slice(1, -1), ''].join(ending));
      assert.match(place.budget().loadedText, /use B/);
    });
  }

  it('moves a heading with its section', () => {
    const place = storeOf({ 'MEMORY.md': lines('# Index', '', '## Old', index.slice(1), '', '## New', '- fresh') });
    run(planMoveAboveCut, place, '## New');
    assert.ok(place.text().startsWith(lines('# Index', '', '## New', '- fresh', '', '## Old')));
  });

  for (const [tail, words, expected] of [
    [['## 禁止事項', '- mainに直接push'], 'mainに', lines('# Index', '- 禁止事項: mainに直接push')],
    [['## Not deployed', '- Refunds'], 'Refunds', lines('# Index', '- Not deployed: Refunds')],
    [['', 'Never do these:', '- Wipe it'], 'Wipe', lines('# Index', '- Never do these: Wipe it')],
    [['# Archive', '- y'], '# Archive', lines('# Index', '', '# Archive', '- y')],
    [['## Staging only', '### DB', '- Wipe it'], '### DB', lines('# Index', '', '## Staging only', '### DB', '- Wipe it', '', '## Live')],
  ]) {
    it(`brings along what forbids or limits ${words}`, () => {
      const place = storeOf({ 'MEMORY.md': lines('# Index', '## Live', '### Web', index.slice(1), tail) });
      run(planMoveAboveCut, place, words);
      assert.equal(place.text().slice(0, expected.length), expected);
    });
  }

  it('refuses a line that loads, and one that never could', () => {
    const place = storeOf({ 'MEMORY.md': lines(index, `- ${'x'.repeat(26_000)}`) });
    assert.throws(() => run(planMoveAboveCut, place, 'use A'), /already loads/);
    assert.throws(() => run(planMoveAboveCut, place, 'xxx'), /too long/);
  });
});

describe('extract to a note', () => {
  it('situation 3: turns a heading\'s prose into a note and leaves one line', () => {
    const prose = times(10, (number) => `棚${number}は北の部屋にある。`);
    const place = storeOf({ 'MEMORY.md': lines('## 倉庫', prose, '', '- [A](a.md)'), 'a.md': note('a') });
    const { changes } = run(planExtractNote, place, '## 倉庫');
    assert.match(place.text(), /^## 倉庫\n- \[倉庫\]\(倉庫\.md\) — 棚0.*\n\n- \[A\]\(a\.md\)\n$/);
    assert.ok(place.text('倉庫.md').endsWith(lines(prose)));
    assert.deepEqual(changes.map(({ path, needs }) => [path, needs]), [[place.at('倉庫.md'), []], [place.at('MEMORY.md'), [place.at('倉庫.md')]]]);
  });

  it('takes a selection, keeps its open state in the line, and overwrites no note', () => {
    const index = lines('## Queue', '- one', '- It has two workers', '- The retry fix is not deployed yet', '- four');
    const place = storeOf({ 'MEMORY.md': index, 'queue.md': 'mine' });
    place.apply(planExtractNote(place.host, DEFAULT_CONFIG, place.store, { start: index.indexOf('two'), end: index.indexOf('- four') }));
    assert.equal(place.text(), lines('## Queue', '- one', '- [Queue](queue-2.md) — The retry fix is not deployed yet', '- four'));
    assert.equal(place.text('queue.md'), 'mine');
  });

  it('says a heading once', () => {
    const place = storeOf({ 'MEMORY.md': lines('## Known issues', '- one', '- two') });
    run(planExtractNote, place, '## Known');
    assert.ok(place.text('known-issues.md').endsWith('# Known issues\n\n- one\n- two\n'));
  });

  it('keeps the label that forbids a line', () => {
    const place = storeOf({ 'MEMORY.md': lines('## Never', '- Wipe the database', '- Force') });
    run(planExtractNote, place, 'Wipe');
    assert.match(place.text('never-wipe-the-database.md'), /description: "Never: Wipe the database"[^]*\n- Never: Wipe the database\n$/);
  });

  it('moves the end of a long entry into its own note, and refuses a short one', () => {
    const place = storeOf({ 'MEMORY.md': lines(`- [A](a.md) — ${'many words '.repeat(30)}omega`, '- [B](b.md)'), 'a.md': note('a'), 'b.md': note('b') });
    run(planExtractNote, place, 'many');
    assert.deepEqual([place.text().includes('omega'), place.text('a.md').includes('omega')], [false, true]);
    assert.throws(() => run(planExtractNote, place, '[B]'), /has a note already/);
  });
});
