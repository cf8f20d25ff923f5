import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { isFolder } from '../../paths';
import type { Steps } from '../../steps';
import type { FileRole, SourceFile, Store } from '../../store/store';
import type { Discovery } from '../agent';
import { loadConfig, readUserConfig, settingOf, type CodexConfig } from './config';
import { codexHome } from './home';
import { decideMemory } from './memorySwitch';
import { filesBelow } from './walk';

export const SUMMARY_FILE = 'memory_summary.md';
export const STORE_FOLDERS = { v1: 'memories', v2: 'memories_v2' } as const;

const ROLES_BY_NAME = new Map<string, FileRole | undefined>([
  [SUMMARY_FILE, 'summary'],
  ['MEMORY.md', 'handbook'],
  ['raw_memories.md', 'raw'],
  ['phase2_workspace_diff.md', undefined],
]);
const ROLES_BY_FOLDER = new Map<string, FileRole>([['rollout_summaries', 'rollout'], ['skills', 'skill']]);
const SKILL_FILE = /^skills\/[^/]+\/SKILL\.md$/;
/** As far down as `scripts/lib/`. */
const ATTACHMENT_DEPTH = 2;

/** A stray Markdown file counts as an extension: like one, it reaches Codex only as input to a consolidation. */
export function roleOf(relativePath: string): FileRole | undefined {
  const parts = relativePath.split('/');
  if (!/\.md$/i.test(relativePath) || parts.some((part) => part.startsWith('.'))) return undefined;
  if (ROLES_BY_NAME.has(relativePath)) return ROLES_BY_NAME.get(relativePath);
  return ROLES_BY_FOLDER.get(parts[0] ?? '') ?? 'extension';
}

export function attachmentsOf(host: Host, { path, relativePath }: SourceFile): string[] {
  return SKILL_FILE.test(relativePath) ? filesBelow(host, host.path.dirname(path), ATTACHMENT_DEPTH).filter((file) => !/\.md$/i.test(file)) : [];
}

function whyUnread(host: Host, config: Pick<CodexConfig, 'layers' | 'userPath'>, folderName: string): string | undefined {
  const [{ isOn, decidedBy }, version] = [decideMemory(host, config), settingOf(config, 'memories.version').value];
  if (!isOn) return decidedBy;
  return STORE_FOLDERS[version] === folderName ? undefined : `memories.version = ${version}`;
}

export function* findStores(host: Host, openFolders: readonly string[]): Steps<Discovery> {
  yield;
  const home = codexHome(host);
  const chosenBy = host.env.CODEX_HOME ? { chosenBy: l10n.t('CODEX_HOME puts this store here.') } : {};
  const searched = Object.values(STORE_FOLDERS).map((name) => host.path.join(home, name));
  const [user, open] = [readUserConfig(host), openFolders.map((folder) => loadConfig(host, folder))];
  const configs = [{ layers: [user], userPath: user.path }, ...open];
  const stores = searched.filter((path) => isFolder(host, path)).map((path): Store => {
    const name = host.path.basename(path) === STORE_FOLDERS.v2 ? 'Codex v2' : 'Codex';
    const [turnedOffBy, ...others] = configs.map((config) => whyUnread(host, config, host.path.basename(path)));
    return { agent: 'codex', kind: 'user', path, name, project: { state: 'none' }, ...chosenBy, ...turnedOffBy && others.every(Boolean) && { turnedOffBy } };
  });
  const problems = [user.problem ?? [], ...open.map((config) => config.problems)].flat();
  return { stores, searched, problems: [...new Map(problems.map((problem) => [problem.path, problem])).values()] };
}

export function recognizeStore(host: Host, folder: string): Store | undefined {
  if (host.stat(host.path.join(folder, SUMMARY_FILE))?.kind !== 'file') return undefined;
  return { agent: 'codex', kind: 'folder', path: folder, name: host.path.basename(folder), project: { state: 'none' } };
}
