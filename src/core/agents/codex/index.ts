import type { Agent } from '../agent';
import { loadConfig, userConfigPath } from './config';
import { loadContext } from './context';
import { codexHome } from './home';
import { activeGlobalFile, AGENTS_FILE, candidateNames, existingFiles } from './instructionNames';
import { whyMisencodedIsDropped } from './memory';
import { projectFoldersAt } from './projectParts';
import { attachmentsOf, findStores, recognizeStore, roleOf, SUMMARY_FILE } from './stores';
import { summaryBudgetOf } from './summary';

export const codex: Agent = {
  id: 'codex',
  name: 'Codex',
  measuredVersion: '0.177.3',
  isMemoryGenerated: true,
  followsImports: false,
  findStores,
  recognizeStore,
  roleOf,
  projectFoldersAt,
  attachmentsOf,
  startFileName: SUMMARY_FILE,
  budgetOf: (_store, summary) => summaryBudgetOf(summary),
  whyMisencodedIsDropped,
  loadContext,
  projectFile: (host, folder) =>
    existingFiles(host, folder, candidateNames(host, loadConfig(host, folder)))[0] ?? host.path.join(folder, AGENTS_FILE),
  userFile: (host) => activeGlobalFile(host) ?? host.path.join(codexHome(host), AGENTS_FILE),
  settingsFiles: (host) => [userConfigPath(host)],
};
