import assert from 'node:assert/strict';
import { parseDocument } from '../../../src/core/document/document.ts';
import { linkGraphOf } from '../../../src/core/store/linkGraph.ts';
import { referencesOf } from '../../../src/core/store/references.ts';
import { readStore } from '../../../src/core/store/snapshot.ts';
import { memoryHost } from '../../support/memoryHost.mjs';
import { hostWith, STORE } from '../../support/ruleTester.mjs';

const targetsIn = (text) => referencesOf(parseDocument(text)).map(({ kind, target }) => `${kind} ${target}`);

function resolved(index, files) {
  const snapshot = readStore(hostWith({ 'MEMORY.md': index, ...files }), STORE);
  return referencesOf(snapshot.startFile.document).map((reference) => linkGraphOf(snapshot).resolve(snapshot.startFile, reference)?.relativePath);
}

describe('references', () => {
  it('are links, wikilinks and bare names, in order', () => {
    assert.deepEqual(targetsIn('🙂 `a.md`, [b.md](b.md#top), [[c|label]], **d/e.md**. 詳細はf.mdを参照'), ['bare a.md', 'markdown b.md', 'wiki c', 'bare d/e.md', 'bare f.md']);
  });

  it('are not URLs, globs, placeholders, other extensions, code or comments', () => {
    assert.deepEqual(targetsIn('https://example.com/a.md *.md feedback_*.md <name>_b.md {x}/c.md a.mdx a.md.bak\n\n```\nb.md\n```\n<!-- c.md -->'), []);
  });
});

describe('the link graph', () => {
  it('follows encoded, bracketed, dotted, absolute and home-relative links', () => {
    const index = `[](my%20note.md) [](<my note.md>) [](my note.md) [](../memory/./a.md) [](${STORE.path}/a.md) [](~/.claude/projects/-work-shop/memory/a.md)`;
    assert.deepEqual(resolved(index, { 'my note.md': '', 'a.md': '' }), [...Array(3).fill('my note.md'), ...Array(3).fill('a.md')]);
  });

  it('takes composed and decomposed names for one', () => {
    const name = 'デプロイ.md'.normalize('NFD');
    assert.deepEqual(resolved(`[](${encodeURI('デプロイ.md')}) [[デプロイ]] 手順はデプロイ.mdにある`, { [name]: '' }), [name, name, name]);
  });

  it('finds where a bare name with spaces or mixed scripts begins', () => {
    const files = { 'my note.md': '', 'note.md': '', '本番deploy.md': '' };
    assert.deepEqual(resolved('See my note.md, dummy note.md and 本番deploy.md', files), ['my note.md', 'note.md', '本番deploy.md']);
  });

  it('follows wikilinks by stem or by name, the stem first', () => {
    const files = { 'sub/one_two.md': '', 'b.md': '---\nname: Deploy method\n---\n', 'c.md': '---\nname: b\n---\n' };
    assert.deepEqual(resolved('[[one-two]] [[deploy-method]] [[b]] [[none]]', files), ['sub/one_two.md', 'b.md', 'b.md', undefined]);
  });

  it('lists incoming references, and reaches notes through sub-indexes that name each other', () => {
    const files = { 'MEMORY.md': '- [More](sub/list.md)', 'sub/list.md': '- [A](a.md)\n- [Up](../MEMORY.md)', 'sub/a.md': 'Compare [[b]].', 'b.md': '' };
    const snapshot = readStore(hostWith(files), STORE);
    const graph = linkGraphOf(snapshot);
    assert.deepEqual(snapshot.files.filter((file) => !graph.isReachable(file)).map((file) => graph.incoming(file)[0].from.relativePath), ['sub/a.md']);
  });

  it('works on Windows', () => {
    const store = { ...STORE, path: 'C:\\m' };
    const snapshot = readStore(memoryHost({ 'C:\\m\\MEMORY.md': '[A](Sub\\A.md)', 'C:\\m\\sub\\a.md': '' }, { platform: 'win32' }), store);
    assert.ok(linkGraphOf(snapshot).isReachable({ path: 'C:\\m\\sub\\a.md' }));
  });
});
