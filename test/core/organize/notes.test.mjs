import assert from 'node:assert/strict';
import { acceptFiles } from '../../../src/core/edits/plan.ts';
import { planDeleteNotes } from '../../../src/core/organize/deleteNotes.ts';
import { planMergeNotes } from '../../../src/core/organize/mergeNotes.ts';
import { planNewNote } from '../../../src/core/organize/newNote.ts';
import { planRenameNote } from '../../../src/core/organize/renameNote.ts';
import { lines, note, ROOT, storeOf, times } from './support.mjs';

const linked = () => storeOf({
  'MEMORY.md': lines('- [old_way.md](old_way.md) — not deployed yet', '- [B](b.md) — bees', '- [C](sub/c.md)'),
  'old_way.md': { text: `\ufeff${note('old-way', 'Alpha, with [B](b.md).', 'status: partial\nowner: ops').replaceAll('\n', '\r\n')}`, modifiedMs: 7 },
  'b.md': note('b', 'See [why](old_way.md#why), [[old-way]] and 詳細はold_way.mdを参照。'),
  'sub/c.md': note('c', 'Gamma, with [up](../old_way.md).'),
});

function assertOriginalSurvivesAnyRejection(plan, path) {
  for (const rejected of plan.changes.filter(({ after }) => after)) {
    const { changes } = acceptFiles(plan, new Set(plan.changes.filter((change) => change !== rejected).map((change) => change.path)));
    assert.ok(!changes.some((change) => change.path === path), rejected.path);
  }
}

describe('new note', () => {
  it('is indexed, and takes a name that is free and safe', () => {
    const place = storeOf({ 'MEMORY.md': '- [x](配送-手順.md)\n', '配送-手順.md': 'mine' });
    const add = (title) => place.apply(planNewNote(place.host, place.store, { title, description: 'a: b', type: 'user', body: 'Body' }).plan);
    ['配送/手順 🎉', 'Memory'].forEach(add);
    assert.equal(place.text('配送-手順-2.md'), lines('---', 'name: 配送-手順-2', 'description: "a: b"', 'metadata:', '  type: user', '---', '', 'Body'));
    assert.match(place.text(), /\(memory-note\.md\) — a: b\n$/);
    place.assertAllReachable();
    assert.throws(() => add(' '), /needs a title/);
  });
});

