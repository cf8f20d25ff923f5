import { setFlagsFromString } from 'node:v8';
import * as l10n from '@vscode/l10n';
import { Option } from 'commander';
import { isAtLeast, SEVERITIES, type Severity } from '../../core/rules/catalog';
import { auditPaths } from '../auditPaths';
import type { DefineCommand } from '../cli';
import { jsonPieces } from '../jsonPieces';
import { jsonReport } from '../reporters/json';
import { sarifReport } from '../reporters/sarif';
import { textReport } from '../reporters/text';

interface CheckOptions {
  readonly format: 'text' | 'json' | 'sarif';
  readonly failOn: Severity | 'never';
  readonly json?: boolean;
}

/** Below this, saving memory gains little and costs time. */
const MANY_FILES = 5000;

/** Most checks are over before inlining pays off. */
const SHORT_RUN_FLAGS = '--no-turbo-inlining';
/** Left alone, the engine lets the heap grow to four times what is in use before it collects, and adds 40 MB for new objects. */
const LONG_RUN_FLAGS = '--heap-growing-percent=10 --optimize-for-size --semi-space-growth-factor=1';

/** Only heuristics may be changed in a running engine: a flag for how patterns are compiled crashes those that already are. */
function tuneEngine(fileCount: number): boolean {
  const savesMemory = fileCount >= MANY_FILES;
  setFlagsFromString(savesMemory ? LONG_RUN_FLAGS : SHORT_RUN_FLAGS);
  return savesMemory;
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('find what misleads the agents, and what they never load'))
    .argument('[path...]', l10n.t("files, stores, or folders to search for stores (default: every store, and this project's instruction files)"))
    .addOption(new Option('--format <format>', l10n.t('how to print the findings')).choices(['text', 'json', 'sarif']).default('text'))
    .addOption(new Option('--fail-on <severity>', l10n.t('exit with 1 on a finding this severe')).choices([...SEVERITIES, 'never']).default('warning'))
    .action(async (paths: string[], { format, failOn, json }: CheckOptions) => {
      const selection = cli.select(paths);
      const { snapshots, problems } = auditPaths(cli, selection, { savesMemory: tuneEngine, dropsFixes: true });
      const fileCount = snapshots.flatMap(({ files }) => files).filter(({ path }) => selection.includes(path)).length + selection.looseFiles.length;
      if (paths.length > 0 && snapshots.length + fileCount + selection.projects.length + problems.length === 0) {
        cli.warn(l10n.t('No store was found there. A store is a folder with a MEMORY.md or a memory_summary.md.'));
        cli.warn(l10n.t("To check a project's CLAUDE.md and AGENTS.md, name them, or run check in the project with no path."));
      }
      if (format === 'text' && !json) await cli.printPieces(textReport(cli.host, problems, fileCount));
      else await cli.printPieces(jsonPieces(problems, format === 'sarif' ? sarifReport : jsonReport));
      if (failOn !== 'never' && problems.some(({ severity }) => isAtLeast(severity, failOn))) process.exitCode = 1;
    });
};
