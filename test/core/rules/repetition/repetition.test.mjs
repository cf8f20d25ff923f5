import assert from 'node:assert/strict';
import { alreadyPromoted } from '../../../../src/core/rules/repetition/alreadyPromoted.ts';
import { duplicate } from '../../../../src/core/rules/repetition/duplicate.ts';
import { sketchOf } from '../../../../src/core/rules/repetition/sketch.ts';
import { SketchTable } from '../../../../src/core/rules/repetition/sketchTable.ts';
import { runSteps } from '../../../../src/core/steps.ts';
import { readStore, snapshotOf } from '../../../../src/core/store/snapshot.ts';
import { memoryHost } from '../../../support/memoryHost.mjs';
import { applyFix, CODEX_STORE, hostWith, lint, linterFor, PROJECT, STORE, testRule } from '../../../support/ruleTester.mjs';

const RULE = 'Always run the tests before committing.';
const CLAUDE_MD = `${PROJECT}/CLAUDE.md`;

const SAME = [
  [RULE, 'Before you commit, run the tests 🙂'],
  ['Never push directly to the main branch.', 'Don’t push to main directly.'],
  ['Use pnpm, not npm, to install packages.', 'Install packages using `pnpm` instead of `npm`.'],
  ['Do not mock the database in integration tests.', 'Integration tests must never mock the database.'],
  ['The API listens on port 8080.', 'The **API** listens\non port 8080'],
  ['コミット前に必ずテストを実行する。', 'テストはコミットする前に実行すること。'],
  ['本番DBを直接編集しない。', '本番ＤＢの直接編集は禁止。'],
  ...['Frontend is deployed on Vercel', 'main にマージすると本番にデプロイされる'].map((line) => [line, line]),
  ['絵文字は使わない。', '絵文字は使用しないこと'],
  ['回答は日本語で書くこと。', '必ず日本語で回答を書く。'],
  ['Never commit without asking the user first.', 'Always ask the user before committing.'],
  ['Do not deploy without explicit permission.', "Get the user's approval before deploying."],
  ["Don't commit unless the user explicitly asks.", 'Only commit when asked.'],
  ['テストが通らない場合はコミットしないこと。', 'テストが通らない場合は、コミットしないこと。'],
  ['Use pnpm, not npm.', 'User prefers pnpm over npm.'],
  ['ユーザーの許可なくコミットしない。', 'ユーザーの承認なしにコミットしないこと。'],
  ['勝手にpushしない。', 'プッシュする前に必ずユーザーに確認する。'],
  ['勝手にデプロイしないこと。', 'デプロイはユーザーの許可を得てから行う。'],
  ['指示があるまでコミットしない。', 'コミットは指示されたときだけ行う。'],
  ['mainに直接pushしない。', 'mainに直接プッシュしないこと。'],
  ['勝手にコミットしない。', '絶対に勝手にコミットしないでください。'],
  ['Never push without asking.', 'You must never push without asking.'],
  [RULE, 'Never commit without running the tests first.'],
  ['Never push directly to main.', 'Do not push straight to main.'],
  ['コミット前に必ずテストを実行する。', 'テストを実行してからコミットすること。'],
  ['必ず日本語で回答すること。', '返答は日本語で行う。'],
  ['提交代码前必须运行测试。', '每次提交代码之前都要先运行测试。'],
  ['커밋하기 전에 반드시 테스트를 실행한다.', '테스트는 커밋 전에 항상 실행할 것.'],
];

