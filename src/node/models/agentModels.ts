import type { Config } from '../../core/config';
import type { Host } from '../../core/host';
import type { AgentId } from '../../core/store/store';
import { claudeModel } from './claude';
import { codexModel } from './codex';
import type { TextModel } from './model';

/** The person's own agents, as models. */
export const AGENT_MODELS: Readonly<Record<AgentId, (host: Host, config: Config) => TextModel>> = { claude: claudeModel, codex: codexModel };
