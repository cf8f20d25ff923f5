// Situations that people have run into with their agents' memory, each from its input to what they should be shown.
import assert from 'node:assert/strict';
import { appendFileSync, existsSync, lstatSync, rmSync } from 'node:fs';
import path from 'node:path';
import { taskGroupsOf } from '../../src/core/agents/codex/taskGroups.ts';
import { auditSelection } from '../../src/core/audit.ts';
import { DEFAULT_CONFIG } from '../../src/core/config.ts';
import { parseDocument } from '../../src/core/document/document.ts';
import { Draft } from '../../src/core/edits/draft.ts';
import { setFieldEdits } from '../../src/core/edits/frontmatterEdits.ts';
import { allRules } from '../../src/core/rules/index.ts';
import { belongsToOpenFolder, findAllStores, selectEverything } from '../../src/core/store/selection.ts';
import { applyPlan } from '../../src/node/writer.ts';
import { agentHome, note } from '../support/agentHome.mjs';
import { diskHost, treeOf } from '../support/diskHost.mjs';
import { GITHUB_TOKEN } from '../support/fakeSecrets.mjs';
import { memoryHost } from '../support/memoryHost.mjs';
import { linterFor } from '../support/ruleTester.mjs';
import { runCli } from '../support/runCli.mjs';
import { itWith, slashed } from '../support/system.mjs';

const lines = (count, make) => Array.from({ length: count }, (_, index) => `${make(index + 1)}\n`).join('');
const indexed = (notes) => ({ 'MEMORY.md': Object.keys(notes).map((name) => `- [${name.slice(0, -3)}](${name})\n`).join(''), ...notes });
const places = (findings) => findings.map(({ file, line }) => `${path.basename(file)}:${line}`);
const context = (home, agent = 'claude') => home.run('context', '--agent', agent, '--json').json;
const loadedText = (home, agent = 'claude') => home.run('context', '--agent', agent, '--text').stdout;
const CODEX_ON = { 'home/.codex/config.toml': '[features]\nmemories = true\n', 'home/.codex/memories/memory_summary.md': 'v1\n\n## User Profile\n\nA developer.\n' };

/** The quick fixes that the editor offers on a rule's first finding, each with its plan. */
function fixesFor(home, rule) {
  const host = diskHost(home);
  const selection = selectEverything(findAllStores(host, DEFAULT_CONFIG, [home.project]).stores, [home.project]);
  const problem = auditSelection(host, linterFor(host, allRules), selection).problems.find((found) => found.rule === rule);
  assert.ok(problem, `there is no ${rule} finding`);
  return problem.fixes().map(({ title, edits, plan: planFor }) => {
    const draft = new Draft(host);
    if (edits) draft.edit(problem.path, edits);
    const plan = planFor ? planFor(host) : draft.finish(title);
    return { title, plan, apply: () => applyPlan(host, plan) };
  });
}