const DIFFERENT = [
  [RULE, 'Never run the tests before committing.'],
  [RULE, 'After committing, always run the tests.'],
  [RULE, 'Always commit before running the tests.'],
  ['Install packages with pnpm, not npm.', 'Install packages with npm, not pnpm.'],
  ['Never squash the commits; rebase the branch.', 'Squash the commits; never rebase the branch.'],
  ['The API listens on port 8080.', 'The API listens on port 8081.'],
  ['Run the database migrations before deploying to staging.', 'Run the database migrations before deploying to production.'],
  ['Session data is cached in Redis for the web app.', 'For the web app, Memcached caches session data.'],
  ['The billing webhook handler is deployed.', 'The billing webhook handler isn’t deployed.'],
  ['Keep the retry count of the queue > 3.', 'Keep the retry count of the queue < 3.'],
  ['コミット前にテストを実行する。', 'コミット前にテストを実行しない。'],
  ['パッケージ管理はnpmではなくpnpmを使う。', 'パッケージ管理はpnpmではなくnpmを使う。'],
  ['決済機能は本番にデプロイ済み。', '決済機能は本番に未デプロイ。'],
  ['営業部の請求書は月末に印刷して送付する。', '経理部の請求書は月末に印刷して送付する。'],
  ['提交代码前必须运行测试。', '提交代码前不要运行测试。'],
  ['커밋 전에 테스트를 실행한다.', '커밋 전에 테스트를 실행하지 않는다.'],
  ['## Do\n- Squash the feature commits.', '## Don’t\n- Squash the feature commits.'],
  ['**Checked on paper.** The till balances.', '**Checked on paper.** The roof leaks badly.'],
  ...['実装完了、mainにマージ済み、本番デプロイ済み。', '**Status:** implemented, merged to main, deployed to production.', '**Why:** ユーザーから明示的に指摘されたため。', '- `src/app/shop/page.tsx`']
    .map((line) => [line, line]),
  ['api.ts は自動生成。\n手動で直接編集しないこと。', 'schema.rb は Rails が出力する。\n手動で直接編集しないこと。'],
  ['The load test is heavy. Never run it against the production database.', 'The seed wipes orders. Never run it against the production database.'],
  ['Never commit without asking.', 'Commit without asking.'],
  ['Never commit without asking.', 'Never push without asking.'],
  ['Never:\n- Commit the lock file without asking.', '- Commit the lock file without asking.'],
  ['許可なくコミットしない。', '許可なくコミットしてよい。'],
  ['コミット前に確認する。', '勝手にコミットしないこと。'],
  [RULE, 'Never run the tests without committing first.'],
  ['コミット前に必ずテストを実行する。', 'コミットしてからテストを実行すること。'],
  ['Ask before merging.', 'Never merge without approval.'],
  ['許可なくファイルを削除しない。', '許可なくファイルを変更しない。'],
  ['Never push to the release branch; except for a hotfix.', 'Never push to the release branch.'],
  ['**How to apply:** Apply this to all future commits.', '**How to apply:** Apply this to all future commits.'],
  ['Related: [[alpha-one]], [[beta-two]]', 'Related: [[alpha-one]], [[beta-two]]'],
];

