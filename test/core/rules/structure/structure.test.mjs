import assert from 'node:assert/strict';
import { badFrontmatter } from '../../../../src/core/rules/structure/badFrontmatter.ts';
import { deadLink } from '../../../../src/core/rules/structure/deadLink.ts';
import { missingPath } from '../../../../src/core/rules/structure/missingPath.ts';
import { unindexedNote } from '../../../../src/core/rules/structure/unindexedNote.ts';
import { hostWith, lint, PROJECT, STORE, testRule } from '../../../support/ruleTester.mjs';

const severities = (rule, files) => lint(hostWith(files), [rule]).map(({ severity }) => severity);
const note = (yaml) => `---\n${yaml}\n---\nBody\n`;

const SPELLED = '- u\\_v.md — x\n- [C](C#-tips.md)\n- [L](l.md:12)\n- [site](www.example.com)\n\n| a |\n| - |\n| [[a\\|alias]] |\n';

describe('dead-link', () => {
  testRule(deadLink, [
    { title: 'situation 5: removes a bare name that was never written', files: { 'MEMORY.md': '# Index\nSee detailed notes: ⟦router.md⟧\n' }, fixed: { 'MEMORY.md': '# Index\n' } },
    { title: 'situation 5: retargets to a near name', files: { 'MEMORY.md': '- [R](⟦router.md⟧#top)\n', 'router notes.md': '' }, fixed: { 'MEMORY.md': '- [R](router%20notes.md#top)\n' } },
    { title: 'removes a dead entry', files: { 'MEMORY.md': '- [🙂](⟦手順.md⟧) — 説明\n- [A](a.md)\n', 'a.md': '' }, fixed: { 'MEMORY.md': '- [A](a.md)\n' } },
    { title: 'keeps the words of a dead link in a note', files: { 'a.md': '- See [that](⟦gone.md⟧).\n' }, fixed: { 'a.md': '- See that.\n' } },
    { title: 'finds a bare name in Japanese', files: { 'MEMORY.md': '- 詳細は⟦router.md⟧を参照\n' } },
    { title: 'finds the wrong case on a disk that minds it', files: { 'MEMORY.md': '- [A](⟦Note.md⟧)\n', 'note.md': '' }, fixed: { 'MEMORY.md': '- [A](note.md)\n' } },
    { title: 'finds a dead entry into a folder that is gone', files: { 'MEMORY.md': '- [A](⟦old/a.md⟧)\n- ⟦old/b.md⟧ — notes\n', [`${PROJECT}/README.md`]: '' } },
    { title: 'is quiet on the repository’s files', files: { 'MEMORY.md': '- Read CLAUDE.md\n- See setup.md\n- [S](docs/setup.md)\n', [`${PROJECT}/docs/setup.md`]: '' } },
    { title: 'is quiet on a name for any file of its kind', files: { 'MEMORY.md': '- Each feature gets a plan.md\n- 機能ごとに spec.md を置く\n' } },
    { title: 'is quiet on a note that cannot be read', files: { 'MEMORY.md': '- [A](a.md) [[a]]\n- a.md\n', 'a.md': { text: '', denied: true } } },
    { title: 'is quiet on names as formatters and agents spell them', files: { 'MEMORY.md': SPELLED, 'u_v.md': '', 'C#-tips.md': '', 'l.md': '', 'a.md': '', [`${PROJECT}/README.md`]: '' } },
    '[site](https://example.com/a.md), [top](#top), handlers[name](event), `[x](gone.md)`, [[ -f x ]], plan.md',
  ]);

  it('takes a file that the index says to write for no link', () => {
    const lines = ['- 仕様は requirements.md → design.md の順で作る', '- 終了時に handoff.md を書く', '- Record progress in progress.md', '- 詳細は handoff.md を参照'];
    assert.deepEqual(lines.map((line) => severities(deadLink, { 'MEMORY.md': line }).join()), ['', '', '', 'warning']);
  });

  it('only hints at a dangling wikilink', () => {
    assert.deepEqual(severities(deadLink, { 'a.md': 'See [[later]] and [b](b.md).' }), ['hint', 'warning']);
  });
});

