import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import type { OnDemandFile } from '../agent';
import type { CodexConfig } from './config';
import { codexHome } from './home';
import { filesBelow } from './walk';

const MAX_SKILL_DEPTH = 6;

export function findSkills(host: Host, config: CodexConfig): OnDemandFile[] {
  const { join } = host.path;
  const folders = [
    ...config.chain.flatMap((folder) => [join(folder, '.agents', 'skills'), join(folder, '.codex', 'skills')]),
    join(host.home, '.agents', 'skills'),
    join(codexHome(host), 'skills'),
  ];
  const visited = new Set<string | undefined>();
  return folders
    .flatMap((folder) => filesBelow(host, folder, MAX_SKILL_DEPTH, visited))
    .filter((path) => host.path.basename(path) === 'SKILL.md')
    .map((path) => ({ path, role: 'instructions', reason: l10n.t('a skill, read when a task matches its description') }));
}
