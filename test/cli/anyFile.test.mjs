import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, realpathSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { agents } from '../../src/core/agents/index.ts';
import { DEFAULT_CONFIG } from '../../src/core/config.ts';
import { landingPath } from '../../src/core/paths.ts';
import { allRules } from '../../src/core/rules/index.ts';
import { findAllStores } from '../../src/core/store/selection.ts';
import { diskHost } from '../support/diskHost.mjs';
import { lint, STORE } from '../support/ruleTester.mjs';
import { runCli } from '../support/runCli.mjs';
import { scratch, writeTree } from '../support/scratch.mjs';
import { has, itWith, slashed } from '../support/system.mjs';

const MIB = 1024 * 1024;
const NOTE = 'Fixed in commit 3f9a2c1.\n';
const manyFolders = (top) => Object.fromEntries(Array.from({ length: 520 }, (_, number) => [`${top}/${number}/note.md`, NOTE]));

function storeWith(files) {
  const place = scratch();
  const store = place.at('home/.claude/projects/-shop/memory');
  writeTree(store, { 'MEMORY.md': '- [Good](good.md)\n', 'good.md': NOTE, ...files });
  return { place, store, at: (name) => path.join(store, name) };
}

/** Each finding as `file rule`, but for that in the good note, which must be there. */
function othersThanGood(findings) {
  const named = findings.map(({ file, rule }) => `${path.basename(file)} ${rule}`);
  assert.ok(named.includes('good.md commit-hash'), 'the other files are still checked');
  return named.filter((name) => name !== 'good.md commit-hash');
}

function check(place, ...paths) {
  const result = runCli(place, ['check', '--json', ...paths]);
  assert.equal(result.status, 1, result.stderr);
  const { findings } = result.json;
  return { names: othersThanGood(findings), stderr: result.stderr, about: (name) => findings.find(({ file }) => path.basename(file) === name).message };
}

/** Root may read anything, so it looks as another user. */
function withModes(place, modes, look) {
  const isRoot = process.geteuid() === 0;
  chmodSync(place.root, 0o755);
  for (const [file, mode] of Object.entries(modes)) chmodSync(file, mode);
  try {
    if (isRoot) process.seteuid(65534);
    return look();
  } finally {
    if (isRoot) process.seteuid(0);
    for (const file of Object.keys(modes)) chmodSync(file, 0o755);
  }
}

const lintOnDisk = (host, store) => othersThanGood(lint(host, allRules, { store: { ...STORE, path: store } }).map(({ path: file, rule }) => ({ file, rule })));

