import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { ancestorsOf, displayPath, isInside, isSamePath, landingPath } from '../../paths';
import type { AgentContext, SkippedFile } from '../agent';
import { mergeAgentsFiles } from './agentsFiles';
import { exclusionsOf } from './excludes';
import { identityOf, InstructionLoader, type Barrier, type Scope } from './instructionLoader';
import { walkFiles } from './reading';
import type { Workplace } from './repository';
import { configFolder, managedFolder, problemsIn, settingAt, userInstructionsPath, type Settings } from './settings';
import { agentsFileModeOf, describeChoice, instructionsStopOf } from './switches';
import { countLines } from './visibleText';

export interface Instructions extends Pick<AgentContext, 'files' | 'onDemand' | 'skipped' | 'problems'> {
  /** The memory index is among the files, whole, and so is not sent again as memory. */
  readonly includeIndex: boolean;
}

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
    { path: userInstructionsPath(host), kind: 'claude', scope: 'user' },
    { path: host.path.join(configFolder(host), 'rules'), kind: 'rules', scope: 'user' },
  ];
}

/** From the top down. Of `~/.claude`, only an AGENTS.md counts as an ancestor's file, even when the user's files are elsewhere. */
function projectSlots(host: Host, { folder, checkout }: Workplace): Slot[] {
  const home = landingPath(host, host.home);
  const isHomeTheProject = isSamePath(host, folder, home) || isSamePath(host, checkout, home);
  const userFolders = [landingPath(host, configFolder(host)), ...isHomeTheProject ? [] : [host.path.join(home, '.claude')]];
  return ancestorsOf(host, folder).reverse()
    .flatMap((ancestor) => PROJECT_SLOTS.map(([name, kind]): Slot => ({ path: host.path.join(ancestor, name), kind, scope: 'project' })))
    .filter(({ path, kind }) => kind === 'agents' || host.path.basename(host.path.dirname(path)) !== '.claude'
      || !userFolders.some((userFolder) => isSamePath(host, host.path.dirname(path), userFolder)));
}

/** Why whole slots are passed over, before any file in them is looked at. */
function barrierOf(host: Host, workplace: Workplace, settings: Settings): (slot: Slot) => Barrier | undefined {
  const stop = instructionsStopOf(host, settings);
  const mode = agentsFileModeOf(settings);
  const { root, checkout } = workplace;
  const isNestedWorktree = !isSamePath(host, root, checkout) && isInside(host, root, checkout);
  return ({ path, kind, scope }) => {
    const isOffByMode = mode.value === 'managed-only' ? scope !== 'managed' : mode.value === 'claude-md' && kind === 'agents';
    const turnedOffBy = stop ?? (isOffByMode ? mode : undefined);
    if (turnedOffBy) return { cause: 'turned-off', reason: l10n.t('It is turned off by {0}.', describeChoice(host, turnedOffBy)) };
    const isOfMainCheckout = isNestedWorktree && scope === 'project' && isInside(host, root, path) && !isInside(host, checkout, path);
    if (!isOfMainCheckout || kind === 'local') return undefined;
    return { cause: 'not-read', reason: l10n.t('It belongs to the main checkout, and this folder is a worktree.') };
  };
}

function loadManagedText(loader: InstructionLoader, settings: Settings): void {
  const { value, layer } = settingAt(settings.filter(({ scope }) => scope === 'managed'), 'claudeMd') ?? {};
  const text = typeof value === 'string' ? value.trim() : '';
  if (layer && text !== '') loader.files.push({ path: layer.path, role: 'instructions', text, truncated: false, lastLoadedLine: countLines(text) });
}

function loadSlot(host: Host, loader: InstructionLoader, { path, kind, scope }: Slot, barrier: Barrier | undefined): void {
  if (barrier) {
    const files = kind === 'rules' ? walkFiles(host, path).files.filter((rule) => rule.endsWith('.md')) : [path];
    for (const file of files) loader.skip(file, barrier);
  } else if (kind === 'rules') {
    loader.loadRules(path, scope);
  } else {
    loader.load(path, scope);
  }
}

