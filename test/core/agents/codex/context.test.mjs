import assert from 'node:assert/strict';
import { codex } from '../../../../src/core/agents/codex/index.ts';
import { runSteps } from '../../../../src/core/steps.ts';
import { memoryHost } from '../../../support/memoryHost.mjs';

const HOME = '/home/dev/.codex';
const CONFIG = `${HOME}/config.toml`;
const SUMMARY = `${HOME}/memories/memory_summary.md`;
const MEMORY_ON = '[features]\nmemories = true\n';
const trust = (folder, level = 'trusted') => `[projects.'${folder}']\ntrust_level = "${level}"\n`;
const hostOf = (files) => memoryHost({ '/shop/.git/HEAD': 'ref: refs/heads/main\n', '/shop/web': { folder: true }, ...files });
const contextOf = (files, folder = '/shop') => codex.loadContext(hostOf(files), folder);
const pathsOf = (files) => files.map(({ path }) => path);
const causesOf = ({ skipped }) => Object.fromEntries(skipped.map(({ path, cause }) => [path, cause]));

describe('What Codex loads', () => {
  it('follows a link in CODEX_HOME', () => {
    const host = memoryHost({ '/real/config.toml': MEMORY_ON, '/link': { link: '/real' }, '/shop': { folder: true } }, { env: { CODEX_HOME: '/link' } });
    assert.equal(codex.loadContext(host, '/shop').memoryDir, '/real/memories');
  });

  it('sends both ends of a summary of any size', () => {
    const [{ loadedBytes }] = contextOf({ [CONFIG]: MEMORY_ON, [SUMMARY]: 'x'.repeat(5_000_000) }).files;
    assert.deepEqual(loadedBytes, [[0, 5000], [4_995_000, 5_000_000]]);
  });

  it("gives a bare repository's worktree the trust of the folder around it only when that folder's .git points there", () => {
    const files = {
      [CONFIG]: trust('/p', 'untrusted'), '/p/w/AGENTS.md': 'A', '/p/w/.git': 'gitdir: /p/.bare/worktrees/w',
      '/p/.bare/worktrees/w/gitdir': '/p/w/.git', '/p/.bare/worktrees/w/commondir': '../..',
    };
    assert.deepEqual(pathsOf(contextOf(files, '/p/w').files), ['/p/w/AGENTS.md']);
    assert.deepEqual(contextOf({ ...files, '/p/.git': 'gitdir: ./.bare' }, '/p/w').files, []);
  });

  describe('instruction files', () => {
    it('situation 21: marks what a full budget drops, and the deeper file that it starves', () => {
      const text = `${'x'.repeat(32_759)}\n- Never deploy on Fridays.\n`;
      const context = contextOf({ '/shop/AGENTS.md': text, '/shop/web/AGENTS.md': 'WEB\n' }, '/shop/web');
      const [{ truncated, loadedBytes, cut }] = context.files;
      assert.deepEqual([truncated, loadedBytes, text.slice(cut.start, cut.end)], [true, [[0, 32_768]], 'deploy on Fridays.']);
      assert.deepEqual(causesOf(context), { '/shop/web/AGENTS.md': 'over-budget' });
    });

    it('situation 21: reads a raised project_doc_max_bytes', () => {
      const { files } = contextOf({ '/shop/AGENTS.md': 'x'.repeat(40_000), [CONFIG]: 'project_doc_max_bytes = 9_223_372_036_854_775_807\n' });
      assert.deepEqual([files[0].truncated, files[0].loadedBytes], [false, [[0, 40_000]]]);
    });

    it("places a cut in the editor's text, past a BOM, CRLF and a split emoji", () => {
      const [file] = contextOf({ '/shop/AGENTS.md': '\ufeff規則\r\n次😀です\r\n後\r\n', [CONFIG]: 'project_doc_max_bytes = 16\n' }).files;
      assert.deepEqual(file, {
        path: '/shop/AGENTS.md', role: 'instructions', text: '\ufeff規則\r\n次\ufffd', truncated: true,
        lastLoadedLine: 2, loadedBytes: [[0, 14]], cut: { start: 5, end: 12 },
      });
    });

    it('marks no cut where only the final newline is lost', () => {
      const [file] = contextOf({ '/shop/AGENTS.md': 'abc\n', [CONFIG]: 'project_doc_max_bytes = 3\n' }).files;
      assert.deepEqual([file.truncated, file.cut], [true, undefined]);
    });

    it('says why each file that exists is left out', () => {
      const context = contextOf({
        '/AGENTS.md': 'above', '/shop/AGENTS.override.md': '', '/shop/AGENTS.md': 'hidden', '/shop/CLAUDE.md': 'claude',
        '/shop/AGENTS.local.md': 'local', '/shop/.codex/config.toml': '', [SUMMARY]: 'v1',
      });
      assert.deepEqual(causesOf(context), {
        '/AGENTS.md': 'not-read', '/shop/AGENTS.override.md': 'empty', '/shop/AGENTS.md': 'hidden', '/shop/CLAUDE.md': 'not-read',
        '/shop/AGENTS.local.md': 'not-read', '/shop/.codex/config.toml': 'untrusted', [SUMMARY]: 'turned-off',
      });
      assert.equal(context.skipped.find(({ cause }) => cause === 'hidden').by, '/shop/AGENTS.override.md');
    });

    it('does not call a file left out when it is the loaded one under another name', () => {
      assert.deepEqual(contextOf({ '/shop/CLAUDE.md': 'rule', '/shop/AGENTS.md': { link: 'CLAUDE.md' } }).skipped, []);
    });

    for (const [title, file] of [['loops', { link: 'AGENTS.md' }], ['cannot be read', { denied: true }]]) {
      it(`drops every project file, and keeps the global one, when one ${title}`, () => {
        const context = contextOf({ [`${HOME}/AGENTS.md`]: 'G', '/shop/AGENTS.md': 'ROOT', '/shop/web/AGENTS.md': file }, '/shop/web');
        assert.deepEqual(pathsOf(context.files), [`${HOME}/AGENTS.md`]);
        assert.equal(context.skipped.find(({ path }) => path === '/shop/AGENTS.md').by, '/shop/web/AGENTS.md');
      });
    }

    it('names the file that wins as the one to write to', () => {
      const fallback = { [CONFIG]: 'project_doc_fallback_filenames = ["CLAUDE.md"]\n', '/shop/CLAUDE.md': 'rule' };
      assert.equal(codex.projectFile(hostOf({ '/shop/CLAUDE.md': 'rule' }), '/shop'), '/shop/AGENTS.md');
      assert.equal(codex.projectFile(hostOf(fallback), '/shop'), '/shop/CLAUDE.md');
      assert.equal(codex.projectFile(hostOf({ ...fallback, '/shop/AGENTS.override.md': '' }), '/shop'), '/shop/AGENTS.override.md');
      assert.equal(codex.userFile(hostOf({ [`${HOME}/AGENTS.override.md`]: ' \n' })), `${HOME}/AGENTS.md`);
      assert.equal(codex.userFile(hostOf({ [`${HOME}/AGENTS.override.md`]: 'rule' })), `${HOME}/AGENTS.override.md`);
    });
  });

  describe('trust', () => {
    const worktree = {
      '/shop/.git/worktrees/fix/commondir': '../..\n', '/shop/.git/worktrees/fix/gitdir': '/fix/.git\n',
      '/fix/.git': 'gitdir: /shop/.git/worktrees/fix\n', '/fix/AGENTS.md': 'FIX', [CONFIG]: trust('/shop', 'untrusted'),
    };

    it('passes to a worktree only while the main repository points back at it', () => {
      assert.deepEqual(causesOf(contextOf(worktree, '/fix')), { '/fix/AGENTS.md': 'untrusted' });
      assert.deepEqual(pathsOf(contextOf({ ...worktree, '/shop/.git/worktrees/fix/gitdir': '/gone/.git' }, '/fix').files), ['/fix/AGENTS.md']);
    });

    it('reaches past an empty .git folder, as settings do and instructions do not', () => {
      const files = { '/shop/web/.git': { folder: true }, '/shop/AGENTS.md': 'ROOT', '/shop/web/AGENTS.md': 'WEB APP' };
      const context = contextOf({ ...files, [CONFIG]: trust('/shop'), '/shop/.codex/config.toml': 'project_doc_max_bytes = 3' }, '/shop/web');
      assert.deepEqual(context.files.map(({ text }) => text), ['WEB']);
    });

    it("applies a subfolder's trust to that folder's settings alone", () => {
      const files = { [CONFIG]: trust('/shop/web'), '/shop/.codex/config.toml': MEMORY_ON };
      assert.equal(contextOf(files, '/shop/web').memoryDir, undefined);
      assert.equal(contextOf({ ...files, '/shop/web/.codex/config.toml': MEMORY_ON }, '/shop/web').memoryDir, `${HOME}/memories`);
    });
  });

  describe('memory', () => {
    it('situation 23: loads the summary at start, and leaves other files to demand', () => {
      const others = [`${HOME}/memories/MEMORY.md`, `${HOME}/memories/commits.md`];
      const context = contextOf({ [CONFIG]: MEMORY_ON, [SUMMARY]: 'v1\n', [others[0]]: 'a', [others[1]]: 'b', [`${HOME}/memories/.git/x.md`]: 'c' });
      assert.deepEqual([pathsOf(context.files), pathsOf(context.onDemand)], [[SUMMARY], others]);
    });

    it('offers nothing on demand when there is no summary to tell of the store', () => {
      const context = contextOf({ [CONFIG]: MEMORY_ON, [`${HOME}/memories/MEMORY.md`]: 'a' });
      assert.deepEqual([context.onDemand, causesOf(context)], [[], { [`${HOME}/memories/MEMORY.md`]: 'not-read' }]);
    });

    it('names the setting that decided', () => {
      const decidedBy = (files) => contextOf(files).memoryDecidedBy;
      assert.equal(decidedBy({}), 'features.memories is not set in ~/.codex/config.toml');
      assert.equal(decidedBy({ [CONFIG]: `${MEMORY_ON}memory_tool = false` }), 'features.memory_tool = false in ~/.codex/config.toml');
      assert.equal(
        decidedBy({ [CONFIG]: MEMORY_ON + trust('/shop'), '/shop/.codex/config.toml': 'memories.use_memories = false' }),
        'memories.use_memories = false in /shop/.codex/config.toml',
      );
    });

    it('shows each key with its value and source', () => {
      const { settings } = contextOf({ [CONFIG]: '[memories]\nmax_unused_days = 7\n' });
      const shown = Object.fromEntries(settings.map(({ key, value, source }) => [key, `${value} (${source})`]));
      assert.equal(shown['memories.max_unused_days'], `7 (${CONFIG})`);
      assert.equal(shown['memories.version'], 'v1 (default)');
      assert.equal(shown['memories.extract_model'], 'not set (default)');
      assert.equal(shown['features.memory_tool'], undefined);
    });
  });

  describe('skills', () => {
    const skill = (name) => `---\nname: ${name}\ndescription: デプロイの手順\n---\n`;

    it('lists those that Codex lists, and says why it passes over the others', () => {
      const listed = ['/shop/.agents/skills/a/SKILL.md', '/shop/.codex/skills/group/b/SKILL.md', '/home/dev/.agents/skills/c/SKILL.md'];
      const refused = { bom: `\ufeff${skill('bom')}`, bare: 'Steps', long: skill('x'.repeat(65)), link: { link: listed[0] }, off: skill('off') };
      const refusedFiles = Object.fromEntries(Object.entries(refused).map(([name, file]) => [`${HOME}/skills/${name}/SKILL.md`, file]));
      const context = contextOf({
        ...Object.fromEntries(listed.map((path) => [path, skill('deploy')])), ...refusedFiles,
        '/shop/.claude/skills/d/SKILL.md': skill('d'), [CONFIG]: '[[skills.config]]\nname = "off"\nenabled = false\n',
      });
      assert.deepEqual(pathsOf(context.onDemand), listed);
      assert.deepEqual(pathsOf(context.skipped).sort(), Object.keys(refusedFiles).sort());
    });
  });

  describe('broken settings', () => {
    for (const [title, config, message] of [
      ['bad TOML', 'a = 1\ntoken = "hunter2', /not valid TOML at line 2/],
      ['wrong types', 'project_doc_max_bytes = -1\n[memories]\nversion = "v3"', /"memories.version" must be one of v1, v2\. "project_doc_max_bytes"/],
      ['a section that is no table', 'memories = true', /\. "memories" must be a table\.$/],
      ['an unknown trust level', trust('/shop', 'maybe'), /"trust_level" must be/],
      ['an unreadable file', { denied: true }, /cannot be read/],
    ]) {
      it(`gives one message that names the file for ${title}, and still shows the rest`, () => {
        const host = hostOf({ [CONFIG]: config, '/shop/AGENTS.md': 'ROOT' });
        const { problems, files } = codex.loadContext(host, '/shop');
        assert.deepEqual([pathsOf(problems), pathsOf(files)], [[CONFIG], ['/shop/AGENTS.md']]);
        assert.match(problems[0].message, message);
        assert.match(problems[0].message, /^(?!.*hunter2).*~\/\.codex\/config\.toml/);
        assert.deepEqual(runSteps(codex.findStores(host, ['/shop', '/shop/web'])).problems, problems);
      });
    }

    it("is quiet about an untrusted project's broken file, which Codex does not read", () => {
      assert.deepEqual(contextOf({ '/shop/.codex/config.toml': 'a = = 1' }).problems, []);
    });
  });

  describe('on Windows', () => {
    const windowsHost = (config, env) => memoryHost({
      'D:\\Work\\Shop\\.git\\HEAD': 'ref', 'D:\\Work\\Shop\\AGENTS.md': 'ROOT\r\n', 'D:\\Work\\Shop\\web\\AGENTS.md': 'WEB\r\n',
      'D:\\Work\\Shop\\web\\app\\.claude\\CLAUDE.md': 'CLAUDE', 'C:\\Users\\dev\\.codex\\config.toml': config, 'E:\\codex\\memories\\MEMORY.md': '',
    }, { platform: 'win32', env });

    it('walks a backslash path, and reads no fallback name with a folder in it', () => {
      const { files } = codex.loadContext(windowsHost("project_doc_fallback_filenames = ['.claude\\CLAUDE.md']"), 'd:\\work\\shop\\web\\app');
      assert.deepEqual(pathsOf(files), ['D:\\Work\\Shop\\AGENTS.md', 'D:\\Work\\Shop\\web\\AGENTS.md']);
    });

    for (const key of ['d:\\work\\shop', 'D:/Work/Shop', '\\\\?\\D:\\Work\\Shop']) {
      it(`finds trust under the key ${key}`, () => {
        assert.deepEqual(codex.loadContext(windowsHost(trust(key, 'untrusted')), 'D:\\Work\\Shop\\web').files, []);
      });
    }

    it('follows CODEX_HOME to another drive', () => {
      assert.deepEqual(pathsOf(runSteps(codex.findStores(windowsHost('', { CODEX_HOME: 'E:/codex/' }), [])).stores), ['E:\\codex\\memories']);
    });
  });
});
