import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import { expandHome, isInside } from '../core/paths';
import { parseTarget, type PromoteTarget } from '../core/promote';
import type { Cli, WriteOptions } from './cli';

/** The flags that say where a rule goes. */
export interface TargetOptions extends WriteOptions {
  readonly to: string;
  readonly project?: string;
  readonly heading?: string;
  readonly paths?: readonly string[];
}

export function addTargetOptions(command: Command, projectHelp: string): Command {
  return command
    .option('--to <target>', l10n.t('where the rule goes, from the targets below'), 'auto')
    .option('--project <dir>', projectHelp)
    .option('--heading <text>', l10n.t('the heading to put the rule under, which is created if it is absent'))
    .option('--paths <glob>', l10n.t('load a new rule:NAME file only for these files (repeat for more)'),
      (glob: string, earlier: string[] = []) => [...earlier, glob]);
}

export function targetsHelp(more: readonly (readonly [string, string])[] = []): string {
  const rows = [
    ['auto', l10n.t('the project file that the agent already loads, else its usual one')],
    ['claude', l10n.t('the project\'s CLAUDE.md')],
    ['agents', l10n.t('the project\'s AGENTS.md, or the file that Codex reads in its place')],
    ['both', l10n.t('as few project files as reach both agents')],
    ['local', l10n.t('CLAUDE.local.md, for you alone')],
    ['rule:NAME', l10n.t('a file in .claude/rules')],
    ['skill:NAME', l10n.t('a skill, for a procedure')],
    ['file:PATH', l10n.t('any file that an agent loads, such as a subfolder\'s AGENTS.md')],
    ['user-claude', l10n.t('Claude Code\'s file for all your projects')],
    ['user-agents', l10n.t('Codex\'s file for all your projects')],
    ...more,
  ] as const;
  return ['', l10n.t('Targets:'), ...rows.map(([name, meaning]) => `  ${name.padEnd(13)}${meaning}`)].join('\n');
}

/** A relative `file:` path counts from the working directory when that leads into the project, and otherwise from the project. */
export function targetFrom(cli: Cli, options: TargetOptions, project: string | undefined): PromoteTarget {
  const target = parseTarget(options.to, options.paths);
  if (target.kind !== 'file') return target;
  const path = cli.resolve(expandHome(cli.host, target.path));
  return project === undefined || isInside(cli.host, project, path) ? { kind: 'file', path } : target;
}
