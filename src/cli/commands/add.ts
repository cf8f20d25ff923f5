import * as l10n from '@vscode/l10n';
import { Option } from 'commander';
import { agents } from '../../core/agents';
import { displayPath, isFolder } from '../../core/paths';
import { planAddMemory, planAddRule, projectRootOf } from '../../core/promote';
import { Refusal } from '../../core/refusal';
import { NOTE_TYPES } from '../../core/store/note';
import type { AgentId, Store } from '../../core/store/store';
import type { Cli, DefineCommand } from '../cli';
import { addWriteOption } from '../options';
import { addTargetOptions, targetFrom, targetsHelp, type TargetOptions } from '../targetOptions';

interface AddOptions extends TargetOptions {
  readonly agent?: AgentId;
  readonly store?: string;
  readonly title?: string;
  readonly type?: string;
}

const MEMORY_TARGET = 'memory';

/** The store that Claude Code reads in a project, whether or not it exists yet. */
function storeOf({ host }: Cli, folder: string): Store {
  if (!isFolder(host, folder)) throw new Refusal(l10n.t('{0} is not a folder.', displayPath(host, folder)));
  const { memoryDir, memoryDecidedBy } = agents.claude.loadContext(host, folder);
  if (memoryDir === undefined) throw new Refusal(l10n.t('Memory is off in this project ({0}), so a note would not be read.', memoryDecidedBy));
  return { agent: 'claude', kind: 'project', path: memoryDir, name: host.path.basename(folder), project: { state: 'known', folder } };
}

async function addMemory(cli: Cli, text: string, options: AddOptions, project: string): Promise<void> {
  if (options.heading !== undefined || options.paths || (options.agent && agents[options.agent].isMemoryGenerated)) {
    throw new Refusal(l10n.t('--heading, --paths and --agent codex are for rules, and do not go with --to memory.'));
  }
  const store = options.store === undefined ? storeOf(cli, project) : cli.store(options.store);
  const { plan, path } = planAddMemory(cli.host, { text, store, title: options.title, type: options.type });
  await cli.carryOut(plan, options, { note: path });
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('add a rule to an instruction file, or a new note to memory'))
    .argument('<text>', l10n.t('the sentence to add, in quotes'));
  addTargetOptions(command, l10n.t('the project, by default the one around the working directory'))
    .addOption(new Option('--agent <agent>', l10n.t('whose file auto and skill:NAME mean, by default claude')).choices(Object.keys(agents)))
    .option('--store <dir>', l10n.t('the store for a note, by default the project\'s'))
    .option('--title <text>', l10n.t('the title of a note'))
    .addOption(new Option('--type <type>', l10n.t('the type of a note, by default project')).choices(NOTE_TYPES));
  const help = targetsHelp([[MEMORY_TARGET, l10n.t('a new note in Claude Code\'s memory, with its index line')]]);
  addWriteOption(command).addHelpText('after', help).action(async (text: string, options: AddOptions) => {
    const project = options.project === undefined ? projectRootOf(cli.host, cli.cwd) : cli.resolve(options.project);
    if (options.to === MEMORY_TARGET) return addMemory(cli, text, options, project);
    if ((options.store ?? options.title ?? options.type) !== undefined) {
      throw new Refusal(l10n.t('--store, --title and --type are for notes. Add --to memory.'));
    }
    const request = { text, target: targetFrom(cli, options, project), project, heading: options.heading, agent: options.agent };
    return cli.carryOut(planAddRule(cli.host, cli.config, request), options);
  });
};
