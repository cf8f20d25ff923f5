import type { Host } from '../../host';

/** Holds the user's configuration, global instructions and memory. */
export function codexHome(host: Host): string {
  const chosen = host.env.CODEX_HOME;
  return chosen ? host.path.resolve(chosen) : host.path.join(host.home, '.codex');
}
