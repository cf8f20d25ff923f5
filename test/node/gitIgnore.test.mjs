import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { runSteps } from '../../src/core/steps.ts';
import { createNodeHost } from '../../src/node/nodeHost.ts';
import { scratch } from '../support/scratch.mjs';
import { describeWith, itWith } from '../support/system.mjs';

function repository(files) {
  const place = scratch(files);
  const git = (...args) => spawnSync('git', ['-c', 'user.name=Dev', '-c', 'user.email=dev@example.com', ...args], { cwd: place.at('shop'), env: place.env, encoding: 'utf8' });
  git('init');
  const hostThat = (mayRunGit) => Object.assign(createNodeHost({ mayRunGit: () => mayRunGit }), { home: place.home, env: place.env });
  return { place, git, host: hostThat(true), untrustingHost: hostThat(false) };
}

/** Runs steps as the editor does. */
async function runWaiting(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
    await value?.();
  }
}

/** A program that leaves a mark when it is run. */
function trap(place) {
  place.write({ 'trap.sh': `#!/bin/sh\ntouch "${place.at('ran')}"\nexit 1\n` });
  chmodSync(place.at('trap.sh'), 0o755);
  return { program: place.at('trap.sh'), hasRun: () => existsSync(place.at('ran')) };
}

describeWith('git')('asking git what it ignores', () => {
  itWith('links')('answers for many paths at once, behind links and in inner repositories too', async () => {
    const { place, git, host } = repository({ 'shop/.gitignore': '*.log\n', 'shop/inner/.gitignore': '*.tmp\n', 'shop/src/a.ts': '', 'shop/alias': { link: 'src' } });
    git('init', 'inner');
    const ignored = ['a.log', ':(top)メモ 1.log', 'alias/b.log', 'inner/c.tmp'].map((name) => place.at('shop', name));
    const others = ['shop/a.ts', 'shop/inner/d.log', 'outside.log'].map((name) => place.at(name));
    for (const run of [runSteps, runWaiting]) assert.deepEqual((await run(host.ignoredByGit([...others, ...ignored]))).toSorted(), ignored.toSorted());
    assert.deepEqual(others.map(host.isIgnoredByGit), [false, false, undefined]);
  });

  it('leaves the thread free while git runs, for a runner that can wait', async () => {
    const { place, host } = repository({ 'shop/.gitignore': '*.log\n' });
    const events = [];
    setImmediate(() => events.push('other work'));
    events.push(await runWaiting(host.ignoredByGit([place.at('shop/a.log')])));
    assert.deepEqual(events, ['other work', [place.at('shop/a.log')]]);
  });

  it('has no answer where git is missing or fails, however long the list', async () => {
    const { place, host } = repository({ 'shop/.gitignore': '*.log\n' });
    const paths = Array.from({ length: 2000 }, (_, order) => place.at('shop', `${String(order).padStart(200, 'a')}.log`));
    const answers = () => Promise.all([runSteps, runWaiting].map(async (run) => (await run(host.ignoredByGit(paths))).length));
    assert.deepEqual(await answers(), [2000, 2000]);
    place.write({ 'shop/.git/config': '[broken' });
    assert.deepEqual(await answers(), [0, 0]);
    host.env = { PATH: place.at('nowhere') };
    assert.deepEqual(await answers(), [0, 0]);
  });

  it('has no answer where running git is not allowed', () => {
    const { place, untrustingHost } = repository({ 'shop/.gitignore': '*.log\n' });
    assert.deepEqual([untrustingHost.isIgnoredByGit(place.at('shop/a.log')), runSteps(untrustingHost.ignoredByGit([place.at('shop/a.log')]))], [undefined, []]);
  });

  itWith('#! scripts')('does not run the file monitor that a repository names', () => {
    const { place, git, host } = repository({ 'shop/.gitignore': '*.log\n' });
    const { program, hasRun } = trap(place);
    git('add', '.');
    git('config', 'core.fsmonitor', program);
    assert.deepEqual([host.isIgnoredByGit(place.at('shop/a.log')), hasRun()], [true, false]);
    git('check-ignore', 'a.log');
    assert.ok(hasRun(), 'plain git runs it');
  });

  itWith('#! scripts')('does not fetch a missing .gitignore with the program that a repository names', () => {
    const { place, git, host } = repository({ 'shop/.gitignore': '*.log\n' });
    const { program, hasRun } = trap(place);
    git('add', '.');
    git('update-index', '--skip-worktree', '.gitignore');
    const blob = git('hash-object', '.gitignore').stdout.trim();
    for (const name of ['.gitignore', `.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`]) rmSync(place.at('shop', name));
    for (const [key, value] of Object.entries({ url: place.at('origin'), promisor: 'true', uploadpack: program })) git('config', `remote.origin.${key}`, value);
    host.isIgnoredByGit(place.at('shop/a.log'));
    assert.equal(hasRun(), false);
    git('check-ignore', 'a.log');
    assert.ok(hasRun(), 'plain git runs it');
  });
});
