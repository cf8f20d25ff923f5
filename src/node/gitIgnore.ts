import type { Host } from '../core/host';
import { ancestorsOf, landingPath, relativePath } from '../core/paths';
import { answerOf, type Steps } from '../core/steps';

const TIMEOUT_MS = 2000;
/** A repository's own config can name programs: as its file monitor, and to fetch the objects that a partial clone lacks. */
const SAFE_OPTIONS = ['-c', 'core.fsmonitor=false', '-c', 'safe.bareRepository=explicit'];
const SAFE_VARIABLES = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' };

/** What git printed, or undefined where it failed. It exits with 1 when it ignores nothing. */
function outputOf(status: number | null, stdout: string): string | undefined {
  return status === 0 || status === 1 ? stdout : undefined;
}

function checkIgnore(host: Host, checkout: string, names: readonly string[]): Steps<string | undefined> {
  // Loading this module takes a tenth of the hook's time, and the hook never runs git.
  const { execFile, spawnSync } = process.getBuiltinModule('node:child_process');
  const args = ['-C', checkout, ...SAFE_OPTIONS, 'check-ignore', '--stdin', '-z'];
  const input = names.join('\0');
  const options = {
    // Windows looks for git in the working folder first.
    cwd: host.path.dirname(process.execPath),
    env: { ...host.env, ...SAFE_VARIABLES },
    encoding: 'utf8', maxBuffer: Infinity, timeout: TIMEOUT_MS, windowsHide: true,
  } as const;
  return answerOf(() => {
    const { status, stdout } = spawnSync('git', args, { ...options, input });
    return outputOf(status, stdout);
  }, () => new Promise<string | undefined>((resolve) => {
    const git = execFile('git', args, options, (_error, stdout) => resolve(outputOf(git.exitCode, stdout)));
    // Git may end before it has read the list, and its exit code then tells of the failure.
    git.stdin?.on('error', () => undefined).end(input);
  }).catch(() => undefined));
}

/** Whether git ignores each path, with one run of git for each repository. A path for which git has no answer is left out. */
export function* askGit(host: Host, paths: readonly string[]): Steps<Map<string, boolean>> {
  const { basename, dirname, join } = host.path;
  const namesByCheckout = new Map<string, Map<string, string>>();
  for (const path of paths) {
    yield;
    // Git refuses a whole list for one path that lies behind a link or in a submodule.
    const folder = landingPath(host, dirname(path));
    const checkout = ancestorsOf(host, folder).find((above) => host.stat(join(above, '.git')));
    if (checkout === undefined) continue;
    const name = `./${relativePath(host, checkout, join(folder, basename(path)))}`;
    namesByCheckout.set(checkout, (namesByCheckout.get(checkout) ?? new Map<string, string>()).set(path, name));
  }
  const answers = new Map<string, boolean>();
  for (const [checkout, names] of namesByCheckout) {
    const output = yield* checkIgnore(host, checkout, [...names.values()]);
    if (output === undefined) continue;
    const ignored = new Set(output.split('\0'));
    for (const [path, name] of names) answers.set(path, ignored.has(name));
  }
  return answers;
}
