import type { Host } from '../../host';
import { isSamePath } from '../../paths';
import { isJsonObject, readJsonFile, valueAt, type JsonFile } from './jsonFile';
import type { Workplace } from './repository';
import { configFolder } from './settings';

/** Older releases kept prompt history in this file, which grew it to tens of megabytes. */
const MAX_LIST_BYTES = 64 * 1024 * 1024;

/** `.claude.json`, where Claude Code records its projects and what was approved in each. */
export function readProjectList(host: Host, folder = host.env.CLAUDE_CONFIG_DIR ? configFolder(host) : host.home): JsonFile {
  return readJsonFile(host, host.path.join(folder, '.claude.json'), MAX_LIST_BYTES);
}

export function listedProjects({ values }: JsonFile): string[] {
  return isJsonObject(values.projects) ? Object.keys(values.projects) : [];
}

export function approvesExternalImports(host: Host, list: JsonFile, { root }: Workplace): boolean {
  return listedProjects(list).some((key) =>
    isSamePath(host, key, root) && valueAt(list.values, 'projects', key, 'hasClaudeMdExternalIncludesApproved') === true);
}
