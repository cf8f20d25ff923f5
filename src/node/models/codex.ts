import * as l10n from '@vscode/l10n';
import { readUserConfig } from '../../core/agents/codex/config';
import { isTable } from '../../core/agents/codex/configFile';
import { excerptOf } from '../../core/compress/rewrite';
import type { Config } from '../../core/config';
import type { Host } from '../../core/host';
import { Refusal } from '../../core/refusal';
import { ModelUnavailable, type TextModel } from './model';
import { runProgram } from './runProgram';

// Checked on Codex 0.177.3, which has no one switch for its tools. Without its host, the `exec` tool that remains runs nothing.
const FEATURES_OFF = [
  'memories', 'shell_tool', 'unified_exec', 'shell_snapshot', 'code_mode_host', 'multi_agent', 'multi_agent_v2', 'apps', 'plugins', 'hooks', 'view_image',
  'image_generation', 'browser_use', 'computer_use', 'goals', 'sleep_tool', 'tool_suggest', 'model_catalog_lookup',
];
const SETTINGS = [
  'agents.enabled=false', 'web_search="disabled"', 'skills.include_instructions=false',
  'tools.experimental_request_user_input.enabled=false', 'project_doc_max_bytes=0', 'notify=[]', 'approval_policy="never"',
];

/** The person's config has to load, for their provider and model, so its MCP servers are turned off by name. */
function argumentsFor(host: Host, prompt: string): string[] {
  const { mcp_servers: servers } = readUserConfig(host).table;
  const serversOff = Object.keys(isTable(servers) ? servers : {}).map((name) => `${JSON.stringify(name)}={enabled=false}`);
  // A note that says `$name` would have the skill of that name attached and sent.
  const skillsOff = [...new Set(prompt.match(/(?<=\$)[\w:-]{1,64}/g))].map((name) => `{name="${name}",enabled=false}`);
  const settings = [...SETTINGS, `mcp_servers={${serversOff.join(',')}}`, `skills.config=[${skillsOff.join(',')}]`].flatMap((setting) => ['-c', setting]);
  const features = FEATURES_OFF.flatMap((feature) => ['--disable', feature]);
  return ['exec', '--json', '--ephemeral', '--skip-git-repo-check', '--sandbox', 'read-only', ...features, ...settings, '-'];
}

export function codexModel(host: Host, config: Config): TextModel {
  const program = config['compress.codexPath'];
  return {
    name: 'Codex',
    destination: l10n.t('It goes to OpenAI or the provider that you set up, with your global AGENTS.md, through "{0}".', program),
    async ask(prompt, signal) {
      const { records, remarks } = await runProgram(host, { program, setting: 'memoryLens.compress.codexPath', args: argumentsFor(host, prompt) }, prompt, signal);
      if (records.some(({ type }) => type === 'turn.completed')) {
        return String(records.map(({ item }) => item).filter(isTable).findLast(({ type }) => type === 'agent_message')?.text ?? '');
      }
      const failure = records.findLast(({ type }) => type === 'turn.failed')?.error;
      const reason = isTable(failure) ? excerptOf(String(failure.message)) : remarks;
      if (reason.includes('max_output_tokens')) throw new Refusal(l10n.t('The answer was cut off before its end.'));
      if (reason.includes('content_filter')) throw new Refusal(l10n.t('The model declined to rewrite it.'));
      throw new ModelUnavailable(l10n.t('{0} gave no answer: {1}', 'Codex', reason));
    },
  };
}
