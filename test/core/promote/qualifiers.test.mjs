import assert from 'node:assert/strict';
import { DEFAULT_CONFIG } from '../../../src/core/config.ts';
import { parseTarget, planAddRule } from '../../../src/core/promote/index.ts';
import { PROJECT, shop } from '../../support/promotion.mjs';

const note = (description, body) => `---\nname: n\ndescription: ${description}\ntype: feedback\n---\n\n${body}\n`;

function promoted(files, place) {
  const { promote, text } = shop(files);
  promote(place, 'claude');
  return text('./CLAUDE.md').replace(/^## .*\n\n/, '').trimEnd();
}

describe('a promoted rule keeps what forbids or limits it', () => {
  for (const [text, lines, expected] of [
    ['## 禁止事項\n- 本番DBに直接接続する\n', '2', '- 禁止事項: 本番DBに直接接続する'],
    ['## ❌ Never do these\n\n- Use `git add -A`\n', '3', '- ❌ Never do these: Use `git add -A`'],
    ['Things to avoid:\n- Rebase main\n- Skip hooks\n', '2-3', '- Things to avoid:\n  - Rebase main\n  - Skip hooks'],
    ['**やってはいけないこと：**\n\n- 強制push\n', '3', '- やってはいけないこと: 強制push'],
    ['## Local development only\n### Database\n- Always reset it first.\n', '3', '- Local development only: Always reset it first.'],
    ['## 検証環境のみ\n\n毎回DBを作り直すこと。\n', '3', '- 検証環境のみ: 毎回DBを作り直すこと。'],
    ['- When deploying to production:\n  - Ask first.\n  - Never force.\n', '3', '- When deploying to production: Never force.'],
    ['- On the old server\n  - Always use Python 2.\n', '2', '- On the old server: Always use Python 2.'],
    ['## Staging\nIt is shared. Before a demo of the\nwhole shop:\n- Wipe it.\n', '4', '- Staging, Before a demo of the whole shop: Wipe it.'],
    ['## Staging\n- Wipe it.\n\n## Git\n- Never force.\n', '2-5', '- Staging: Wipe it.\n- **Git**\n  - Never force.'],
    ['## Never\n- Never force.\n- Rebase main.\n', '2-3', '- Never force.\n- Never: Rebase main.'],
    ['Never:\n- Rebase main.\n\nRun the tests.\n', '2-4', '- Never: Rebase main.\n- Run the tests.'],
    ['## When globbing `src/**/*.ts`\n- Quote it.\n', '2', '- When globbing `src/**/*.ts`: Quote it.'],
    ['## Staging\n```sh\nmake wipe\n```\n', '3', '- Staging:\n  - ```sh\n    make wipe\n    ```'],
    ['## Things to avoid\nNever rebase. Do this:\n- Merge main\n- Push\n', '2-4', '- Never rebase. Do this:\n  - Merge main\n  - Push'],
    ['## Anti-patterns\n- Calling it twice.\n\nUse the wrapper:\n```\nwrap()\n```\n', '4-7', '- Use the wrapper:\n  ```\n  wrap()\n  ```'],
    ['## Anti-patterns\nUse the wrapper:\n- Call it once.\n', '3', '- Call it once.'],
    ['Things you should never do:\n- Use npm instead of pnpm\n', '2', '- Things you should never do: Use npm instead of pnpm'],
    ['## 必ず避けること\n- 異常に大きいPRを出す\n', '2', '- 必ず避けること: 異常に大きいPRを出す'],
    ['## 禁止事項\n本番DBに直接接続する\n', '2', '- 禁止事項: 本番DBに直接接続する'],
    ['## Pitfalls to avoid\n- Always quote paths.\n', '2', '- Always quote paths.'],
    ['## Never\n- Rebase main.\n\n**Do instead:**\n- Merge main.\n', '5', '- Merge main.'],
    ['## 禁止事項\n- 代わりにステージングを使うこと\n', '2', '- 代わりにステージングを使うこと'],
    ...['What I got wrong', 'Do / Do not', 'Good vs bad', '必須・禁止事項', 'For AI agents', 'Fixes after the upgrade', 'When working in this repo']
      .map((heading) => [`## ${heading}\n- Use pnpm.\n`, '2', '- Use pnpm.']),
    ['Never:\n- Rebase main.\n', '1-2', '- Never:\n  - Rebase main.'],
    ['## 禁止事項\n- 本番DBに直接接続しない\n', '2', '- 本番DBに直接接続しない'],
    ['## Testing\n- 必ずテストを書く\n', '2', '- 必ずテストを書く'],
    ['## What went wrong\n- Always quote paths.\n', '2', '- Always quote paths.'],
    ['When deploying:\n- Ask first.\n\n## Git\n- Never force.\n', '5', '- Never force.'],
    ['- learnings:\n  - Never force.\n', '2', '- Never force.'],
    ['- Deploys are slow here.\n  - Never force.\n', '2', '- Never force.'],
  ]) {
    it(`line ${lines} of ${JSON.stringify(text)}`, () => assert.equal(promoted({ 'a.md': text }, `a.md:${lines}`), expected));
  }

  it('from the heading over its index entry', () => {
    const files = { 'MEMORY.md': '## Staging only\n- [n](n.md) — wipe first\n', 'n.md': note('Wipe first', 'Always wipe the database first.') };
    for (const place of ['MEMORY.md:2', 'n.md']) assert.equal(promoted(files, place), '- Staging only: Always wipe the database first.');
  });

  it('and is not added where the target has it under the same', () => {
    const items = '- Run the migrations first.\n- Seed it.\n';
    const isAdded = (heading, target, lines) => shop({ 'a.md': heading + items, './CLAUDE.md': target }).plan(`a.md:${lines}`, 'claude').changes.length === 2;
    for (const lines of ['2', '2-3']) {
      assert.deepEqual([isAdded('## When deploying\n', `## When deploying\n${items}`, lines), isAdded('## When deploying\n', items, lines), isAdded('## Never\n', items, lines)], [false, false, true]);
    }
  });

  it('and the person is told of a prohibition that only its label makes', () => {
    const { plan } = shop({ 'a.md': '## Things to avoid\n- Never sleep in tests.\n- Use waitFor.\n' });
    assert.deepEqual([2, 3].map((line) => /stands under "Things to avoid"/.test(plan(`a.md:${line}`).cautions.join())), [false, true]);
  });

  it('from the description of its note', () => {
    assert.equal(promoted({ 'n.md': note('For the billing package only', 'Always run tests serially.') }, 'n.md'), '- For the billing package only: Always run tests serially.');
    assert.equal(promoted({ 'n.md': note('パッケージ管理は npm ではなく pnpm', 'ユーザーから2回指摘された。') }, 'n.md'), '- パッケージ管理は npm ではなく pnpm\n- ユーザーから2回指摘された。');
  });
});

describe('a rule and the qualifiers in its target', () => {
  function added(target, rule, heading) {
    const { host, text } = shop({ './CLAUDE.md': target });
    host.apply(planAddRule(host, DEFAULT_CONFIG, { text: rule, target: parseTarget('claude'), project: PROJECT, heading }));
    return text('./CLAUDE.md');
  }

  for (const target of ["## Don't\n- Use yarn.\n", '## Legacy service only\n- Use yarn.\n', '## Tools\nNever:\n- Use yarn.\n']) {
    it(`is not taken as stated by ${JSON.stringify(target)}`, () => assert.equal(added(target, 'Use yarn.', 'Rules'), `${target}\n## Rules\n\n- Use yarn.\n`));
  }

  it('is taken as stated under the heading that was asked for, and a prohibition under "Never"', () => {
    assert.equal(added('## Staging\n- Use yarn.\n', 'Use yarn.', 'Staging'), '## Staging\n- Use yarn.\n');
    assert.equal(added('## Never\n- Never use yarn.\n', 'Never use yarn.', 'Rules'), '## Never\n- Never use yarn.\n');
  });

  it('goes before a closing "Never" when it is to have no heading', () => {
    for (const rest of ['## Never\n- Commit secrets\n### Git\n- Force-push\n', 'Never\n-----\n- Commit secrets\n', '## 禁止事項\n']) {
      assert.equal(added(`## Tools\n- Use yarn.\n\n${rest}`, 'Run the linter.', ''), `## Tools\n- Use yarn.\n- Run the linter.\n\n${rest}`);
    }
  });

  it('does not join a list of what not to do', () => {
    const lists = 'Never do any of the following:\n- Commit secrets\n\nOn Windows:\n- Use WSL\n';
    assert.equal(added(`## Rules\n- Use yarn.\n\n${lists}`, 'Run the linter.', 'Rules'), `## Rules\n- Use yarn.\n- Run the linter.\n\n${lists}`);
    assert.equal(added(`## Rules\n${lists}`, 'Run the linter.', 'Rules'), `## Rules\n\n- Run the linter.\n\n${lists}`);
  });
});