describe('rename a note', () => {
  it('makes every kind of link follow, and keeps the note\'s time, BOM and line endings', () => {
    const { host, store, at, text, apply } = linked();
    const before = text('old_way.md');
    const plan = apply(planRenameNote(host, store, at('old_way.md'), 'sub/new_way').plan);
    assert.equal(text('old_way.md'), undefined);
    assert.equal(text('sub/new_way.md'), before.replace('name: old-way', 'name: new-way').replace('(b.md)', '(../b.md)'));
    assert.equal(host.stat(at('sub/new_way.md')).modifiedMs, 7);
    assert.match(text(), /^- \[new_way\.md\]\(sub\/new_way\.md\) — /);
    assert.match(text('b.md'), /See \[why\]\(sub\/new_way\.md#why\), \[\[new-way\]\] and 詳細はsub\/new_way\.mdを参照。/);
    assert.match(text('sub/c.md'), /\[up\]\(new_way\.md\)/);
    assertOriginalSurvivesAnyRejection(plan, at('old_way.md'));
  });

  it('follows a link with a line number, a name with # in it, and a name after "the above"', () => {
    const place = storeOf({ 'MEMORY.md': '- [A](a.md:12)\n- [C](C#-tips.md#async)\n- 上記構成.md\n', 'a.md': 'x', 'C#-tips.md': 'x', '構成.md': 'x' });
    for (const [from, to] of [['a.md', 'b'], ['C#-tips.md', 'csharp'], ['構成.md', '全体']]) place.apply(planRenameNote(place.host, place.store, place.at(from), to).plan);
    assert.equal(place.text('MEMORY.md'), '- [A](b.md:12)\n- [C](csharp.md#async)\n- 上記全体.md\n');
  });

  it('leaves the names of other files alone, and keeps each reference in a form that leads to the note', () => {
    const others = 'システム構成.md と README.md は別。';
    const place = storeOf({ 'MEMORY.md': '- 構成.md: 全体\n- [R](readme.md)\n- [B](b.md)\n', '構成.md': 'x', 'readme.md': 'x', 'b.md': `${others}${ROOT}/構成.md\n\n[1]: 構成.md\n` });
    for (const [from, to] of [['構成.md', '本番 構成（新）'], ['readme.md', '概要']]) place.apply(planRenameNote(place.host, place.store, place.at(from), to).plan);
    assert.equal(place.text('b.md'), `${others}${ROOT}/本番 構成（新）.md\n\n[1]: 本番%20構成（新）.md\n`);
    place.assertAllReachable();
  });

  it('refuses a name that wikilinks know another note by', () => {
    const { host, store, at } = storeOf({ 'a.md': note('a'), 'feedback_c.md': note('c') });
    assert.throws(() => planRenameNote(host, store, at('a.md'), 'c'), /feedback_c\.md goes by that name/);
  });

  it('refuses the index, a taken name and a name that leaves the store', () => {
    const { host, store, at } = linked();
    assert.throws(() => planRenameNote(host, store, at('MEMORY.md'), 'x'), /is the index/);
    assert.throws(() => planRenameNote(host, store, at('b.md'), 'old_way'), /exists already/);
    for (const name of ['../x', '/x', 'a\\b', '', 'memory', '.x']) assert.throws(() => planRenameNote(host, store, at('b.md'), name), { name: 'Refusal' });
  });
});

describe('merge notes', () => {
  it('keeps all text, the open state and one index entry', () => {
    const place = linked();
    const { host, store, at, text } = place;
    const plan = place.apply(planMergeNotes(host, store, [at('old_way.md'), at('b.md'), at('sub/c.md')], at('b.md')));
    assert.equal(text(), '- [B](b.md) — bees; not deployed yet\n');
    for (const words of ['Alpha, with [B](b.md)', 'Gamma, with [up](b.md)', 'About old-way', 'owner: ops', 'status: partial\n---', '[[b]]']) {
      assert.ok(text('b.md').includes(words), words);
    }
    assert.deepEqual([text('old_way.md'), text('sub/c.md'), plan.changes[0].path, plan.backUp], [undefined, undefined, at('b.md'), [ROOT]]);
    assertOriginalSurvivesAnyRejection(plan, at('old_way.md'));
  });

  function merged(index, a = note('a'), b = note('b')) {
    const place = storeOf({ 'MEMORY.md': index, 'a.md': a, 'b.md': b });
    return { ...place, plan: place.apply(planMergeNotes(place.host, place.store, [place.at('b.md')], place.at('a.md'))) };
  }

  it('keeps an entry whose heading says more than the other one does', () => {
    const index = (name) => lines('## 完了', '- [A](a.md) — 決済API', '## 未デプロイ', `- [返金](${name}.md) — 返金API`);
    assert.equal(merged(index('b')).text(), index('a'));
  });

  it('keeps text that stands before the close of the frontmatter', () => {
    const { text } = merged('', note('a'), '---\nname: b\ntype: feedback\n\nNever touch production.\n\n---\nNo deploys on Friday.\n');
    assert.match(text('a.md'), /## b\n\nNever touch production\.\n\nNo deploys on Friday/);
  });

  it('keeps whatever else a block between two rules says', () => {
    for (const [block, kept] of [
      ['metadata: {type: project, tickets: [PAY-12]}', 'PAY-12'], ['metadata: {\n  owner: ops\n}', 'owner: ops'], ['  Ask first\n  on staging', 'Ask first'],
      ['Current status: not deployed', 'Current status: not deployed'], ['type: user\nNext step: deploy', '- Next step: deploy'],
      ['type: user\n\n# Never on Friday', '- Never on Friday'],
    ]) {
      assert.ok(merged('', note('a'), `---\n${block}\n---\nText.\n`).text('a.md').includes(kept), block);
    }
  });

  it('keeps the entry that loads', () => {
    assert.match(merged(lines('- [返金](b.md) — Never refund twice', times(200, (number) => `- ${number}`), '- [A](a.md)')).budget().loadedText, /^- \[返金\]\(a\.md\) — Never/);
  });

  it('keeps old open state old, and warns of a label that both define', () => {
    const { host, at, text, plan } = merged('', { text: note('a', '[1]: a.html', 'modified: 2026-12-30'), modifiedMs: 99 }, { text: note('b', '未デプロイ\n\n[1]: b.html', 'modified: 2025-01-01'), modifiedMs: 7 });
    assert.deepEqual([host.stat(at('a.md')).modifiedMs, /modified: "?2025-01-01/.test(text('a.md')), /defines \[1\]/.test(plan.cautions.join())], [7, true, true]);
  });

  it('refuses to merge a note with itself, even through a link', () => {
    const { host, store, at } = storeOf({ 'a.md': 'x', 'alias.md': { link: 'a.md' } });
    assert.throws(() => planMergeNotes(host, store, [at('a.md')], at('alias.md')), /two different notes/);
  });
});

describe('delete notes', () => {
  it('removes their entries and links, keeps the words around them, and warns of unfinished work', () => {
    const { host, store, at, text, apply } = linked();
    const plan = apply(planDeleteNotes(host, store, [at('old_way.md'), at('sub/c.md')]));
    assert.equal(text(), '- [B](b.md) — bees\n');
    assert.match(text('b.md'), /See why, old-way and 詳細はold_wayを参照。/);
    assert.deepEqual([plan.backUp, plan.cautions], [[ROOT], ['old_way.md records work that may be unfinished.', 'Only the index says this, and it goes too: not deployed yet']]);
  });

  it('keeps a sentence of the index that opens with the link', () => {
    const place = storeOf({ 'MEMORY.md': '- [A](a.md) — x\n---\n\n- [A](a.md) is older than the move to Redis.\n', 'a.md': note('a') });
    place.apply(planDeleteNotes(place.host, place.store, [place.at('a.md')]));
    assert.equal(place.text(), '\n---\n\n- A is older than the move to Redis.\n');
  });

  it('keeps an emptied index, and relists the notes of a deleted sub-index', () => {
    const place = storeOf({ 'MEMORY.md': '- [More](more.md)\n', 'more.md': note('more', '- [A](a.md)', 'role: index'), 'a.md': note('a') });
    place.apply(planDeleteNotes(place.host, place.store, [place.at('more.md')]));
    assert.equal(place.text(), '- [a](a.md) — About a\n');
    place.apply(planDeleteNotes(place.host, place.store, [place.at('a.md')]));
    assert.equal(place.text(), '');
  });
});
