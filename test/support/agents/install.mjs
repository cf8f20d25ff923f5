import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGES = {
  claude: { name: '@anthropic-ai/claude-code', pinned: '2.1.358' },
  codex: { name: '@openai/codex', pinned: '0.177.3' },
};

const CACHE = path.resolve(process.env.MEMORY_LENS_TEST_CACHE || fileURLToPath(new URL('../../../.cache', import.meta.url)), 'agents');

/** `npm run conformance` passes a chosen version on to mocha through this variable. */
export const versionVariable = (agent) => `MEMORY_LENS_TEST_${agent.toUpperCase()}_VERSION`;

function npm(args) {
  const { status, stdout, stderr, error } = spawnSync('npm', args, { encoding: 'utf8', shell: process.platform === 'win32' });
  if (status !== 0) throw new Error(`npm ${args.join(' ')} failed.\n${error?.message ?? stderr}`);
  return stdout.trim();
}

/** The exact release for a version or a tag such as `latest`. */
export function resolveVersion(agent, version = process.env[versionVariable(agent)] || PACKAGES[agent].pinned) {
  if (!/^\w[\w.-]*$/.test(version)) throw new Error(`"${version}" is neither a version nor a tag.`);
  return /^\d+\.\d+\.\d+/.test(version) ? version : npm(['view', `${PACKAGES[agent].name}@${version}`, 'version']);
}

/** The native program, which lies in a package of its own for each platform. */
function findBinary(agent, folder) {
  const [scope, name] = PACKAGES[agent].name.split('/');
  const packages = path.join(folder, 'node_modules', scope);
  const program = process.platform === 'win32' ? `${agent}.exe` : agent;
  const file = readdirSync(packages, { recursive: true, withFileTypes: true }).find((entry) =>
    entry.isFile() && entry.name === program && path.relative(packages, entry.parentPath).startsWith(`${name}-`));
  if (!file) throw new Error(`No ${program} for this platform was found under ${packages}.`);
  return path.join(file.parentPath, file.name);
}

/** Installs `claude` or `codex` from npm into the cache, unless it is there, and returns the path of its program. */
export function installAgent(agent, version) {
  const release = resolveVersion(agent, version);
  const folder = path.join(CACHE, `${agent}-${release}`);
  if (!existsSync(folder)) {
    console.error(`Installing ${PACKAGES[agent].name} ${release} in ${folder}`);
    mkdirSync(CACHE, { recursive: true });
    // Installed aside and then renamed, so that an interrupted install is never taken for a finished one.
    const staging = mkdtempSync(`${folder}.partial-`);
    try {
      npm(['install', '--prefix', staging, '--no-save', '--no-audit', '--no-fund', '--ignore-scripts', `${PACKAGES[agent].name}@${release}`]);
      findBinary(agent, staging);
      if (!existsSync(folder)) renameSync(staging, folder);
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  }
  return findBinary(agent, folder);
}