describe('duplicate', () => {
  testRule(duplicate, [
    { title: 'finds a rule in the middle of two paragraphs', files: { 'a.md': `The till was late. ⟦${RULE}⟧`, 'b.md': `The roof leaks. ⟦${RULE}⟧ It rains.` } },
    {
      title: 'counts a labelled copy of a rule as one place',
      files: { 'a.md': '⟦Never copy the settings file whole to the production server.⟧', 'b.md': '⟦**Rule:** Never copy the settings file whole to the production server.⟧' },
      message: /says the same/,
    },
    ...SAME.map(([one, other]) => ({ title: `joins ${one} and ${JSON.stringify(other)}`, files: { 'a.md': `⟦${one}⟧\n`, 'b.md': `- ⟦${other}⟧\n` } })),
    ...DIFFERENT.map(([one, other]) => ({ title: `parts ${JSON.stringify(one)} and ${JSON.stringify(other)}`, files: { 'a.md': one, 'b.md': other } })),
    { title: 'lets the index and the description echo a note', files: { 'MEMORY.md': `- [Tests](a.md) — ${RULE}`, 'a.md': `---\ndescription: ${RULE}\n---\n${RULE}` } },
    { title: 'underlines one lesson once in each note', files: Object.fromEntries(['a.md', 'b.md'].map((name) => [name, `---\ndescription: ${RULE}\n---\n⟦${RULE}⟧`])) },
    { title: 'removes an entry that is listed twice', files: { 'MEMORY.md': '- [A](a.md) — x\n- ⟦[A](a.md) — x⟧\n', 'a.md': '' }, fixed: { 'MEMORY.md': '- [A](a.md) — x\n' } },
    { title: 'leaves generated files alone', store: CODEX_STORE, files: { 'MEMORY.md': RULE, 'memory_summary.md': RULE } },
  ]);

  it('situation 15: groups three rewordings and offers one promotion', () => {
    const host = hostWith({ 'a.md': RULE, 'b.md': 'Run the tests before every commit.', 'c.md': 'Before you commit, make sure to run all tests.' });
    const problems = lint(host, [duplicate]);
    assert.deepEqual(problems.map(({ related }) => related.length), [2, 2, 2]);
    assert.match(problems[0].message, /3 places/);
    const promotions = problems[0].fixes().filter(({ title }) => title.startsWith('Promote'));
    assert.equal(promotions.length, 1);
    applyFix(host, problems[0], promotions[0]);
    assert.ok(host.text(CLAUDE_MD).includes(RULE));
  });

  it('situation 17: suggests the user-level file for a rule in three stores, and not for a fact', () => {
    const stores = ['a', 'b', 'c'].map((name) => ({ ...STORE, name, path: `/home/dev/.claude/projects/-${name}/memory`, project: { state: 'known', folder: `/${name}` } }));
    const host = memoryHost(Object.fromEntries(stores.flatMap(({ path, name }) =>
      [[`${path}/note.md`, `- ${RULE}\n- The API listens on port 8080.\n`], [`/${name}`, { folder: true }]])));
    const audited = stores.map((store) => readStore(host, store));
    const problems = audited.flatMap((snapshot) => runSteps(linterFor(host, [duplicate]).checkStore(snapshot, audited)));
    assert.deepEqual(problems.map(({ message }) => /3 stores.*user-level/.test(message)), [true, true, true]);
    applyFix(host, problems[0], problems[0].fixes()[0]);
    assert.ok(host.text('/home/dev/.claude/CLAUDE.md').includes(RULE));
  });

  it('does not call an account of some work a rule, for an instruction that it quotes', () => {
    const stores = ['a', 'b'].map((name) => ({ ...STORE, name, path: `/home/dev/.claude/projects/-${name}/memory`, project: { state: 'known', folder: `/${name}` } }));
    const countFor = (text) => {
      const host = memoryHost(Object.fromEntries(stores.map(({ path }) => [`${path}/note.md`, `- ${text}\n`])));
      const audited = stores.map((store) => readStore(host, store));
      return runSteps(linterFor(host, [duplicate]).checkStore(audited[0], audited)).length;
    };
    assert.deepEqual([
      '請求画面のボタンを整理した。依頼は「空のときはボタンを出さない」だった。',
      'The billing page was redone in March, after a customer wrote "totals must add up".',
      'Never round a total before adding the tax.',
      '請求の合計は整数で保存すること。',
    ].map(countFor), [0, 0, 1, 1]);
  });

  it('counts each note once, in whichever form it is found', () => {
    const rule = 'Never deploy to production without asking';
    const host = hostWith({ 'a.md': `${rule}.`, 'b.md': `${rule}.`, 'c.md': 'Always ask before deploying to production.', 'd.md': `- **${rule}.** Releases are on Tuesdays.` });
    assert.deepEqual(lint(host, [duplicate]).map(({ message, related }) => [/in 4 places/.test(message), new Set(related.map(({ file }) => file)).size]), Array(4).fill([true, 3]));
  });

  it('says once that two notes are copies', () => {
    const text = ['apples', 'pears', 'plums', 'figs', 'limes'].map((fruit) => `- The kitchen orders ${fruit} weekly.\n`).join('');
    assert.deepEqual(lint(hostWith({ 'a.md': text, 'b.md': text }), [duplicate]).map(({ message }) => /4 more passages/.test(message)), [true, true]);
  });

  it('looks at a few candidates only, among thousands of near copies', () => {
    let looks = 0;
    const table = new SketchTable(5000);
    const sketch = sketchOf(RULE);
    for (let order = 0; order < 5000; order++) table.add({ get sketch() { looks++; return sketch; } });
    looks = 0;
    assert.equal(table.candidatesFor(sketch).length, 3);
    assert.ok(looks < 200, `${looks} looks`);
  });

  it('does not read unchanged files again, and yields for each', () => {
    const host = hostWith(Object.fromEntries(Array.from({ length: 30 }, (_, order) => [`${order}.md`, `The API listens on port ${8000 + order}.`])));
    let reads = 0;
    const counted = (document, { text } = document) => Object.defineProperty(document, 'text', { get() { reads++; return text; } });
    const files = readStore(host, STORE).files.map((file) => ({ ...file, document: counted(file.document) }));
    const stepsFor = (snapshot) => [...linterFor(host, [duplicate]).checkAcrossFiles(snapshot, [snapshot])].length;
    stepsFor(snapshotOf(STORE, files, []));
    const firstReads = reads;
    assert.ok(stepsFor(snapshotOf(STORE, files.slice(1), [])) >= 29);
    assert.ok(firstReads > 0);
    assert.equal(reads, firstReads);
  });
});

