import assert from 'node:assert/strict';
import { deadImport } from '../../../src/core/rules/instructions/deadImport.ts';
import { hiddenInstructions } from '../../../src/core/rules/instructions/hiddenInstructions.ts';
import { localFileTracked } from '../../../src/core/rules/instructions/localFileTracked.ts';
import { applyFix, hostWith, lint, PROJECT, testRule } from '../../support/ruleTester.mjs';

const inProject = (files) => Object.fromEntries(Object.entries(files).map(([name, value]) => [name.startsWith('/') ? name : `${PROJECT}/${name}`, value]));
const inProjectCases = (cases) => cases.map(({ files, fixed, ...rest }) => ({ ...rest, files: inProject(files), fixed: fixed && inProject(fixed) }));

describe('dead-import', () => {
  testRule(deadImport, inProjectCases([
    { files: { 'CLAUDE.md': '😀 See ⟦@docs/gone.md⟧, ⟦@./設計⟧ and @here.md.', 'here.md': 'x' }, message: /no such file/ },
    { files: { 'CLAUDE.md': 'Ask @alice or @john.doe. Use @types/node, @tsconfig/node20/tsconfig.json, @pytest.mark and @/lib/db.ts. me@x.md `@y.md`' } },
    { files: { 'CLAUDE.md': '- run `npm i @scope/pkg -D` and `cat @x.md`' } },
    { files: { 'CLAUDE.md': '⟦@../out.md⟧', '/work/out.md': 'x' }, message: /outside the working directory/ },
    { files: { 'CLAUDE.md': '@1.md', '1.md': '@2.md', '2.md': '@3.md', '3.md': '@4.md', '4.md': '⟦@5.md⟧', '5.md': 'x' }, message: /4 hops/ },
    { files: { 'CLAUDE.md': '⟦@src/⟧ ⟦@src/gone.ts⟧ ⟦@a.mdc⟧', 'src/a.ts': 'x', 'a.mdc': 'x' }, message: /folder/ },
    { files: { 'CLAUDE.md': '@a.ts @empty.md', 'a.ts': '// @see.md', 'empty.md': '' } },
    { files: { 'CLAUDE.md': '⟦@設計.md⟧\n', '設計.md': 'x' }, fixed: { 'CLAUDE.md': '@./設計.md\n' } },
    { files: { 'CLAUDE.md': '⟦@a.mdを読む。⟧\n', 'a.md': 'x' }, message: /space after/, fixed: { 'CLAUDE.md': '@a.md を読む。\n' } },
    { files: { 'CLAUDE.md': '詳細は⟦@docs/a.md⟧を参照\n', 'docs/a.md': 'x' }, message: /does not see this as an import/, fixed: { 'CLAUDE.md': '詳細は @docs/a.md を参照\n' } },
    { files: { 'CLAUDE.md': 'Read ⟦@"a b.md"⟧.\n', 'a b.md': 'x' }, fixed: { 'CLAUDE.md': 'Read @a\\ b.md.\n' } },
    { files: { 'CLAUDE.md': '(⟦@a.md⟧) ⟦@docs\\b.md⟧ 「@gone.md」 (@a.md.bak) /?q=@a.md me@a.md `(@a.md)`', 'a.md': 'x', 'docs/b.md': 'x' } },
    { files: { 'CLAUDE.md': '@a.md **@b.md** 詳細は@a.mdを参照', 'a.md': 'x', 'b.md': 'x' } },
    { files: { 'CLAUDE.md': 'Run it with -d @payload.json. Use the @filename.md syntax.' } },
    { files: { 'CLAUDE.md': 'See ⟦@a.json⟧.', 'a.json': '{}' }, message: /punctuation/, fixed: { 'CLAUDE.md': 'See @a.json .' } },
    { files: { '.claude/CLAUDE.md': '⟦@my\\ docs/a.md⟧\n', 'my docs/a.md': 'x' }, fixed: { '.claude/CLAUDE.md': '@../my\\ docs/a.md\n' } },
  ]));
});

