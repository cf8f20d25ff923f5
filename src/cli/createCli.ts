import * as l10n from '@vscode/l10n';
import type { Config } from '../core/config';
import { asSpelledOnDisk, displayPath, expandHome } from '../core/paths';
import { Refusal } from '../core/refusal';
import { findAllStores, selectEverything, selectPaths } from '../core/store/selection';
import type { Store } from '../core/store/store';
import { readConfig } from '../node/configFile';
import { createNodeHost } from '../node/nodeHost';
import type { Cli } from './cli';
import { plain } from './terminal';

export function createCli(): Cli {
  const host = createNodeHost({ mayRunGit: () => true });
  const cwd = process.cwd();
  const warned = new Set<string>();
  let config: Config | undefined;
  let stores: readonly Store[] | undefined;

  const cli: Cli = {
    host,
    cwd,
    get config() {
      if (config) return config;
      const file = readConfig(host);
      file.problems.forEach(cli.warn);
      return (config = file.config);
    },
    resolve: (path) => asSpelledOnDisk(host, host.path.resolve(cwd, expandHome(host, path))),
    stores() {
      if (stores) return stores;
      const discovery = findAllStores(host, cli.config, [cwd]);
      for (const { message } of discovery.problems) cli.warn(message);
      return (stores = discovery.stores);
    },
    select: (paths) => (paths.length === 0 ? selectEverything(cli.stores(), [cwd]) : selectPaths(host, cli.stores(), paths.map(cli.resolve))),
    store(path) {
      const found = cli.select([path]).stores;
      const shown = displayPath(host, cli.resolve(path));
      const store = found.find((candidate) => candidate.path === cli.resolve(path)) ?? (found.length === 1 ? found[0] : undefined);
      if (store) return store;
      throw new Refusal(found.length === 0
        ? l10n.t('{0} is not a memory store. "memory-lens list" shows the stores and their paths.', shown)
        : l10n.t('{0} holds {1} stores. Name one of them.', shown, found.length));
    },
    tokenCounter: async () => (await import('../node/tokenizer')).createTokenCounter(),
    print: (line) => void process.stdout.write(`${line}\n`),
    printJson: (value) => cli.print(JSON.stringify(value, undefined, 2)),
    async printPieces(pieces) {
      for (const piece of pieces) await new Promise((resolve) => process.stdout.write(`${piece}\n`, resolve));
    },
    warn(message) {
      if (!warned.has(message)) process.stderr.write(`${plain(message)}\n`);
      warned.add(message);
    },
    carryOut: async (plan, options, details) => (await import('./carryOut')).carryOut(cli, plan, options, details),
  };
  return cli;
}
