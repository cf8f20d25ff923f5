import type { Host } from '../../host';
import { MAX_FILE_BYTES } from '../../text/textFile';
import { settingOf, type CodexConfig } from './config';
import { codexHome } from './home';
import { decodeLossily, isBlank } from './rawText';

export const AGENTS_FILE = 'AGENTS.md';
const STANDARD_NAMES = ['AGENTS.override.md', AGENTS_FILE];

/** The names that Codex tries in each folder of a project, in order. A fallback name with a folder in it is never read. */
export function candidateNames(host: Host, config: CodexConfig): string[] {
  const fallbacks = settingOf(config, 'project_doc_fallback_filenames').value.map((name) => name.trim());
  return [...new Set([...STANDARD_NAMES, ...fallbacks.filter((name) => name !== '' && host.path.basename(name) === name)])];
}

/** The files of these names that exist. In a project the first one hides the others, even when it is empty. */
export function existingFiles(host: Host, folder: string, names: readonly string[]): string[] {
  return names.map((name) => host.path.join(folder, name)).filter((path) => host.stat(path)?.kind === 'file');
}

export function globalCandidates(host: Host): string[] {
  return existingFiles(host, codexHome(host), STANDARD_NAMES);
}

/** Unlike a project's, a blank global override hides nothing. */
export function activeGlobalFile(host: Host): string | undefined {
  return globalCandidates(host).find((path) => {
    const bytes = host.read(path, MAX_FILE_BYTES);
    return typeof bytes !== 'string' && !isBlank(decodeLossily(bytes));
  });
}
