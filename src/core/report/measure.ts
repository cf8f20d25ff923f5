import { agents, allAgents } from '../agents';
import type { LoadedFile } from '../agents/agent';
import type { Plan } from '../edits/plan';
import type { Host } from '../host';
import { overlayHost } from '../overlayHost';
import { landingPath, pathKey, relativePath } from '../paths';
import { Refusal } from '../refusal';
import { readSourceFile } from '../store/snapshot';
import { isStartRole } from '../store/store';
import { textOf } from '../text/span';
import type { Proposal } from './proposals';
import type { Action, Rewrite } from './report';

type Loaded = Pick<LoadedFile, 'path' | 'text' | 'cut'>;

function loadedAtStart(host: Host, { folder, store }: Proposal, { changes }: Plan): Loaded[] {
  if (folder !== undefined) return allAgents.flatMap((agent) => agent.loadContext(host, folder).files);
  if (!store) return [];
  const agent = agents[store.agent];
  return changes.filter(({ path }) => isStartRole(agent.roleOf(relativePath(host, store.path, path)))).flatMap(({ path }) => {
    const index = readSourceFile(host, path, 'index', store);
    const budget = 'document' in index && agent.budgetOf(store, index.document);
    return budget ? [{ path, text: budget.loadedText, cut: budget.cut }] : [];
  });
}

/** The changed files' text that does not load at start. That includes the part of an index beyond the cut. */
function onDemandTexts(host: Host, { changes }: Plan, side: 'before' | 'after', loaded: readonly Loaded[]): string[] {
  const keyOf = (path: string): string => pathKey(host, landingPath(host, path));
  const byKey = new Map(loaded.map((file) => [keyOf(file.path), file]));
  return changes.map((change) => {
    const [text, file] = [new TextDecoder().decode(change[side]), byKey.get(keyOf(change.path))];
    return !file ? text : file.cut ? textOf(text, file.cut) : '';
  });
}

/** Texts on both sides cancel out, and need not be counted. */
function rewriteOf(before: readonly string[], after: readonly string[]): Rewrite {
  const added = [...after];
  const removed = before.filter((text) => {
    const place = added.indexOf(text);
    if (place >= 0) added.splice(place, 1);
    return place < 0;
  });
  return { before: removed, after: added };
}

function planOf(host: Host, proposal: Proposal): Plan | undefined {
  try {
    return proposal.plan(host);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Plans an action and loads the agents' context on the result. Undefined when it would be refused, or change nothing. */
export function measure(host: Host, proposal: Proposal): Action | undefined {
  const plan = planOf(host, proposal);
  if (!plan || plan.changes.length === 0) return undefined;
  const before = loadedAtStart(host, proposal, plan);
  const after = loadedAtStart(overlayHost(host, new Map(plan.changes.map((change) => [change.path, change.after]))), proposal, plan);
  return {
    ...proposal,
    fileCount: plan.changes.length,
    atStart: rewriteOf(before.map(({ text }) => text), after.map(({ text }) => text)),
    onDemand: rewriteOf(onDemandTexts(host, plan, 'before', before), onDemandTexts(host, plan, 'after', after)),
  };
}
