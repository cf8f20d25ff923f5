import assert from 'node:assert/strict';
import fc from 'fast-check';
import { claudeCode } from '../../../../src/core/agents/claudeCode/index.ts';
import { slugOf, storePathFor } from '../../../../src/core/agents/claudeCode/storeLocation.ts';
import { runSteps } from '../../../../src/core/steps.ts';
import { memoryHost } from '../../../support/memoryHost.mjs';
import { buildLayout } from '../../../support/recordedLayout.mjs';
import { itWith } from '../../../support/system.mjs';

const FOLDER = { folder: true };
const sessionsOf = (folder) => `/home/dev/.claude/projects/${slugOf(folder)}`;
const storeOf = (folder) => `${sessionsOf(folder)}/memory`;
const memoryOf = (folder) => ({ [`${storeOf(folder)}/MEMORY.md`]: '- entry\n' });
const transcriptOf = (cwd, name = 'a', before = '') =>
  ({ [`${sessionsOf(cwd)}/${name}.jsonl`]: `{"type":"summary"}\n${JSON.stringify({ message: before, cwd })}\n` });
const find = (files, open = [], options) => runSteps(claudeCode.findStores(memoryHost(files, options), open));
const projectsOf = (...args) => find(...args).stores.map(({ project }) => project);

describe('finding Claude Code stores', () => {
  it('names a store by its real folder', () => {
    const folder = '/w/09_開発・アーカイブ';
    assert.deepEqual(find({ [folder]: FOLDER, '/w/09_営業・アーカイブ': FOLDER, ...memoryOf(folder), ...transcriptOf(folder) }).stores, [
      { agent: 'claude', kind: 'project', path: storeOf(folder), name: '09_開発・アーカイブ', project: { state: 'known', folder } },
    ]);
  });

  it('recovers the project from an open folder, the project list, or a transcript of a subfolder', () => {
    const files = { '/w/営業/.git': FOLDER, '/w/営業/src': FOLDER, '/w/経理': FOLDER, ...memoryOf('/w/営業') };
    const known = [{ state: 'known', folder: '/w/営業' }];
    assert.deepEqual(projectsOf(files, ['/w/営業/src']), known);
    assert.deepEqual(projectsOf({ ...files, '/home/dev/.claude.json': '{"projects":{"/w/営業":{},"relative":{}}}' }), known);
    assert.deepEqual(projectsOf({ ...files, ...transcriptOf('/w/営業/src', 'a', `"cwd":"/w/経理"${'x'.repeat(100_000)}`) }), known);
  });

  it('lists a store once where a link gives it to the renamed folder', () => {
    const files = { '/w/new': FOLDER, ...memoryOf('/w/old'), ...transcriptOf('/w/old'), [storeOf('/w/new')]: { link: storeOf('/w/old') } };
    assert.deepEqual(projectsOf(files), [{ state: 'known', folder: '/w/new' }]);
  });

  it('names an autoMemoryDirectory that Claude Code passes over', () => {
    const problemsFor = (value) => find({ '/home/dev/.claude/settings.json': JSON.stringify({ autoMemoryDirectory: value }) }).problems.map(({ message }) => message).join();
    for (const value of ['./mem', '$HOME/mem', '～/mem']) assert.match(problemsFor(value), /must be an absolute path/);
    assert.equal(problemsFor('~/mem'), '');
  });

  it('finds any existing folder from its slug alone', () => {
    const name = fc.constantFrom('a', 'a.b', '日本', '😀 x', '-', 'n'.repeat(120));
    fc.assert(fc.property(fc.array(name, { minLength: 1, maxLength: 4 }), (names) => {
      const folder = `/${names.join('/')}`;
      assert.deepEqual(projectsOf({ [folder]: FOLDER, ...memoryOf(folder) }), [{ state: 'known', folder }]);
    }), { seed: 1, numRuns: 50 });
  });

  it('keeps an empty store, under its slug when the project is unknown', () => {
    const { stores } = find({ [storeOf('/w/x')]: FOLDER, ...transcriptOf('/w/no-memory') });
    assert.deepEqual(stores.map(({ name, project }) => [name, project]), [['-w-x', { state: 'unknown' }]]);
  });

  it('reads only the head of a transcript', () => {
    const host = memoryHost({ ...memoryOf('/w/x'), [`${sessionsOf('/w/x')}/a.jsonl`]: 'x'.repeat(3_000_000) });
    let most = 0;
    runSteps(claudeCode.findStores({ ...host, read: (path, bytes) => host.read(path, (most = Math.max(most, bytes))) }, []));
    assert.equal(most, 1024 * 1024);
  });

  it('situation 7: says that a renamed folder is missing', () => {
    const files = { '/w/new': FOLDER, ...memoryOf('/w/new'), ...memoryOf('/w/old'), ...transcriptOf('/w/old/src') };
    assert.deepEqual(projectsOf(files), [{ state: 'known', folder: '/w/new' }, { state: 'missing', folder: '/w/old' }]);
  });

  it('situation 8: sees two folders behind one slug', () => {
    for (const folders of [['/w/営業', '/w/経理'], ['/w/a-b', '/w/a_b']]) {
      const files = Object.assign({}, ...folders.map((folder, order) => ({ [folder]: FOLDER, ...memoryOf(folder), ...transcriptOf(folder, order) })));
      assert.deepEqual(projectsOf(files), [{ state: 'shared', folders }]);
    }
  });

  itWith('git')('situation 9: maps a worktree to the main store, and shows the leftover', () => {
    const { host, at } = buildLayout({
      git: [['init', '-q', 'app'], ['-C', 'app', 'commit', '-q', '--allow-empty', '-m', 'x'], ['-C', 'app', 'worktree', 'add', '-q', '../app-x']],
      files: { 'home/.claude/projects/$ROOTSLUG-app/memory/a.md': 'x', 'home/.claude/projects/$ROOTSLUG-app-x/memory/a.md': 'x' },
    });
    const [main, leftover] = runSteps(claudeCode.findStores(host, [at('app-x')])).stores;
    assert.deepEqual(main.project, { state: 'known', folder: at('app') });
    assert.deepEqual(leftover.project, { state: 'superseded', folder: at('app-x'), activeStore: main.path });
    assert.equal(storePathFor(host, at('app-x')), main.path);
  });

  itWith('git')('gives the store of a bare repository to its worktree', () => {
    const { host, at } = buildLayout({
      git: [['init', '-q', 's'], ['-C', 's', 'commit', '-q', '--allow-empty', '-m', 'x'], ['clone', '-q', '--bare', 's', 'b.git'],
        ['-C', 'b.git', 'worktree', 'add', '-q', '../wt']],
      files: { 'home/.claude/projects/$ROOTSLUG-b-git/memory/a.md': 'x' },
    });
    assert.deepEqual(runSteps(claudeCode.findStores(host, [at('wt')])).stores[0].project, { state: 'known', folder: at('wt') });
  });

  it('situation 10: shows one store whatever the case of the drive letter', () => {
    const files = { 'C:\\git\\app': FOLDER, 'C:\\Users\\dev\\.claude\\projects\\C--git-app\\memory\\MEMORY.md': 'x' };
    const listed = { ...files, 'C:\\Users\\dev\\.claude.json': '{"projects":{"C:/git/app":{},"c:/git/app":{}}}' };
    for (const [tree, open] of [[listed, ['c:\\git\\app']], [files, []]]) {
      assert.deepEqual(projectsOf(tree, open, { platform: 'win32' }), [{ state: 'known', folder: 'C:\\git\\app' }]);
    }
  });

  it('matches an NFD folder to an NFC slug on macOS', () => {
    const folder = '/w/ガイド'.normalize('NFD');
    assert.deepEqual(projectsOf({ [folder]: FOLDER, ...memoryOf(folder.normalize()) }, [], { platform: 'darwin' }), [{ state: 'known', folder }]);
  });

  it('situation 11: lists the chosen store and the default one, under CLAUDE_CONFIG_DIR', () => {
    const { stores } = find({
      '/w/app/.claude/settings.local.json': '{"autoMemoryDirectory":"/w/app/mem"}', '/w/app/mem/a.md': 'x', '/cfg/projects/-w-app/memory/a.md': 'x',
    }, [], { env: { CLAUDE_CONFIG_DIR: '/cfg' } });
    assert.deepEqual(stores.map(({ path, project, chosenBy }) => [path, project.state, chosenBy]), [
      ['/w/app/mem', 'known', 'Chosen by autoMemoryDirectory in /w/app/.claude/settings.local.json.'],
      ['/cfg/projects/-w-app/memory', 'superseded', undefined],
    ]);
  });

  it('gives a store chosen in the user settings to no one project', () => {
    assert.deepEqual(projectsOf({ '/home/dev/.claude/settings.json': '{"autoMemoryDirectory":"~/mem"}', '/home/dev/mem': FOLDER }), [{ state: 'none' }]);
  });

  it('situation 12: says where it looked when it finds nothing', () => {
    assert.deepEqual(find({ '/w': FOLDER }, ['/w']), {
      stores: [], problems: [],
      searched: ['/home/dev/.claude/projects', '/home/dev/.claude/agent-memory', '/w/.claude/agent-memory', '/w/.claude/agent-memory-local'],
    });
  });

  it('finds subagent stores of all three scopes, in open and in known projects', () => {
    const { stores } = find({
      '/home/dev/.claude/agent-memory/u': FOLDER, '/open/.claude/agent-memory/p': FOLDER, '/known/.claude/agent-memory-local/l': FOLDER,
      ...transcriptOf('/known'),
    }, ['/open', '/home/dev']);
    assert.deepEqual(stores.map(({ kind, name, project }) => [kind, name, project.folder]),
      [['subagent', 'u', undefined], ['subagent', 'p', '/open'], ['subagent', 'l', '/known']]);
  });

  it('does not let a repository make a store of the whole disk', () => {
    const disk = Object.fromEntries(Array.from({ length: 510 }, (_, order) => [`/usr/${order}`, FOLDER]));
    const pointAt = (path) => ({ '/p/.claude/settings.json': JSON.stringify({ autoMemoryDirectory: path }) });
    assert.deepEqual(find({ ...disk, ...pointAt('/') }, ['/p']).stores, []);
    const { stores, searched, problems } = find({ ...disk, ...pointAt('/usr'), '/p/.claude/agent-memory/a/b': { link: '/' } }, ['/p']);
    assert.deepEqual([stores, searched.includes('/usr')], [[], false]);
    assert.deepEqual(problems.map(({ path }) => path), ['/usr', '/p/.claude/agent-memory/a']);
  });

  it('reports a broken project list and still finds the stores', () => {
    const { stores, problems } = find({ '/home/dev/.claude.json': '{"projects":', ...memoryOf('/w') });
    assert.deepEqual([stores.length, problems.map(({ path }) => path)], [1, ['/home/dev/.claude.json']]);
  });

  it('recognises a store by its index or by the shape of its path', () => {
    const host = memoryHost({
      '/x/notes/MEMORY.md': 'x', '/x/.claude/agent-memory/r': FOLDER, '/copy/projects/-x/memory': FOLDER, '/copy/projects/-y/memory': FOLDER,
    });
    const seen = (folder) => ['kind', 'project'].map((key) => claudeCode.recognizeStore(host, folder)?.[key]);
    assert.deepEqual(seen('/x/notes'), ['folder', { state: 'unknown' }]);
    assert.deepEqual(seen('/x/.claude/agent-memory/r'), ['subagent', { state: 'known', folder: '/x' }]);
    assert.deepEqual(seen('/copy/projects/-x/memory'), ['project', { state: 'known', folder: '/x' }]);
    assert.deepEqual(seen('/copy/projects/-y/memory'), ['project', { state: 'unknown' }]);
    assert.equal(claudeCode.recognizeStore(host, '/x'), undefined);
  });

  it('tells the index from notes and plumbing', () => {
    assert.deepEqual(['MEMORY.md', 'memory.md', 'sub/MEMORY.md', 'a.json', '.git/a.md'].map(claudeCode.roleOf), ['index', 'note', 'note', undefined, undefined]);
  });
});
