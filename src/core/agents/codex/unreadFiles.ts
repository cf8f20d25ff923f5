import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { ancestorsOf, displayPath, landingPath, pathKey } from '../../paths';
import type { SkippedFile } from '../agent';
import type { CodexConfig } from './config';
import { codexHome } from './home';
import { AGENTS_FILE, candidateNames, existingFiles } from './instructionNames';
import { STORE_FOLDERS, SUMMARY_FILE } from './stores';

/** Files that look as if Codex would read them. Those in `known`, and links to them, are accounted for already. */
export function findUnreadFiles(host: Host, config: CodexConfig, known: readonly string[]): SkippedFile[] {
  const [root = ''] = config.chain;
  const names = candidateNames(host, config);
  const groups: readonly (readonly [readonly string[], readonly string[], string])[] = [
    [
      ancestorsOf(host, root).slice(1).reverse(), names,
      l10n.t('It lies above the project root, {0}, where Codex stops looking.', displayPath(host, root)),
    ],
    [config.chain, ['CLAUDE.md'], l10n.t('Codex reads this name only when project_doc_fallback_filenames lists it.')],
    [
      config.chain, ['AGENTS.local.md', 'agents.md', 'AGENT.md', `.codex/${AGENTS_FILE}`, '.claude/CLAUDE.md', `.claude/${AGENTS_FILE}`],
      l10n.t('Codex does not read a file of this name or in this place. Move its text to AGENTS.md.'),
    ],
    [
      config.chain, Object.values(STORE_FOLDERS).map((name) => `.codex/${name}/${SUMMARY_FILE}`),
      l10n.t('Codex reads memory only from {0}, never from a project.', displayPath(host, codexHome(host))),
    ],
  ];
  const keyOf = (path: string): string => pathKey(host, landingPath(host, path));
  const seen = new Set(known.map(keyOf));
  return groups
    .flatMap(([folders, files, reason]) =>
      folders.flatMap((folder) => existingFiles(host, folder, files)).map((path): SkippedFile => ({ path, cause: 'not-read', reason })))
    .filter(({ path }) => !seen.has(keyOf(path)) && seen.add(keyOf(path)));
}