describe('already-promoted', () => {
  it('offers no removal once the instruction is gone', () => {
    const host = hostWith({ 'a.md': `- ${RULE}\n- Other\n`, [CLAUDE_MD]: `- ${RULE}\n` });
    const [problem] = lint(host, [alreadyPromoted]);
    assert.equal(problem.fixes().length, 1);
    applyFix(host, { path: CLAUDE_MD }, { edits: [{ start: 0, end: RULE.length + 2, text: '' }] });
    assert.deepEqual(problem.fixes(), []);
  });

  const instructions = { [CLAUDE_MD]: `# Rules\n\n- ${RULE}\n- 本番DBを直接編集しない。\n` };
  testRule(alreadyPromoted, [
    {
      title: 'situation 16: names the line and removes the copy',
      files: { 'MEMORY.md': `- ⟦${RULE}⟧\n- Other\n`, ...instructions }, message: /already in CLAUDE\.md line 3/, fixed: { 'MEMORY.md': '- Other\n' },
    },
    {
      title: 'deletes a note that says nothing else, with its entry',
      files: { 'MEMORY.md': '- [DB](a.md)\n- Other\n', 'a.md': '⟦本番DBの直接編集は禁止。⟧\n', ...instructions }, fixed: { 'MEMORY.md': '- Other\n', 'a.md': undefined },
    },
    { title: 'is quiet where the instruction holds in one case only', files: { 'a.md': `- ${RULE}\n`, [CLAUDE_MD]: `## Legacy service only\n- ${RULE}\n` } },
    { title: 'speaks where both hold in that case', files: { 'a.md': `## Staging\n- ⟦${RULE}⟧\n`, [CLAUDE_MD]: `## Staging\n- ${RULE}\n` } },
    { title: 'sees imported files', files: { 'a.md': `⟦${RULE}⟧`, [CLAUDE_MD]: '@docs/rules.md', [`${PROJECT}/docs/rules.md`]: RULE }, message: /docs\/rules\.md line 1/ },
    {
      title: "knows which project each part of Codex's memory is about",
      store: CODEX_STORE,
      files: {
        'MEMORY.md': `# Task Group: blog\napplies_to: cwd=/work/blog\n\n- ${RULE}\n\n# Task Group: shop\napplies_to: cwd=${PROJECT}\n\n- ⟦${RULE}⟧\n`,
        'memory_summary.md': `## Tips\n- ${RULE}\n## ${PROJECT}\n### Releases\n- ⟦${RULE}⟧\n## Older\n- ${RULE}\n`,
        '/work/blog/AGENTS.md': '- Write in the first person.',
        [`${PROJECT}/AGENTS.md`]: `- ${RULE}`,
      },
      message: /already in \/work\/shop\/AGENTS\.md line 1, so there is no need/,
    },
    {
      title: 'finds a rule on a line of its own among others',
      files: { 'a.md': '請求は月末に締める。\n⟦本番DBの直接編集は禁止。⟧\n帳票は紙で送る。\n', ...instructions },
    },
    {
      title: 'finds a rule inside a paragraph or after a label',
      files: { 'a.md': `The till was late in May. ⟦${RULE}⟧ It takes a minute.\n`, 'b.md': `The roof of the old depot leaks in spring.\n**How to apply:** ⟦${RULE}⟧\n`, ...instructions },
    },
    { title: 'finds a rule inside a paragraph of the instruction file', files: { 'a.md': `⟦${RULE}⟧`, [CLAUDE_MD]: `We sell paper.\n\nThe till is slow. ${RULE} Thanks.` } },
    ...['; open a PR.', ' — open a PR instead.', ' because it starts a deploy.'].flatMap((rest) => [
      { title: `finds a rule that goes on with "${rest}"`, files: { 'a.md': `⟦Never push directly to main⟧${rest}`, [CLAUDE_MD]: '- Never push directly to main.' } },
      { title: `finds an instruction that goes on with "${rest}"`, files: { 'a.md': '⟦Never push directly to main.⟧', [CLAUDE_MD]: `- Never push directly to main${rest}` } },
    ]),
    { title: 'is quiet where the instruction goes on to limit itself', files: { 'a.md': RULE, [CLAUDE_MD]: `- ${RULE.slice(0, -1)}; this applies to the docs site of the old shop.` } },
    { title: 'finds a ban that the instruction file lists among its bans', files: { 'a.md': '⟦勝手にコミットしない⟧', [CLAUDE_MD]: '## 禁止事項\n- 勝手にコミットしない' } },
    { title: 'is quiet on a rule that leans on its neighbours', files: { 'a.md': 'A sync can hang. Never retry it.', [CLAUDE_MD]: 'A payment can fail. Never retry it.' } },
    { title: 'finds a short Japanese rule', files: { 'a.md': '- ⟦回答は日本語で行う⟧', [CLAUDE_MD]: '- 回答は日本語で行う' } },
    { title: 'is quiet on a rule that the instruction file has struck out', files: { 'a.md': RULE, [CLAUDE_MD]: `- ~~${RULE}~~` } },
    { title: 'is quiet on the opposite rule', files: { 'a.md': 'Never run the tests before committing.', ...instructions } },
    { title: 'is quiet on what does not load', files: { 'a.md': RULE, [CLAUDE_MD]: `<!--\n${RULE}\n-->\nHello`, [`${PROJECT}/AGENTS.md`]: RULE } },
  ]);

  it('is only a hint, with no removal, where one of the two may hold more widely', () => {
    const outcome = (instruction, note) => lint(hostWith({ 'a.md': `- ${note}\n- Other\n`, [CLAUDE_MD]: `- ${instruction}\n` }), [alreadyPromoted])
      .map(({ severity, fixes }) => `${severity} ${fixes().length}`).join();
    for (const [instruction, note] of [
      ['Always use pnpm for installs; use npm in the legacy folder of the shop.', 'Always use pnpm for installs.'],
      ['Never force push to main.', 'Never push to main.'], ['mainに強制pushしない', 'mainにpushしない。'],
      ['Do not add comments to generated code.', 'Do not add comments to code.'], ['Never push directly to main.', 'Never push directly to main or develop.'],
    ]) assert.equal(outcome(instruction, note), 'hint 0', note);
    assert.equal(outcome('Never push directly to the main branch.', 'Never push directly to main.'), 'info 1');
    assert.equal(outcome('Prefer pnpm over npm.', 'Use pnpm, never npm.'), 'info 0');
    assert.equal(outcome('Always ask before committing.', 'Never commit without asking.'), 'info 0');
    assert.equal(outcome('mainブランチへの直接pushは禁止', 'mainへ直接プッシュしないこと。'), 'info 1');
  });

  it('offers no removal of a rule inside a paragraph, where its condition may stand beside it', () => {
    const files = { 'a.md': `The till was late in May. ${RULE} It takes a minute.`, 'b.md': `The till was late in May.\n${RULE}\nExcept for hotfixes.` };
    assert.deepEqual(lint(hostWith({ ...files, ...instructions }), [alreadyPromoted]).map(({ fixes }) => fixes()), [[], []]);
  });

  for (const text of [`${RULE} The hook for it is not deployed yet.`, `- ${RULE}\n  - Except for typos.`, 'Always run the slow tests before committing.', `${RULE}\n\n\`\`\`\nmake check\n\`\`\``]) {
    it(`offers no removal of ${JSON.stringify(text)}`, () => {
      assert.deepEqual(lint(hostWith({ 'a.md': text, ...instructions }), [alreadyPromoted]).map((problem) => problem.fixes()), [[]]);
    });
  }
});

