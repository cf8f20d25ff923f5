import * as l10n from '@vscode/l10n';
import { excerptOf } from '../../core/compress/rewrite';
import type { Config } from '../../core/config';
import type { Host } from '../../core/host';
import { Refusal } from '../../core/refusal';
import { ModelUnavailable, type TextModel } from './model';
import { runProgram } from './runProgram';

// Checked on Claude Code 2.1.358. `--bare` would turn the person's sign-in off too, which `--safe-mode` does not.
const ARGUMENTS = [
  '--print', '--output-format', 'json', '--safe-mode', '--tools', '', '--strict-mcp-config', '--disable-slash-commands', '--no-session-persistence',
  '--system-prompt', 'You edit text as the user asks.',
];
/** Even with no tools, a note that says `@~/file` would have that file attached and sent. */
const ENVIRONMENT = { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1', CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1', CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1' };

export function claudeModel(host: Host, config: Config): TextModel {
  const program = config['compress.claudePath'];
  return {
    name: 'Claude Code',
    destination: l10n.t('It goes to Anthropic or the provider that you set up, through "{0}".', program),
    async ask(prompt, signal) {
      const { records, remarks } = await runProgram(host, { program, setting: 'memoryLens.compress.claudePath', args: ARGUMENTS, env: ENVIRONMENT }, prompt, signal);
      const ending = records.findLast(({ type }) => type === 'result');
      const answer = typeof ending?.result === 'string' ? ending.result : '';
      if (ending?.stop_reason === 'refusal') throw new Refusal(l10n.t('The model declined to rewrite it.'));
      if (ending?.stop_reason === 'max_tokens' || ending?.is_error && answer.includes('output token maximum')) throw new Refusal(l10n.t('The answer was cut off before its end.'));
      if (!ending || ending.is_error) throw new ModelUnavailable(l10n.t('{0} gave no answer: {1}', 'Claude Code', excerptOf(answer) || remarks));
      return answer;
    },
  };
}