/** The nearest CLAUDE file that loads, which keeps every AGENTS.md out. One that everybody shares is named before a local one. */
function hidingBarrier(host: Host, loader: InstructionLoader, openSlots: readonly Slot[]): Barrier | undefined {
  const nearest = (wanted: Slot['kind']): Slot | undefined => openSlots.findLast(({ kind, path }) => kind === wanted && loader.wouldAdd(path));
  const by = (nearest('claude') ?? nearest('local'))?.path;
  if (by === undefined) return undefined;
  return { cause: 'hidden', by, reason: l10n.t('{0} hides it, because AGENTS.md is read only when there is no CLAUDE file.', displayPath(host, by)) };
}

function noteLookalikes(host: Host, loader: InstructionLoader, { checkout, folder }: Workplace): void {
  const lookalikes = [
    ...[...new Set([checkout, folder])].flatMap((parent) => NEVER_READ.map((name) => host.path.join(parent, name))),
    ...['AGENTS.md', 'CLAUDE.local.md'].map((name) => host.path.join(configFolder(host), name)),
  ];
  const reason = l10n.t('Claude Code does not read a file of this name in this folder.');
  for (const path of lookalikes) loader.skip(path, { cause: 'not-read', reason });
}

/** Leaves out the files that arrive some other way, and repeats. A failed import explains more than any other reason for the same file. */
function neverArriving(host: Host, passedOver: readonly SkippedFile[], arriving: readonly { readonly path: string }[]): SkippedFile[] {
  const arrived = new Set(arriving.map(({ path }) => identityOf(host, path)));
  const explained = new Set(passedOver.filter(({ span }) => span).map(({ path }) => identityOf(host, path)));
  return passedOver.filter(({ path, by, span }) => {
    const key = span ? `${span.start} ${by}` : identityOf(host, path);
    return !arrived.has(identityOf(host, path)) && explained.size < explained.add(key).size;
  });
}

/** `index` is the path of the memory index, where memory is on. */
export function loadInstructions(host: Host, workplace: Workplace, settings: Settings, index?: string): Instructions {
  const exclusions = exclusionsOf(host, settings);
  const barrierTo = barrierOf(host, workplace, settings);
  const slots = projectSlots(host, workplace);

  const loader = new InstructionLoader(host, workplace, exclusions);
  if (!instructionsStopOf(host, settings)) loadManagedText(loader, settings);
  for (const slot of globalSlots(host)) loadSlot(host, loader, slot, barrierTo(slot));
  const globalFiles = [...loader.files];
  for (const slot of slots.filter(({ kind }) => kind !== 'agents')) loadSlot(host, loader, slot, barrierTo(slot));

  // AGENTS.md is read by a plugin, in a pass of its own that knows of no file but the user's CLAUDE.md.
  const plugin = new InstructionLoader(host, workplace, exclusions, [host.path.join(landingPath(host, configFolder(host)), 'CLAUDE.md')]);
  const loadsBoth = agentsFileModeOf(settings).value === 'claude-md-and-agents-md';
  const hiding = loadsBoth ? undefined : hidingBarrier(host, plugin, slots.filter((slot) => !barrierTo(slot)));
  for (const slot of slots.filter(({ kind }) => kind === 'agents')) loadSlot(host, plugin, slot, barrierTo(slot) ?? hiding);
  noteLookalikes(host, plugin, workplace);

  const sent = [...loader.files.map(({ path }) => path), ...index === undefined ? [] : [index]];
  const added = plugin.files.filter((file) => !sent.some((path) => isSamePath(host, path, file.path)));
  const merged = mergeAgentsFiles(host, loader.files.slice(globalFiles.length), added);
  const files = [...globalFiles, ...merged.files];
  return {
    files,
    onDemand: loader.onDemand.filter((rule) => !added.some(({ path }) => isSamePath(host, path, rule.path))),
    skipped: neverArriving(host, [...loader.passedOver, ...merged.copies, ...plugin.passedOver], [...files, ...loader.onDemand]),
    problems: problemsIn([loader.projectList ?? plugin.projectList ?? {}]),
    includeIndex: index !== undefined && loader.files.some(({ path }) => isSamePath(host, path, index) || isSamePath(host, landingPath(host, path), index)),
  };
}
