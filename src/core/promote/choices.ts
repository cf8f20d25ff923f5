import * as l10n from '@vscode/l10n';
import { agents } from '../agents';
import { filesBelow } from '../agents/codex/walk';
import { Draft } from '../edits/draft';
import type { Host } from '../host';
import { isSameFile, relativePath } from '../paths';
import { Refusal } from '../refusal';
import type { AgentId } from '../store/store';
import { attempt } from './deliver';
import { destinationOf, globsOf, shortName, type Destination, type Setting } from './destination';
import { Loading } from './loading';
import { targetSectionsOf, type TargetSection } from './placement';
import type { PromoteTarget } from './target';
import type { Cargo } from './writeRule';

/** One row of the picker. */
export interface TargetChoice {
  readonly target: PromoteTarget;
  readonly group: 'project' | 'rule' | 'subfolder' | 'user';
  readonly label: string;
  /** The file that is really written. For `both` it is the first of them. */
  readonly path: string;
  readonly exists: boolean;
  readonly readers: readonly AgentId[];
  /** A sentence on who reads the file and when, or on why a rule would not load from it. */
  readonly detail: string;
  /** False when even a short rule would be refused. */
  readonly works: boolean;
  readonly isPreferred: boolean;
}

const MAX_RULE_DEPTH = 6;
const MAX_FILES_OFFERED = 30;
/** Stands in for the rule, so that each row tells what the model finds for that target. */
const PROBE: Cargo = { partsFor: () => ['Probe 7f3a.'], heading: undefined, defaultHeading: 'Rules', description: undefined };

function whenRead(host: Host, { path, kind, folder }: Destination, readers: readonly AgentId[], project: string | undefined): string {
  const [first = '', second] = readers.map((id) => agents[id].name);
  const names = second === undefined ? first : l10n.t('{0} and {1}', first, second);
  if (kind === 'user') return l10n.t('Read by {0} in all your projects.', names);
  const globs = kind === 'rule' ? globsOf(host, path) : [];
  if (globs.length > 0) return l10n.t('Read by {0} when working on {1}.', names, globs.join(', '));
  if (folder !== project) return l10n.t('Read by {0} when started in {1}.', names, shortName(host, folder, project));
  return host.path.basename(path) === 'CLAUDE.local.md'
    ? l10n.t('Read by {0} at the start of your own sessions in this project.', names)
    : l10n.t('Read by {0} at the start of every session in this project.', names);
}

function choiceOf(loading: Loading, setting: Setting, group: TargetChoice['group'], target: PromoteTarget): TargetChoice[] {
  const { host } = loading;
  let row: Omit<TargetChoice, 'readers' | 'detail' | 'works'> | undefined;
  try {
    const destination = destinationOf(host, target, setting);
    const { path } = destination;
    const label = target.kind === 'both' ? l10n.t('Both agents') : shortName(host, path, setting.project);
    row = { target, group, label, path, exists: host.stat(path) !== undefined, isPreferred: false };
    const { readers } = attempt(loading, PROBE, target, setting);
    return [{ ...row, readers, detail: whenRead(host, destination, readers, setting.project), works: true }];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return row ? [{ ...row, readers: [], detail: error.message, works: false }] : [];
  }
}

function projectChoices(loading: Loading, setting: Setting, project: string): TargetChoice[] {
  const { host } = loading;
  const rulesFolder = host.path.join(project, '.claude', 'rules');
  const rules = filesBelow(host, rulesFolder, MAX_RULE_DEPTH).filter((path) => path.endsWith('.md')).sort().slice(0, MAX_FILES_OFFERED);
  const named = (['claude', 'agents', 'both', 'local'] as const).flatMap((kind) => choiceOf(loading, setting, 'project', { kind }));
  const [auto] = choiceOf(loading, setting, 'project', { kind: 'auto' }).filter(({ works }) => works);
  const same = auto && named.find(({ target, path, works }) => works && target.kind !== 'both' && isSameFile(host, path, auto.path));
  const preferred = same ?? auto;
  const subfolders = loading.instructionFilesBelow(project).slice(0, MAX_FILES_OFFERED)
    .flatMap((path) => choiceOf(loading, setting, 'subfolder', { kind: 'file', path }));
  return [
    ...preferred ? [{ ...preferred, isPreferred: true }] : [],
    ...named.filter((choice) => choice !== same),
    ...rules.flatMap((path) => choiceOf(loading, setting, 'rule', { kind: 'rule', name: relativePath(host, rulesFolder, path).slice(0, -'.md'.length) })),
    ...subfolders.filter((choice, order) => subfolders.findIndex(({ path }) => path === choice.path) === order),
  ];
}

/** The files on offer for a rule from `agent`'s memory, the preferred one first. A new rule file or skill needs a name, so is not listed. */
export function targetChoices(host: Host, project: string | undefined, agent: AgentId = 'claude'): TargetChoice[] {
  const [loading, setting] = [new Loading(host), { project, agent }];
  return [
    ...project === undefined ? [] : projectChoices(loading, setting, project),
    ...(['user-claude', 'user-agents'] as const).flatMap((kind) => choiceOf(loading, setting, 'user', { kind })),
  ];
}

/** The headings of the file behind a target. None when the file is still to be created. */
export function targetSections(host: Host, target: PromoteTarget, project: string | undefined, agent: AgentId = 'claude'): TargetSection[] {
  return targetSectionsOf(new Draft(host).document(destinationOf(host, target, { project, agent }).path));
}
