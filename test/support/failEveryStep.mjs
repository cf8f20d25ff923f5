import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { serialize } from 'node:v8';
import { buildSync } from 'esbuild';
import { readArchive } from '../../src/node/backup/archive.ts';
import { archivesOf } from '../../src/node/backup/backups.ts';
import { planUndo, recentChanges } from '../../src/node/undo.ts';
import { applyPlan } from '../../src/node/writer.ts';
import { diskError, withDiskFaults, writeHalf } from './diskFaults.mjs';
import { diskHost, treeOf } from './diskHost.mjs';
import { scratch } from './scratch.mjs';

let writerScript;

/** Applies a plan in another process, and tells whether that was killed. The script is bundled, so that it starts quickly. */
export function applyInProcess(place, plan, options = {}) {
  if (!writerScript) {
    writerScript = scratch().at('writer.cjs');
    buildSync({ entryPoints: [fileURLToPath(new URL('writerProcess.mjs', import.meta.url))], outfile: writerScript, bundle: true, platform: 'node' });
  }
  return new Promise((resolve, reject) => {
    const child = execFile(process.execPath, [writerScript], { env: place.env }, (error, stdout) => (error && stdout !== 'killed' ? reject(error) : resolve(Boolean(error))));
    child.stdin.end(serialize({ home: place.home, plan, ...options }));
  });
}

const failing = (code, isHit) => async (place, plan, failAt) => {
  let hasFailed = false;
  await withDiskFaults((name, args, step) => {
    if (!isHit(name, step, failAt)) return;
    hasFailed = true;
    writeHalf(name, args);
    throw diskError(code);
  }, () => applyPlan(diskHost(place), plan)).catch((error) => assert.equal(error.name, 'Refusal', error.stack));
  return hasFailed;
};

/** Each applies a plan with a failure at one step, and tells whether that step was reached. */
const FAILURES = {
  'one denied call': failing('EACCES', (_name, step, failAt) => step === failAt),
  'a disk that fills up': failing('ENOSPC', (name, step, failAt) => step === failAt || (step > failAt && !['unlinkSync', 'rmdirSync'].includes(name))),
  'a disk that turns read-only': failing('EROFS', (_name, step, failAt) => step >= failAt),
  'a killed process': (place, plan, killAt) => applyInProcess(place, plan, { killAt }),
};

const linesIn = (contents) => new Set(contents.flatMap((content) => content.split(/\r?\n/)).map((line) => line.trim()).filter(Boolean));
const isStray = (name) => name.endsWith('.tmp');
const contentsOf = (tree) => Object.entries(tree).flatMap(([name, { content }]) => (isStray(name) ? [] : content ?? []));

function backedUpContents(host) {
  return archivesOf(host).flatMap((archive) => [...readArchive(host, archive).contents.files.values()].map(({ bytes }) => Buffer.from(bytes).toString('latin1')));
}

/** A line may be missing only where the plan rewords it, and then all that the plan adds must already be there. */
function assertNothingLost(place, plan, start, label) {
  const now = linesIn([...contentsOf(treeOf(place.root)), ...backedUpContents(diskHost(place))]);
  const planned = linesIn(plan.changes.flatMap(({ after }) => (after ? Buffer.from(after).toString('latin1') : [])));
  const lost = [...linesIn(contentsOf(start))].filter((line) => !now.has(line));
  if (lost.length > 0) assert.deepEqual([...lost.filter((line) => planned.has(line)), ...[...planned].filter((line) => !now.has(line))], [], `${label} loses text`);
}

/** The numbers of the calls that a plan makes when nothing fails. */
async function stepsOf({ place, plan }, everyCall) {
  const steps = [];
  await withDiskFaults((_name, args, step) => {
    const isSeenOutside = args.some((path) => typeof path === 'string' && path.startsWith(place.root) && !path.includes('.memory-lens'));
    if (everyCall || isSeenOutside) steps.push(step);
  }, () => applyPlan(diskHost(place), plan));
  assert.ok(plan.changes.length > 0 && steps.length >= plan.changes.length, 'the plan writes nothing that can be failed');
  return steps;
}

/**
 * Fails a plan at each of its steps in each way. Afterwards every line must be in a file or a backup, no stray file may be
 * left, and undo must bring back every byte. `prepare` gives `{ place, plan }` in a new scratch folder each time. A step is a
 * change to one of the plan's files or folders; `everyCall` adds the writer's own calls between them, which are alike in all plans.
 */
export async function failEveryStep(prepare, { everyCall = false } = {}) {
  for (const step of await stepsOf(await prepare(), everyCall)) {
    for (const [failure, applyFailing] of Object.entries(FAILURES)) {
      const { place, plan } = await prepare();
      const [host, start, label] = [diskHost(place), treeOf(place.root), `${failure} at step ${step}`];
      const earlierChanges = recentChanges(host).length;
      assert.ok(await applyFailing(place, plan, step), `${label}: no failure was injected`);
      assertNothingLost(place, plan, start, label);
      // On Windows a new file is prepared beside its target. What a kill leaves there must be gone after the undo.
      if (host.platform !== 'win32' || failure !== 'a killed process') assert.deepEqual(Object.keys(treeOf(place.root)).filter(isStray), [], label);
      await recover(host, earlierChanges);
      assert.deepEqual(treeOf(place.root), start, `${label} is not undone`);
    }
  }
}

async function recover(host, earlierChanges) {
  if (recentChanges(host).length > earlierChanges) await applyPlan(host, planUndo(host));
  assert.equal(recentChanges(host).length, earlierChanges);
}
