import * as l10n from '@vscode/l10n';
import { fieldText, findFrontmatter } from '../../document/frontmatter';
import type { Host } from '../../host';
import { displayPath, isSameFile } from '../../paths';
import { describeUnreadable, readText } from '../../text/textFile';
import type { OnDemandFile, SkippedFile } from '../agent';
import type { CodexConfig } from './config';
import { isTable } from './configFile';
import { codexHome } from './home';
import { filesBelow } from './walk';

// Both measured on Codex 0.177.3.
const MAX_SKILL_DEPTH = 6;
const MAX_NAME_LENGTH = 64;

/** The skills of the project and of the user. Trust has no bearing on them. Those built into Codex are left out. */
export function findSkills(host: Host, config: CodexConfig): (OnDemandFile | SkippedFile)[] {
  const { join } = host.path;
  const folders = [
    ...config.chain.map((folder) => join(folder, '.agents', 'skills')),
    ...config.settingsChain.map((folder) => join(folder, '.codex', 'skills')),
    join(host.home, '.agents', 'skills'),
    join(codexHome(host), 'skills'),
  ];
  const visited = new Set<string | undefined>();
  return folders
    .flatMap((folder) => filesBelow(host, folder, MAX_SKILL_DEPTH, visited))
    .filter((path) => host.path.basename(path) === 'SKILL.md')
    .map((path) => {
      const obstacle = obstacleOf(host, config, path);
      return obstacle ? { path, ...obstacle } : { path, role: 'instructions', reason: l10n.t('a skill, read when a task calls for it') };
    });
}

function obstacleOf(host: Host, config: CodexConfig, path: string): Omit<SkippedFile, 'path'> | undefined {
  if (host.readLink(path) !== undefined) {
    return { cause: 'not-read', reason: l10n.t("Codex passes over a SKILL.md that is a link. Link the skill's folder instead.") };
  }
  const file = readText(host, path);
  if ('failure' in file) return { cause: 'unreadable', reason: describeUnreadable(file) };
  const frontmatter = file.hasBom ? undefined : findFrontmatter(file.text);
  const name = fieldText(frontmatter, 'name') ?? host.path.basename(host.path.dirname(path));
  if (fieldText(frontmatter, 'description') === undefined) {
    return { cause: 'unreadable', reason: l10n.t('Codex needs a skill to open with frontmatter that has a description, and no BOM before it.') };
  }
  if ([...name].length > MAX_NAME_LENGTH) {
    return { cause: 'unreadable', reason: l10n.t("Codex allows {0} characters in a skill's name. Shorten it.", MAX_NAME_LENGTH) };
  }
  if (!isTurnedOff(host, config, path, name)) return undefined;
  return { cause: 'turned-off', reason: l10n.t('skills.config turns it off in {0}.', displayPath(host, config.userPath)) };
}

function isTurnedOff(host: Host, { layers: [user] }: CodexConfig, path: string, name: string): boolean {
  const entries: unknown = isTable(user?.table.skills) && user.table.skills.config;
  const isThisFile = (other: unknown): boolean =>
    typeof other === 'string' && isSameFile(host, host.path.resolve(codexHome(host), other), path);
  return Array.isArray(entries) && entries.filter(isTable).findLast((entry) => entry.name === name || isThisFile(entry.path))?.enabled === false;
}