describe('unindexed-note', () => {
  testRule(unindexedNote, [
    {
      title: 'situation 4: adds an index line from the description',
      files: { 'MEMORY.md': '- [B](b.md)\n', 'a.md': note('⟦name: 配備⟧\ndescription: 手順 🙂'), 'b.md': '' },
      fixed: { 'MEMORY.md': '- [B](b.md)\n- [配備](a.md) — 手順 🙂\n' },
    },
    { title: 'counts every kind of reference', files: { 'MEMORY.md': '[](a%20b.md) c.md [[dee]]', 'a b.md': 'x', 'c.md': 'x', 'd.md': note('name: dee') } },
    { title: 'counts names as formatters and agents spell them', files: { 'MEMORY.md': SPELLED, 'u_v.md': 'x', 'C#-tips.md': 'x', 'l.md': 'x', 'a.md': 'x' } },
    { title: 'follows sub-indexes and named folders', files: { 'MEMORY.md': '- [L](list.md)\n- Old notes: archive/', 'list.md': '- [A](a.md)', 'a.md': 'x', 'archive/b.md': 'x' } },
    { title: 'reports an unlisted sub-index, and not each of its notes', files: { 'MEMORY.md': '', 'sub/index.md': '⟦- [A](a.md)⟧', 'sub/a.md': 'x' } },
    { title: "counts a name that starts with the store's own folder", files: { 'MEMORY.md': '- [A](memory/a.md)\n- memory/b.md', 'a.md': 'x', 'b.md': 'x', 'c.md': '⟦x⟧' } },
    { title: 'is quiet when the index cannot be read', files: { 'MEMORY.md': { text: '', denied: true }, 'a.md': 'x' } },
  ]);

  it('is softer where another note leads to it, or the agent will rebuild the index', () => {
    assert.deepEqual(severities(unindexedNote, { 'MEMORY.md': 'a.md', 'a.md': 'Compare [[b]].', 'b.md': 'x', 'c.md': 'x' }), ['info', 'warning']);
    assert.deepEqual(severities(unindexedNote, { 'a.md': 'x' }), ['hint']);
  });
});

describe('bad-frontmatter', () => {
  const fixes = (title, before, after) => ({ title, files: { 'a.md': note(before) }, fixed: { 'a.md': note(after) } });
  testRule(badFrontmatter, [
    fixes('quotes a second colon', 'description: ⟦注意: "a" 🙂⟧\ntype: user', 'description: "注意: \\"a\\" 🙂"\ntype: user'),
    fixes('quotes every value at fault', 'name: ⟦`a` b⟧\ndescription: "x" y', 'name: "`a` b"\ndescription: "\\"x\\" y"'),
    fixes('quotes text after a tag', 'description: ⟦[WIP] 決済: 改修⟧', 'description: "[WIP] 決済: 改修"'),
    fixes('corrects full-width colons', '⟦name：⟧a\nmetadata：\n  status：　partial', 'name: a\nmetadata:\n  status: partial'),
    fixes('puts in the space after a colon', '⟦name:⟧a\ntype:user', 'name: a\ntype: user'),
    fixes('quotes a wrapped value', 'description: ⟦a\n  b: c⟧', 'description: "a b: c"'),
    fixes('mends backslashes in double quotes', 'description: ⟦"C:\\dir"⟧', 'description: "C:\\\\dir"'),
    fixes('quotes a description that a comment cuts', 'description: Fixed in PR ⟦#12 today⟧', 'description: "Fixed in PR #12 today"'),
    fixes('quotes a name that a comment cuts', 'name: Review of PR ⟦#12⟧', 'name: "Review of PR #12"'),
    fixes('situation 6: fills in blanked fields', '⟦name: ""⟧\nmetadata:\n  type: user\n  odd: 1', 'name: a\ndescription: Body\nmetadata:\n  type: user\n  odd: 1'),
    fixes('offers the nearest type first', 'metadata:\n  type: ⟦feedbak⟧', 'metadata:\n  type: feedback'),
    note('status: ⟦done⟧\n⟦description:⟧'),
    note('name: a\n⟦name: b⟧'),
    '⟦---⟧\nname: a\n\nBody',
    note('name: a # short\ndescription: "PR #1: C# と a:b"\ntype: user # why\nstatus: \'rule\'\ntags: [a, b]'),
    note('description: |\n  a: b #1\nmetadata:\n  status: partial'),
    note('description: |\n  Search with\n  status:open'),
    'No frontmatter.\n\n---\n\ntype: odd\n',
  ]);
});

