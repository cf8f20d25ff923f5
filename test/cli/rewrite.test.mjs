import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { GITHUB_TOKEN } from '../support/fakeSecrets.mjs';
import { FAIR, LOSSY, NOTE, tagged } from '../support/rewriting.mjs';
import { CLI_ARGUMENTS, runCli } from '../support/runCli.mjs';
import { scratch } from '../support/scratch.mjs';
import { itWith } from '../support/system.mjs';

const ARGUMENTS = ['compress', 'store', '--with', 'claude', '--write'];
const NEVER_ENDS = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000);';

/** A store, and a program in the place of `claude` that records how it was run and then runs `code`. */
function withProgram(code, { notes = { 'a.md': NOTE }, settings } = {}) {
  const place = scratch({ 'store/MEMORY.md': 'x\n', ...Object.fromEntries(Object.entries(notes).map(([name, text]) => [`store/${name}`, text])) });
  place.write({
    'home/my $bin/claude': `#!${process.execPath}
      const fs = require('fs'), input = fs.readFileSync(0, 'utf8'), answer = (result) => console.log(JSON.stringify({ type: 'result', result }));
      fs.appendFileSync(${JSON.stringify(place.at('runs'))}, JSON.stringify({ input, pid: process.pid, cwd: process.cwd(), files: fs.readdirSync('.') }) + '\\n');
      ${code}`,
    'home/.memory-lens/config.json': JSON.stringify({ 'compress.claudePath': '~/my $bin/claude', ...settings }),
  });
  chmodSync(place.at('home/my $bin/claude'), 0o755);
  const runs = () => (existsSync(place.at('runs')) ? readFileSync(place.at('runs'), 'utf8').split('\n').slice(0, -1).map((line) => JSON.parse(line)) : []);
  return { place, runs, read: (name = 'a.md') => readFileSync(place.at('store', name), 'utf8') };
}

describe('compress --with', () => {
  itWith('#! scripts')('applies the rewrites that pass, shows the one that fails, and sends no secret', () => {
    const notes = { 'a.md': NOTE, 'b.md': `${NOTE}\nBee.\n`, 'c.md': `${NOTE}${GITHUB_TOKEN}\n` };
    const { place, runs, read } = withProgram(`answer(input.includes('Bee.') ? ${JSON.stringify(tagged(LOSSY))} : ${JSON.stringify(tagged(FAIR))})`, { notes });
    const { status, stdout, stderr } = runCli(place, ARGUMENTS);
    assert.deepEqual([status, read('a.md'), read('b.md'), read('c.md')], [1, FAIR, notes['b.md'], notes['c.md']]);
    assert.match(stderr, /^Sending the text of the notes \(2\)\. It goes to Anthropic/);
    assert.match(stdout, /b\.md failed the check[^]*Line 6 of the original: .*It is not deployed yet[^]*c\.md was not rewritten\. It holds a secret/);
    assert.deepEqual(runs().map(({ input, files, cwd }) => [input.includes(GITHUB_TOKEN), files, existsSync(cwd)]), [[false, [], false], [false, [], false]]);
  });

  itWith('#! scripts')('hides a password that many notes repeat in a rewrite that fails', () => {
    const repeats = Array.from({ length: 11 }, (_, order) => [`n${order}.md`, 'The shop Kx82mmQp9z is not deployed yet.\n']);
    const { place } = withProgram(`answer(${JSON.stringify(tagged('It is a shop.'))})`, { notes: Object.fromEntries([['db.md', 'password: Kx82mmQp9z\n'], ...repeats]) });
    for (const flags of [[], ['--json']]) {
      const { stdout } = runCli(place, ['compress', 'store/n0.md', '--with', 'claude', ...flags]);
      assert.match(stdout, /-The shop \[REDACTED\] is not deployed yet/);
      assert.doesNotMatch(stdout, /Kx82/);
    }
  });

  for (const [trouble, code, message, settings] of [
    ['a program that is missing', '', /could not be started \(ENOENT\).*compress\.claudePath/, { 'compress.claudePath': '~/none' }],
    ['a program that fails', 'console.error("Please sign in."); process.exit(1);', /gave no answer: Please sign in/],
  ]) (code ? itWith('#! scripts') : it)(`refuses with the reason on ${trouble}`, () => {
    const { place, read } = withProgram(code, { settings });
    const { status, stderr } = runCli(place, ARGUMENTS);
    assert.deepEqual([status, read()], [2, NOTE]);
    assert.match(stderr, message);
  });

  itWith('#! scripts')('gives up on a program that never answers', () => {
    const { place, read } = withProgram(NEVER_ENDS, { settings: { 'compress.timeoutSeconds': 0.5 } });
    const { status, stderr } = runCli(place, ARGUMENTS);
    assert.deepEqual([status, read(), /No answer came within 0\.5 seconds/.test(stderr)], [2, NOTE, true]);
  });

  itWith('#! scripts')('ends the program and changes nothing when it is interrupted', async () => {
    const { place, runs, read } = withProgram(NEVER_ENDS);
    const child = spawn(process.execPath, [...CLI_ARGUMENTS, ...ARGUMENTS], { cwd: place.root, env: place.env, stdio: 'ignore' });
    const ended = once(child, 'close');
    while (runs().length === 0 && child.exitCode === null) await setTimeout(20);
    child.kill('SIGINT');
    assert.deepEqual([(await ended)[0], read()], [2, NOTE]);
    assert.throws(() => process.kill(runs()[0].pid, 0), { code: 'ESRCH' });
  });
});

describe('verify command', () => {
  it('exits with 0 on a fair rewrite, 1 on a loss and 2 on a file that is missing', () => {
    const place = scratch({ 'before.md': `\ufeff${NOTE.replaceAll('\n', '\r\n')}`, 'fair.md': FAIR, 'lossy.md': LOSSY });
    const [fair, lossy, missing] = ['fair.md', 'lossy.md', 'none.md'].map((name) => runCli(place, ['verify', 'before.md', name, '--json']));
    assert.deepEqual([fair.status, fair.json, lossy.status, missing.status], [0, { problems: [] }, 1, 2]);
    assert.deepEqual(lossy.json.problems, [{
      kind: 'open-state-lost', line: 6, file: place.at('before.md'), message: 'The rewrite no longer says that this is unfinished: "It is not deployed yet."',
    }]);
  });
});
