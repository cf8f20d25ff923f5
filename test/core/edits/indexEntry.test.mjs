import assert from 'node:assert/strict';
import { parseDocument } from '../../../src/core/document/document.ts';
import { Draft } from '../../../src/core/edits/draft.ts';
import { addIndexEntry, indexEntryFor, removeIndexEntries } from '../../../src/core/edits/indexEntry.ts';
import { CODEX_STORE, hostWith, STORE } from '../../support/ruleTester.mjs';

const ENTRY = '- [New](new.md) — 新しい';

function change(files, act) {
  const host = hostWith(files);
  const draft = new Draft(host);
  const result = act(draft);
  host.apply(draft.finish('Change'));
  return { result, text: (name = 'MEMORY.md') => host.text(`${STORE.path}/${name}`) };
}

const added = (index) => change({ 'MEMORY.md': index }, (draft) => addIndexEntry(draft, STORE, ENTRY));
const removed = (files) => change({ 'a.md': '', 'b.md': '', ...files }, (draft) => removeIndexEntries(draft, STORE, `${STORE.path}/a.md`));

describe('an index entry', () => {
  it('is made from the name and description, with a link that survives odd names', () => {
    const document = parseDocument('---\nname: A [b]\ndescription: 説明: [x](x.md) 🙂\n---\n');
    assert.equal(indexEntryFor('sub/メモ (1).md', document), '- [A \\[b\\]](sub/メモ%20%281%29.md) — 説明: x 🙂');
  });

  it('falls back on the heading and the first paragraph, and stays short', () => {
    const entry = indexEntryFor('a.md', parseDocument(`# Title\n\n${'🙂'.repeat(200)}`));
    assert.match(entry, /^- \[Title\]\(a\.md\) — (?:🙂)+…$/u);
    assert.ok(entry.length <= 150);
  });

  it('joins the list in its own style', () => {
    assert.equal(added('# Index\r\n\r\n* [A](a.md)\r\n  more\r\n\r\nThe end').text(), '# Index\r\n\r\n* [A](a.md)\r\n  more\r\n* [New](new.md) — 新しい\r\n\r\nThe end');
    assert.equal(added('# Index').text(), `# Index\n\n${ENTRY}`);
    assert.equal(added('').text(), `${ENTRY}\n`);
    assert.equal(added(`${ENTRY}\n`).text(), `${ENTRY}\n`);
  });

  it('stays out of a code block that is never closed', () => {
    assert.equal(added('```\ncode\n').text(), `${ENTRY}\n\n\`\`\`\ncode\n`);
  });

  it('lands above the cut of a full index, and names the line that it pushes out', () => {
    const { text, result } = added(Array.from({ length: 205 }, (_, order) => `- entry ${order + 1}\n`).join(''));
    assert.equal(text().split('\n')[199], ENTRY);
    assert.deepEqual(result.cautions.map((caution) => caution.split(': ')[1]), ['entry 200']);
  });

  it('starts a missing index with every note, as the agent would have', () => {
    assert.equal(change({ 'a.md': 'First', 'new.md': '' }, (draft) => addIndexEntry(draft, STORE, ENTRY)).text(), `- [a](a.md) — First\n${ENTRY}\n`);
  });

  it('goes under no heading that would retire or limit it, and into no part of the layout', () => {
    const rest = '\n## Obsolete\n- b\n\n## RECHECK FIRST\n- c\n\n## ノートが食い違うとき\n- d\n';
    assert.equal(added(`## Project\n- a\n${rest}`).text(), `## Project\n- a\n${ENTRY}\n${rest}`);
    assert.equal(added(`# Memory\n${rest}`).text(), `# Memory\n\n${ENTRY}\n${rest}`);
    assert.equal(added('- a\n\nObsolete\n--------\n\n- b\n').text(), `- a\n${ENTRY}\n\nObsolete\n--------\n\n- b\n`);
  });

  it('does not make open state in the index look fresh', () => {
    const timeAfter = (text) => {
      const draft = new Draft(hostWith({ 'MEMORY.md': { text, modifiedMs: 9 } }));
      addIndexEntry(draft, STORE, ENTRY);
      return draft.finish('Add').changes[0].modifiedMs;
    };
    assert.deepEqual([timeAfter('- The refund fix is not deployed yet.\n'), timeAfter('- Tiles are square.\n')], [9, undefined]);
  });

  it('is never added to generated memory', () => {
    assert.throws(() => addIndexEntry(new Draft(hostWith({})), CODEX_STORE, ENTRY), { name: 'Refusal' });
  });

  it('is removed in every spelling, and from sub-indexes', () => {
    const { text } = removed({ 'MEMORY.md': '- [A](./a.md) — x\n  wrapped\n- [[a]]\n- a.md\n- [L](sub/index.md)\n', 'sub/index.md': '- [A](../a.md)\n- [B](../b.md)\n' });
    assert.deepEqual([text(), text('sub/index.md')], ['- [L](sub/index.md)\n', '- [B](../b.md)\n']);
  });

  it('is removed after a label, and from a table', () => {
    const { text } = removed({ 'MEMORY.md': '- Deploys: a.md\n- 配備 → [手順](a.md)（本番）\n- See [A](a.md)\n\n| a | b |\n| - | - |\n| [A](a.md) | x |\n' });
    assert.equal(text(), '\n| a | b |\n| - | - |\n');
  });

  for (const prose of [
    '- Never [A](a.md) on a Friday.', '- [A](a.md) was written before the cache moved to Redis.', '[A](a.md) is wrong about the port.',
    '- 本番は[A](a.md)と違い、手動で配備する', '- Not deployed yet: [A](a.md)', '- Ports: [A](a.md) says 80, but staging uses 8080',
    '- [A](a.md) — ports\nThe cache is in Redis.',
  ]) {
    it(`is not seen in ${JSON.stringify(prose)}, which loses only its link`, () => {
      assert.equal(removed({ 'MEMORY.md': `${prose}\n` }).text(), `${prose.replace('[A](a.md)', 'A')}\n`);
    });
  }

  it('hides nothing from the agent by going', () => {
    assert.equal(removed({ 'MEMORY.md': '- [A](a.md)\n  <!-- why -->\n' }).text(), '- A\n  <!-- why -->\n');
    assert.equal(removed({ 'MEMORY.md': '- [A](a.md)\r\n- [[a]]\r\n---\r\n- kept\r\n---\r\n' }).text(), '\r\n---\r\n- kept\r\n---\r\n');
  });

  it('leaves behind its children, other notes and prose', () => {
    const { text } = removed({ 'MEMORY.md': '- [A](a.md)\n  - child\n- [A](a.md), [B](b.md)\n\nNot deployed, as [A](a.md) says.\n- Never deploy on a holiday, as [A](a.md) says.\n' });
    assert.equal(text(), '  - child\n- A, [B](b.md)\n\nNot deployed, as A says.\n- Never deploy on a holiday, as A says.\n');
  });
});