describe('a copy that must stay', () => {
  const removalsIn = (one, other) => lint(hostWith({ 'a.md': one, 'b.md': other }), [duplicate]).map(({ fixes }) => fixes().filter(({ title }) => title === 'Remove this copy').length);

  it('is no repeat where it is the status of other work', () => {
    for (const status of ['Implemented and reviewed, but not deployed to production yet.', '実装は完了したが、本番には未デプロイのまま承認待ち。']) {
      assert.deepEqual(removalsIn(`## Invoices\n- ${status}\n`, `## Search\n- ${status}\n`), []);
    }
  });

  it('is no repeat where a label forbids it', () => {
    for (const label of ['## Forbidden actions', 'Do not ever:', '## 禁止操作', '**Never**', 'Never\n-----', '## Never (production)', '## Never\n### Database']) {
      assert.deepEqual(removalsIn(`${label}\n- Run the migrations by hand from a laptop\n`, '- Run the migrations by hand from a laptop\n'), [], label);
    }
  });

  it('cannot be removed for a narrower one', () => {
    const rule = (kind) => `- Never run ${kind}migrations against the production database.\n`;
    assert.deepEqual(removalsIn(`${rule('')}- Tiles are square.\n`, rule('destructive ')), [0, 0]);
  });

  it('cannot be removed where it is open state, or a step of a procedure', () => {
    const open = '- The nightly worker and its queue are not deployed yet.\n';
    assert.deepEqual(removalsIn(`## Invoices\n${open}`, `## Search\n${open}`), [0, 0]);
    assert.deepEqual(removalsIn(`1. Pull.\n2. ${RULE}\n3. Tag it.\n`, `- ${RULE}\n- Tiles are square.\n`), [0, 1]);
  });
});
