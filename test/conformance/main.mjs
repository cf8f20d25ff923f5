import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import { installAgent, resolveVersion, versionVariable } from '../support/agents/install.mjs';
import { scratch } from '../support/scratch.mjs';
import { SUBJECTS } from './subjects.mjs';
import { runTrial } from './trial.mjs';

const FOLDER = fileURLToPath(new URL('.', import.meta.url));
const PROGRESS_EVERY = 25;

function wholeNumber(text) {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

const program = new Command('npm run conformance --')
  .description('Compares what Memory Lens says an agent loads with what the real agent sends, before and after a promotion.')
  .addOption(new Option('--agent <agent>', 'only this agent').choices(Object.keys(SUBJECTS)))
  .option('--version <version>', 'a release or npm tag of that agent, instead of the pinned one')
  .option('--count <layouts>', 'random layouts per agent', wholeNumber, 200)
  .option('--seed <seed>', 'the seed of the first layout; the others count up from it', wholeNumber, 1)
  .option('--keep <folder>', 'copy each failing layout into this folder')
  .option('--no-tests', 'leave out the mocha tests on the real agents')
  .parse();
const options = program.opts();
if (options.version && !options.agent) program.error('--version needs --agent.');

async function checkSeed(agent, version, binary, seed) {
  const place = scratch();
  const result = await runTrial({ agent, binary, seed, place })
    .catch((error) => ({ description: 'the trial did not finish', sessions: 0, differences: [error.stack], faults: [] }));
  const failures = [...result.differences, ...result.faults];
  if (failures.length > 0) {
    const replay = `npm run conformance -- --agent ${agent} --version ${version} --seed ${seed} --count 1 --no-tests --keep .cache/layouts`;
    console.log([`\n${agent}, seed ${seed}: ${result.description}`, ...failures, `Replay: ${replay}`].join('\n    ').replaceAll(place.root, '$ROOT'));
    if (options.keep) {
      const copy = path.join(options.keep, `${agent}-${seed}`);
      rmSync(copy, { recursive: true, force: true });
      cpSync(place.root, copy, { recursive: true, verbatimSymlinks: true });
    }
  }
  rmSync(place.root, { recursive: true, force: true, maxRetries: 3 });
  return result;
}

async function checkAgent(agent) {
  const version = resolveVersion(agent, options.version);
  const binary = installAgent(agent, version);
  const results = [];
  while (results.length < options.count) {
    results.push(await checkSeed(agent, version, binary, options.seed + results.length));
    if (results.length % PROGRESS_EVERY === 0) console.error(`${agent}: ${results.length} of ${options.count}`);
  }
  const agreed = results.filter(({ differences }) => differences.length === 0);
  const promoted = results.filter(({ isPromoted }) => isPromoted);
  const sound = promoted.filter(({ faults }) => faults.length === 0);
  const sessions = results.reduce((sum, result) => sum + result.sessions, 0);
  console.log(`\n${agent} ${version} on ${process.platform}-${process.arch}, seeds from ${options.seed}, ${sessions} sessions`);
  console.log(`  The model agreed on ${agreed.length} of ${results.length} layouts.`);
  console.log(`  ${sound.length} of ${promoted.length} promotions arrived and lost nothing; ${results.length - promoted.length} were not made.`);
  return agreed.length === results.length && sound.length === promoted.length;
}

function runTests() {
  const files = readdirSync(FOLDER).filter((name) => name.endsWith('.test.mjs')).map((name) => path.join(FOLDER, name));
  const env = { ...process.env, ...options.version && { [versionVariable(options.agent)]: options.version } };
  const mocha = fileURLToPath(import.meta.resolve('mocha/bin/mocha.js'));
  return spawnSync(process.execPath, [mocha, '--reporter', 'spec', ...files], { env, stdio: 'inherit' }).status === 0;
}

const passes = [];
for (const agent of options.agent ? [options.agent] : Object.keys(SUBJECTS)) passes.push(await checkAgent(agent));
if (options.tests) passes.push(runTests());
process.exitCode = passes.every(Boolean) ? 0 : 1;
