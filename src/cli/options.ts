import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';

export function addWriteOption(command: Command): Command {
  return command.option('--write', l10n.t('change the files, instead of only showing the diff'));
}
