import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { slugOf } from '../../src/core/agents/claudeCode/storeLocation.ts';
import { runCli } from '../support/runCli.mjs';
import { scratch } from '../support/scratch.mjs';

const INDEX = '- 本番に直接pushしない🚫\r\n- [DB](db.md) — real database\r\n';

function setUp(files = {}) {
  const place = scratch({ 'my shop/.git': { folder: true }, ...files });
  const project = place.at('my shop');
  const store = `home/.claude/projects/${slugOf(project)}/memory`;
  place.write({
    'home/.claude.json': JSON.stringify({ projects: { [project]: {} } }),
    [`${store}/MEMORY.md`]: INDEX,
    [`${store}/db.md`]: '---\nname: db\n---\nUse a real database.\n',
  });
  return { project, store, place, run: (args, options) => runCli(place, args, options), read: (name) => readFileSync(place.at(name), 'utf8') };
}

describe('memory-lens promote', () => {
  it('writes to the worktree that it is run in', () => {
    const { store, place, run } = setUp({
      'fix/.git': 'gitdir: ../my shop/.git/worktrees/fix',
      'my shop/.git/worktrees/fix/gitdir': '../../../../fix/.git', 'my shop/.git/worktrees/fix/commondir': '../..',
    });
    const { changes } = run(['promote', `${place.at(store)}/MEMORY.md:1`, '--json'], { cwd: place.at('fix') }).json;
    assert.equal(changes[0].path, place.at('fix/CLAUDE.md'));
  });

  it('says how to name lines when given a line and a column', () => {
    const { store, run } = setUp();
    const { status, stderr } = run(['promote', `${store}/MEMORY.md:1:3`]);
    assert.deepEqual([status, stderr.trim()], [2, 'Name the lines as FILE:LINE or FILE:LINE-LINE.']);
  });

  it('shows a diff, writes to the store\'s own project on request, and is undone', () => {
    const { run, read, store, place } = setUp();
    assert.match(run(['promote', `${store}/MEMORY.md:1`]).stdout, /\+- 本番に直接pushしない🚫/);
    assert.ok(!existsSync(place.at('my shop/CLAUDE.md')));
    assert.equal(run(['promote', `${store}/MEMORY.md:1-2`, '--write']).status, 0);
    assert.equal(read('my shop/CLAUDE.md'), '## Rules\n\n- 本番に直接pushしない🚫\n- Use a real database.\n');
    assert.deepEqual([read(`${store}/MEMORY.md`), existsSync(place.at(store, 'db.md'))], ['', false]);
    assert.equal(run(['undo', '--write']).status, 0);
    assert.deepEqual([read(`${store}/MEMORY.md`), existsSync(place.at(store, 'db.md')), existsSync(place.at('my shop/CLAUDE.md'))], [INDEX, true, false]);
  });

  it('takes a heading, wording and paths, and copies', () => {
    const { run, read, store } = setUp();
    const flags = ['--to', 'rule:db', '--paths', '*.sql', '--paths', 'db/**', '--heading', 'Data', '--as', 'No mocks', '--keep', '--write', '--json'];
    assert.equal(run(['promote', `${store}/db.md`, ...flags]).json.changes.length, 1);
    assert.equal(read('my shop/.claude/rules/db.md'), '---\npaths:\n  - "*.sql"\n  - "db/**"\n---\n\n## Data\n\n- No mocks\n');
  });

  for (const [suffix, flags, message] of [
    [':3', [], /has no line 3/],
    [':2-1', [], /backwards/],
    [':x', [], /does not exist/],
    [':1', ['--to', 'nowhere'], /not a target/],
    [':1', ['--project', 'gone'], /not a folder/],
    [':1', ['--to', 'agents'], /budget.*user-agents/],
  ]) {
    it(`refuses MEMORY.md${suffix} ${flags.join(' ')}`, () => {
      const { run, read, store } = setUp({ 'my shop/AGENTS.md': 'x'.repeat(32_760) });
      const { status, stderr } = run(['promote', `${store}/MEMORY.md${suffix}`, ...flags, '--write']);
      assert.match(stderr, message);
      assert.deepEqual([status, read(`${store}/MEMORY.md`)], [2, INDEX]);
    });
  }

  it('asks for --project when the project is unknown', () => {
    const { run, read } = setUp({ 'copy/MEMORY.md': '- Use pnpm\n', 'my shop/api/x': '' });
    assert.match(run(['promote', 'copy/MEMORY.md:1']).stderr, /--project/);
    run(['promote', 'copy/MEMORY.md:1', '--project', 'my shop', '--to', 'file:api/AGENTS.md', '--write']);
    assert.equal(read('my shop/api/AGENTS.md'), '## Rules\n\n- Use pnpm\n');
  });
});

describe('memory-lens add', () => {
  it('adds a rule to the project around the working directory', () => {
    const { run, read, place } = setUp({ 'my shop/api/x': '' });
    run(['add', 'Use pnpm', '--to', 'both', '--write'], { cwd: place.at('my shop/api') });
    assert.equal(read('my shop/AGENTS.md'), '## Rules\n\n- Use pnpm\n');
  });

  it('adds an indexed note', () => {
    const { run, read, store, project } = setUp();
    run(['add', 'Invoices go out monthly.', '--to', 'memory', '--title', 'Invoices', '--type', 'reference', '--write'], { cwd: project });
    assert.match(read(`${store}/invoices.md`), /type: reference\n---\n\nInvoices go out monthly\.\n$/);
    assert.equal(read(`${store}/MEMORY.md`), `${INDEX}- [Invoices](invoices.md) — Invoices go out monthly.\r\n`);
  });
});