describe('the load limit', () => {
  it('1. names a correction that overflows, warns early, and says what moving it up pushes out', async () => {
    const line = (number) => ({ 5: '- use A', 201: '- A is wrong, use B' })[number] ?? `- fact ${number}`;
    const home = agentHome({ 'MEMORY.md': lines(201, line) });
    const [lost] = home.findings('not-loaded');
    assert.deepEqual([lost.severity, lost.line, lost.related.map(({ message }) => message)], ['error', 201, ['Never loads: A is wrong, use B']]);
    const [moveUp] = fixesFor(home, 'not-loaded');
    assert.deepEqual(moveUp.plan.cautions, ['This line stops loading instead: fact 200']);
    await moveUp.apply();
    assert.match(loadedText(home), /A is wrong, use B/);
    assert.match(agentHome({ 'MEMORY.md': lines(185, line) }).findings('near-limit')[0].message, /185 of the 200 lines/);
  });

  it('2. counts UTF-16 units, less frontmatter and comments, and says which limit binds', () => {
    const japanese = agentHome({ 'MEMORY.md': lines(150, () => '記'.repeat(83)) });
    assert.deepEqual([japanese.findings('not-loaded'), context(japanese).files[0].truncated], [[], false]);
    const ascii = lines(180, () => 'x'.repeat(147));
    const cut = agentHome({ 'MEMORY.md': ascii });
    assert.equal(context(cut).files[0].lastLoadedLine, 168);
    assert.match(cut.findings('not-loaded')[0].message, /only 25,000 characters/);
    const headed = agentHome({ 'MEMORY.md': `---\ntitle: ${'t'.repeat(300)}\n---\n<!-- ${'c'.repeat(300)} -->\n${ascii}` });
    assert.equal(context(headed).files[0].lastLoadedLine, 172);
  });

  it('3. checks prose in the index, and extracts it to a note that leaves one line', () => {
    const prose = lines(9, (number) => `The renderer keeps tile set ${number} beside the bucket that serves it.`);
    const home = agentHome({ 'MEMORY.md': `# Memory\n\n## Tiles\n${prose}Fixed in commit 3f9a2c1.\n` });
    assert.deepEqual(places(home.findings('commit-hash')), ['MEMORY.md:13']);
    const { changes } = home.run('reindex', home.store, '--write', '--json').json;
    assert.ok(home.read(changes.find(({ action }) => action === 'create').path).includes(prose));
    assert.match(home.read('MEMORY.md').replace(/^#.*\n+/gm, ''), /^- \[.+\]\(.+\.md\).*\n$/);
  });
});

describe('the index and its files', () => {
  it('4. flags a note with no entry, and adds one from its description above the cut', async () => {
    const home = agentHome({ 'MEMORY.md': lines(205, (number) => `- fact ${number}`), 'a.md': note('a', 'Plain facts.') });
    assert.deepEqual(home.findings('unindexed-note').map(({ file }) => file), [home.inStore('a.md')]);
    await fixesFor(home, 'unindexed-note')[0].apply();
    assert.match(loadedText(home), /- \[a\]\(a\.md\) — About a/);
  });

  it('5. sees a bare name that leads nowhere, and offers to retarget or remove it', () => {
    const home = agentHome({ 'MEMORY.md': '- [Routes](routers.md)\n\nSee detailed notes: router.md\n', 'routers.md': note('routers', 'Plain facts.') });
    assert.deepEqual(home.findings('dead-link').map(({ line, column, endColumn }) => [line, column, endColumn]), [[3, 21, 30]]);
    const results = fixesFor(home, 'dead-link').map(({ plan }) => Buffer.from(plan.changes[0].after).toString());
    assert.deepEqual(results, ['- [Routes](routers.md)\n\nSee detailed notes: routers.md\n', '- [Routes](routers.md)\n\n']);
  });

  it('6. flags blanked frontmatter, accepts both layouts, and keeps unknown keys in an edit', () => {
    const blanked = '---\nname: ""\nmetadata:\n  type: project\n  node_type: memory\n---\n\nPlain facts.\n';
    const home = agentHome(indexed({ 'blank.md': blanked, 'flat.md': note('flat', 'One.'), 'nested.md': note('nested', 'Two.', 'metadata:\n  type: user') }));
    assert.deepEqual([...new Set(home.findings('bad-frontmatter').map(({ file }) => file))], [home.inStore('blank.md')]);
    const draft = new Draft(diskHost(home));
    draft.edit(home.inStore('blank.md'), setFieldEdits(parseDocument(blanked), 'name', 'tiles'));
    assert.equal(draft.document(home.inStore('blank.md')).text, blanked.replace('""', 'tiles'));
  });
});

describe('which store belongs to which folder', () => {
  it('7. finds the memory of a renamed folder, and merges it with no overwrite and no deletion', () => {
    const home = agentHome(indexed({ 'a.md': note('a', 'The new words.') }));
    const old = home.remember('w/old', indexed({ 'a.md': note('a', 'The old words.') }));
    for (const name of ['MEMORY.md', 'a.md']) home.age(path.join(old, name), 60);
    assert.match(home.run('list').stdout, /^old .*folder is missing/m);
    assert.ok(home.findings('stranded-store')[0].message.includes(`If it is now ${home.project}`));
    const [start, oldFiles] = [treeOf(home.root), treeOf(old)];
    assert.match(home.run('move-store', old, '--project', '.').stdout, /^\+The old words\.$/m);
    assert.deepEqual(treeOf(home.root), start);
    home.run('move-store', old, '--project', '.', '--write');
    assert.deepEqual([home.read('a.md'), treeOf(old)], [note('a', 'The new words.'), oldFiles]);
    assert.equal(home.run('search', 'old words', home.store, '--json').json.matches.length, 1);
  });

  it('8. warns of folders that share a store, and asks which project before promoting', () => {
    for (const folders of [['w/営業', 'w/経理'], ['w/a_b', 'w/a-b']]) {
      const home = agentHome(undefined, Object.fromEntries(folders.map((folder) => [folder, { folder: true }])));
      const [store] = folders.map((folder) => home.remember(folder, { 'MEMORY.md': '- Never push to main.\n' }));
      const [{ message }] = home.findings('shared-store');
      assert.ok(folders.every((folder) => message.includes(home.at(folder))), message);
      const { status, stderr } = home.run('promote', `${store}/MEMORY.md:1`, '--write');
      assert.deepEqual([status, /--project/.test(stderr)], [2, true]);
      assert.equal(home.run('promote', `${store}/MEMORY.md:1`, '--project', home.at(folders[1]), '--write').status, 0);
      assert.deepEqual(folders.map((folder) => existsSync(home.at(folder, 'CLAUDE.md'))), [false, true]);
    }
  });

  it('9. maps a worktree to the main store, and offers to merge the one it left behind', async () => {
    const home = agentHome(indexed({ 'a.md': note('a', 'Main.') }));
    home.write({
      'w/shop-x/.git': `gitdir: ${home.at('w/shop/.git/worktrees/x')}\n`,
      'w/shop/.git/worktrees/x/gitdir': `${home.at('w/shop-x/.git')}\n`,
      'w/shop/.git/worktrees/x/commondir': '../..\n',
    });
    const leftover = home.remember('w/shop-x', indexed({ 'b.md': note('b', 'From the worktree.') }));
    assert.equal(home.run('context', '../shop-x', '--agent', 'claude', '--json').json.memoryDir, home.store);
    assert.ok(home.findings('stranded-store')[0].file.startsWith(leftover));
    await fixesFor(home, 'stranded-store')[0].apply();
    assert.match(home.read('b.md'), /From the worktree/);
  });

  it('10. shows one store on Windows, whatever the case of the drive letter', () => {
    const store = 'C:\\Users\\dev\\.claude\\projects\\C--git-app\\memory';
    const host = memoryHost({ [`${store}\\MEMORY.md`]: '- a\n', 'C:\\git\\app\\.git': { folder: true } }, { platform: 'win32' });
    const stores = findAllStores(host, DEFAULT_CONFIG, ['c:\\git\\app']).stores.filter(({ agent }) => agent === 'claude');
    assert.deepEqual(stores.map((found) => [found.path.toLowerCase(), belongsToOpenFolder(host, found, ['c:\\git\\app'])]), [[store.toLowerCase(), true]]);
  });

  it('11. lists the default store beside the configured one, names the setting, and honours CLAUDE_CONFIG_DIR', () => {
    const home = agentHome({ 'MEMORY.md': '- default\n' }, { 'kept/MEMORY.md': '- configured\n', 'config/projects/-w-other/memory/MEMORY.md': '- other\n' });
    home.write({ 'w/shop/.claude/settings.local.json': JSON.stringify({ autoMemoryDirectory: home.at('kept') }) });
    const paths = ({ json }) => json.stores.map((store) => store.path).sort();
    assert.deepEqual(paths(home.run('list', '--json')), [home.store, home.at('kept')]);
    assert.match(home.run('list').stdout, /autoMemoryDirectory.*settings\.local\.json/);
    assert.ok(home.findings('stranded-store')[0].file.startsWith(home.store));
    assert.deepEqual(paths(runCli(home, ['list', '--json'], { env: { CLAUDE_CONFIG_DIR: home.at('config') } })), [home.at('config/projects/-w-other/memory')]);
  });

  it('12. says where it looked when it finds nothing, and takes another home as an extra folder', () => {
    const home = agentHome(undefined, { 'wsl/home/dev/.claude/projects/-w-app/memory/MEMORY.md': '- a\n' });
    assert.match(slashed(home.run('list').stdout), /No memory was found[^]*~\/\.claude\/projects[^]*~\/\.codex/);
    home.write({ 'home/.memory-lens/config.json': JSON.stringify({ extraFolders: [home.at('wsl')] }) });
    assert.deepEqual(home.run('list', '--json').json.stores.map((store) => store.path), [home.at('wsl/home/dev/.claude/projects/-w-app/memory')]);
  });
});

describe('what memory says', () => {
  it('13. flags an old status with its age, beside the newer note that contradicts it', () => {
    const home = agentHome(indexed({ 'old.md': note('old', 'Webhook: pending, not deployed'), 'new.md': note('new', 'Webhook: deployed') }));
    home.age('old.md', 95);
    assert.deepEqual(home.findings('stale-state').map(({ file, message }) => [file, /3 months ago/.test(message)]), [[home.inStore('old.md'), true]]);
    const pairs = home.findings('contradiction').map((finding) => places([finding, ...finding.related]));
    assert.deepEqual(pairs, [['new.md:7', 'old.md:7'], ['old.md:7', 'new.md:7']]);
  });

  it('14. flags credentials in every file, never prints them, and refuses to promote them', () => {
    const home = agentHome(indexed({ 'a.md': note('a', `- Always log in with ${GITHUB_TOKEN}`), 'b.md': note('b', '- Staging login: pass=example1') }));
    assert.deepEqual(places(home.findings('secret')), ['a.md:7', 'b.md:7']);
    const promotions = ['a.md', 'b.md:7'].map((name) => home.run('promote', home.inStore(name), '--write'));
    assert.deepEqual([...promotions.map(({ status }) => status), existsSync(home.at('w/shop/CLAUDE.md'))], [2, 2, false]);
    const commands = [['check'], ['check', '--format', 'sarif'], ['search', 'log'], ['export'], ['classify', home.store], ['list', '--files']];
    for (const { stdout, stderr } of [...promotions, ...commands.map((args) => home.run(...args))]) {
      assert.ok(![GITHUB_TOKEN.slice(4), 'example1'].some((secret) => (stdout + stderr).includes(secret)), stdout + stderr);
    }
  });

  it('15. groups three wordings of one rule, and offers one promotion that promises only loading', () => {
    const home = agentHome(indexed({
      'a.md': note('a', 'Always run the full test suite before committing changes.'),
      'b.md': note('b', 'Before committing changes, always run the full test suite.'),
      'c.md': note('c', 'You must run the full test suite before you commit any changes.'),
    }));
    const [first] = home.findings('duplicate');
    assert.deepEqual(places([first, ...first.related]), ['a.md:7', 'b.md:7', 'c.md:7']);
    const promotions = fixesFor(home, 'duplicate').filter(({ title }) => title.startsWith('Promote'));
    assert.deepEqual(promotions.map(({ plan }) => plan.notices[0]), ['Claude Code loads the rule from its next new session.']);
  });

  it('16. says where CLAUDE.md already has a line, and offers to remove it from memory', async () => {
    const rule = '- Never copy settings.py whole to production.\n';
    const home = agentHome({ 'MEMORY.md': `- Tiles are square.\n${rule}` }, { 'w/shop/CLAUDE.md': `# Shop\n\n${rule}` });
    assert.match(home.findings('already-promoted')[0].message, /already in CLAUDE\.md line 3/);
    await fixesFor(home, 'already-promoted')[0].apply();
    assert.equal(home.read('MEMORY.md'), '- Tiles are square.\n');
  });

  it('17. notices one preference in three stores, and offers the user-level file', async () => {
    const memory = { 'MEMORY.md': '- Always answer in Japanese, even for code reviews.\n' };
    const home = agentHome(memory, { 'w/one': { folder: true }, 'w/two': { folder: true } });
    for (const folder of ['w/one', 'w/two']) home.remember(folder, memory);
    assert.deepEqual(home.findings('duplicate').map(({ message }) => /in 3 stores.*user-level CLAUDE\.md or AGENTS\.md/.test(message)), [true, true, true]);
    await fixesFor(home, 'duplicate')[0].apply();
    assert.ok(home.read(home.at('home/.claude/CLAUDE.md')).includes(memory['MEMORY.md']));
  });
});

describe('safe editing', () => {
  it('18. refuses a fix when a session wrote after its preview, and keeps that line when planned again', async () => {
    const home = agentHome({ 'MEMORY.md': '- first\n', 'a.md': note('a', 'Plain facts.') });
    const [previewed] = fixesFor(home, 'unindexed-note');
    appendFileSync(home.inStore('MEMORY.md'), '- from another session\n');
    await assert.rejects(previewed.apply(), { name: 'Refusal', message: /changed after/ });
    await fixesFor(home, 'unindexed-note')[0].apply();
    assert.equal(home.read('MEMORY.md'), '- first\n- from another session\n- [a](a.md) — About a\n');
  });

  it('19. shows which files were deleted from outside, restores them, and can undo that too', () => {
    const names = ['a.md', 'b.md', 'c.md'];
    const home = agentHome(indexed(Object.fromEntries(names.map((name) => [name, note(name, '設計のメモ')]))));
    const [whole, [{ archive }]] = [treeOf(home.store), home.run('backup', '--json').json.backups];
    for (const name of names) rmSync(home.inStore(name));
    const { changes } = home.run('backup', '--changes', '--json').json.stores[0];
    assert.deepEqual(changes.map((change) => [change.kind, change.path]), names.map((name) => ['deleted', home.inStore(name)]));
    home.run('restore', archive, '--write');
    assert.deepEqual(treeOf(home.store), whole);
    home.run('undo', '--write');
    assert.deepEqual(Object.keys(treeOf(home.store)), ['MEMORY.md']);
  });
});

describe('where a promotion goes', () => {
  const RULE = '- Never push to main.\n';
  const promoted = (files, ...args) => {
    const home = agentHome({ 'MEMORY.md': RULE }, files);
    const { status, stderr } = home.run('promote', home.inStore('MEMORY.md:1'), '--write', ...args);
    return { home, status, stderr };
  };

  const agentsFile = { 'w/shop/AGENTS.md': '- Use tabs.\n' };
  const claudeFile = ({ home }) => home.at('w/shop/CLAUDE.md');
  const assertLoadsBothOnce = ({ home }) => assert.deepEqual(loadedText(home).match(/Use tabs|Never push/g).sort(), ['Never push', 'Use tabs']);

  it('20. never lets a CLAUDE.md displace AGENTS.md', () => {
    const [usual, chosen, importing] = [
      promoted(agentsFile),
      promoted(agentsFile, '--to', 'claude'),
      promoted({ ...agentsFile, 'w/shop/CLAUDE.md': '@AGENTS.md\n' }, '--to', 'both'),
    ];
    [usual, chosen, importing].forEach(assertLoadsBothOnce);
    assert.equal(existsSync(claudeFile(usual)), false);
    assert.match(chosen.home.read(claudeFile(chosen)), /^@AGENTS\.md\n/);
    assert.match(chosen.stderr, /subfolder needs that import approved/);
  });

  itWith('links')('20. keeps a CLAUDE.md that is a link to AGENTS.md', () => {
    const linked = promoted({ ...agentsFile, 'w/shop/CLAUDE.md': { link: 'AGENTS.md' } }, '--to', 'both');
    assertLoadsBothOnce(linked);
    assert.ok(lstatSync(claudeFile(linked)).isSymbolicLink());
  });

  it('21. refuses to move a line past the budget of Codex, unless project_doc_max_bytes makes room', () => {
    const full = { 'w/shop/AGENTS.md': lines(840, () => `- ${'x'.repeat(36)}`) };
    const { home, status, stderr } = promoted(full, '--to', 'agents');
    assert.deepEqual([status, /budget/.test(stderr), home.read(home.at('w/shop/AGENTS.md')).length, home.read('MEMORY.md')], [2, true, 32_760, RULE]);
    assert.match(loadedText(promoted({ ...full, 'home/.codex/config.toml': 'project_doc_max_bytes = 65536\n' }, '--to', 'agents').home, 'codex'), /Never push/);
  });
});

describe('the memory of Codex', () => {
  it('22. tells task groups apart by project, finds a line, and promotes it into its own repository', () => {
    const home = agentHome(undefined, { ...CODEX_ON, 'w/api/.git': { folder: true } });
    const group = (name, rule) => `# Task Group: ${name}\napplies_to: cwd=${home.at('w', name)}; reuse_rule=always\n\n## User preferences\n\n- ${rule} [Task 1]\n\n`;
    const [handbook, text] = [home.at('home/.codex/memories/MEMORY.md'), group('gone', 'Never use tabs.') + group('api', 'Never skip migrations.')];
    home.write({ [handbook]: text });
    assert.deepEqual(taskGroupsOf(parseDocument(text)).map(({ projectFolders }) => projectFolders), [[home.at('w/gone')], [home.at('w/api')]]);
    const promote = (words) => {
      const [{ file, line }] = home.run('search', words, '--json').json.matches;
      return home.run('promote', `${file}:${line}`, '--write').status;
    };
    assert.deepEqual([promote('skip migrations'), promote('use tabs')], [0, 2]);
    assert.match(home.read(home.at('w/api/AGENTS.md')), /^- Never skip migrations\.$/m);
    assert.deepEqual([home.read(handbook), existsSync(home.at('w/gone')), existsSync(home.at('w/shop/AGENTS.md'))], [text, false, false]);
  });

  it('23. shows that a file beside the summary is read only on demand, and promotes it to AGENTS.md', () => {
    const home = agentHome(undefined, { ...CODEX_ON, 'home/.codex/memories/commits.md': '- Never amend a pushed commit.\n' });
    const commits = home.at('home/.codex/memories/commits.md');
    const { files, onDemand } = context(home, 'codex');
    assert.deepEqual([files, onDemand].map((list) => list.map((file) => path.basename(file.path))), [['memory_summary.md'], ['commits.md']]);
    assert.match(home.findings('promotable-rule', commits)[0].message, /AGENTS\.md/);
    home.run('promote', `${commits}:1`, '--project', '.', '--write');
    assert.match(loadedText(home, 'codex'), /Never amend/);
  });

  it('24. holds a long handbook to no line limit, and treats it as generated', () => {
    const home = agentHome(undefined, { ...CODEX_ON, 'home/.codex/memories/MEMORY.md': `${lines(1999, (number) => `- fact ${number}`)}- Fixed in commit 3f9a2c1.\n` });
    const { status, json } = home.run('check', '--json');
    assert.deepEqual([status, json.findings.map(({ rule, severity }) => [rule, severity])], [0, [['commit-hash', 'hint']]]);
    assert.match(home.run('list').stdout, /generated/);
    const refused = home.run('reindex', home.at('home/.codex/memories'), '--write');
    assert.deepEqual([refused.status, /generates this memory/.test(refused.stderr)], [2, true]);
  });
});

describe('trust in the checks', () => {
  it('25. stays quiet on lasting facts that look like logs, and lets one line be dismissed', () => {
    const lasting = [
      '- The client does a retry on HTTP 429.', '- The checkout action is pinned to 8f4b7f84864484a7bf31766abe9204da3cbe65b3.',
      '- The session id is 3f9a2c1b-7d4e-4a8f-9b2c-1e5d6f7a8b9c.', '- Tests are split into `unit/integration`.',
      '', '```js', 'expect(response.status).toBe(200);', 'const base = "3f9a2c1";', '```',
    ];
    const home = agentHome(indexed({ 'a.md': note('a', lasting.join('\n')), 'b.md': note('b', '- 48 tests PASS\n- 本番HTTP200') }));
    assert.deepEqual(places(home.findings()), ['b.md:7', 'b.md:8']);
    home.run('dismiss', home.inStore('b.md:7'));
    assert.deepEqual(places(home.findings()), ['b.md:8']);
  });
});
