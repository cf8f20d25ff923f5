import * as l10n from '@vscode/l10n';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../core/refusal';
import type { DefineCommand } from './cli';
import { createCli } from './createCli';
import { speakUsersLanguage } from './language';
import { outlastLostOutput } from './lostOutput';
import { describeUsageError, HELP } from './usage';

const EXIT_REFUSED = 2;

/** Only the command that is asked for is loaded, which keeps the start quick. */
const COMMANDS: Readonly<Record<string, () => Promise<{ define: DefineCommand }>>> = {
  'list': () => import('./commands/list'),
  'check': () => import('./commands/check'),
  'context': () => import('./commands/context'),
  'classify': () => import('./commands/classify'),
  'search': () => import('./commands/search'),
  'dismiss': () => import('./commands/dismiss'),
  'promote': () => import('./commands/promote'),
  'add': () => import('./commands/add'),
  'undo': () => import('./commands/undo'),
  'backup': () => import('./commands/backup'),
  'restore': () => import('./commands/restore'),
  'compress': () => import('./commands/compress'),
  'verify': () => import('./commands/verify'),
  'reindex': () => import('./commands/reindex'),
  'move-store': () => import('./commands/moveStore'),
  'export': () => import('./commands/export'),
  'report': () => import('./commands/report'),
  'hook': () => import('./commands/hook'),
};

function describeFailure(error: unknown): string | undefined {
  if (error instanceof CommanderError) return describeUsageError(error);
  return error instanceof Refusal ? error.message : l10n.t('Memory Lens failed: {0}', error instanceof Error ? error.message : String(error));
}

async function main(args: readonly string[]): Promise<void> {
  await speakUsersLanguage();
  const cli = createCli();
  const program = new Command('memory-lens')
    .description(l10n.t('See what Claude Code and Codex load from memory, find what misleads them, and clean it up.'))
    .version(manifest.version, '-V, --version', l10n.t('show the version'))
    .helpOption('-h, --help', l10n.t('show this help'))
    .helpCommand('help [command]', l10n.t('show the help for a command'))
    .configureHelp(HELP)
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  const asked = Object.entries(COMMANDS).filter(([name]) => name === args[0]);
  try {
    for (const [name, load] of asked.length > 0 ? asked : Object.entries(COMMANDS)) {
      const command = program.command(name);
      (await load()).define(command, cli);
      command.option('--json', l10n.t('print one JSON object'));
    }
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    const message = describeFailure(error);
    if (message !== undefined) cli.warn(message);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_REFUSED;
  }
}

outlastLostOutput(EXIT_REFUSED);
void main(process.argv.slice(2));
