import type { AgentId } from '../store/store';
import type { Agent } from './agent';
import { claudeCode } from './claudeCode';
import { codex } from './codex';

export const agents: Readonly<Record<AgentId, Agent>> = { claude: claudeCode, codex };

export const allAgents: readonly Agent[] = Object.values(agents);
