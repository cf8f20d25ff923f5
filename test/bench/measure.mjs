import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const USAGE_PROBE = fileURLToPath(new URL('usage.cjs', import.meta.url));

export const percentile = (values, share) => values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];

export const ms = (value) => `${value < 10 ? value.toFixed(1) : Math.round(value).toLocaleString('en')} ms`;

/** One cold run of a Node program. `didItsJob` keeps a quick failure from passing for a quick run. */
function runOnce({ args, didItsJob, before, ...options }) {
  before?.();
  const start = performance.now();
  const result = spawnSync(process.execPath, ['--require', USAGE_PROBE, ...args], {
    ...options, encoding: 'utf8', maxBuffer: Infinity, stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const wallMs = performance.now() - start;
  if (!didItsJob(result)) throw new Error(`${args.join(' ')} did not do its job:\n${result.stdout.slice(-500)}${result.stderr.slice(-500)}`);
  return { wallMs, ...JSON.parse(result.output[3]) };
}

/** Runs the named programs in turn, so that a busy moment falls on all alike, and gives each one's medians. */
export function runInTurn(programs, runs) {
  const rounds = Array.from({ length: runs }, () => Object.values(programs).map(runOnce));
  return Object.fromEntries(Object.keys(programs).map((name, index) => {
    const median = (key) => percentile(rounds.map((round) => round[index][key]), 0.5);
    return [name, { wallMs: median('wallMs'), cpuMs: median('cpuMs'), peakMb: median('peakMb') }];
  }));
}
