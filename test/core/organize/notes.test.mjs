import assert from 'node:assert/strict';
import { acceptFiles } from '../../../src/core/edits/plan.ts';
import { planDeleteNotes } from '../../../src/core/organize/deleteNotes.ts';
import { planMergeNotes } from '../../../src/core/organize/mergeNotes.ts';
import { planNewNote } from '../../../src/core/organize/newNote.ts';
import { planRenameNote } from '../../../src/core/organize/renameNote.ts';
import { lines, note, ROOT, storeOf } from './support.mjs';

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
    assert.deepEqual([plan.backUp, plan.cautions], [[ROOT], ['old_way.md records work that may be unfinished.']]);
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
