import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const fromRoot = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

/** The built command, or with FROM_SOURCE=1 the source, which needs no build. */
export const CLI_ARGUMENTS = process.env.FROM_SOURCE
  ? ['--import', import.meta.resolve('tsx'), fromRoot('src/cli/main.ts')]
  : [fromRoot('dist/cli.js')];

/** Runs `memory-lens` in a scratch folder from scratch.mjs. */
export function runCli(place, args, { cwd = place.root, env = {}, input } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...CLI_ARGUMENTS, ...args], {
    cwd, input, env: { ...place.env, ...env }, encoding: 'utf8', maxBuffer: 1 << 28, timeout: 50_000,
  });
  return { status, stdout, stderr, get json() { return JSON.parse(stdout); } };
}
