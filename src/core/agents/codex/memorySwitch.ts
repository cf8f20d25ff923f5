import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { displayPath } from '../../paths';
import { settingOf, type CodexConfig } from './config';

/** Where both names of the feature are set, the old one wins, in whichever file it is. */
export function decideMemory(host: Host, config: Pick<CodexConfig, 'layers' | 'userPath'>): { isOn: boolean; decidedBy: string } {
  const oldName = settingOf(config, 'features.memory_tool');
  const feature = oldName.path === undefined ? settingOf(config, 'features.memories') : oldName;
  const use = settingOf(config, 'memories.use_memories');
  const { key, value = false, path } = feature.value && !use.value ? use : feature;
  const decidedBy = path === undefined
    ? l10n.t('{0} is not set in {1}', key, displayPath(host, config.userPath))
    : l10n.t('{0} = {1} in {2}', key, String(value), displayPath(host, path));
  return { isOn: value, decidedBy };
}
