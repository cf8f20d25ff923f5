import type { Host } from '../../host';
import { landingPath } from '../../paths';

/** Holds the user's configuration, global instructions and memory. Codex follows links in `CODEX_HOME`, but not in the default. */
export function codexHome(host: Host): string {
  const chosen = host.env.CODEX_HOME;
  return chosen ? landingPath(host, host.path.resolve(chosen)) : host.path.join(host.home, '.codex');
}
