import * as l10n from '@vscode/l10n';
import { agents, allAgents } from '../agents';
import { pathsOfRule } from '../agents/claudeCode/rulePaths';
import { AGENTS_FILE } from '../agents/codex/instructionNames';
import { Draft } from '../edits/draft';
import type { Host } from '../host';
import { displayPath, expandHome, isFolder, isInside, isSameFile, isSamePath, landingPath, relativePath } from '../paths';
import { Refusal } from '../refusal';
import { instructionFolderOf } from '../store/instructionFiles';
import type { AgentId } from '../store/store';
import { ProjectNeededRefusal } from './refusals';
import { ruleGlobs } from './ruleGlobs';
import { checkedSkillName, ruleFileSegments, type PromoteTarget } from './target';

/** What a target is resolved against. `agent` is the one whose memory the rule comes from. */
export interface Setting {
  readonly project: string | undefined;
  readonly agent: AgentId;
}

/** One file to write, and who is meant to read it. */
export interface Destination {
  readonly path: string;
  readonly kind: 'project' | 'user' | 'rule' | 'skill';
  /** Undefined where any agent will do. */
  readonly reader: AgentId | undefined;
  /** Where the reader starts when it is to load the file. */
  readonly folder: string;
  /** The globs for a rule file that is still to be created. */
  readonly paths?: readonly string[];
  /** The file that the person named, when another one wins over it. */
  readonly insteadOf?: string;
}

const PROSE_EXTENSION = /^(?:\.(?:md[cx]?|markdown|te?xt))?$/i;
const SKILL_FOLDERS: Readonly<Record<AgentId, string>> = { claude: '.claude', codex: '.agents' };

/** A file as people name it: from the project if it lies there. */
export function shortName(host: Host, path: string, project: string | undefined): string {
  return project !== undefined && isInside(host, project, path) ? relativePath(host, project, path) : displayPath(host, path);
}

/** One of the files that keep Claude Code from reading AGENTS.md. */
export function isClaudeFile(host: Host, path: string): boolean {
  return /^CLAUDE(?:\.local)?\.md$/.test(host.path.basename(path));
}

function projectOf(host: Host, { project }: Setting): string {
  if (project === undefined) throw new ProjectNeededRefusal();
  if (!isFolder(host, project)) throw new Refusal(l10n.t('{0} is not a folder.', displayPath(host, project)));
  return project;
}

function claudeFile(host: Host, folder: string): Destination {
  const usual = host.path.join(folder, 'CLAUDE.md');
  const existing = [usual, host.path.join(folder, '.claude', 'CLAUDE.md')].filter((path) => host.stat(path)?.kind === 'file');
  const read = existing.length > 1 ? agents.claude.projectFile(host, folder) : undefined;
  return { path: existing.find((path) => path === read) ?? existing[0] ?? usual, kind: 'project', reader: 'claude', folder };
}

function codexFile(host: Host, path: string, kind: 'project' | 'user', folder: string): Destination {
  const named = host.path.join(host.path.dirname(path), AGENTS_FILE);
  return { path, kind, reader: 'codex', folder, ...(!isSameFile(host, path, named) && { insteadOf: named }) };
}

function codexProjectFile(host: Host, folder: string): Destination {
  return codexFile(host, agents.codex.projectFile(host, folder), 'project', folder);
}

function insideProject(host: Host, project: string, ...segments: string[]): string {
  const path = host.path.join(project, ...segments);
  if (isInside(host, landingPath(host, project), landingPath(host, path))) return path;
  throw new Refusal(l10n.t('A link leads {0} out of the project. Choose another target.', displayPath(host, path)));
}

/** The globs that hold a rule file back. */
export function globsOf(host: Host, path: string): string[] {
  return pathsOfRule(new Draft(host).document(path).text);
}

function ruleFile(host: Host, folder: string, name: string, globs: readonly string[] = []): Destination {
  const path = insideProject(host, folder, '.claude', 'rules', ...ruleFileSegments(name));
  const paths = ruleGlobs(host, folder, globs);
  const hasText = new Draft(host).document(path).text.trim() !== '';
  if (hasText && paths.length > 0 && globsOf(host, path).toSorted().join('\n') !== paths.toSorted().join('\n')) {
    throw new Refusal(l10n.t(
      '{0} already applies to other paths, and changing them would change when its rules load. Choose a new name, or leave the paths out.',
      displayPath(host, path),
    ));
  }
  return { path, kind: 'rule', reader: 'claude', folder, ...(!hasText && paths.length > 0 && { paths }) };
}

function namedFile(host: Host, setting: Setting, written: string): Destination {
  const expanded = expandHome(host, written);
  const path = host.path.isAbsolute(expanded) ? host.path.resolve(expanded) : host.path.resolve(projectOf(host, setting), expanded);
  // Claude Code also imports JSON and source files, which a list item would break.
  if (!PROSE_EXTENSION.test(host.path.extname(path))) {
    throw new Refusal(l10n.t('{0} is not a Markdown or text file. Choose an instruction file.', displayPath(host, path)));
  }
  const owner = allAgents.find((agent) => isSamePath(host, agent.userFile(host), path));
  if (owner) return { path, kind: 'user', reader: owner.id, folder: setting.project ?? host.home };
  const folder = instructionFolderOf(host, path);
  if (folder === undefined) return { path, kind: 'project', reader: undefined, folder: setting.project ?? host.path.dirname(path) };
  if (isSamePath(host, path, host.path.join(folder, AGENTS_FILE))) {
    const winner = codexProjectFile(host, folder);
    return { ...winner, reader: winner.insteadOf === undefined ? undefined : 'codex' };
  }
  if (isInside(host, host.path.join(folder, '.claude', 'rules'), path)) return { path, kind: 'rule', reader: 'claude', folder };
  return { path, kind: 'project', reader: isClaudeFile(host, path) ? 'claude' : undefined, folder };
}

/** The targets of one file each that a target is made of, in the order they are written. */
export function stepsOf(target: PromoteTarget, setting: Setting): [PromoteTarget, Setting][] {
  return target.kind === 'both' ? [[{ kind: 'agents' }, setting], [{ kind: 'auto' }, { ...setting, agent: 'claude' }]] : [[target, setting]];
}

/** The file behind a target. For `both` it is the first one written. */
export function destinationOf(host: Host, target: PromoteTarget, setting: Setting): Destination {
  const anywhere = setting.project ?? host.home;
  if (target.kind === 'user-claude') return { path: agents.claude.userFile(host), kind: 'user', reader: 'claude', folder: anywhere };
  if (target.kind === 'user-agents') return codexFile(host, agents.codex.userFile(host), 'user', anywhere);
  if (target.kind === 'file') return namedFile(host, setting, target.path);
  const folder = projectOf(host, setting);
  switch (target.kind) {
    case 'auto':
      if (setting.agent === 'codex') return codexProjectFile(host, folder);
      return { path: agents.claude.projectFile(host, folder), kind: 'project', reader: 'claude', folder };
    case 'claude': return claudeFile(host, folder);
    case 'agents': case 'both': return codexProjectFile(host, folder);
    case 'local': return { path: host.path.join(folder, 'CLAUDE.local.md'), kind: 'project', reader: 'claude', folder };
    case 'rule': return ruleFile(host, folder, target.name, target.paths);
    case 'skill': {
      const path = insideProject(host, folder, SKILL_FOLDERS[setting.agent], 'skills', checkedSkillName(target.name), 'SKILL.md');
      return { path, kind: 'skill', reader: setting.agent, folder };
    }
  }
}
