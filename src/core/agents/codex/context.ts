import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { displayPath } from '../../paths';
import type { AgentContext, SkippedFile } from '../agent';
import { describeSettings, loadConfig } from './config';
import { loadGlobalInstructions, loadProjectInstructions, type FileOutcome } from './instructions';
import { loadMemory } from './memory';
import { findSkills } from './skills';
import { findUnreadFiles } from './unreadFiles';

function asMemory(outcome: FileOutcome): FileOutcome {
  return 'cause' in outcome ? { ...outcome, isMemory: true } : outcome;
}

export function loadContext(host: Host, folder: string): AgentContext {
  const config = loadConfig(host, folder);
  const memory = loadMemory(host, config);
  const skills = findSkills(host, config);
  const outcomes = [...loadGlobalInstructions(host), ...loadProjectInstructions(host, config), ...memory.outcomes.map(asMemory)];
  const unread = findUnreadFiles(host, config, outcomes.map(({ path }) => path));
  const context: AgentContext = {
    agent: 'codex',
    folder,
    memoryDir: memory.folder,
    memoryDecidedBy: memory.decidedBy,
    files: outcomes.filter((outcome) => 'text' in outcome),
    onDemand: [...skills.filter((skill) => 'role' in skill), ...memory.onDemand],
    skipped: [...[...outcomes, ...skills].filter((outcome) => 'cause' in outcome), ...unread, ...config.ignored],
    settings: describeSettings(config),
    problems: config.problems,
  };
  return config.stoppedBy === undefined ? context : withoutSession(context, displayPath(host, config.stoppedBy));
}

function withoutSession(context: AgentContext, configPath: string): AgentContext {
  const reason = l10n.t('Codex does not start until the "profile" key is removed from {0}.', configPath);
  const unsent = context.files.map(({ path, role }): SkippedFile => ({ path, cause: 'turned-off', reason, isMemory: role === 'memory' }));
  return { ...context, files: [], onDemand: [], skipped: [...unsent, ...context.skipped] };
}
