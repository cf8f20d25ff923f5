import * as l10n from '@vscode/l10n';
import { agents, allAgents } from '../agents';
import { Draft } from '../edits/draft';
import type { Host } from '../host';
import { displayPath, isInside, isSameFile, isSamePath } from '../paths';
import { Refusal } from '../refusal';
import type { AgentId } from '../store/store';
import { destinationOf, stepsOf, type Destination, type Setting } from './destination';
import type { Loading } from './loading';
import { arrives, proveArrival, proveNothingLost, type Shipment } from './proof';
import { CannotLoadRefusal } from './refusals';
import { unqualified } from './sameRule';
import { formatTarget, type PromoteTarget } from './target';
import { importHiddenFiles, writeRule, type Cargo } from './writeRule';

/** A draft in which a rule is written and proven to load. */
export interface Delivery {
  readonly draft: Draft;
  /** The files that state the rule, first the one that was asked for. */
  readonly paths: readonly [string, ...string[]];
  readonly readers: readonly AgentId[];
  readonly notices: readonly string[];
  readonly cautions: readonly string[];
}

const SUGGESTED_RULE_NAME = 'promoted';

function fileNotices(host: Host, { path, insteadOf }: Destination): string[] {
  const shown = displayPath(host, path);
  const isExposed = host.path.basename(path) === 'CLAUDE.local.md' && host.isIgnoredByGit(path) === false;
  return [
    ...insteadOf ? [l10n.t('Codex reads {0} instead of {1} there, so the rule goes to that file.', shown, host.path.basename(insteadOf))] : [],
    ...isExposed ? [l10n.t('Git does not ignore {0}. Add it to .gitignore to keep it private.', shown)] : [],
  ];
}

function readerNotices(after: Loading, agent: AgentId, { destination, items }: Shipment, project: string | undefined): string[] {
  const { host } = after;
  const { path, kind, folder } = destination;
  const { name } = agents[agent];
  if (kind === 'skill') return [l10n.t('{0} reads the skill when a task matches its description.', name)];
  if (kind === 'rule' && after.isOnDemand(agent, folder, path)) return [l10n.t('{0} reads the rule when it works on matching files.', name)];
  const isBelow = project !== undefined && !isSamePath(host, project, folder) && isInside(host, project, folder);
  const repeats = items.map((item) => after.filesStating(agent, folder, item, unqualified())).find((files) => files.length > 1);
  return [
    isBelow
      ? l10n.t('{0} loads the rule in new sessions that start in {1}.', name, displayPath(host, folder))
      : l10n.t('{0} loads the rule from its next new session.', name),
    ...repeats ? [l10n.t('{0} reads it more than once, in {1}. One copy is enough.', name, repeats.map((file) => displayPath(host, file)).join(', '))] : [],
  ];
}

/** Writes the rule to one target in a new draft, or refuses. */
export function attempt(before: Loading, cargo: Cargo, target: PromoteTarget, setting: Setting): Delivery {
  const { host } = before;
  const draft = new Draft(host);
  const [shipments, paths, notices, cautions]: [Shipment[], string[], string[], string[]] = [[], [], [], []];
  let after = before;
  for (const [step, stepSetting] of stepsOf(target, setting)) {
    const destination = destinationOf(after.host, step, stepSetting);
    const bytesBefore = draft.bytes(destination.path);
    const { items, alreadyIn } = writeRule(draft, after, destination, cargo);
    const isWritten = draft.bytes(destination.path) !== bytesBefore;
    const known = alreadyIn.filter((holder) => !paths.some((path) => isSameFile(after.host, path, holder)));
    notices.push(...known.map((holder) => l10n.t('{0} already says this, so it is not added again.', displayPath(host, holder))));
    if (isWritten) {
      cautions.push(...importHiddenFiles(draft, before, destination));
      notices.push(...fileNotices(host, destination));
      after = before.after(draft);
      cautions.push(...proveNothingLost(before, after, destination, setting.project));
    }
    paths.push(...isWritten ? [destination.path] : [], ...known);
    shipments.push({ destination, items });
  }
  for (const shipment of shipments) proveArrival(after, shipment, setting.agent);
  const routes = allAgents.flatMap(({ id }) => {
    const shipment = shipments.find((candidate) => arrives(after, id, candidate));
    return shipment ? [{ id, shipment }] : [];
  });
  const { destination } = shipments[0] as Shipment;
  const [first = destination.path, ...others] = paths;
  notices.push(...routes.flatMap(({ id, shipment }) => readerNotices(after, id, shipment, setting.project)));
  return { draft, paths: [first, ...others], readers: routes.map(({ id }) => id), notices, cautions };
}

/** Targets that reach the same agents as one that failed, the most alike first. */
function alternativesTo(host: Host, target: PromoteTarget, setting: Setting): { alternative: PromoteTarget; agent: AgentId }[] {
  const { reader, folder } = destinationOf(host, target, setting);
  const isBelow = target.kind === 'file' && folder !== setting.project;
  const nearby: PromoteTarget[] = isBelow ? [{ kind: 'file', path: host.path.join(folder, 'AGENTS.md') }] : [];
  const forClaude: PromoteTarget[] = [{ kind: 'auto' }, { kind: 'rule', name: SUGGESTED_RULE_NAME }, { kind: 'user-claude' }];
  const forCodex: PromoteTarget[] = [{ kind: 'agents' }, { kind: 'user-agents' }];
  const agent = reader ?? setting.agent;
  const own = [...nearby, ...agent === 'codex' ? forCodex : forClaude].map((alternative) => ({ alternative, agent }));
  return own.filter(({ alternative }) => formatTarget(alternative) !== formatTarget(target));
}

/** Writes the rule into a new draft. Where it would not load, the refusal names a target where it does. */
export function deliver(before: Loading, cargo: Cargo, target: PromoteTarget, setting: Setting): Delivery {
  try {
    return attempt(before, cargo, target, setting);
  } catch (error) {
    if (!(error instanceof CannotLoadRefusal)) throw error;
    const working = alternativesTo(before.host, target, setting).find(({ alternative, agent }) => {
      try {
        return attempt(before, cargo, alternative, setting).readers.includes(agent);
      } catch (failure) {
        if (failure instanceof Refusal) return false;
        throw failure;
      }
    });
    throw new CannotLoadRefusal(error.reason, working?.alternative);
  }
}
