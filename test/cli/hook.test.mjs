import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { refreshHookScript } from '../../src/node/hookInstall.ts';
import { createNodeHost } from '../../src/node/nodeHost.ts';
import { runCli } from '../support/runCli.mjs';
import { scratch } from '../support/scratch.mjs';
import { itWith } from '../support/system.mjs';

const BUNDLED = fileURLToPath(new URL('../../dist/hook.js', import.meta.url));
const NOTE = 'home/.claude/projects/-shop/memory/メモ.md';
const SETTINGS = 'home/.claude/settings.json';
const COPY = 'home/.memory-lens/memory-lens-hook.cjs';
const CHECKS = 'home/.memory-lens/hookChecks.js';
const TEXT = '- Fixed in commit 3f9a2c1.\n- テスト55件PASS\n';

const eventFor = (place, file = NOTE) => JSON.stringify({
  hook_event_name: 'PostToolUse', tool_name: 'Write', cwd: place.root, tool_input: { file_path: place.at(file), content: TEXT },
});
const rulesIn = ({ stdout }) => JSON.parse(stdout).hookSpecificOutput.additionalContext.match(/(?<=\[)[a-z-]+(?=\])/g);
const read = (place, file) => readFileSync(place.at(file), 'utf8');

const RUNNERS = {
  'memory-lens hook': (place, input) => runCli(place, ['hook'], { input }),
  'dist/hook.js': (place, input) => spawnSync(process.execPath, [BUNDLED], { input, env: place.env, encoding: 'utf8' }),
};

for (const [name, run] of Object.entries(RUNNERS)) {
  describe(name, () => {
    it('answers in the PostToolUse protocol', () => {
      const place = scratch({ [NOTE]: TEXT });
      const result = run(place, eventFor(place));
      assert.deepEqual([result.status, result.stderr], [0, '']);
      assert.equal(JSON.parse(result.stdout).hookSpecificOutput.hookEventName, 'PostToolUse');
      assert.deepEqual(rulesIn(result), ['commit-hash', 'test-count']);
    });

    it('is silent and succeeds on other files, a vanished note and broken input', () => {
      const place = scratch({ 'README.md': TEXT });
      for (const input of [eventFor(place, 'README.md'), eventFor(place), '', '{"tool_name":']) {
        const { status, stdout, stderr } = run(place, input);
        assert.deepEqual([status, stdout, stderr], [0, '', ''], input);
      }
    });

    it('follows config.json and dismissals', () => {
      const place = scratch({ [NOTE]: TEXT, 'home/.memory-lens/config.json': '{"rules.commit-hash": "off"}' });
      assert.deepEqual(rulesIn(run(place, eventFor(place))), ['test-count']);
      assert.equal(runCli(place, ['dismiss', `${place.at(NOTE)}:2`]).status, 0);
      assert.equal(run(place, eventFor(place)).stdout, '');
    });
  });
}

describe('memory-lens hook install', () => {
  it('only previews without --write', () => {
    const place = scratch();
    const { status, stdout } = runCli(place, ['hook', 'install']);
    assert.equal(status, 0);
    assert.match(stdout, /^\+.*PostToolUse/m);
    assert.deepEqual(readdirSync(place.home), []);
  });

  it('can be run twice, and uninstall restores the file', () => {
    const original = '{\r\n\t"model": "opus"\r\n}';
    const place = scratch({ [SETTINGS]: original });
    const written = (action) => runCli(place, ['hook', action, '--write', '--json']).json.written;
    assert.deepEqual([written('install'), written('install')], [true, false]);
    assert.equal(read(place, COPY), readFileSync(BUNDLED, 'utf8'));
    assert.deepEqual([written('uninstall'), written('uninstall')], [true, false]);
    assert.equal(read(place, SETTINGS), original);
  });

  itWith('sh')('writes a command that a shell runs from a data folder with spaces and quotes, under that folder\'s settings', () => {
    const folder = process.platform === 'win32' ? 'it\'s $my データ' : 'it\'s "$my" `データ`';
    const place = scratch({ [NOTE]: TEXT, [`${folder}/config.json`]: '{"rules.test-count": "off"}', 'package.json': '{"type": "module"}' });
    assert.equal(runCli(place, ['hook', 'install', '--write'], { env: { MEMORY_LENS_HOME: place.at(folder) } }).status, 0);
    const { command } = JSON.parse(read(place, SETTINGS)).hooks.PostToolUse[0].hooks[0];
    assert.deepEqual(rulesIn(spawnSync('sh', ['-c', command], { input: eventFor(place), env: place.env, encoding: 'utf8' })), ['commit-hash']);
  });

  it('gives the same answer from its compiled code, and passes over a cache that is damaged, or from another Node or other rules', () => {
    const place = scratch({ [NOTE]: TEXT });
    runCli(place, ['hook', 'install', '--write']);
    const answer = () => spawnSync(process.execPath, [place.at(COPY)], { input: eventFor(place), env: place.env, encoding: 'utf8' }).stdout;
    const cache = place.at(`${CHECKS}.cache`);
    const first = answer();
    const { mtimeMs } = statSync(cache);
    assert.match(first, /Memory Lens checked/);
    assert.deepEqual([answer(), statSync(cache).mtimeMs], [first, mtimeMs]);
    writeFileSync(cache, readFileSync(cache, 'latin1').replace(process.version, 'v0.0.0'), 'latin1');
    assert.deepEqual([answer(), readFileSync(cache, 'latin1').includes('v0.0.0')], [first, false]);
    truncateSync(cache, 1000);
    assert.equal(answer(), first);
    writeFileSync(place.at(CHECKS), read(place, CHECKS).replace('Memory Lens checked', 'Memory Lens CHECKED'));
    assert.match(answer(), /Memory Lens CHECKED/);
  });

  it('changes nothing where there is no Node on PATH', () => {
    const place = scratch();
    const { status, stderr } = runCli(place, ['hook', 'install', '--write'], { env: { PATH: place.root } });
    assert.equal(status, 2);
    assert.match(stderr, /needs Node\.js/);
    assert.deepEqual(readdirSync(place.home), []);
  });

  it('changes nothing when the settings are broken', () => {
    const place = scratch({ [SETTINGS]: '{\n"model": }' });
    const { status, stderr } = runCli(place, ['hook', 'install', '--write']);
    assert.equal(status, 2);
    assert.match(stderr, /settings\.json.*line 2/);
    assert.deepEqual([read(place, SETTINGS), existsSync(place.at(COPY))], ['{\n"model": }', false]);
  });

  it('has its script refreshed after an update, but only once installed', () => {
    const place = scratch({ 'hook.js': '// a later release\n', 'hookChecks.js': '// later rules\n' });
    const host = { ...createNodeHost({ mayRunGit: () => false }), home: place.home, env: place.env };
    refreshHookScript(host, place.at('hook.js'));
    assert.equal(existsSync(path.dirname(place.at(COPY))), false);
    runCli(place, ['hook', 'install', '--write']);
    refreshHookScript(host, place.at('hook.js'));
    assert.equal(read(place, COPY), '// a later release\n');
    assert.equal(read(place, CHECKS), '// later rules\n');
    writeFileSync(place.at('hook.js'), '// a later');
    refreshHookScript(host, place.at('hook.js'));
    assert.equal(read(place, COPY), '// a later');
  });
});
