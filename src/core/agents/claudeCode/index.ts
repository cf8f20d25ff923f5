import type { FileRole } from '../../store/store';
import type { Agent } from '../agent';
import { budgetOf } from './budget';
import { loadContext, projectFile } from './context';
import { findStores, recognizeStore } from './discovery';
import { MEASURED_VERSION } from './limits';
import { localSettingsPath, managedSettingsPaths, projectSettingsPath, userInstructionsPath, userSettingsPath } from './settings';
import { INDEX_NAME } from './storeLocation';

function roleOf(relativePath: string): FileRole | undefined {
  if (relativePath === INDEX_NAME) return 'index';
  return /\.md$/i.test(relativePath) && !/(?:^|\/)\./.test(relativePath) ? 'note' : undefined;
}

export const claudeCode: Agent = {
  id: 'claude',
  name: 'Claude Code',
  measuredVersion: MEASURED_VERSION,
  isMemoryGenerated: false,
  followsImports: true,
  findStores,
  recognizeStore,
  roleOf,
  startFileName: INDEX_NAME,
  budgetOf,
  loadContext,
  projectFile,
  userFile: userInstructionsPath,
  settingsFiles: (host) => [...managedSettingsPaths(host), userSettingsPath(host)],
  storeSettingsFiles: (host, folder) => [projectSettingsPath(host, folder), localSettingsPath(host, folder)],
};
