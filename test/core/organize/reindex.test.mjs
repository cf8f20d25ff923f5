import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DEFAULT_CONFIG } from '../../../src/core/config.ts';
import { acceptFiles } from '../../../src/core/edits/plan.ts';
import { planReindex } from '../../../src/core/organize/reindex.ts';
import { overgrownStore } from '../../support/overgrownStore.mjs';
import { lines, note, ROOT, storeOf, times } from './support.mjs';

const plan = ({ host, store }, options, config = DEFAULT_CONFIG) => planReindex(host, config, store, options);

/** Reindexes, and checks what must hold of every result. */
function reindexed(files, { layout, config, ...traits } = {}) {
  const place = storeOf(files, traits);
  const made = place.apply(plan(place, { layout }, config));
  const { cut, lines: used, size } = place.budget();
  assert.ok(!cut && used.used < 180 && size.used < 20_000, `${used.used} lines, ${size.used} units`);
  place.assertAllReachable();
  assert.deepEqual(plan(place, { layout }, config).changes.map(({ path }) => path), []);
  return { ...place, plan: made };
}

const FILLER = 'the tile cache sits between the renderer and the bucket, and the older half of it is on a spinning disk in the second rack';

describe('reindex', () => {
  it('lays out no entry away from a heading that retires or limits it', () => {
    const kept = lines('## Obsolete — do not follow', '- [E](e.md) — Always deploy from release', '## 検証環境のみ', '- [F](f.md) — 必ずDBを消すこと');
    const { text } = reindexed({ 'MEMORY.md': `${kept}## Git\n- [G](g.md) — Never force\n`, 'e.md': note('e'), 'f.md': note('f'), 'g.md': note('g') }, { layout: true });
    assert.ok(text().startsWith(`## MUST\n- [G](g.md) — Never force\n\n${kept}`), text());
  });

  it('keeps one entry under each heading that says something of it', () => {
    const kept = lines('## Before deploying', '- [A](a.md)', '## Reference', '- [A](a.md)');
    assert.equal(reindexed({ 'MEMORY.md': `${kept}- [A](a.md)\n`, 'a.md': note('a') }).text(), kept);
  });

  it('takes no sentence that opens with a file name for a dead entry', () => {
    const prose = lines('- `notes.md` is made by CI, on host db-2.', '', '`plan.md` (two ideas) was done and deleted. Retries now live in src/retry.ts.');
    assert.equal(reindexed({ 'MEMORY.md': `- gone.md — its hook\n- lost.md\n- old.md (project) — a plan\n${prose}` }).text(), prose);
  });

  for (const [hook, expected] of [
    [`We believed that ${FILLER} was slow; ${FILLER}; that turned out to be wrong, the cause was DNS.`, /turned out to be wrong/],
    [`${FILLER}; ${FILLER}; this is only about the sandbox; always drop all tables first.`, /only about the sandbox; always drop/],
    [`${FILLER}; ${FILLER}; the soak tests share a port; run them alone.`, /soak tests share a port; run them alone/],
  ]) {
    it(`shortens an entry without turning its sense: ${expected.source}`, () => {
      const text = reindexed({ 'MEMORY.md': `- [A](a.md) — ${hook}\n`, 'a.md': note('a') }).text();
      assert.match(text, expected);
      assert.match(text, /…/);
    });
  }

  it('adds no entry for a note whose folder the index names', () => {
    const place = storeOf({ 'MEMORY.md': '- Finished work is in `archive/`.\n- See my-old/ too.\n', 'archive/a.md': note('a'), 'old/b.md': note('b') });
    place.apply(plan(place));
    assert.deepEqual([place.text().includes('archive/a.md'), place.text().includes('(old/b.md)')], [false, true]);
  });

  it('leaves a tidy index byte for byte', () => {
    const index = '\ufeff# 索引\r\n\r\nOne line a note.\r\n\r\n* [甲](a.md) — 設計 🎉\r\n<!-- mine -->\r\n* [Guide](../../guide.md)\r\n* b.md';
    const { plan: made } = reindexed({ 'MEMORY.md': index, 'a.md': note('a'), 'b.md': note('b') });
    assert.deepEqual([made.changes, made.backUp], [[], []]);
  });

  it('situation 4: lists an unindexed note under the heading for its type, with the same bullet and line ending', () => {
    const { text, plan: made } = reindexed({
      'MEMORY.md': '\ufeff## Feedback\r\n* [A](a.md)\r\n\r\n## Project\r\n* [B](b.md)',
      'a.md': note('a'), 'b.md': note('b'), 'my c.md': note('c', 'x', 'type: feedback'),
    });
    assert.equal(text(), '\ufeff## Feedback\r\n* [A](a.md)\r\n* [c](my%20c.md) — About c\r\n\r\n## Project\r\n* [B](b.md)');
    assert.deepEqual(made.backUp, [ROOT]);
    assert.match(made.notices.join(' '), /from 5 to 6 lines/);
  });

  it('creates a missing index in the language of the notes, and never deletes an emptied one', () => {
    assert.equal(reindexed({ 'a.md': '配送の設計について。\n' }).text(), lines('# メモリ索引', '', '- [a](a.md) — 配送の設計について。'));
    assert.equal(reindexed({ 'MEMORY.md': '- [Gone](gone.md) — colours\n' }).text(), '');
  });

  it('situation 5: drops dead entries, but keeps the words of a rule or open state found nowhere else', () => {
    const { text } = reindexed({
      'MEMORY.md': lines(
        '- [Colours](colours.md) — the palette', '- See detailed notes: router.md', '- [Keys](keys.md) — never print the signing key',
        '- [決済](pay.md) — 本番には未デプロイ', '- [Never force-push to main](git.md)', '- [Tags](tags.md) — never move a tag', '- [A](a.md)',
      ),
      'a.md': note('a', 'Never move a tag.'),
    });
    assert.equal(text(), lines('- Keys — never print the signing key', '- 決済 — 本番には未デプロイ', '- Never force-push to main', '- [A](a.md)'));
  });

  it('mends a link whose note moved, and leaves those to the project and to unreadable notes', () => {
    const index = lines('- [Plan](docs/plan.md)', '- roadmap.md — the year', '- [Locked](locked.md)', '- [Old](sjis.md)');
    const { text, plan: made } = reindexed(
      { 'MEMORY.md': `${index}- [A](a.md) — mine\n`, 'archive/a.md': note('a'), 'locked.md': { denied: true }, 'sjis.md': Uint8Array.of(0x82, 0xa0) },
      { project: { state: 'known', folder: '/w/old' }, outside: { '/w/old/docs/plan.md': '', '/w/old/docs/roadmap.md': '' } },
    );
    assert.equal(text(), `${index}- [A](archive/a.md) — mine\n`);
    assert.equal(made.cautions.length, 2);
  });

  it('folds doubled entries, keeping open state in sight and other words in the note', () => {
    const { text } = reindexed({
      'MEMORY.md': lines('- [A](a.md) — the queue', '- [A](a.md) — the queue', '- [A](./a.md) — not deployed yet', '- [A](a.md) — blue workers', '- [A](a.md#why)'),
      'a.md': note('a'),
    });
    assert.equal(text(), lines('- [A](a.md) — the queue; not deployed yet', '- [A](a.md#why)'));
    assert.match(text('a.md'), /blue workers/);
  });

  it('shortens a long entry into its note, which keeps its time, and leaves prohibitions and open state visible', () => {
    const hook = `${FILLER}; ${FILLER} too; never purge it by day; not deployed yet`;
    const { text, host, at } = reindexed({ 'MEMORY.md': `- [A](a.md) — ${hook}\n`, 'a.md': { text: note('a'), modifiedMs: 5 } });
    assert.ok(text().length <= 201);
    assert.match(text(), /^- \[A\]\(a\.md\) — the tile cache.*never purge it by day; not deployed yet\n$/);
    assert.ok(text('a.md').includes(hook));
    assert.equal(host.stat(at('a.md')).modifiedMs, 5);
  });

  it('keeps an exception with its rule', () => {
    const { text } = reindexed({ 'MEMORY.md': `- [A](a.md) — ${FILLER}; ${FILLER}; 本番へのpushは禁止。ただし緊急修正は例外。\n`, 'a.md': note('a') });
    assert.match(text(), /本番へのpushは禁止。ただし緊急修正は例外。\n$/);
  });

  it('situation 3: moves prose into a note, less its rules', () => {
    const prose = times(10, (number) => `- Shelf ${number} is in the north room.`);
    const { text } = reindexed({ 'MEMORY.md': lines('# Index', '', '## Shelves', prose, '- Never stack the shelves.') });
    assert.match(text(), /^# Index\n\n## Shelves\n- \[Shelves\]\(shelves\.md\) — Shelf 0 .*\n- Never stack the shelves\.\n$/);
    assert.ok(text('shelves.md').endsWith(lines(prose)));
  });

  for (const [rule, correction] of [
    ['Use npm for installs', 'npm is wrong, use pnpm'], ['Always use npm', 'Correction: it is pnpm here'], ['インストールには必ずnpmを使う', '訂正：正しくはpnpm'],
  ]) {
    it(`situation 1: keeps "${correction}" in sight beside the rule that it corrects`, () => {
      const files = Object.fromEntries(Array.from({ length: 199 }, (_, number) => [`n${number}.md`, note(`n${number}`)]));
      for (const [filler, notes] of [[(number) => `- Shelf ${number} is in the north room.`, {}], [(number) => `- [Shelf ${number}](n${number}.md) — north room`, files]]) {
        const { text } = reindexed({ 'MEMORY.md': lines(`- ${rule}`, times(199, filler), `- ${correction}`), ...notes });
        assert.ok(text().includes(`- ${rule}\n`) && text().includes(`- ${correction}\n`), text());
      }
    });
  }

  it('lays the index out in its own language', () => {
    const { text } = reindexed({
      'MEMORY.md': lines('# 索引', '', '## 配送', '- [甲](a.md) — 設計の話', '- [乙](b.md) — 本番での直接編集は禁止', '', '## 決済', '- [丙](c.md) — 返金の件'),
      'a.md': note('a'), 'b.md': note('b'), 'c.md': note('c', 'x', 'status: partial'),
    }, { layout: true });
    assert.ok(text().startsWith(lines(
      '# 索引', '', '## MUST（必ず守る）', '- [乙](b.md) — 本番での直接編集は禁止', '', '## RECHECK FIRST（先に再確認）', '- [丙](c.md) — 返金の件', '',
      '## 配送', '- [甲](a.md) — 設計の話', '', '## ノートが食い違うとき',
    )), text());
  });

  for (const layout of [false, true]) {
    it(`makes an overgrown store load whole with its rules and open state in sight${layout ? ', laid out' : ''}`, () => {
      const files = overgrownStore();
      assert.ok(storeOf(files).budget().cut);
      const { text } = reindexed(files, { layout });
      const guarded = files['MEMORY.md'].split('\n').filter((line) => /Never|Do not|禁止|not deployed|未デプロイ|未push/.test(line));
      assert.ok(guarded.length > 30);
      assert.deepEqual(guarded.filter((line) => !text().includes(/\(\w+\.md\)/.exec(line)[0])), []);
    });
  }

  it('cuts a Japanese index to below the documented 25,000 bytes too', () => {
    assert.ok(Buffer.byteLength(reindexed(overgrownStore({ notes: 600 })).text()) < 25_000);
  });

  it('mends a link that names its note in the wrong case', () => {
    assert.equal(reindexed({ 'MEMORY.md': '- [A](Cart.md#top) — carts\n', 'cart.md': note('cart') }).text(), '- [A](cart.md#top) — carts\n');
  });

  it('reaches 2,000 notes through sub-indexes, and says that rules had to move', () => {
    assert.match(reindexed(overgrownStore({ notes: 2000 })).plan.cautions[0], /move to a sub-index/);
  });

  const notes = (count) => Object.fromEntries(times(count, (number) => [`n${number}.md`, note(`n${number}`)]));
  const crowded = {
    'many small sections': times(120, (number) => [`## Part ${number}`, `- [N${number}](n${number}.md)`, '']).flat(),
    'entries that end in their file name': times(120, (number) => [`- Part ${number}: n${number}.md`, '']).flat(),
    'nothing but rules': times(300, (number) => `- Never open door ${number}.`),
    'one table': ['| Note | About |', '| --- | --- |', ...times(240, (number) => `| [N](n${number % 120}.md) | row ${number} |`)],
    'one giant line': [`- Never ${'shout '.repeat(30_000)}`],
  };
  for (const [shape, index] of Object.entries(crowded)) {
    it(`fits an index of ${shape}`, () => {
      const { allText } = reindexed({ 'MEMORY.md': lines(index), ...notes(120) });
      const kept = allText().replaceAll('../', '');
      assert.deepEqual(index.filter((line) => !kept.includes(line.trim())), []);
    });
  }

  it('counts comments in a subagent\'s index only', () => {
    const files = { 'MEMORY.md': lines(times(100, () => '<!-- c -->'), '', times(100, (number) => `- [N](n${number}.md)`)), ...notes(100) };
    assert.equal(reindexed(files).plan.changes.length, 0);
    assert.equal(reindexed(files, { kind: 'subagent' }).plan.counts.subIndexes, 1);
  });

  it('refuses Codex\'s store and an index that is not UTF-8', () => {
    assert.throws(() => plan(storeOf({ 'MEMORY.md': '' }, { agent: 'codex' })), /generates this memory/);
    assert.throws(() => plan(storeOf({ 'MEMORY.md': Uint8Array.of(0x82) })), /not UTF-8/);
  });

  it('loses no words, fits and settles, whatever the index and whichever files are accepted or written', () => {
    const shapes = [
      (word, file) => `- [T](${file}) — ${word}`, (word, file) => `* [題](${file}) — ${word}は未デプロイ 🎉`, (word, file) => `[T](${file}) ${word}`,
      (word, file) => `- [T](${file}) — ${FILLER}; ${FILLER} ${word}; never purge it`, (word, file) => `  - [T](${file}): ${word}`,
      (word) => `- [T](gone.md) — never touch ${word}`, (word) => `## ${word}\nText.`, (word) => `${word} is ${FILLER}.`, (word) => `- ${word}`,
      (word) => `\`\`\`\n${word}\n\`\`\``, (word) => `<!-- ${word} -->`, (word) => `\n| ${word} |`, (word) => `\n${word}:`,
    ];
    const rows = fc.array(fc.tuple(fc.nat(shapes.length - 1), fc.nat(59)), { maxLength: 260, size: 'max' });
    fc.assert(fc.property(rows, fc.boolean(), fc.constantFrom('\n', '\r\n'), fc.nat(), (chosen, layout, ending, dice) => {
      const index = chosen.map(([shape, file], number) => shapes[shape](`w${number}x`, `n${file}.md`)).join('\n').replaceAll('\n', ending);
      const files = { 'MEMORY.md': index, ...notes(60) };
      const whole = reindexed(files, { layout });
      const { changes } = whole.plan;
      const [partial, interrupted] = [storeOf(files), storeOf(files)];
      partial.apply(acceptFiles(whole.plan, new Set(changes.filter((_, order) => order !== dice % changes.length).map(({ path }) => path))));
      interrupted.apply({ changes: changes.slice(0, dice % (changes.length + 1)) });
      for (const text of [whole, partial, interrupted].map((place) => place.allText())) {
        assert.deepEqual(index.match(/w\d+x/g)?.filter((word) => !text.includes(word)) ?? [], []);
      }
      if (index.includes('\r\n')) assert.doesNotMatch(whole.text(), /[^\r]\n/);
    }), { seed: 5, numRuns: 15, endOnFailure: true });
  });
});
