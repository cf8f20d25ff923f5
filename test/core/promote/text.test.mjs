import assert from 'node:assert/strict';
import { importsOf } from '../../../src/core/agents/claudeCode/imports.ts';
import { parseDocument } from '../../../src/core/document/document.ts';
import { acceptFiles } from '../../../src/core/edits/plan.ts';
import { promotedText } from '../../../src/core/promote/index.ts';
import { at, refusalOf, shop, STORE } from '../../support/promotion.mjs';

const FROM_PROJECT = '../../home/dev/.claude/projects/-work-shop/memory';
const note = (body, description = 'About testing') => `---\nname: real-db\ndescription: ${description}\ntype: feedback\n---\n\n${body}\n`;

describe('what a promotion moves', () => {
  for (const [title, memory, lines, rule, rest] of [
    ['a wrapped item with its children', '- A\n- B\n  wraps\n  - child\n- C\n', '3', '- B\n  wraps\n  - child', '- A\n- C\n'],
    ['a child alone, to the margin', '- A\n    - B\n      - C\n    - D\n', '2', '- B\n  - C', '- A\n    - D\n'],
    ['a range over two levels', '- A\n  - B\n- C\n  - D\n  - E\n- F\n', '2-4', '- B\n- C\n  - D\n  - E', '- A\n- F\n'],
    ['a numbered item as a bullet', '9. A\n10. B\n    - C\n', '2', '- B\n  - C', '9. A\n'],
    ['numbered steps with their numbers', '1. A\n2. B\n   more\n', '1-2', '1. A\n2. B\n   more', ''],
    ['tabs and stars', '* A\n\t* B\n', '1', '- A\n    * B', ''],
    ['Japanese bullets', '・本番に直接pushしない🚫\n\u3000・例外なし\n・他\n', '1', '- 本番に直接pushしない🚫\n  - 例外なし', '・他\n'],
    ['a paragraph with its reason', 'Use pnpm,\nalways.\n\n**Why:** speed\n\nOther.\n', '1-4', '- Use pnpm,\n  always.\n\n  **Why:** speed', '\nOther.\n'],
    ['code with its tabs', '- Build:\n  ```make\n  a:\n  \tcc\n  ```\n', '3', '- Build:\n  ```make\n  a:\n  \tcc\n  ```', ''],
    ['a fence left open, closed', 'Run:\n```sh\nmake\n', '1-3', '- Run:\n  ```sh\n  make\n  ```', ''],
    ['a heading with its section', '## Git\n- A\n- B\n## Other\n- C\n', '1', '- **Git**\n  - A\n  - B', '## Other\n- C\n'],
    ['a last line with no line ending', '- A\n- B', '2', '- B', '- A\n'],
    ['a first line, without making frontmatter of the rest', '- A\n---\n- B\n---\n', '1', '- A', '\n---\n- B\n---\n'],
    ['a link whose definition stays', '- See [it][d].\n\n[d]: https://example.com/a\n', '1', '- See [it](https://example.com/a).', '\n[d]: https://example.com/a\n'],
  ]) {
    it(title, () => {
      const { promote, text } = shop({ 'MEMORY.md': memory });
      promote(`MEMORY.md:${lines}`);
      assert.deepEqual([text('./CLAUDE.md'), text('MEMORY.md')], [`## Rules\n\n${rule}\n`, rest]);
    });
  }

  it('writes the destination first, depends on it, and keeps the time of the source', () => {
    const plan = shop({ 'MEMORY.md': { text: '- A\n', modifiedMs: 5 } }).plan();
    assert.deepEqual(plan.changes.map(({ path, modifiedMs }) => [path, modifiedMs]), [[at('./CLAUDE.md'), undefined], [at('MEMORY.md'), 5]]);
    assert.deepEqual(acceptFiles(plan, new Set([at('MEMORY.md')])).changes, []);
  });

  it('keeps the line endings and BOM of both files', () => {
    const { promote, text } = shop({ 'MEMORY.md': '\ufeff- A\r\n  b\r\n- C\r\n', './CLAUDE.md': '\ufeff# Shop\r\n' });
    promote();
    assert.deepEqual([text('./CLAUDE.md'), text('MEMORY.md')], ['\ufeff# Shop\r\n\r\n## Rules\r\n\r\n- A\r\n  b\r\n', '\ufeff- C\r\n']);
  });

  it('copies on request, and rewords', () => {
    const { promote, text, host, source } = shop();
    assert.equal(promotedText(host, source('MEMORY.md:1')), 'Never push to main.');
    promote('MEMORY.md:1', 'auto', { keep: true, wording: 'mainへ直接pushしない' });
    assert.deepEqual([text('./CLAUDE.md'), text('MEMORY.md')], ['## Rules\n\n- mainへ直接pushしない\n', '- Never push to main.\n']);
  });

  for (const [title, files, place, message, options] of [
    ['a blank line', { 'MEMORY.md': '- A\n\n- B\n' }, 'MEMORY.md:2', /Line 2 holds no rule/],
    ['frontmatter', { 'a.md': note('A') }, 'a.md:3', /holds no rule/],
    ['a whole index', {}, 'MEMORY.md', /not a single note/],
    ['a heading over links', { 'MEMORY.md': '# All\n- [a](a.md)\n', 'a.md': 'A' }, 'MEMORY.md:1', /Select the entries/],
    ['an entry whose note is gone', { 'MEMORY.md': '- [a](a.md) — hook\n' }, 'MEMORY.md:1', /a\.md, which is missing/],
    ['a note with text before its closing "---"', { 'a.md': '---\nname: db\n\n本番DBを触らない。\n\n---\n金曜は出さない。\n' }, 'a.md', /Line 4 of .* is no field/],
    ['a note whose frontmatter runs on into a heading', { 'a.md': '---\nname: a\n\n## Never deploy on Friday\n\n---\nUse pnpm.\n' }, 'a.md', /Line 4 of .* is no field/],
    ['such a note with CRLF', { 'a.md': '---\r\nname: a\r\n\r\n## 金曜は出さない\r\n---\r\nUse pnpm.\r\n' }, 'a.md', /Line 4 of .* is no field/],
    ['a note that opens with a rule across the page', { 'a.md': '---\r\n本番DBを触らない。\r\n---\r\n金曜は出さない。\r\n' }, 'a.md', /Line 2 of .* is no field/],
    ['an empty note', { 'a.md': '\n' }, 'a.md', /no text/],
    ['empty wording', {}, 'MEMORY.md:1', /no text/, { wording: ' - ' }],
    ['a target that is not UTF-8', { './CLAUDE.md': Uint8Array.of(0x82, 0xa0) }, 'MEMORY.md:1', /not UTF-8/],
  ]) it(`refuses ${title}`, () => assert.match(refusalOf(() => shop(files).plan(place, 'auto', options)).message, message));

  it('takes a note whose frontmatter is unusual but valid', () => {
    for (const yaml of ['refs:\n- file: a\n  line: 3\n- file: b', '\n# Set by hand\ntype: user', 'tags: [\n  a, b\n]', 'tags: # topics\n- a', 'last verified: May']) {
      assert.equal(shop({ 'a.md': `---\nname: a\n${yaml}\n---\nNever push.\n` }).plan('a.md').changes.length, 2, yaml);
    }
  });

  it('says which fields of a deleted note the rule does not take along', () => {
    const fields = 'description: 本番DBは読み取り専用ユーザーで接続\n# Set by hand\ntags:\n- db\nmetadata:\n  type: project\n  status: undeployed_at_capture';
    const leftBehind = (yaml, options) => shop({ 'a.md': `---\nname: a\n${yaml}\n---\n決済は必ず v2 API を使うこと。\n` }).plan('a.md', 'auto', options).cautions
      .map((caution) => caution.split('along: ')[1]);
    assert.deepEqual(leftBehind(fields), ['description: 本番DBは読み取り専用ユーザーで接続', 'tags: - db', 'status: undeployed_at_capture', 'Set by hand']);
    assert.deepEqual([leftBehind(fields, { keep: true }), leftBehind('description: 決済は v2 API\nstatus: rule')], [[], []]);
  });

  it('situation 14: a secret blocks promotion without being shown, until the rule is reworded', () => {
    const token = `ghp_${'aB3dE6gH9'.repeat(4)}`;
    const { plan, promote, text } = shop({ 'MEMORY.md': `- Always deploy with ${token}\n` });
    for (const to of ['auto', 'local', 'skill:deploy']) assert.match(refusalOf(() => plan('MEMORY.md:1', to)).message, /^The text holds a secret[^_]*$/);
    promote('MEMORY.md:1', 'auto', { wording: 'Deploy with the token in the vault' });
    assert.equal(text('./CLAUDE.md'), '## Rules\n\n- Deploy with the token in the vault\n');
  });
});

