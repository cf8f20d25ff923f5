import { agents } from '../../src/core/agents/index.ts';
import { parseClaudeRequest, runClaude } from '../support/agents/claude.mjs';
import { parseCodexRequest, runCodex } from '../support/agents/codex.mjs';
import { joinedInstructions } from '../support/agents/codexText.mjs';
import { createClaudeLayout } from './claudeLayout.mjs';
import { createCodexLayout } from './codexLayout.mjs';
import { SKILL_NAME } from './rule.mjs';

const SKILL = { kind: 'skill', name: SKILL_NAME };
const plainTargets = (...kinds) => kinds.map((kind) => ({ kind }));
const memoryOf = ({ files }) => files.find(({ role }) => role === 'memory');

/** Claude Code quotes the index after cutting it, which merges a line's own `> `, rewrites CR and drops a last line ending. */
const asQuoted = (text) => text.replace(/\r\n?/g, '\n').replace(/^\ufeff/, '').replace(/^> /gm, '').trimEnd();

/**
 * For each agent: how to lay out a project, where to promote to, and how to put the model's answer (`predict`) and the
 * request that the real program sent (`observe`) in one shape.
 */
export const SUBJECTS = {
  claude: {
    createLayout: createClaudeLayout,
    targets: [
      ...plainTargets('auto', 'auto', 'claude', 'claude', 'both', 'local', 'user-claude'),
      { kind: 'rule', name: 'feeding' }, { kind: 'rule', name: 'feeding', paths: ['src/**'] }, SKILL,
    ],
    run: runClaude,
    predict(host, folder) {
      const context = agents.claude.loadContext(host, folder);
      const index = memoryOf(context);
      const files = context.files.filter((file) => file !== index);
      return {
        paths: files.map(({ path }) => path),
        instructions: files.map(({ text }) => text).join('\n\n'),
        memoryDir: context.memoryDir,
        memory: index && asQuoted(index.text),
        isCut: index?.truncated ?? false,
      };
    },
    observe(request) {
      const { instructions, memoryDir, memory } = parseClaudeRequest(request);
      return {
        paths: instructions.map(({ path }) => path),
        instructions: instructions.map(({ text }) => text).join('\n\n'),
        memoryDir,
        memory: memory && asQuoted(memory.text),
        isCut: memory?.warning !== undefined,
      };
    },
  },
  codex: {
    createLayout: createCodexLayout,
    targets: [...plainTargets('auto', 'auto', 'agents', 'both', 'user-agents'), SKILL],
    run: runCodex,
    predict(host, folder) {
      const context = agents.codex.loadContext(host, folder);
      const summary = memoryOf(context);
      return {
        instructions: joinedInstructions(context, agents.codex.userFile(host)) ?? '',
        // Codex names the store only along with a summary.
        memoryDir: summary && context.memoryDir,
        memory: summary?.text,
        skills: context.onDemand.filter(({ role }) => role === 'instructions').map(({ path }) => path).sort(),
      };
    },
    observe(request) {
      const { instructions = '', memoryDir, memory, skills } = parseCodexRequest(request);
      return { instructions, memoryDir, memory, skills: skills.filter((path) => !path.includes('/skills/.system/')).sort() };
    },
  },
};
