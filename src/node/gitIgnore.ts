import type { Host } from '../core/host';
import { ancestorsOf, landingPath, relativePath } from '../core/paths';

const TIMEOUT_MS = 2000;
/** A repository's own config can name programs: as its file monitor, and to fetch the objects that a partial clone lacks. */
const SAFE_OPTIONS = ['-c', 'core.fsmonitor=false', '-c', 'safe.bareRepository=explicit'];
const SAFE_VARIABLES = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' };

function checkIgnore(host: Host, checkout: string, names: readonly string[]): ReadonlySet<string> | undefined {
  // Loading this module takes a tenth of the hook's time, and the hook never runs git.
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { status, stdout } = spawnSync('git', ['-C', checkout, ...SAFE_OPTIONS, 'check-ignore', '--stdin', '-z'], {
    // Windows looks for git in the working folder first.
    cwd: host.path.dirname(process.execPath),
    env: { ...host.env, ...SAFE_VARIABLES },
    input: names.join('\0'), encoding: 'utf8', maxBuffer: Infinity, timeout: TIMEOUT_MS, windowsHide: true,
  });
  return status === 0 || status === 1 ? new Set(stdout.split('\0')) : undefined;
}

/** Whether git ignores each path, with one run of git for each repository. A path for which git has no answer is left out. */
export function askGit(host: Host, paths: readonly string[]): Map<string, boolean> {
  const { basename, dirname, join } = host.path;
  const namesByCheckout = new Map<string, Map<string, string>>();
  for (const path of paths) {
    // Git refuses a whole list for one path that lies behind a link or in a submodule.
    const folder = landingPath(host, dirname(path));
    const checkout = ancestorsOf(host, folder).find((above) => host.stat(join(above, '.git')));
    if (checkout === undefined) continue;
    const name = `./${relativePath(host, checkout, join(folder, basename(path)))}`;
    namesByCheckout.set(checkout, (namesByCheckout.get(checkout) ?? new Map<string, string>()).set(path, name));
  }
  const answers = new Map<string, boolean>();
  for (const [checkout, names] of namesByCheckout) {
    const ignored = checkIgnore(host, checkout, [...names.values()]);
    if (ignored) for (const [path, name] of names) answers.set(path, ignored.has(name));
  }
  return answers;
}