describe('any file in a store', () => {
  itWith('links', 'named pipes')('gets one finding that names the cause, while loops are passed over', () => {
    const { place, at } = storeWith({
      'binary.md': Buffer.from('89504e470d0a1a0a0000', 'hex'), 'huge.md': '', 'dangling.md': { link: 'nowhere.md' }, 'loop.md': { link: 'loop.md' },
      'device.md': { link: '/dev/zero' }, 'self': { link: '.' }, 'up': { link: '..' }, '../outside.md': NOTE,
    });
    truncateSync(at('huge.md'), 4 * MIB + 1);
    execFileSync('mkfifo', [at('pipe.md')]);
    const { names, about } = check(place);
    assert.deepEqual(names, ['binary', 'dangling', 'device', 'huge', 'loop', 'pipe'].map((name) => `${name}.md unreadable`));
    assert.match(about('binary.md'), /not UTF-8/);
    assert.match(about('huge.md'), /limit of 4 MiB/);
    assert.match(about('dangling.md'), /leads nowhere/);
    assert.match(about('pipe.md'), /not a regular file/);
  });

  it('is also not loaded, if it is an index over 4 MiB', () => {
    const { place, at } = storeWith({});
    truncateSync(at('MEMORY.md'), 4 * MIB + 1);
    assert.deepEqual(check(place).names, ['MEMORY.md not-loaded', 'MEMORY.md unreadable']);
  });

  itWith('links')('may be a link to a vast tree, in a store or in a folder that is searched', () => {
    const { place, store, at } = storeWith({});
    place.write({ ...manyFolders('vast'), 'vast/z/MEMORY.md': NOTE, 'repository/disk': { link: '../vast' }, 'repository/store': { link: store } });
    place.write({ [at('disk')]: { link: '../../../../../vast' } });
    const { names, about } = check(place, 'repository');
    assert.deepEqual(names, ['disk unreadable']);
    assert.match(about('disk'), /too many folders/);
  });

  it('may lie beside a 200 MB transcript, and settings that are broken or are pipes', () => {
    const { place, at } = storeWith({ '../session.jsonl': '' });
    truncateSync(at('../session.jsonl'), 200 * MIB);
    place.write({ 'home/.claude/settings.json': '{"a": ', 'home/.claude.json': '['.repeat(100_000), 'home/.codex/config.toml': `a = ${'['.repeat(100_000)}`,
      'home/.memory-lens/config.json': '['.repeat(100_000), '.claude': { folder: true } });
    if (has('named pipes')) execFileSync('mkfifo', [place.at('.claude/settings.json'), at('../pipe.jsonl')]);
    const { names, stderr } = check(place);
    assert.deepEqual(names, []);
    for (const name of ['~/.claude/settings.json', '~/.claude.json', 'config.toml', 'config.json']) assert.ok(slashed(stderr).includes(name), `${name} in ${stderr}`);
  });

  it('may vanish between the listing and the reading', () => {
    const { place, store, at } = storeWith({ 'before-stat.md': NOTE, 'before-read.md': NOTE });
    const disk = diskHost(place);
    const removing = (name, call) => (file, ...rest) => {
      if (file === at(name)) rmSync(file, { force: true });
      return call(file, ...rest);
    };
    assert.deepEqual(lintOnDisk({ ...disk, stat: removing('before-stat.md', disk.stat), read: removing('before-read.md', disk.read) }, store), []);
  });

  itWith('modes')('may be closed to the person, and a link to it is then not called dead', () => {
    const { place, store, at } = storeWith({
      'MEMORY.md': '- [Good](good.md)\n- [A](closed/a.md)\n- [B](listed/b.md)\n- [C](c.md)\n', 'closed/a.md': NOTE, 'listed/b.md': NOTE, 'c.md': NOTE,
    });
    const names = withModes(place, { [at('closed')]: 0, [at('listed')]: 0o444, [at('c.md')]: 0 }, () => lintOnDisk(diskHost(place), store));
    assert.deepEqual(names, ['c.md unreadable', 'closed unreadable', 'b.md unreadable']);
  });

  itWith('modes')('may lie in a closed folder, which is then named', () => {
    const { place, store } = storeWith({});
    place.write({ '.claude/rules/private/a.md': 'Use tabs.\n' });
    for (const folder of [path.dirname(store), place.at('home/.claude/projects')]) {
      const { problems } = withModes(place, { [folder]: 0 }, () => findAllStores(diskHost(place), DEFAULT_CONFIG, []));
      assert.deepEqual(problems.map(({ path: file, message }) => [file, /cannot be read/.test(message)]), [[folder, true]]);
    }
    const rules = place.at('.claude/rules/private');
    const { skipped } = withModes(place, { [rules]: 0 }, () => agents.claude.loadContext(diskHost(place), place.root));
    assert.deepEqual(skipped.map(({ path: file }) => file), [rules]);
  });

  it('is named by every command that reads it, if it is not UTF-8', () => {
    const shiftJis = Buffer.from('83818382', 'hex');
    const { place } = storeWith({ 'sjis.md': shiftJis });
    place.write({ 'CLAUDE.md': shiftJis });
    for (const args of [['classify'], ['search', 'commit'], ['export']]) assert.match(runCli(place, args).stderr, /sjis\.md is left out.*not UTF-8/, args[0]);
    assert.match(runCli(place, ['context']).stderr, /CLAUDE\.md: .*not UTF-8/);
  });

  it('may name a path of thousands of folders', () => {
    const { place } = storeWith({ 'MEMORY.md': `- [Good](good.md)\n- [Deep](${'a/'.repeat(20_000)}b.md)\n` });
    place.write({ 'CLAUDE.md': `@${'a/'.repeat(20_000)}b.md\n`, '.claude/settings.json': JSON.stringify({ autoMemoryDirectory: `/${'a/'.repeat(20_000)}` }) });
    assert.equal(check(place).stderr, '');
    assert.equal(runCli(place, ['context']).status, 0);
  });

  itWith('links')('may be a dangling link that climbs out of another link, and a write then lands where the disk puts it', () => {
    const place = scratch();
    place.write({ 'far/deep': { folder: true }, 'shop/hop': { link: '../far/deep' }, 'shop/CLAUDE.md': { link: 'hop/../rules.md' } });
    const landing = landingPath(diskHost(place), place.at('shop/CLAUDE.md'));
    writeFileSync(place.at('shop/CLAUDE.md'), 'Use tabs.\n');
    // On Windows `..` only cancels the name before it.
    const expected = place.at(process.platform === 'win32' ? 'shop/rules.md' : 'far/rules.md');
    assert.deepEqual([landing, realpathSync.native(place.at('shop/CLAUDE.md'))], [expected, expected]);
  });

  itWith('names of any bytes')('may have a name that is not UTF-8', () => {
    const { place, store } = storeWith({});
    writeFileSync(Buffer.concat([Buffer.from(`${store}/`), Buffer.from('caf\xe9.md', 'latin1')]), NOTE);
    assert.match(check(place).about('caf\ufffd.md'), /name is not UTF-8/);
  });
});
