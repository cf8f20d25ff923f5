import * as l10n from '@vscode/l10n';
import { Argument } from 'commander';
import { Refusal } from '../../core/refusal';
import { runHook } from '../../node/runHook';
import type { Cli, DefineCommand, WriteOptions } from '../cli';
import { addWriteOption } from '../options';

async function changeSettings(cli: Cli, action: string, options: WriteOptions): Promise<void> {
  const { copyHookScript, planHookInstall, planHookUninstall } = await import('../../node/hookInstall');
  if (action === 'uninstall') return cli.carryOut(planHookUninstall(cli.host), options);
  const plan = planHookInstall(cli.host);
  if (options.write) copyHookScript(cli.host, cli.host.path.join(__dirname, 'hook.js'));
  await cli.carryOut(plan, options);
}

export const define: DefineCommand = (command, cli) => {
  addWriteOption(command)
    .description(l10n.t('check each memory file as Claude Code writes it'))
    .addArgument(new Argument('[action]', l10n.t('without one, answer a PostToolUse event on standard input')).choices(['install', 'uninstall']))
    .action((action: string | undefined, options: WriteOptions) => {
      if (action) return changeSettings(cli, action, options);
      if (process.stdin.isTTY) throw new Refusal(l10n.t('Claude Code runs this command itself. To set that up, run "memory-lens hook install".'));
      return runHook(async (write, answer) => answer(await (await import('../../node/hookFeedback')).hookFeedback(write)));
    });
};
