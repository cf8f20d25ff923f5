import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { ensureDependencies, ROOT } from './dependencies.mjs';
import { CANNOT_RUN_HERE } from './exitStatus.mjs';

const CHECKS = ['lint', 'typecheck', 'build'];
const SUITES = ['test:unit', 'test:editor', 'test:ui'];

/** Runs a script of package.json, and both shows and returns its output. */
async function run(script) {
  console.log(`\n=== npm run ${script}`);
  const child = spawn(`npm run --silent ${script}`, { cwd: ROOT, shell: true, stdio: ['ignore', 'pipe', 'inherit'] });
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    output += chunk;
    process.stdout.write(chunk);
  });
  const [status] = await once(child, 'close');
  return { status, output: stripVTControlCharacters(output) };
}

/** A step that fails without a failing test counts as one failure, and so does a suite in which nothing ran. */
function judge(script, { status, output }) {
  if (script === 'test:ui' && status === CANNOT_RUN_HERE) return { passed: 0, failed: 0, verdict: 'NOT RUN: it needs code-server and Chromium' };
  if (CHECKS.includes(script)) return { passed: 0, failed: Number(status !== 0), verdict: status === 0 ? 'ok' : 'FAILED' };
  const count = (word) => Number([...output.matchAll(new RegExp(`^ {2}(\\d+) ${word}`, 'gm'))].at(-1)?.[1] ?? 0);
  const [passed, pending] = [count('passing'), count('pending')];
  const failed = count('failing') || Number(status !== 0 || passed === 0);
  return { passed, failed, verdict: `${failed > 0 ? 'FAILED' : 'ok'} (${passed} passing, ${failed} failing, ${pending} skipped)` };
}

/** On a busy machine the editor can lose a click or a key, so the interface suite gets a second try, and the verdict says so. */
async function attempt(script) {
  const first = judge(script, await run(script));
  if (script !== 'test:ui' || first.failed === 0) return first;
  const second = judge(script, await run(script));
  return { ...second, verdict: `${second.verdict} at the second try` };
}

ensureDependencies();
const results = [];
for (const script of [...CHECKS, ...SUITES]) results.push({ script, ...await attempt(script) });

const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
console.log(`\n${results.map(({ script, verdict }) => `${script.padEnd(12)} ${verdict}`).join('\n')}`);
console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 ? 1 : 0;
