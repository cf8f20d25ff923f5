import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DEFAULT_CONFIG } from '../../../src/core/config.ts';
import { planMoveStore } from '../../../src/core/organize/moveStore.ts';
import { suggestNewFolders } from '../../../src/core/organize/suggestFolders.ts';
import { lines, note, ROOT, storeOf, times } from './support.mjs';

const NEW = '/home/dev/.claude/projects/-w-new/memory';

function moved(files, present = {}) {
  const outside = { '/w/new': { folder: true }, ...Object.fromEntries(Object.entries(present).map(([name, value]) => [`${NEW}/${name}`, value])) };
  const { host, store, apply } = storeOf(files, { outside });
  const plan = apply(planMoveStore(host, DEFAULT_CONFIG, store, '/w/new'));
  assert.ok(plan.changes.every(({ path, before }) => path.startsWith(NEW) && (!before || path === `${NEW}/MEMORY.md`)));
  assert.deepEqual(planMoveStore(host, DEFAULT_CONFIG, store, '/w/new').changes.map(({ path }) => path), []);
  return { host, plan, text: (name = 'MEMORY.md') => host.text(`${NEW}/${name}`) };
}

describe('move a store', () => {
  it('copies every file exactly, with its time, and passes over one that cannot be read', () => {
    const index = '\ufeff# 索引\r\n* [甲](a.md)';
    const { host, plan, text } = moved({ 'MEMORY.md': index, 'a.md': { text: '甲', modifiedMs: 9 }, 'img/x.png': Uint8Array.of(0, 255), 'b.md': { denied: true } });
    assert.deepEqual([text(), host.stat(`${NEW}/a.md`).modifiedMs, [...host.read(`${NEW}/img/x.png`, 9)]], [index, 9, [0, 255]]);
    assert.match(plan.cautions[0], /b\.md was passed over/);
  });

  it('takes a note with other line endings, a BOM or a decomposed name for the same one', () => {
    const [index, name] = ['- [A](a.md)\n- [G](ガイド.md)\n', 'ガイド.md'];
    const { plan } = moved({ 'MEMORY.md': index, 'a.md': 'One.\nTwo.\n', [name]: 'ガ\n' }, { 'MEMORY.md': index, 'a.md': '\ufeffOne.\r\nTwo.', [name.normalize('NFD')]: 'ガ\n' });
    assert.deepEqual(plan.changes.map(({ path }) => path), []);
  });

  it('takes a line with another bullet for the same one', () => {
    for (const [entry, rule] of [['*', '*'], ['1.', '+']]) {
      const { plan } = moved({ 'MEMORY.md': `${entry} [A](a.md)\n${rule} Never push.\n`, 'a.md': 'A' }, { 'MEMORY.md': '- [A](a.md)\n- Never push.\n', 'a.md': 'A' });
      assert.deepEqual(plan.changes, []);
    }
  });

  it('situation 7: keeps both versions on a clash, with links following, and joins the indexes', () => {
    const { plan, text } = moved(
      { 'MEMORY.md': lines('# Old', '## Work', '- [A](a.md) — old', '- [S](s.md)', '## 他', '- [B](b.md)'), 'a.md': note('a', 'old'), 's.md': 'same', 'b.md': '[x](a.md) [[a]] a.md' },
      { 'MEMORY.md': lines('# New', '## Work', '- [A](a.md) — new', '- [S](s.md)'), 'a.md': note('a', 'new'), 's.md': 'same' },
    );
    assert.equal(text(), lines('# New', '## Work', '- [A](a.md) — new', '- [S](s.md)', '- [A](a-2.md) — old', '', '## 他', '- [B](b.md)'));
    assert.equal(text('a-2.md'), note('a', 'old').replace('name: a', 'name: a-2'));
    assert.deepEqual([text('b.md'), text('s-2.md'), plan.backUp], ['[x](a-2.md) [[a-2]] a-2.md', undefined, [ROOT, NEW]]);
  });

  it('keeps each line under its own headings and lead-in', () => {
    const { text } = moved(
      { 'MEMORY.md': lines('## Web', '### Rules', '- Never use REST.', '## Staging', '- Back up first.', '## Never deploy on Fridays', '## API', '- Version it.', '', 'Never:', '- Push to main') },
      { 'MEMORY.md': lines('## API', 'Never:', '- Skip hooks', '### Rules', '- Use REST.', '## Production', '- Back up first.') },
    );
    assert.equal(text(), lines(
      '## API', '- Version it.', '', 'Never:', '- Skip hooks', '- Push to main', '', '### Rules', '- Use REST.', '## Production', '- Back up first.',
      '', '## Web', '### Rules', '- Never use REST.', '', '## Staging', '- Back up first.', '', '## Never deploy on Fridays',
    ));
  });

  it('puts no line of either index under another heading or lead-in, whatever their shapes', () => {
    const line = fc.constantFrom('## A', '## B', '### C', '### D', '\nNever:', '\nAlways:', '\nText.', '- one', '- two', '- three');
    const placesIn = (text) => {
      const [places, path] = [[], []];
      let leadIn = '';
      for (const words of text.split('\n').filter(Boolean)) {
        if (words.startsWith('#')) path.splice(words.indexOf(' ') - 2, 9, words.replace(/^#+ /, ''));
        if (words.startsWith('-')) places.push([...path, leadIn, words].join(' > '));
        else leadIn = words.endsWith(':') ? words : '';
      }
      return places;
    };
    const index = fc.array(line, { maxLength: 12 }).map((rest) => lines('- top', '## A', ...rest));
    fc.assert(fc.property(index, index, (old, present) => {
      const joined = moved({ 'MEMORY.md': old }, { 'MEMORY.md': present }).text();
      assert.deepEqual(new Set(placesIn(joined)), new Set([...placesIn(old), ...placesIn(present)]));
    }), { seed: 3, numRuns: 150 });
  });

  it('adds an entry once, under a title that limits it or after a comment', () => {
    assert.equal(moved({ 'MEMORY.md': '# M\n- [a](a.md)\n' }, { 'MEMORY.md': '# Staging only\n- [c](c.md)\n' }).text().split('a.md').length, 2);
    assert.equal(moved({ 'MEMORY.md': 'Never:\n- [a](a.md)\n\n<!-- x -->\n\n- [b](b.md)\n' }, { 'MEMORY.md': 'Never:\n- [a](a.md)\n' }).text().split('b.md').length, 2);
  });

  it('does not make the old index\'s open state look fresh', () => {
    const timeAfter = (text) => moved({ 'MEMORY.md': { text, modifiedMs: 9 } }, { 'MEMORY.md': { text: '- new\n', modifiedMs: 99 } }).host.stat(`${NEW}/MEMORY.md`).modifiedMs;
    assert.deepEqual([timeAfter('- The refund fix is not deployed yet.\n'), timeAfter('- Tiles are square.\n')], [9, 99]);
  });

  it('lists the notes of whichever store had no index', () => {
    assert.match(moved({ 'a.md': note('a') }, { 'MEMORY.md': '' }).text(), /\(a\.md\)/);
    assert.match(moved({ 'MEMORY.md': '' }, { 'b.md': note('b') }).text(), /\(b\.md\)/);
  });

  it('says when the joined index is cut', () => {
    const index = (word) => ({ 'MEMORY.md': lines(times(110, (number) => `- ${word} ${number}`)) });
    assert.match(moved(index('old'), index('new')).plan.cautions[0], /too long to load whole/);
  });

  it('refuses a missing folder, the store\'s own project, and Codex\'s store', () => {
    const attempt = (folder, traits) => {
      const { host, store } = storeOf({}, { outside: { '/w/old': { folder: true } }, ...traits });
      return () => planMoveStore(host, DEFAULT_CONFIG, store, folder);
    };
    assert.throws(attempt('/w/nowhere'), /is not a folder/);
    assert.throws(attempt('/w/old'), /uses this store already/);
    assert.throws(attempt('/w/old', { agent: 'codex' }), /generates this memory/);
  });

  it('loses no note and settles, however the names clash', () => {
    const name = fc.constantFrom('a.md', 'a-2.md', 'b.md', 'メモ 1.md', 'sub/a.md');
    const files = fc.dictionary(name, fc.tuple(fc.nat(2), name).map(([word, to]) => `word${word} [x](<${to}>) and ${to}`), { noNullPrototype: true });
    fc.assert(fc.property(files, files, (old, present) => {
      const { text } = moved(old, present);
      for (const [file, words] of Object.entries(old)) {
        const versions = ['', '-2', '-3', '-4'].map((suffix) => text(file.replace('.md', `${suffix}.md`)));
        assert.ok(versions.some((version) => version?.startsWith(words.slice(0, 5))), file);
      }
    }), { seed: 7, numRuns: 150 });
  });
});

describe('suggest new folders', () => {
  const folders = (...paths) => Object.fromEntries(paths.map((path) => [path, { folder: true }]));

  it('situation 7: puts first the neighbour that has begun a store of its own', () => {
    const { host, store } = storeOf({ 'a.md': { text: 'x', modifiedMs: 1 } }, { outside: { ...folders('/w/art', '/w/new'), [`${NEW}/b.md`]: 'y' } });
    const successor = { ...store, path: NEW, project: { state: 'known', folder: '/w/new' } };
    assert.deepEqual(suggestNewFolders(host, store, [store, successor], []).map(({ folder }) => folder), ['/w/new', '/w/art']);
  });

  it('ranks the files that notes mention above a name, and a name above being open', () => {
    const outside = { '/w/営業/src/cart.ts': '', ...folders('/w/archive/old', '/x/open') };
    const { host, store } = storeOf({ 'a.md': 'It is in `src/cart.ts`.' }, { outside });
    assert.deepEqual(suggestNewFolders(host, store, [store], ['/x/open']).slice(0, 3), [
      { folder: '/w/営業', reason: 'It holds 1 of 1 files that the notes mention.' },
      { folder: '/w/archive/old', reason: 'It has the same name as the old folder.' },
      { folder: '/x/open', reason: 'It is open now.' },
    ]);
  });

  it('situation 9: merges a worktree\'s leftover store into that of the main checkout', () => {
    const outside = {
      '/w/old/.git': 'gitdir: /w/new/.git/worktrees/old\n', '/w/new/.git/worktrees/old/gitdir': '/w/old/.git\n', '/w/new/.git/worktrees/old/commondir': '../..\n',
    };
    const { host, store, apply } = storeOf({ 'a.md': 'x' }, { outside, project: { state: 'superseded', folder: '/w/old', activeStore: NEW } });
    apply(planMoveStore(host, DEFAULT_CONFIG, store, suggestNewFolders(host, store, [store], [])[0].folder));
    assert.equal(host.text(`${NEW}/a.md`), 'x');
  });
});