describe('hidden-instructions', () => {
  const agents = { 'AGENTS.md': '⟦# 規則⟧\n- Never push.\n' };
  testRule(hiddenInstructions, inProjectCases([
    {
      title: 'is quiet where the two differ only in naming their agent',
      files: { 'AGENTS.md': 'This file provides guidance to Codex (OpenAI) here.\n- x\n', 'CLAUDE.md': 'This file provides guidance to Claude Code (claude.ai/code) here.\n- x\n' },
    },
    { title: 'is quiet on a wrapped pointer', files: { 'AGENTS.md': 'The rules are in CLAUDE.md.\nRead it first.\nKeep nothing here.\n', 'CLAUDE.md': '- x\n' } },
    { title: 'imports it from the file that hides it', files: { ...agents, 'CLAUDE.md': '# Mine\n' }, fixed: { 'CLAUDE.md': '@AGENTS.md\n\n# Mine\n' } },
    {
      title: 'imports it from .claude, below the frontmatter',
      files: { ...agents, '.claude/CLAUDE.md': '---\na: b\n---\nx' }, fixed: { '.claude/CLAUDE.md': '---\na: b\n---\n@../AGENTS.md\n\nx' },
    },
    { title: 'leaves a hiding ancestor alone', files: { ...agents, '/work/CLAUDE.md': 'x' }, fixed: { 'CLAUDE.md': '@AGENTS.md\n', '/work/CLAUDE.md': 'x' } },
    { title: 'is quiet once it is imported', files: { 'AGENTS.md': 'a', 'CLAUDE.md': '@AGENTS.md' } },
    { title: 'is quiet on a link', files: { 'AGENTS.md': 'a', 'CLAUDE.md': { link: 'AGENTS.md' } } },
    { title: 'is quiet on a copy', files: { 'AGENTS.md': '# AGENTS\n- a\n', 'CLAUDE.md': '# CLAUDE\n- a\n- b\n' } },
    { title: 'is quiet on a pointer', files: { 'AGENTS.md': '# Agents\n\nCLAUDE.md を読むこと。\n', 'CLAUDE.md': '- a\n' } },
  ]));

  it('offers no import where that would not help', () => {
    for (const files of [{ 'AGENTS.md': 'a', 'AGENTS.override.md': 'b' }, { '/work/AGENTS.md': 'a', 'CLAUDE.md': 'b' }]) {
      assert.deepEqual(lint(hostWith(inProject(files)), [hiddenInstructions]).map(({ fixes }) => fixes()), [[]]);
    }
  });
});

describe('local-file-tracked', () => {
  const check = (isIgnored, files = {}) => {
    const host = hostWith(inProject({ 'CLAUDE.md': 'a', 'CLAUDE.local.md': 'b', ...files }), { isIgnoredByGit: () => isIgnored });
    return { host, problems: lint(host, [localFileTracked]) };
  };

  it('is quiet when git ignores the file, or cannot be asked', () => {
    assert.deepEqual([check(true).problems, check(undefined).problems], [[], []]);
  });

  it('adds the file to .gitignore in its own line endings', () => {
    const { host, problems } = check(false, { '.gitignore': 'a\r\nb' });
    assert.deepEqual(problems.map(({ path }) => path), [`${PROJECT}/CLAUDE.local.md`]);
    applyFix(host, problems[0], problems[0].fixes()[0]);
    assert.equal(host.text(`${PROJECT}/.gitignore`), 'a\r\nb\r\nCLAUDE.local.md\r\n');
  });

  it('says how to untrack a file that is already listed', () => {
    const [{ message, fixes }] = check(false, { '.gitignore': '/CLAUDE.local.md\n' }).problems;
    assert.match(message, /git rm --cached/);
    assert.deepEqual(fixes(), []);
    assert.match(check(false, { '.gitignore': '*.local.md\n' }).problems[0].message, /git rm --cached/);
  });
});