describe('where a rule lands', () => {
  for (const [title, before, after, heading] of [
    ['after the list, with its bullet', '## Rules\n\n* X\n\n## Next\n', '## Rules\n\n* X\n* A\n\n## Next\n'],
    ['under any level and case, before subheadings', '# RULES\nText.\n## Sub\n', '# RULES\nText.\n\n- A\n\n## Sub\n'],
    ['under an underlined heading', 'Rules\n-----\n\n- X\n\nNext\n----\n', 'Rules\n-----\n\n- X\n- A\n\nNext\n----\n'],
    ['before a closing rule', '## Rules\n- X\n\n---\n\n## Next\n', '## Rules\n- X\n- A\n\n---\n\n## Next\n'],
    ['after a last line with no ending', '## Rules\n- X', '## Rules\n- X\n- A\n'],
    ['not under a heading in code', '```\n## Rules\n```\n', '```\n## Rules\n```\n\n## Rules\n\n- A\n'],
    ['before a fence left open', '## Rules\n- X\n\n```\ncode\n', '## Rules\n- X\n- A\n\n```\ncode\n'],
    ['before a comment left open', '# Shop\n<!-- draft\n## Rules\n', '# Shop\n\n## Rules\n\n- A\n\n<!-- draft\n## Rules\n'],
    ['under a chosen heading and level', '# Shop\n', '# Shop\n\n### 規約 🧭\n\n- A\n', '### 規約 🧭'],
    ['at the end with no heading', '# Shop\n', '# Shop\n\n- A\n', ''],
  ]) {
    it(title, () => {
      const { promote, text } = shop({ 'MEMORY.md': '- A\n', './CLAUDE.md': before });
      promote('MEMORY.md:1', 'auto', { heading });
      assert.equal(text('./CLAUDE.md'), after);
    });
  }
});

