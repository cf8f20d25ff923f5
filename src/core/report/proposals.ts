import * as l10n from '@vscode/l10n';
import { agents } from '../agents';
import { readAgain } from '../compress/cleanUp';
import { planCompress, rehearseCompress } from '../compress/planCompress';
import type { Config } from '../config';
import type { Host } from '../host';
import type { Problem } from '../lint';
import { indexBudget } from '../organize/headroom';
import { planMoveStore } from '../organize/moveStore';
import { planReindex } from '../organize/reindex';
import { suggestNewFolders } from '../organize/suggestFolders';
import { displayPath } from '../paths';
import type { RuleId } from '../rules/catalog';
import type { Steps } from '../steps';
import { instructionFolderOf } from '../store/instructionFiles';
import { isGenerated, type Store, type StoreSnapshot } from '../store/store';
import { combineFixes } from './combineFixes';
import type { Action, ReportSource } from './report';

/** An action before it is planned. Its effect at start is measured in `folder`, or without one, on `store`'s own index. */
export interface Proposal extends Pick<Action, 'kind' | 'title' | 'reason' | 'command' | 'plan'> {
  readonly folder?: string | undefined;
  readonly store?: Store | undefined;
  /** Does the slow part of planning ahead. */
  readonly rehearse?: () => Steps<void>;
}

/** Quoted for a POSIX shell, or on Windows for PowerShell. The command expands `~` itself. */
function argument(host: Host, path: string): string {
  const shown = displayPath(host, path);
  if (/^[\w~/.:-]+$/.test(shown)) return shown;
  return `'${host.platform === 'win32' ? shown.replace(/['‘’‚‛]/g, '$&$&') : shown.replaceAll("'", "'\\''")}'`;
}

function command(host: Host, name: string, path: string, ...rest: string[]): Action['command'] {
  return { name, line: ['memory-lens', name, argument(host, path), ...rest].join(' ') };
}

function siteOf(store: Store): Pick<Proposal, 'folder' | 'store'> {
  return { store, folder: store.kind === 'project' && store.project.state === 'known' ? store.project.folder : undefined };
}

function fixable(problems: readonly Problem[], rule: RuleId): Problem[] {
  return problems.filter((problem) => problem.rule === rule && (problem.fixes?.().length ?? 0) > 0);
}

function byFixes(host: Host, path: string, title: string, problems: readonly Problem[]): Pick<Proposal, 'title' | 'command' | 'plan'> {
  return { title, command: command(host, 'check', path), plan: (current) => combineFixes(current, title, problems) };
}

function redaction(host: Host, name: string, path: string, problems: readonly Problem[]): Proposal[] {
  const secrets = fixable(problems, 'secret');
  if (secrets.length === 0) return [];
  const title = secrets.length === 1 ? l10n.t('Redact a secret in {0}', name) : l10n.t('Redact {0} secrets in {1}', secrets.length, name);
  return [{ kind: 'redact', reason: l10n.t('The agent sends what it reads to its model. Rotate what you redact.'), ...byFixes(host, path, title, secrets) }];
}

function reasonToReindex(problems: readonly Problem[]): string | undefined {
  const count = (id: RuleId): number => problems.filter(({ rule }) => rule === id).length;
  if (count('near-limit') > 0) return l10n.t('The index is nearly full, and the newest entries would be lost first.');
  if (count('unindexed-note') > 0) return l10n.t('The agent knows only the notes that the index lists. Notes left out: {0}.', count('unindexed-note'));
  if (count('long-index-entry') > 0) return l10n.t('Every session pays for long index lines. Their detail moves into the notes.');
  const isUntidy = problems.some(({ rule, file }) => file?.role === 'index' && (rule === 'dead-link' || rule === 'duplicate'));
  return isUntidy ? l10n.t('The index has entries that are doubled or lead nowhere.') : undefined;
}

function reindexing(host: Host, config: Config, { store, startFile }: StoreSnapshot, name: string, problems: readonly Problem[]): Proposal[] {
  const isCut = startFile !== undefined && indexBudget(config, store, startFile.document).cut !== undefined;
  const reason = isCut ? l10n.t('{0} never sees the end of this index. Reindexing makes room for it.', agents[store.agent].name) : reasonToReindex(problems);
  return reason === undefined ? [] : [{
    kind: isCut ? 'uncut' : 'reindex', title: l10n.t('Reindex {0}', name), reason,
    command: command(host, 'reindex', store.path), plan: (current) => planReindex(current, config, store),
  }];
}

function removingRepeats(host: Host, store: Store, name: string, problems: readonly Problem[]): Proposal[] {
  const repeats = fixable(problems, 'already-promoted');
  const title = l10n.t('Remove what is already promoted from {0}', name);
  const reason = l10n.t('An instruction file that always loads says the same. Copies in memory: {0}.', repeats.length);
  return repeats.length === 0 ? [] : [{ kind: 'repeats', reason, ...byFixes(host, store.path, title, repeats) }];
}

function compressing(source: ReportSource, snapshot: StoreSnapshot, name: string): Proposal {
  return {
    kind: 'compress',
    title: l10n.t('Compress {0}', name),
    reason: l10n.t('Success logs, hashes and test tallies go. Rules, causes and unfinished work stay.'),
    command: command(source.host, 'compress', snapshot.store.path),
    rehearse: () => rehearseCompress(snapshot, snapshot.files, source),
    plan(host) {
      const current = readAgain(host, snapshot.store, snapshot);
      return planCompress(host, { files: current.files, snapshots: [current], notices: [] }, source);
    },
  };
}

/** Only where the agent's settings tell which store took over. Where a missing folder went is a guess, and is left to the person. */
function merging({ host, config, snapshots }: ReportSource, store: Store, name: string): Proposal[] {
  if (store.project.state !== 'superseded') return [];
  return suggestNewFolders(host, store, snapshots.map((other) => other.store), []).map(({ folder }) => ({
    kind: 'merge', folder,
    title: l10n.t('Merge {0} into the store that is in use', name),
    reason: l10n.t('{0} now reads another store in this project, and sees none of these notes.', agents[store.agent].name),
    command: command(host, 'move-store', store.path, '--project', argument(host, folder)),
    plan: (current) => planMoveStore(current, config, store, folder),
  }));
}

/** What might be done for a store, given its findings. Tidying a store that nothing reads would save nothing. */
export function proposalsForStore(source: ReportSource, snapshot: StoreSnapshot, name: string, problems: readonly Problem[]): Proposal[] {
  const [{ host, config }, { store, files }] = [source, snapshot];
  if (files.every(({ role }) => isGenerated(role))) return [];
  const redactions = redaction(host, name, store.path, problems);
  if (store.project.state === 'missing' || store.project.state === 'superseded') return [...redactions, ...merging(source, store, name)];
  return [...redactions, ...reindexing(host, config, snapshot, name, problems), ...removingRepeats(host, store, name, problems), compressing(source, snapshot, name)]
    .map((proposal) => ({ ...proposal, ...siteOf(store) }));
}

/** What might be done for one instruction file, given its findings. */
export function proposalsForInstructions({ host, folders }: ReportSource, path: string, problems: readonly Problem[]): Proposal[] {
  const name = displayPath(host, path);
  const imports = fixable(problems, 'hidden-instructions').slice(0, 1).map((problem): Proposal =>
    ({ kind: 'import', reason: problem.message, ...byFixes(host, path, l10n.t('Import {0}', name), [problem]) }));
  const folder = folders.find((open) => open === instructionFolderOf(host, path)) ?? folders[0];
  return [...redaction(host, name, path, problems), ...imports].map((proposal) => ({ ...proposal, folder }));
}
