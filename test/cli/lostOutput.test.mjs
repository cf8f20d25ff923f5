import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { text as readAll } from 'node:stream/consumers';
import { agentHome } from '../support/agentHome.mjs';
import { CLI_ARGUMENTS } from '../support/runCli.mjs';

const LOG = '- Fixed in commit 3f9a2c1.\n';
const longNotes = () => Object.fromEntries(Array.from({ length: 8 }, (_, number) => [`n${number}.md`, LOG.repeat(900)]));
const start = (home, args, stdio) => spawn(process.execPath, [...CLI_ARGUMENTS, ...args], { cwd: home.project, env: home.env, stdio });

async function endOf(child) {
  const [[status], stderr] = await Promise.all([once(child, 'exit'), child.stderr && readAll(child.stderr)]);
  return { status, stderr };
}

/** Every write to a file that is open for reading fails, as it does on a full disk. */
function withRefusedOutput(home, args, { stderrToo = false } = {}) {
  const refusing = openSync(home.at('w/shop/.git/HEAD'), 'r');
  const child = start(home, args, ['ignore', refusing, stderrToo ? refusing : 'pipe']);
  closeSync(refusing);
  return endOf(child);
}

describe('a command whose output is lost', () => {
  for (const format of ['text', 'json', 'sarif']) {
    it(`keeps its exit code when the reader of long ${format} output leaves early`, async () => {
      const child = start(agentHome(longNotes()), ['check', '--format', format]);
      child.stdout.once('data', () => child.stdout.destroy());
      assert.deepEqual(await endOf(child), { status: 1, stderr: '' });
    });
  }

  it('names the cause once, and does not exit as it would for findings', async () => {
    const { status, stderr } = await withRefusedOutput(agentHome(longNotes()), ['check']);
    assert.equal(status, 2);
    assert.match(stderr, /^The output could not be written \(E\w+: .+\)\. .+\n$/);
  });

  for (const stderrToo of [false, true]) {
    it(`finishes its change, which can be undone${stderrToo ? ', with nowhere to say so' : ''}`, async () => {
      const index = '- Never push to main.\n';
      const home = agentHome({ 'MEMORY.md': index });
      const { status } = await withRefusedOutput(home, ['promote', home.inStore('MEMORY.md:1'), '--write'], { stderrToo });
      assert.deepEqual([status, home.read('MEMORY.md').includes(index), home.read(home.at('w/shop/CLAUDE.md')).includes(index)], [2, false, true]);
      assert.deepEqual([home.run('undo', '--write').status, home.read('MEMORY.md')], [0, index]);
    });
  }
});