describe('a rule that is there already', () => {
  for (const [rule, existing, isSame] of [
    ['Never push to main.', '* **never** push\n  to `main`', true],
    ['Never push to main.', 'Use pnpm.\nNever push to main.', true],
    ['本番に直接pushしない', '・本番に直接\n  ｐｕｓｈ しない。', true],
    ['push to main', '- Never\n  push to main', false],
    ['Never push', '- Never push on Fridays', false],
    ['Use branch -d', '- Use branch -D', false],
    ['Use tabs', '- In legacy code:\n  - Use tabs', false],
    ['Use tabs', 'Text\n\n<!--\n- Use tabs\n-->\n\n```\n- Use tabs\n```', false],
    ['Use tabs\n  - except in YAML', '- Use tabs', false],
  ]) {
    it(`${JSON.stringify(rule)} is ${isSame ? '' : 'not '}in ${JSON.stringify(existing)}`, () => {
      const { promote, text } = shop({ 'MEMORY.md': `- ${rule}\n`, './CLAUDE.md': `${existing}\n` });
      promote();
      assert.deepEqual([text('./CLAUDE.md') === `${existing}\n`, text('MEMORY.md')], [isSame, '']);
    });
  }

  it('adds only the new items of a selection', () => {
    const { promote, text } = shop({ 'MEMORY.md': '- A\n- B\n- B\n', './CLAUDE.md': '## Rules\n- A\n' });
    promote('MEMORY.md:1-3');
    assert.equal(text('./CLAUDE.md'), '## Rules\n- A\n- B\n');
  });
});

