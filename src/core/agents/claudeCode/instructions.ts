import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { ancestorsOf, displayPath, isInside, isSamePath, landingPath } from '../../paths';
import type { OnDemandFile } from '../agent';
import { exclusionsOf } from './excludes';
import { InstructionLoader, type Scope } from './instructionLoader';
import { subfolderNames, walkFiles } from './reading';
import type { Workplace } from './repository';
import { configFolder, managedFolder, settingAt, type Settings } from './settings';
import { agentsFileModeOf, describeChoice, instructionsStopOf } from './switches';
import { countLines } from './visibleText';

/** A place where Claude Code looks for instructions. */
interface Slot {
  readonly path: string;
  readonly kind: 'claude' | 'local' | 'rules' | 'agents';
  readonly scope: Scope;
}

const PROJECT_SLOTS = [
  ['CLAUDE.md', 'claude'], ['.claude/CLAUDE.md', 'claude'], ['.claude/rules', 'rules'], ['CLAUDE.local.md', 'local'],
  ['AGENTS.md', 'agents'], ['.claude/AGENTS.md', 'agents'],
] as const;
const NEVER_READ = ['claude.md', 'agents.md', '.claude/CLAUDE.local.md', 'AGENTS.override.md', 'AGENTS.local.md'];

function globalSlots(host: Host): Slot[] {
  return [
    { path: host.path.join(managedFolder(host), 'CLAUDE.md'), kind: 'claude', scope: 'managed' },
    { path: host.path.join(managedFolder(host), '.claude', 'rules'), kind: 'rules', scope: 'managed' },
    { path: host.path.join(configFolder(host), 'CLAUDE.md'), kind: 'claude', scope: 'user' },
    { path: host.path.join(configFolder(host), 'rules'), kind: 'rules', scope: 'user' },
  ];
}

/** From the top down. `~/.claude` is never a project's folder, even when the user's files are elsewhere. */
function projectSlots(host: Host, { folder }: Workplace): Slot[] {
  const userFolder = host.path.join(landingPath(host, host.home), '.claude');
  return ancestorsOf(host, folder).reverse()
    .flatMap((ancestor) => PROJECT_SLOTS.map(([name, kind]): Slot => ({ path: host.path.join(ancestor, name), kind, scope: 'project' })))
    .filter(({ path }) => !isSamePath(host, host.path.dirname(path), userFolder));
}

/** Why whole slots are passed over, before any file in them is looked at. */
function barrierOf(host: Host, workplace: Workplace, settings: Settings): (slot: Slot) => ['turned-off' | 'not-read', string] | undefined {
  const stop = instructionsStopOf(host, settings);
  const mode = agentsFileModeOf(settings);
  const { root, checkout } = workplace;
  const isNestedWorktree = !isSamePath(host, root, checkout) && isInside(host, root, checkout);
  return ({ path, kind, scope }) => {
    const isOffByMode = mode.value === 'managed-only' ? scope !== 'managed' : mode.value === 'claude-md' && kind === 'agents';
    const turnedOffBy = stop ?? (isOffByMode ? mode : undefined);
    if (turnedOffBy) return ['turned-off', l10n.t('It is turned off by {0}.', describeChoice(host, turnedOffBy))];
    const isOfMainCheckout = isNestedWorktree && scope === 'project' && isInside(host, root, path) && !isInside(host, checkout, path);
    return isOfMainCheckout && kind !== 'local' ? ['not-read', l10n.t('It belongs to the main checkout, and this folder is a worktree.')] : undefined;
  };
}

function loadManagedText(loader: InstructionLoader, settings: Settings): void {
  const { value, layer } = settingAt(settings.filter(({ scope }) => scope === 'managed'), 'claudeMd') ?? {};
  const text = typeof value === 'string' ? value.trim() : '';
  if (layer && text !== '') loader.files.push({ path: layer.path, role: 'instructions', text, truncated: false, lastLoadedLine: countLines(text) });
}

export function loadInstructions(host: Host, workplace: Workplace, settings: Settings): InstructionLoader {
  const loader = new InstructionLoader(host, workplace, exclusionsOf(host, settings));
  const barrierTo = barrierOf(host, workplace, settings);
  const inProject = projectSlots(host, workplace);
  const hider = agentsFileModeOf(settings).value === 'claude-md-and-agents-md' ? undefined : nearestClaudeFile();

  function nearestClaudeFile(): string | undefined {
    const loads = (kind: Slot['kind']): Slot | undefined => inProject.findLast((slot) => slot.kind === kind && !barrierTo(slot) && loader.wouldLoad(slot.path));
    return (loads('claude') ?? loads('local'))?.path;
  }

  if (!instructionsStopOf(host, settings)) loadManagedText(loader, settings);
  for (const slot of [...globalSlots(host), ...inProject]) {
    const { path, kind, scope } = slot;
    const barrier = barrierTo(slot);
    if (barrier) {
      for (const file of kind === 'rules' ? walkFiles(host, path).files.filter((rule) => rule.endsWith('.md')) : [path]) loader.skip(file, ...barrier);
    } else if (kind === 'agents' && hider !== undefined) {
      loader.skip(path, 'hidden', l10n.t('{0} hides it, because AGENTS.md is read only when there is no CLAUDE file.', displayPath(host, hider)), hider);
    } else if (kind === 'rules') {
      loader.loadRules(path, scope);
    } else {
      loader.load(path, scope);
    }
  }
  const lookalikes = [
    ...[...new Set([workplace.checkout, workplace.folder])].flatMap((folder) => NEVER_READ.map((name) => host.path.join(folder, name))),
    ...['AGENTS.md', 'CLAUDE.local.md'].map((name) => host.path.join(configFolder(host), name)),
  ];
  for (const path of lookalikes) loader.skip(path, 'not-read', l10n.t('Claude Code does not read a file of this name in this folder.'));
  return loader;
}

/** The user's skills, and those from the working directory up to the repository's root. */
export function skillsOf(host: Host, { folder, checkout }: Workplace): OnDemandFile[] {
  const projectFolders = ancestorsOf(host, folder).filter((ancestor) => isInside(host, checkout, ancestor)).reverse();
  const parents = new Set([configFolder(host), ...projectFolders.map((project) => host.path.join(project, '.claude'))]);
  return [...parents].map((parent) => host.path.join(parent, 'skills'))
    .flatMap((skills) => subfolderNames(host, skills).map((name) => host.path.join(skills, name, 'SKILL.md')))
    .filter((path) => host.stat(path)?.kind === 'file')
    .map((path) => ({ path, role: 'instructions', reason: l10n.t('when the skill is used') }));
}
