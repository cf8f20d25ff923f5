import { agents, allAgents } from '../agents';
import type { AgentContext } from '../agents/agent';
import { describeExtent } from '../agents/describeContext';
import type { Host } from '../host';
import { displayPath, isInside, isSamePath, pathKey, relativePath } from '../paths';
import type { Steps } from '../steps';
import { describeLoss, describeOwner } from '../store/describeStore';
import { belongsToOpenFolder } from '../store/selection';
import { readingFoldersOf } from '../store/store';
import type { AgentStart, ProjectStart, ReportSource } from './report';
import type { StoreNamer } from './storeNames';

function isOwnFile(host: Host, folder: string, path: string): boolean {
  return !isInside(host, folder, host.home) && isInside(host, folder, path);
}

function agentStart(host: Host, { agent, folder, files }: AgentContext): AgentStart {
  const labelOf = (path: string): string => (isOwnFile(host, folder, path) ? relativePath(host, folder, path) : displayPath(host, path));
  return {
    agent: agents[agent].name,
    files: files.map((file) => ({
      label: file.role === 'memory' ? host.path.basename(file.path) : `${file.importedBy ? '@' : ''}${labelOf(file.path)}`,
      place: { path: file.path },
      text: file.text,
      isMemory: file.role === 'memory',
      extent: file.truncated ? describeExtent(host, file) : undefined,
    })),
  };
}

/** What loads in the open folders and in each store's project. Folders and agents that load nothing are left out. */
export function* projectStartsOf({ host, snapshots, folders }: ReportSource): Steps<ProjectStart[]> {
  const stores = snapshots.map(({ store }) => store);
  const distinct = new Map([...folders, ...stores.flatMap(readingFoldersOf)].map((folder) => [pathKey(host, folder), folder]));
  const starts: ProjectStart[] = [];
  for (const folder of distinct.values()) {
    const contexts = allAgents.map((agent) => agent.loadContext(host, folder)).filter(({ files }) => files.length > 0);
    // The command may be run from anywhere, and a folder that is no project should not lead the report.
    const isProject = stores.some((store) => belongsToOpenFolder(host, store, [folder]))
      || contexts.some(({ files }) => files.some(({ path }) => isOwnFile(host, folder, path)));
    const isOpen = isProject && folders.some((open) => isSamePath(host, open, folder));
    if (contexts.length > 0 && (isProject || distinct.size === 1)) {
      starts.push({ name: host.path.basename(folder), folder: displayPath(host, folder), isOpen, agents: contexts.map((context) => agentStart(host, context)) });
    }
    yield;
  }
  return starts;
}

/** The start files that no project's context accounts for: a subagent's, and that of a store whose project is not known. */
export function storeStartsOf({ host, snapshots }: ReportSource, nameOf: StoreNamer): ProjectStart[] {
  return snapshots.flatMap(({ store, startFile }) => {
    if (!startFile || (store.kind !== 'subagent' && store.kind !== 'folder' && store.project.state !== 'unknown')) return [];
    const { path, relativePath: label, document } = startFile;
    const budget = agents[store.agent].budgetOf(store, document);
    const files = [{ label, place: { path }, text: budget.loadedText, isMemory: true, extent: describeLoss(document, budget) }];
    const agent = { agent: describeOwner(host, store), files };
    return budget.loadedText === '' ? [] : [{ name: nameOf(store), folder: displayPath(host, store.path), isOpen: false, agents: [agent] }];
  });
}