describe('missing-path', () => {
  const project = { [`${PROJECT}/src/app/main.ts`]: '', [`${PROJECT}/packages/web/src/page.ts`]: '' };
  const inProject = (text, more) => ({ title: JSON.stringify(text), files: { 'a.md': text, ...project }, ...more });
  testRule(missingPath, [
    inProject('Routing lives in `⟦src/router.ts⟧:12` and `⟦src/app/routes/⟧`.'),
    inProject(`It starts in \`${PROJECT}/⟦src/main.ts⟧\`.`, { fixed: { 'a.md': `It starts in \`${PROJECT}/src/app/main.ts\`.` } }),
    inProject(`${PROJECT}/src/app/main.ts, ${PROJECT}/dist/a.js, ${PROJECT}2/src/a.ts, ~/other/src/a.ts, https://example.com${PROJECT}/src/a.ts`),
    inProject('Components follow `src/app/ComponentName.tsx`.'),
    inProject('🙂 設定は⟦src/app/config.ts⟧にある。'),
    inProject('It starts in ⟦src/main.ts⟧.', { fixed: { 'a.md': 'It starts in src/app/main.ts.' } }),
    inProject('unit/integration, src/legacy, React/Next.js, `owner/repo`, `origin/main`\n\n```\ncat src/gone.ts\n```', { title: 'situation 25: is quiet on words with slashes, and on samples' }),
    inProject('`src/app/main.ts`, `src/page.ts`, `src/*.ts`, `src/<name>/a.ts`, `src/foo.ts`, `dist/a.js`, `/etc/a.conf`, https://example.com/src/a.ts, `other/a.ts`'),
    inProject('We deleted `src/gone.ts`.\n\n`src/gone.ts` は削除した。\n\nCreate `src/next.ts`.'),
    inProject('`⟦src/prune.ts⟧` removes old rows.\n\n`⟦src/pdf.ts⟧` が請求書を作成する。\n\n`src/gone.ts` moves to the server.'),
    inProject('## 削除したファイル\n- `src/a.ts`\n\n## 実装計画\n1. `src/b.ts`\n\n## Layout\nDeleted:\n- `src/c.ts`\n\nKept:\n- `⟦src/d.ts⟧`'),
    inProject('`src/a.ts` を消した。\n\n次回 `src/b.ts` を実装する。\n\n`src/c.ts` は不要。\n\nサーバー上の `src/d.ts` にある。\n\nImport `src/app/main.js`, as in `src/Xxx.ts`.'),
    inProject('To generate `src/a.ts`, edit the schema.\n\n`src/b.ts` は `openapi` で生成している。\n\n`src/c.ts` の作成は経理が担当。'),
    inProject('If it exists, see `src/a.ts`.\n\n旧実装では `src/b.ts` が担当していた。\n\n別リポジトリの `src/c.ts` を編集する。'),
    inProject('To add a route, edit `⟦src/a.ts⟧`.\n\nPDFは `⟦src/b.ts⟧` で生成している。\n\n予約の作成・削除は `⟦src/c.ts⟧` が担当。\n\nOn the server, run `src/d.sh`.'),
    inProject('- `⟦src/a.ts⟧` — ユーザー作成API\n- ユーザー削除の処理は `⟦src/b.ts⟧` にある。\n- `⟦src/c.ts⟧` は直接編集しない。'),
    inProject(['案件の構成', '復旧手順', '予定表', 'Pricing plan', 'Soft-deleted users'].map((heading) => `## ${heading}\n- \`⟦src/a.ts⟧\``).join('\n')),
    inProject('- サーバー側の認証は `⟦src/a.ts⟧` にある\n- Cookie ではなく `⟦src/b.ts⟧` で行う\n- `⟦src/c.ts⟧` が請求書を作る\n- 目次は `⟦src/d.ts⟧` で組む\n- `src/e.ts` ではなく外部で行う'),
    inProject('仕様は `⟦src/app/請求/締め処理.md⟧` と `⟦src/app/(shop)/[slug]/page.tsx⟧` にある。'),
    inProject('`src/app/[feature]/page.tsx`、`src/年月/議題.md`、`src/[feature]/index.ts`、`src/機能名/index.ts`、`入力/出力.md`、`a`とsrc/設計.mdと`b`、`load(src/app/main.ts)`'),
    {
      title: 'finds names with Japanese and brackets that are there, also decomposed',
      files: {
        'a.md': '`src/ガイド/一覧.md`, `src/app/(shop)/[...slug]/page.tsx`',
        [`${PROJECT}/src/ガイド/一覧.md`.normalize('NFD')]: '', [`${PROJECT}/src/app/(shop)/[...slug]/page.tsx`]: '',
      },
    },
    inProject('---\nstatus: historical\n---\nRouting lives in `src/router.ts`.'),
    inProject('Keys live in `src/keys.json`.', { isIgnoredByGit: () => true }),
    inProject('Routing lives in `src/router.ts`, says a store of no known project.', { store: { ...STORE, project: { state: 'unknown' } } }),
    inProject('Routing lives in `src/router.ts`, says a stranded store.', { store: { ...STORE, project: { state: 'missing', folder: '/gone' } } }),
  ]);
});
