import * as l10n from '@vscode/l10n';
import { Option } from 'commander';
import { agents, allAgents } from '../../core/agents';
import type { AgentContext, LoadedFile } from '../../core/agents/agent';
import { loadedTextOf, redactedTextOf } from '../../core/agents/describeContext';
import { displayPath, isFolder } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { redactSecrets } from '../../core/secrets/findSecrets';
import { secretValuesAroundLoaded } from '../../core/store/secretsAround';
import type { AgentId } from '../../core/store/store';
import { describeUnreadable, readText } from '../../core/text/textFile';
import type { Cli, DefineCommand } from '../cli';
import { contextText, totalOf, type TokensByFile } from '../reporters/contextText';
import { plain } from '../terminal';

interface ContextOptions {
  readonly agent?: AgentId;
  readonly text?: boolean;
  readonly all?: boolean;
  readonly json?: boolean;
}

function contextJson(context: AgentContext, tokens: TokensByFile, textOf?: (file: LoadedFile) => string): object {
  const { agent, folder, memoryDir = null, memoryDecidedBy, onDemand, settings, problems } = context;
  const files = context.files.map((file) => {
    const { path, role, truncated, lastLoadedLine, loadedBytes, importedBy } = file;
    const text = textOf?.(file);
    return { path, role, truncated, lastLoadedLine, tokens: tokens.get(file), loadedBytes, importedBy, text };
  });
  const skipped = context.skipped.map(({ path, reason, cause, by }) => ({ path, reason, cause, by }));
  const { measuredVersion } = agents[agent];
  return { agent, measuredVersion, folder, memoryDir, memoryDecidedBy, files, tokens: totalOf(tokens), onDemand, skipped, settings, problems };
}

/** Any word after an `@` is taken for an import, so the path of one that fails may be a key. */
function withoutSecretImports(context: AgentContext): AgentContext {
  return { ...context, skipped: context.skipped.map((file) => ({ ...file, path: redactSecrets(file.path), reason: redactSecrets(file.reason) })) };
}

/** The agents load such a file all the same, with a replacement character for each bad byte. */
function warnIfMisread({ host, warn }: Cli, { path, text }: LoadedFile): void {
  const file = text.includes('\ufffd') ? readText(host, path) : undefined;
  if (file && 'failure' in file && file.failure === 'not-utf8') warn(`${displayPath(host, path)}: ${describeUnreadable(file)}`);
}

/** An agent started inside a linked folder sees the real path. */
function startFolder({ host, resolve }: Cli, argument: string): string {
  const path = resolve(argument);
  if (isFolder(host, path)) return host.realPath(path) ?? path;
  throw new Refusal(l10n.t('{0} is not a folder. Name the folder in which the agent starts.', displayPath(host, path)));
}

async function showContext(cli: Cli, argument: string, { agent, text = false, all = false, json = false }: ContextOptions): Promise<void> {
  if (!agent && (json || text)) throw new Refusal(l10n.t('--json and --text describe one agent. Add --agent claude or --agent codex.'));
  const folder = startFolder(cli, argument);
  const contexts = (agent ? [agents[agent]] : allAgents).map((chosen) => withoutSecretImports(chosen.loadContext(cli.host, folder)));
  for (const { message } of contexts.flatMap(({ problems }) => problems)) cli.warn(message);
  for (const file of contexts.flatMap(({ files }) => files)) warnIfMisread(cli, file);
  const secrets = text ? secretValuesAroundLoaded(cli.host, [], contexts.flatMap(({ files }) => files)) : [];
  if (text && !json) return cli.print(plain(contexts.map((context) => loadedTextOf(context, secrets)).join('').trimEnd()));

  const countTokens = contexts.some(({ files }) => files.length > 0) ? await cli.tokenCounter() : () => 0;
  contexts.forEach((context, index) => {
    const tokens = new Map(context.files.map((file) => [file, countTokens(file.text)]));
    if (json) cli.printJson(contextJson(context, tokens, text ? (file) => redactedTextOf(file, secrets) : undefined));
    else cli.print((index > 0 ? '\n\n' : '') + contextText(cli.host, context, tokens, all));
  });
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('show what an agent loads when it starts in a folder, and what it leaves out'))
    .argument('[dir]', l10n.t('the folder in which the agent starts'), '.')
    .addOption(new Option('--agent <agent>', l10n.t('only this agent')).choices(Object.keys(agents)))
    .option('--text', l10n.t('print the loaded text itself, with secrets redacted'))
    .option('--all', l10n.t('list every file that is read on demand'))
    .action((folder: string, options: ContextOptions) => showContext(cli, folder, options));
};
