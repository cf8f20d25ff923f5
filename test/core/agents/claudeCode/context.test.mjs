import assert from 'node:assert/strict';
import { claudeCode } from '../../../../src/core/agents/claudeCode/index.ts';
import { memoryHost } from '../../../support/memoryHost.mjs';

const STORE = '/home/dev/.claude/projects/-p/memory';
const USER_SETTINGS = '/home/dev/.claude/settings.json';
const contextOf = (files, { folder = '/p', ...options } = {}) =>
  claudeCode.loadContext(memoryHost({ [folder]: { folder: true }, ...files }, options), folder);
const paths = (files) => files.map(({ path }) => path);
const causes = ({ skipped }) => Object.fromEntries(skipped.map(({ path, cause }) => [path, cause]));

describe('what Claude Code loads', () => {
  it('puts managed policy first, and lets nothing exclude or overrule it', () => {
    const context = contextOf({
      '/etc/claude-code/CLAUDE.md': 'policy',
      '/etc/claude-code/managed-settings.json': '{"autoMemoryEnabled":false,"claudeMd":"more policy"}',
      '/p/.claude/settings.local.json': '{"autoMemoryEnabled":true,"claudeMdExcludes":["/etc/**"]}',
      '/p/CLAUDE.md': 'project',
    });
    assert.deepEqual(context.files.map(({ text }) => text), ['more policy', 'policy', 'project']);
    assert.equal(context.memoryDir, undefined);
    assert.equal(context.memoryDecidedBy, 'autoMemoryEnabled in /etc/claude-code/managed-settings.json');
  });

  it('says why each file does not load', () => {
    assert.deepEqual(causes(contextOf({
      '/p/CLAUDE.md': '@1.md @gone.md @a.png @../out.md @types/node @someone',
      ...Object.fromEntries([1, 2, 3, 4, 5].map((hop) => [`/p/${hop}.md`, `@${hop + 1}.md`])),
      '/p/a.png': 'x', '/out.md': 'x', '/p/AGENTS.md': 'x', '/p/CLAUDE.local.md': '<!-- x -->', '/p/AGENTS.override.md': 'x',
      '/p/.claude/rules/a.mdc': 'x', '/p/.claude/rules/b.md': 'x', '/p/.claude/rules/c.md': { denied: true },
      [USER_SETTINGS]: '{"claudeMdExcludes":["**/b.md",""]}',
    })), {
      '/p/5.md': 'import-too-deep', '/p/gone.md': 'import-missing', '/p/a.png': 'import-unsupported', '/out.md': 'import-unapproved',
      '/p/AGENTS.md': 'hidden', '/p/CLAUDE.local.md': 'empty', '/p/AGENTS.override.md': 'not-read',
      '/p/.claude/rules/a.mdc': 'not-read', '/p/.claude/rules/b.md': 'excluded', '/p/.claude/rules/c.md': 'unreadable',
    });
  });

  it('lists scoped rules, skills and notes as on demand', () => {
    const files = {
      '/p/.claude/rules/試験.md': '---\r\npaths: src/*.{ts,js}, test/**\r\n---\r\nx',
      '/home/dev/.claude/skills/a/SKILL.md': 'x', '/p/.claude/skills/b/SKILL.md': 'x', [`${STORE}/sub/note.md`]: 'x',
    };
    const { onDemand } = contextOf({ ...files, [`${STORE}/MEMORY.md`]: 'x' });
    assert.deepEqual(paths(onDemand), Object.keys(files));
    assert.equal(onDemand[0].reason, 'when it reads src/*.{ts,js}, test/**');
  });

  it('shows the index that would be rebuilt, newest first', () => {
    const note = (modifiedMs, text = 'x') => ({ text, modifiedMs });
    const notes = { 'a.md': note(1, '---\ndescription: 説明\n---\n'), 'archive/b.md': note(2), 'logs/c.md': note(3), '.d.md': note(4) };
    const { files } = contextOf(Object.fromEntries(Object.entries(notes).map(([name, value]) => [`${STORE}/${name}`, value])));
    assert.equal(files[0].text, '- [b](archive/b.md)\n- [a](a.md) — 説明');
    const nested = ['sub/a.md', 'sub/MEMORY.md', 'sub/team/b.md'].map((name) => [`${STORE}/${name}`, 'x']);
    assert.equal(contextOf(Object.fromEntries(nested)).files[0].text, '- [a](sub/a.md)');
  });

  it('gives one problem for each broken settings file, quotes none of it, and carries on', () => {
    const { problems, files } = contextOf({
      [USER_SETTINGS]: '{\n"key": hunter2}', '/p/.claude/settings.json': '{"autoMemoryEnabled":"no"}',
      '/p/.claude/settings.local.json': { denied: true }, '/p/CLAUDE.md': 'x',
    });
    assert.deepEqual(paths(problems), ['/p/.claude/settings.local.json', '/p/.claude/settings.json', USER_SETTINGS]);
    assert.match(problems[2].message, /~\/\.claude\/settings\.json.*line 2/);
    assert.doesNotMatch(problems[2].message, /hunter2/);
    assert.deepEqual(paths(files), ['/p/CLAUDE.md']);
  });

  it('takes variables from a settings file over those of the environment', () => {
    const files = { [USER_SETTINGS]: '\ufeff{"env":{"CLAUDE_CODE_DISABLE_AUTO_MEMORY":"0"}}' };
    assert.equal(contextOf(files, { env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1' } }).memoryDir, STORE);
  });

  it('reads invalid bytes as the agent does', () => {
    assert.equal(contextOf({ '/p/CLAUDE.md': Uint8Array.of(0x61, 0xff) }).files[0].text, 'a\ufffd');
  });

  it('needs approval for a link on either side of the working directory', () => {
    const files = { '/p/CLAUDE.md': '@out.md @../in.md', '/p/out.md': { link: '/o.md' }, '/in.md': { link: '/p/i.md' }, '/o.md': 'x', '/p/i.md': 'x' };
    assert.deepEqual(causes(contextOf(files)), { '/p/out.md': 'import-unapproved', '/in.md': 'import-unapproved' });
  });

  it('excludes a linked rule by either of its paths', () => {
    for (const pattern of ['**/rules/r.md', '**/docs/r.md']) {
      const settings = JSON.stringify({ claudeMdExcludes: [pattern] });
      assert.deepEqual(contextOf({ '/p/.claude/rules/r.md': { link: '/p/docs/r.md' }, '/p/docs/r.md': 'x', [USER_SETTINGS]: settings }).files, []);
    }
  });

  it('leaves out an AGENTS.md that copies another project file', () => {
    assert.deepEqual(paths(contextOf({ '/p/AGENTS.md': 'same', '/p/.claude/rules/r.md': 'same\n' }).files), ['/p/.claude/rules/r.md']);
  });

  it('keeps AGENTS.md when CLAUDE.md is only a link to the user file', () => {
    const files = { '/home/dev/.claude/CLAUDE.md': 'a', '/p/CLAUDE.md': { link: '/home/dev/.claude/CLAUDE.md' }, '/p/AGENTS.md': 'b' };
    assert.deepEqual(paths(contextOf(files).files), ['/home/dev/.claude/CLAUDE.md', '/p/AGENTS.md']);
  });

  it('reads ~/.claude/AGENTS.md only as the file of an ancestor', () => {
    const files = { '/home/dev/.claude/AGENTS.md': 'x' };
    assert.deepEqual([contextOf(files).files.length, contextOf(files, { folder: '/home/dev/p' }).files.length], [0, 1]);
  });

  it('follows drive letters of either case and backslashes on Windows', () => {
    const { files, memoryDir } = contextOf({
      'C:\\git\\app\\CLAUDE.md': '@../shared/a.md @b.md', 'C:\\git\\shared\\a.md': 'a', 'C:\\git\\app\\b.md': 'b',
      'C:\\Users\\dev\\.claude.json': '{"projects":{"c:/git/app":{"hasClaudeMdExternalIncludesApproved":true}}}',
      'C:\\Users\\dev\\.claude\\settings.json': JSON.stringify({ claudeMdExcludes: ['c:\\git\\**\\b.md'] }),
    }, { platform: 'win32', folder: 'C:\\git\\app' });
    assert.deepEqual(paths(files), ['C:\\git\\app\\CLAUDE.md', 'C:\\git\\shared\\a.md']);
    assert.equal(memoryDir, 'C:\\Users\\dev\\.claude\\projects\\C--git-app\\memory');
  });

  it('names the project file that already loads, and never one that would hide AGENTS.md', () => {
    const projectFile = (...names) => claudeCode.projectFile(memoryHost(Object.fromEntries(names.map((name) => [name, name]))), '/p');
    assert.equal(projectFile(), '/p/CLAUDE.md');
    assert.equal(projectFile('/p/.claude/CLAUDE.md', '/p/AGENTS.md'), '/p/.claude/CLAUDE.md');
    assert.equal(projectFile('/p/AGENTS.md'), '/p/AGENTS.md');
    assert.equal(projectFile('/AGENTS.md'), '/p/AGENTS.md');
  });
});
