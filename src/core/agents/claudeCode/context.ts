import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { isSamePath } from '../../paths';
import { describeUnreadable } from '../../text/textFile';
import type { AgentContext, LoadedFile, SettingValue, SkippedFile } from '../agent';
import { cutIndex } from './budget';
import { sprawlProblem } from './discovery';
import { exclusionsOf } from './excludes';
import { loadInstructions } from './instructions';
import { readLeniently, walkStore } from './reading';
import { rebuiltIndexOf } from './rebuiltIndex';
import { workplaceOf } from './repository';
import { problemsIn, readSettings, settingAt, type Chosen, type Settings } from './settings';
import { skillsOf } from './skills';
import { activeStoreOf, ignoredDirectoryProblems, INDEX_NAME } from './storeLocation';
import { agentsFileModeOf, describeChoice, instructionsStopOf, MEMORY_SWITCH, memoryChoiceOf, STOP_SWITCHES, switchOf, type Choice } from './switches';
import { lastLineOf, strippedText } from './visibleText';

type MemoryPart = Pick<AgentContext, 'files' | 'onDemand' | 'skipped' | 'problems'>;

const NO_MEMORY: MemoryPart = { files: [], onDemand: [], skipped: [], problems: [] };

function loadIndex(host: Host, store: string, notes: readonly string[]): LoadedFile | SkippedFile | undefined {
  const path = host.path.join(store, INDEX_NAME);
  const isMissing = host.stat(path) === undefined && host.readLink(path) === undefined;
  const file = isMissing ? { text: rebuiltIndexOf(host, store, notes), hasBom: false } : readLeniently(host, path);
  if ('failure' in file) return { path, cause: 'unreadable', reason: describeUnreadable(file) };
  const visible = strippedText(file);
  if (visible.text === '') return isMissing ? undefined : { path, cause: 'empty', reason: l10n.t('It is empty, or holds only frontmatter and comments.') };
  const { loadedText: text, cut } = cutIndex(visible);
  return { path, role: 'memory', text, truncated: cut !== undefined, lastLoadedLine: lastLineOf(file, visible, text), ...cut && { cut } };
}

function loadMemory(host: Host, store: string, turnedOffBy: Choice<boolean> | undefined): MemoryPart {
  const path = host.path.join(store, INDEX_NAME);
  if (turnedOffBy) {
    const reason = l10n.t('It is turned off by {0}.', describeChoice(host, turnedOffBy));
    return { ...NO_MEMORY, skipped: host.stat(path) ? [{ path, cause: 'turned-off', reason }] : [] };
  }
  const { files, isComplete } = walkStore(host, store);
  const notes = isComplete ? files.filter((file) => /\.md$/i.test(file) && file !== path).sort() : [];
  const index = loadIndex(host, store, notes);
  const reason = l10n.t('when it recalls the note');
  return {
    files: index && 'role' in index ? [index] : [],
    onDemand: notes.map((note) => ({ path: note, role: 'memory', reason })),
    skipped: index && 'cause' in index ? [index] : [],
    problems: isComplete ? [] : [sprawlProblem(host, store)],
  };
}

function settingValuesOf(host: Host, settings: Settings): SettingValue[] {
  const shown = (key: string, chosen: Chosen<unknown> | undefined, unsetSource = l10n.t('environment')): SettingValue[] =>
    (chosen ? [{ key, value: String(chosen.value), source: chosen.layer?.path ?? unsetSource }] : []);
  return [
    ...shown('autoMemoryEnabled', settingAt(settings, 'autoMemoryEnabled') ?? { value: true, layer: undefined }, l10n.t('default')),
    ...shown('autoMemoryDirectory', settingAt(settings, 'autoMemoryDirectory')),
    ...shown('instructionFiles', agentsFileModeOf(settings), l10n.t('default')),
    ...exclusionsOf(host, settings).map(({ pattern, source }) => ({ key: 'claudeMdExcludes', value: pattern, source })),
    ...[MEMORY_SWITCH, ...STOP_SWITCHES].flatMap((name) => shown(name, switchOf(host, settings, name))),
    ...['CLAUDE_CONFIG_DIR', 'CLAUDE_CODE_PROJECT_DIR_NAME']
      .flatMap((name) => (host.env[name] ? shown(name, { value: host.env[name], layer: undefined }) : [])),
  ];
}

export function loadContext(host: Host, folder: string): AgentContext {
  const workplace = workplaceOf(host, folder);
  const settings = readSettings(host, workplace);
  const stop = instructionsStopOf(host, settings);
  const choice = memoryChoiceOf(host, settings);
  const store = activeStoreOf(host, workplace, settings);
  const instructions = loadInstructions(host, workplace, settings, choice.value ? host.path.join(store, INDEX_NAME) : undefined);
  const memory = loadMemory(host, store, choice.value ? stop : choice);
  const notes = memory.onDemand.filter((note) => !instructions.files.some(({ path }) => isSamePath(host, path, note.path)));
  return {
    agent: 'claude',
    folder,
    memoryDir: choice.value ? store : undefined,
    memoryDecidedBy: describeChoice(host, choice),
    files: [...instructions.files, ...instructions.includeIndex ? [] : memory.files],
    onDemand: [...instructions.onDemand, ...stop ? [] : skillsOf(host, workplace), ...notes],
    skipped: [...instructions.skipped, ...memory.skipped.map((file) => ({ ...file, isMemory: true }))],
    settings: settingValuesOf(host, settings),
    problems: [...problemsIn(settings), ...ignoredDirectoryProblems(host, [settings]), ...instructions.problems, ...memory.problems],
  };
}

/** Where only AGENTS.md files load, a new CLAUDE.md would hide them all. */
export function projectFile(host: Host, folder: string): string {
  const workplace = workplaceOf(host, folder);
  const { files } = loadInstructions(host, workplace, readSettings(host, workplace));
  const loaded = ['CLAUDE.md', '.claude/CLAUDE.md', 'AGENTS.md', '.claude/AGENTS.md']
    .find((name) => files.some(({ path }) => isSamePath(host, path, host.path.join(workplace.folder, name))));
  const reliesOnAgentsFiles = files.some(({ path, importedBy }) => importedBy === undefined && host.path.basename(path) === 'AGENTS.md');
  const existing = ['CLAUDE.md', '.claude/CLAUDE.md'].find((name) => host.stat(host.path.join(folder, name)));
  return host.path.join(folder, loaded ?? (reliesOnAgentsFiles ? 'AGENTS.md' : existing ?? 'CLAUDE.md'));
}
