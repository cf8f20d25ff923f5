import * as l10n from '@vscode/l10n';
import { agents, allAgents } from '../agents';
import { displayPath, isInside, isSamePath } from '../paths';
import type { AgentId } from '../store/store';
import { isClaudeFile, type Destination } from './destination';
import { lostFiles, type Loading } from './loading';
import { CannotLoadRefusal } from './refusals';

/** A destination with the list items that are to arrive through it. */
export interface Shipment {
  readonly destination: Destination;
  readonly items: readonly string[];
}

const MAX_FILES_NAMED = 5;
/** Stands for each subfolder that has no files or settings of its own. */
const ANY_SUBFOLDER = 'any subfolder';

export function arrives(after: Loading, agent: AgentId, { destination, items }: Shipment): boolean {
  const { path, kind, folder, reader } = destination;
  // A skill is listed by its description alone, from a folder that belongs to one agent.
  if (kind === 'skill') return agent === reader && after.isOnDemand(agent, folder, path);
  if (kind === 'rule' && after.isOnDemand(agent, folder, path)) return true;
  return items.every((item) => after.filesStating(agent, folder, item).length > 0);
}

function whyNotLoaded(after: Loading, agent: AgentId, { path, folder }: Destination): string {
  const [name, shown] = [agents[agent].name, displayPath(after.host, path)];
  if (after.loaded(agent, folder, path)?.truncated) {
    return l10n.t(
      '{0} would cut {1} before the end of the rule, because its size budget is used up. Shorten the file, or raise project_doc_max_bytes.',
      name, shown,
    );
  }
  const reason = after.whySkipped(agent, folder, path);
  return reason ? l10n.t('{0} would not load {1}. {2}', name, shown, reason) : l10n.t('{0} would not load the rule from {1}.', name, shown);
}

/** Refuses unless the rule reaches the agent it is meant for. */
export function proveArrival(after: Loading, shipment: Shipment, sourceAgent: AgentId): void {
  const { reader } = shipment.destination;
  if (allAgents.some(({ id }) => (reader ?? id) === id && arrives(after, id, shipment))) return;
  throw new CannotLoadRefusal(whyNotLoaded(after, reader ?? sourceAgent, shipment.destination));
}

function lossRefusal(after: Loading, agent: AgentId, folder: string, path: string): CannotLoadRefusal {
  const [name, start, shown] = [agents[agent].name, displayPath(after.host, folder), displayPath(after.host, path)];
  if (after.loaded(agent, folder, path)?.truncated) {
    return new CannotLoadRefusal(l10n.t(
      'The rule would push the end of {0} past the size budget of {1} started in {2}. Shorten the files, or raise project_doc_max_bytes.',
      shown, name, start,
    ));
  }
  const reason = after.whySkipped(agent, folder, path);
  return new CannotLoadRefusal(reason
    ? l10n.t('{0} started in {1} would stop loading {2}. {3}', name, start, shown, reason)
    : l10n.t('{0} started in {1} would stop loading part of {2}.', name, start, shown));
}

function listed(paths: Iterable<string>): string {
  const all = [...paths];
  return all.slice(0, MAX_FILES_NAMED).join(', ') + (all.length > MAX_FILES_NAMED ? ', …' : '');
}

/** A folder's settings do not reach its subfolders, so an AGENTS.md that is excluded here may still load there. */
function hiddenOnlyBelow(before: Loading, after: Loading, { path, folder }: Destination): string[] {
  const { host } = before;
  if (!isClaudeFile(host, path)) return [];
  const hidden = lostFiles(before, after, 'claude', host.path.join(folder, ANY_SUBFOLDER))
    .filter((file) => file.importedBy === undefined && !before.loaded('claude', folder, file.path));
  return hidden.length === 0 ? [] : [l10n.t(
    '{0} hides these from Claude Code started in a subfolder: {1}. Promote to a rule file to avoid that.',
    host.path.basename(path), listed(hidden.map((file) => displayPath(host, file.path))),
  )];
}

/**
 * Refuses if anything stops loading, for either agent, here or further down. The one loss that is allowed, and returned as a
 * caution, is that of an AGENTS.md to a CLAUDE file, for sessions that start in a subfolder.
 */
export function proveNothingLost(before: Loading, after: Loading, destination: Destination, project: string | undefined): string[] {
  const { path, kind, folder } = destination;
  const { host } = before;
  const starts = new Set([folder, ...(project !== undefined && isInside(host, project, folder) ? [project] : [])]);
  const deeper = kind === 'project' ? new Set(before.instructionFilesBelow(folder).map((file) => host.path.dirname(file))) : [];
  const hidden = new Set<string>();
  for (const start of [...starts, ...deeper]) {
    for (const { id } of allAgents) {
      for (const lost of lostFiles(before, after, id, start)) {
        if (id !== 'claude' || starts.has(start) || !isClaudeFile(host, path)) throw lossRefusal(after, id, start, lost.path);
        if (isSamePath(host, host.path.dirname(lost.path), start)) hidden.add(displayPath(host, lost.path));
      }
    }
  }
  const cautions = hiddenOnlyBelow(before, after, destination);
  if (hidden.size === 0) return cautions;
  return [...cautions, l10n.t(
    '{0} also hides these from Claude Code started in their folders: {1}. Promote to AGENTS.md or to a rule file to avoid that.',
    host.path.basename(path), listed(hidden),
  )];
}
