import * as l10n from '@vscode/l10n';
import { agents } from '../../core/agents';
import { displayPath } from '../../core/paths';
import { describeBudget, describeLoss, describeOwner, describeProjectFolders, describeProjectTrouble } from '../../core/store/describeStore';
import { noteFieldsOf } from '../../core/store/note';
import { findAllStores } from '../../core/store/selection';
import { readStore } from '../../core/store/snapshot';
import { projectFolderOf, type StoreSnapshot } from '../../core/store/store';
import { formatAge, formatBytes } from '../../core/text/quantities';
import { describeUnreadable } from '../../core/text/textFile';
import type { Cli, DefineCommand } from '../cli';
import { colors, plain, table } from '../terminal';

function storeJson({ host }: Cli, { store, files, unreadable }: StoreSnapshot): object {
  const readable = files.map(({ path, role, bytes, modifiedMs, document }) => {
    const { type = null, status = null } = noteFieldsOf(document);
    return { path, role, bytes, modified: new Date(modifiedMs).toISOString(), type, status };
  });
  const others = unreadable.filter(({ role }) => role).map(({ path, role, failure }) => {
    const stat = host.stat(path);
    return { path, role, bytes: stat?.bytes ?? 0, modified: stat ? new Date(stat.modifiedMs).toISOString() : null, type: null, status: null, unreadable: failure };
  });
  const { agent, kind, name, path, project } = store;
  return { agent, kind, name, path, project: projectFolderOf(store) ?? null, projectState: project.state, files: [...readable, ...others] };
}

function storeLines({ host, config }: Cli, { store, files, startFile, unreadable }: StoreSnapshot, withFiles: boolean): string[] {
  const budget = startFile && agents[store.agent].budgetOf(store, startFile.document, { hardByteLimit: config['index.hardByteLimit'] });
  const facts = [describeOwner(host, store), l10n.t('files: {0}', files.length + unreadable.length), ...(budget ? describeBudget(budget) : [])];
  const troubles = [describeProjectTrouble(store), budget && describeLoss(startFile.document, budget)].filter((trouble) => trouble !== undefined);
  const folders = describeProjectFolders(host, store);
  const fileRows = [
    ...files.map(({ relativePath, bytes, modifiedMs, document }) => {
      const { type = '', status = '' } = noteFieldsOf(document);
      return ['  ', relativePath, type, status, formatBytes(bytes), formatAge(host.now() - modifiedMs)];
    }),
    ...unreadable.map((entry) => ['  ', host.path.relative(store.path, entry.path), describeUnreadable(entry)]),
  ];
  return [
    `${colors.bold(plain(store.name))}  ${[plain(facts.join(' · ')), ...troubles.map(colors.yellow)].join(' · ')}`,
    ...table([['', l10n.t('store'), displayPath(host, store.path)], ...(folders ? [['', l10n.t('project'), folders]] : [])]).map((line) => colors.dim(plain(line))),
    ...(store.chosenBy ? [colors.dim(`  ${plain(store.chosenBy)}`)] : []),
    ...(withFiles ? table(fileRows.map((cells) => cells.map(plain))) : []),
  ];
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('list every memory store'))
    .argument('[path...]', l10n.t('only the stores in these folders'))
    .option('--files', l10n.t('list the files of each store too'))
    .action((paths: string[], options: { json?: boolean; files?: boolean }) => {
      const snapshots = cli.select(paths).stores.map((store) => readStore(cli.host, store));
      if (options.json) return cli.printJson({ stores: snapshots.map((snapshot) => storeJson(cli, snapshot)) });
      const filled = snapshots.filter(({ files, unreadable }) => files.length + unreadable.length > 0);
      if (filled.length > 0) cli.print(filled.map((snapshot) => storeLines(cli, snapshot, options.files ?? false).join('\n')).join('\n\n'));
      if (filled.length < snapshots.length) cli.print(colors.dim(`\n${l10n.t('Empty stores ({0})', snapshots.length - filled.length)}`));
      if (snapshots.length > 0) return;
      const searched = paths.length > 0 ? paths.map(cli.resolve) : findAllStores(cli.host, cli.config, [cli.cwd]).searched;
      cli.print([l10n.t('No memory was found. Memory Lens looked in:'), ...searched.map((folder) => `  ${plain(displayPath(cli.host, folder))}`)].join('\n'));
    });
};
