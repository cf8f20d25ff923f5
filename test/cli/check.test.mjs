import assert from 'node:assert/strict';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { jsonPieces } from '../../src/cli/jsonPieces.ts';
import { agentHome, note } from '../support/agentHome.mjs';
import { treeOf } from '../support/diskHost.mjs';
import { GITHUB_TOKEN } from '../support/fakeSecrets.mjs';
import { runCli } from '../support/runCli.mjs';
import { slashed } from '../support/system.mjs';

const LOG = '- Fixed in commit 3f9a2c1.\n';
const filesOf = (home, ...paths) => home.findings('commit-hash', ...paths).map(({ file }) => slashed(path.relative(home.root, file)));

describe('check command', () => {
  it('checks a store that is large enough to save memory on', () => {
    const names = Array.from({ length: 5000 }, (_, number) => `n${number}.md`);
    const home = agentHome({
      ...Object.fromEntries(names.map((name) => [name, 'Ok.\n'])),
      'MEMORY.md': 'See detailed notes: gone.md\n', 'n7.md': LOG, 'n4999.md': LOG,
    });
    const { stderr, json } = home.run('check', '--json');
    const namesOf = (rule) => json.findings.filter((finding) => finding.rule === rule).map(({ file }) => path.basename(file));
    assert.deepEqual([stderr, namesOf('commit-hash'), namesOf('dead-link'), namesOf('unindexed-note').length], ['', ['n4999.md', 'n7.md'], ['MEMORY.md'], 5000]);
  });

  it('gives absolute paths and columns in UTF-16 units from 1, whatever the BOM and line endings', () => {
    const text = '- 🙂 commit 3f9a2c1 で修正\n- 🙂 commit 8c41d7e で修正\n';
    for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
      const home = agentHome(undefined, { 'w/shop/メモ.md': saved });
      const findings = home.findings(undefined, 'メモ.md');
      assert.deepEqual(findings.map(({ file, rule, severity, line, endLine }) => [file, rule, severity, line, endLine]),
        [1, 2].map((line) => [home.at('w/shop/メモ.md'), 'commit-hash', 'warning', line, line]));
      for (const { line, column, endColumn, message } of findings) {
        assert.match(text.split('\n')[line - 1].slice(column - 1, endColumn - 1), /^(?:commit )?[\da-f]{7}$/);
        assert.match(message, /\S/);
      }
    }
  });

  it('prints text by file with totals and no colour in a pipe, and changes nothing', () => {
    const home = agentHome({ 'MEMORY.md': LOG });
    const start = treeOf(home.root);
    const { status, stdout, stderr } = home.run('check');
    assert.match(slashed(stdout), /^~\/\.claude\/.*MEMORY\.md\n +1:\d+ +warning +commit-hash +\S.*\n\nMemory files checked: 1 · warning 1\n$/);
    assert.deepEqual([status, stderr, treeOf(home.root)], [1, '', start]);
  });

  it('colours a pipe only when that is forced, also under CI', () => {
    const home = agentHome({ 'MEMORY.md': LOG });
    const isColoured = (env) => runCli(home, ['check'], { env }).stdout.includes('\x1b[');
    assert.deepEqual([{ CI: 'true' }, { FORCE_COLOR: '1' }, { FORCE_COLOR: '0' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(isColoured), [false, true, false, false]);
  });

  it('prints JSON in pieces that make up the whole report, however many findings there are', () => {
    const report = (items) => ({ none: [], runs: [{ results: items.map((text) => ({ text, related: [] })) }], after: ']' });
    for (let count = 0; count <= 160; count++) {
      const items = Array.from({ length: count }, (_, number) => `[] ${number}\n`);
      const pieces = [...jsonPieces(items, report)];
      assert.equal(pieces.join('\n'), JSON.stringify(report(items), undefined, 2));
      assert.ok(pieces.every(({ length }) => length < 5000));
    }
  });

  it('prints the same findings as JSON and as SARIF', () => {
    const home = agentHome(undefined, { 'w/shop/a b#.md': `${LOG}- Never push to main.\n- ${GITHUB_TOKEN}\n` });
    const [{ findings }, { version, runs: [run] }] = ['json', 'sarif'].map((format) => home.run('check', 'a b#.md', '--format', format).json);
    assert.deepEqual([version, run.columnKind, run.results.map(({ level }) => level)], ['2.1.0', 'utf16CodeUnits', ['warning', 'note', 'error']]);
    assert.deepEqual(run.results.map(({ ruleId, ruleIndex, message, locations: [{ physicalLocation: { artifactLocation, region } }] }) =>
      [fileURLToPath(artifactLocation.uri), ruleId, run.tool.driver.rules[ruleIndex].id, message.text, region]),
    findings.map(({ file, rule, message, line, column, endLine, endColumn }) =>
      [file, rule, rule, message, { startLine: line, startColumn: column, endLine, endColumn }]));
  });

  it('exits with 1 at or above --fail-on, which is warning by default', () => {
    const home = agentHome(undefined, { 'w/shop/hint.md': '- Never push to main.\n', 'w/shop/warning.md': LOG, 'w/shop/error.md': `${GITHUB_TOKEN}\n` });
    const statuses = (...args) => ['hint.md', 'warning.md', 'error.md'].map((file) => home.run('check', file, ...args).status);
    assert.deepEqual(statuses(), [0, 1, 1]);
    assert.deepEqual(['hint', 'info', 'error', 'never'].map((level) => statuses('--fail-on', level)), [[1, 1, 1], [0, 1, 1], [0, 0, 1], [0, 0, 0]]);
  });

  it('takes every store and this project\'s instruction files when given no path', () => {
    const home = agentHome({ 'MEMORY.md': LOG }, { 'w/shop/CLAUDE.md': '@docs/gone.md\n', 'w/shop/README.md': LOG, 'w/api/CLAUDE.md': '@docs/gone.md\n' });
    const other = home.remember('w/api', { 'MEMORY.md': '- 48 tests PASS\n' });
    assert.deepEqual(home.findings().map(({ file, rule }) => [file, rule]).sort(), [
      [path.join(other, 'MEMORY.md'), 'test-count'], [home.inStore('MEMORY.md'), 'commit-hash'], [home.at('w/shop/CLAUDE.md'), 'dead-import'],
    ]);
  });

  it('takes a file, a store, or a folder whose hidden folders are searched too', () => {
    const home = agentHome(undefined, {
      'x/one/MEMORY.md': `- [A](a.md)\n${LOG}`, 'x/one/a.md': note('a', LOG), 'x/.hidden/deep/MEMORY.md': LOG, 'x/loose.md': LOG,
    });
    assert.deepEqual(filesOf(home, home.at('x/one/a.md')), ['x/one/a.md']);
    assert.deepEqual(filesOf(home, '../../x/one/'), ['x/one/MEMORY.md', 'x/one/a.md']);
    assert.deepEqual(filesOf(home, home.at('x'), home.at('x/one')), ['x/.hidden/deep/MEMORY.md', 'x/one/MEMORY.md', 'x/one/a.md']);
    assert.deepEqual(filesOf(home, home.at('x/loose.md')), ['x/loose.md']);
  });

  it('takes a folder with a summary for Codex\'s, whatever else it holds', () => {
    const long = Array.from({ length: 201 }, (_, index) => `- fact ${index}\n`).join('');
    const home = agentHome(undefined, { 'claude/MEMORY.md': long, 'codex/MEMORY.md': long, 'codex/memory_summary.md': 'v1\n' });
    assert.deepEqual(home.findings('not-loaded', home.root).map(({ file }) => file), [home.at('claude/MEMORY.md')]);
  });

  it('refuses a path that is missing or not Markdown, and says when a folder holds no store', () => {
    const home = agentHome(undefined, { 'w/shop/a.png': 'x' });
    const [missing, image, empty] = ['gone', 'a.png', '.'].map((name) => home.run('check', name, '--json'));
    assert.deepEqual([missing, image].map(({ status, stdout }) => [status, stdout]), [[2, ''], [2, '']]);
    assert.match(missing.stderr, /gone does not exist/);
    assert.deepEqual([empty.status, empty.json, /No store was found/.test(empty.stderr)], [0, { findings: [] }, true]);
  });

  for (const [file, text] of Object.entries({
    'home/.claude/settings.json': '{ "a": ', 'w/shop/.claude/settings.local.json': '[]', 'home/.claude.json': '{', 'home/.codex/config.toml': 'a = ',
    'home/.memory-lens/config.json': '{ nope', 'home/.memory-lens/dismissals.json': '{',
  })) {
    it(`names a broken ${file} once, and still checks`, () => {
      const home = agentHome({ 'MEMORY.md': LOG }, { [file]: text });
      const { stderr, json } = home.run('check', '--json');
      assert.deepEqual(slashed(stderr).trimEnd().split('\n').map((line) => line.includes(file.replace(/^home/, '~'))), [true], stderr);
      assert.deepEqual(json.findings.map(({ rule }) => rule), ['commit-hash']);
    });
  }

  it('takes severities from config.json', () => {
    const config = JSON.stringify({ 'rules.commit-hash': 'hint', 'memoryLens.rules.test-count': 'off' });
    const { status, json } = agentHome({ 'MEMORY.md': `${LOG}- 48 tests PASS\n` }, { 'home/.memory-lens/config.json': config }).run('check', '--json');
    assert.deepEqual([status, json.findings.map(({ rule, severity }) => [rule, severity])], [0, [['commit-hash', 'hint']]]);
  });
});
