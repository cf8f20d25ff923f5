import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { agentHome } from '../support/agentHome.mjs';
import { treeOf } from '../support/diskHost.mjs';
import { GITHUB_TOKEN } from '../support/fakeSecrets.mjs';
import { has, itWith } from '../support/system.mjs';

const LOG = '- Fixed in commit 3f9a2c1, 48 tests PASS\n';
const DISMISSALS = 'home/.memory-lens/dismissals.json';
const rules = (home) => home.findings().map(({ rule }) => rule);
const dismiss = (home, ...args) => home.run('dismiss', home.inStore('MEMORY.md:1'), ...args);

describe('dismiss command', () => {
  it('hides a line\'s findings through edits elsewhere, until the line itself changes', () => {
    const home = agentHome({ 'MEMORY.md': LOG });
    const start = treeOf(home.root);
    assert.deepEqual([dismiss(home, '--json').json, treeOf(home.root)], [{ dismissed: 2 }, start]);
    home.write({ [home.inStore('MEMORY.md')]: `\ufeff# Memory\n\n- Tiles are square.\n${LOG}`.replaceAll('\n', '\r\n') });
    assert.deepEqual([rules(home), home.run('check').status], [[], 0]);
    home.write({ [home.inStore('MEMORY.md')]: LOG.replace('48', '49') });
    assert.deepEqual(rules(home), ['commit-hash', 'test-count']);
  });

  it('hides one rule\'s finding with --rule, and shows it again after --reset', () => {
    const home = agentHome({ 'MEMORY.md': LOG });
    dismiss(home, '--rule', 'commit-hash');
    assert.deepEqual(rules(home), ['test-count']);
    assert.deepEqual([home.run('dismiss', '--reset', '--json').json, rules(home)], [{ restored: 1 }, ['commit-hash', 'test-count']]);
  });

  it('takes a place with its column, as check prints it, and resets one rule alone', () => {
    const home = agentHome({ 'MEMORY.md': LOG });
    assert.deepEqual(home.run('dismiss', home.inStore('MEMORY.md:1:19'), '--json').json, { dismissed: 2 });
    assert.deepEqual([home.run('dismiss', '--reset', '--rule', 'test-count', '--json').json, rules(home)], [{ restored: 1 }, ['test-count']]);
  });

  it('goes on hiding an unindexed note when its first line changes', () => {
    const home = agentHome({ 'MEMORY.md': '# Memory\n', 'a.md': 'Tiles are square.\n' });
    assert.deepEqual([rules(home), home.run('dismiss', home.inStore('a.md:1')).status], [['unindexed-note'], 0]);
    home.write({ [home.inStore('a.md')]: '# Tiles\n\nTiles are square.\n' });
    assert.deepEqual(rules(home), []);
  });

  it('goes on hiding a nearly full index as it grows, until a line is cut', () => {
    const index = (count) => Array.from({ length: count }, (_, order) => `- Shelf ${order}\n`).join('');
    const home = agentHome({ 'MEMORY.md': index(190) });
    assert.deepEqual([rules(home), home.run('dismiss', home.inStore('MEMORY.md:190')).status], [['near-limit'], 0]);
    const rulesAt = (count) => (home.write({ [home.inStore('MEMORY.md')]: index(count) }), rules(home));
    assert.deepEqual([rulesAt(195), rulesAt(201)], [[], ['not-loaded']]);
  });

  it('keeps hiding what a stored file names by a wider line or a shorter password', () => {
    const home = agentHome({ 'MEMORY.md': "-\u00a0Fixed in commit 3f9a2bc1.\n\n#\u00a0Deployed yesterday\n\npassword: Str0ng'Pass9\n\n-\u00a0Always sign your commits.\n" });
    assert.equal(rules(home).length, 4);
    const stored = ['commit-hash:232f822a', 'relative-date:36aa931e', 'secret:6713adc1', 'promotable-rule:9804eda9'];
    home.write({ [DISMISSALS]: JSON.stringify({ version: 1, files: { [home.inStore('MEMORY.md')]: stored } }) });
    assert.deepEqual(rules(home), []);
  });

  it('keeps hiding a phrase that a stored file names by its first word', () => {
    const home = agentHome({ 'MEMORY.md': 'DB_PASSWORD="correct horse battery"\n' });
    assert.deepEqual(rules(home), ['secret']);
    home.write({ [DISMISSALS]: JSON.stringify({ version: 1, files: { [home.inStore('MEMORY.md')]: ['secret:9efac8aa'] } }) });
    assert.deepEqual(rules(home), []);
  });

  it('hides both sides of a pair, and does not bring up the advice that they overruled', () => {
    const home = agentHome({ 'MEMORY.md': '- Always use tabs.\n- Never use tabs.\n' });
    assert.deepEqual(rules(home), ['contradiction', 'contradiction']);
    dismiss(home);
    assert.deepEqual(rules(home), []);
  });

  it('leaves a side that goes against a third place too', () => {
    const home = agentHome({ 'MEMORY.md': '- Always use tabs.\n- Never use tabs.\n- [A](a.md)\n', 'a.md': '- Always use tabs.\n' });
    dismiss(home, '--rule', 'contradiction');
    assert.deepEqual(home.findings('contradiction').map(({ line }) => line), [2, 1]);
  });

  it('says why there is nothing to dismiss', () => {
    const home = agentHome({ 'MEMORY.md': `# Memory\n${LOG}` });
    assert.match(dismiss(home, '--rule', 'version').stderr, /no rule "version".*version-snapshot/);
    assert.match(home.run('dismiss', home.inStore('MEMORY.md')).stderr, /line on which one starts: 2\./);
    home.run('dismiss', home.inStore('MEMORY.md:2'));
    assert.match(home.run('dismiss', home.inStore('MEMORY.md:2')).stderr, /dismissed already/);
  });

  it('takes a name as it is typed, where the disk holds it decomposed', () => {
    const home = agentHome({ 'MEMORY.md': '- [A](配備/デプロイ.md)\n', ['配備/デプロイ.md'.normalize('NFD')]: LOG });
    assert.deepEqual(home.run('dismiss', home.inStore('配備/デプロイ.md:1'), '--json').json, { dismissed: 2 });
  });

  it('follows a note and an index into another store', () => {
    const home = agentHome({ 'MEMORY.md': `${LOG}- [A](a.md)\n`, 'a.md': 'Reverted in commit 4be19d2.\n' }, { 'w/new': { folder: true } });
    dismiss(home, '--rule', 'commit-hash');
    home.run('dismiss', home.inStore('a.md:1'));
    assert.equal(home.run('move-store', home.store, '--project', home.at('w/new'), '--write').status, 0);
    const moved = home.run('check', '--json').json.findings.filter(({ file }) => !file.startsWith(home.store));
    assert.deepEqual(moved.map(({ rule }) => rule), ['test-count']);
  });

  itWith('links')('hides a store\'s finding whichever link leads to its file', () => {
    const home = agentHome({ 'MEMORY.md': LOG });
    home.write({ 'w/shop/linked': { link: home.store } });
    home.run('dismiss', 'linked/MEMORY.md:1');
    assert.deepEqual([home.findings(undefined, 'linked/MEMORY.md'), rules(home)], [[], []]);
  });

  it('hides a finding in an instruction file', () => {
    const home = agentHome(undefined, { 'w/shop/CLAUDE.md': '@docs/gone.md\n' });
    assert.deepEqual([rules(home), home.run('dismiss', 'CLAUDE.md:1', '--json').json, rules(home)], [['dead-import'], { dismissed: 1 }, []]);
  });

  it('stores no words of the line, in a file that only its owner reads', () => {
    const home = agentHome({ 'MEMORY.md': `- ${GITHUB_TOKEN}\n` });
    dismiss(home);
    assert.ok(!home.read(home.at(DISMISSALS)).includes(GITHUB_TOKEN.slice(4, 12)));
    assert.deepEqual([statSync(home.at(DISMISSALS)).mode & 0o777, readdirSync(home.at(DISMISSALS, '..'))], [has('modes') ? 0o600 : 0o666, ['dismissals.json']]);
  });

  it('refuses a line with no finding, and never overwrites a newer release\'s file unasked', () => {
    const newer = '{"version":2}';
    const home = agentHome({ 'MEMORY.md': `${LOG}- Tiles are square.\n` }, { [DISMISSALS]: newer });
    assert.match(home.run('dismiss', home.inStore('MEMORY.md:2')).stderr, /no such finding/);
    assert.deepEqual([dismiss(home).status, home.read(home.at(DISMISSALS))], [2, newer]);
    assert.deepEqual([home.run('dismiss', '--reset').status, dismiss(home).status], [0, 0]);
  });
});
