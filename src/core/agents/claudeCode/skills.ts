import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { ancestorsOf, isInside } from '../../paths';
import type { OnDemandFile } from '../agent';
import { subfolderNames } from './reading';
import type { Workplace } from './repository';
import { configFolder } from './settings';

/** The user's skills, and those from the working directory up to the repository's root. */
export function skillsOf(host: Host, { folder, checkout }: Workplace): OnDemandFile[] {
  const projectFolders = ancestorsOf(host, folder).filter((ancestor) => isInside(host, checkout, ancestor)).reverse();
  const parents = new Set([configFolder(host), ...projectFolders.map((project) => host.path.join(project, '.claude'))]);
  return [...parents].map((parent) => host.path.join(parent, 'skills'))
    .flatMap((skills) => subfolderNames(host, skills).map((name) => host.path.join(skills, name, 'SKILL.md')))
    .filter((path) => host.stat(path)?.kind === 'file')
    .map((path) => ({ path, role: 'instructions', reason: l10n.t('when the skill is used') }));
}