describe('links and @words in a promoted rule', () => {
  const others = { 'db.md': note('B'), './docs/a b.md': 'Doc', './x.md': 'Imported' };
  for (const [before, after] of [
    ['Read [this](db.md#why) first', `Read [this](${FROM_PROJECT}/db.md#why) first`],
    ['Follow [[real-db]] and [[unwritten|the plan]]', `Follow [real-db](${FROM_PROJECT}/db.md) and the plan`],
    ['Obey db.md, and keep MEMORY.md short', `Obey ${FROM_PROJECT}/db.md, and keep MEMORY.md short`],
    ['Obey [a](docs/a%20b.md) and [b](../../../../../../work/shop/x.md)', 'Obey [a](docs/a%20b.md) and [b](x.md)'],
    ['Ask @alice, **@bob** or a@example.com about @x.md.', 'Ask `@alice`, **`@bob`** or a@example.com about `@x.md`.'],
    ['必ず @tanakaに確認する', '必ず `@tanaka`に確認する'],
    ['Run `cat @x.md now`', 'Run `cat` `@x.md now`'],
    ['Run ` @x.md `', 'Run `@x.md`'],
  ]) {
    it(before, () => {
      const { promote, text, instructions } = shop({ 'MEMORY.md': `- ${before}\n`, ...others });
      promote();
      assert.equal(text('./CLAUDE.md'), `## Rules\n\n- ${after}\n`);
      assert.deepEqual([importsOf(parseDocument(text('./CLAUDE.md'))), instructions('claude').length], [[], 1]);
    });
  }

  it('leaves a package name in a command alone', () => {
    const { promote, text } = shop({ 'MEMORY.md': '- Run `npm i @types/node -D`\n' });
    promote();
    assert.equal(text('./CLAUDE.md'), '## Rules\n\n- Run `npm i @types/node -D`\n');
  });
});

describe('a whole note', () => {
  const files = {
    'MEMORY.md': '# Index\n- [Real DB](db.md) — never mock the database\n- [Other](other.md)\n- Seed first, as [this](db.md) says\n',
    'db.md': note('Never mock the database.\n\n**Why:** a migration broke.\n\n## Steps\n1. Start it\n2. See [[real-db]]'),
    'other.md': { text: 'See [[real-db]], [it](db.md) and db.md.\n', modifiedMs: 7 },
  };
  const target = '../../../../../../work/shop/CLAUDE.md';

  for (const place of ['db.md', 'db.md:1-13', 'MEMORY.md:2']) {
    it(`goes with its index line from ${place}, and leaves no link dangling`, () => {
      const { promote, text, host } = shop(files);
      const plan = promote(place);
      assert.equal(text('./CLAUDE.md'),
        '## Rules\n\n- Never mock the database.\n\n  **Why:** a migration broke.\n- **Steps**\n  1. Start it\n  2. See real-db\n');
      assert.equal(text('MEMORY.md'), `# Index\n- [Other](other.md)\n- Seed first, as [this](${target}) says\n`);
      assert.equal(text('other.md'), `See [real-db](${target}), [it](${target}) and ${target}.\n`);
      assert.deepEqual([text('db.md'), plan.backUp, host.stat(at('other.md')).modifiedMs], [undefined, [STORE], 7]);
      assert.deepEqual(plan.changes.at(-1).needs.toSorted(), [at('MEMORY.md'), at('other.md'), at('./CLAUDE.md')]);
    });
  }

  it('stays, with its index line, when copied', () => {
    assert.deepEqual(shop(files).plan('MEMORY.md:2', 'auto', { keep: true }).changes.map(({ path }) => path), [at('./CLAUDE.md')]);
  });

  for (const entry of ['- [[real-db]]', '- `db.md`: testing', '- See [db](db.md)', '- 詳細: db.md', '1. **[DB](db.md)** (testing)']) {
    it(`is followed from ${entry}, and the emptied index stays`, () => {
      const { promote, text } = shop({ 'MEMORY.md': `${entry}\n`, 'db.md': note('Use a real database.') });
      promote();
      assert.deepEqual([text('./CLAUDE.md'), text('MEMORY.md'), text('db.md')], ['## Rules\n\n- Use a real database.\n', '', undefined]);
    });
  }

  it('brings the children of its entry, and a rule that only the hook states', () => {
    const { promote, text } = shop({ 'MEMORY.md': '- [DB](db.md) — never deploy on Fridays\n  - also in CI\n', 'db.md': note('Use a real database.') });
    promote();
    assert.equal(text('./CLAUDE.md'), '## Rules\n\n- never deploy on Fridays\n- Use a real database.\n- also in CI\n');
  });

  it('leads with its description when the body only explains', () => {
    const { promote, text } = shop({ 'db.md': note('**Why:** it broke.', 'DBをモックしない') });
    promote('db.md');
    assert.equal(text('./CLAUDE.md'), '## Rules\n\n- DBをモックしない\n\n  **Why:** it broke.\n');
  });

  it('cautions when new wording replaces it', () => {
    assert.match(shop(files).plan('db.md', 'auto', { wording: 'No mocks' }).cautions.join(), /takes the place of all its text/);
  });
});
