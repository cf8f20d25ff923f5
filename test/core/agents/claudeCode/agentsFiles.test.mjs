import assert from 'node:assert/strict';
import { claudeCode } from '../../../../src/core/agents/claudeCode/index.ts';
import { memoryHost } from '../../../support/memoryHost.mjs';

const OPTIONS = { options: { instructionFiles: 'claude-md-and-agents-md' } };
const BOTH_KINDS = { '/home/dev/.claude/settings.json': JSON.stringify({ pluginConfigs: { 'agents-md@builtin': OPTIONS } }) };
const loadedIn = (folder, files) => claudeCode.loadContext(memoryHost({ ...BOTH_KINDS, ...files }), folder).files.map(({ path }) => path);

describe('where Claude Code puts AGENTS.md files', () => {
  it('ranks a file by the folder above the last .claude in its path', () => {
    const order = ['CLAUDE.md', 'AGENTS.md', '.claude/rules/r.md', 'CLAUDE.local.md', '.claude/AGENTS.md'].map((name) => `/p/.claude/w/${name}`);
    assert.deepEqual(loadedIn('/p/.claude/w', Object.fromEntries(order.map((path) => [path, path]))), order);
  });

  it('leaves a shared import with the CLAUDE file, though the AGENTS.md comes first', () => {
    const files = { '/AGENTS.md': '@p/x.md', '/p/CLAUDE.md': '@x.md', '/p/x.md': 'x' };
    assert.deepEqual(loadedIn('/p', files), ['/AGENTS.md', '/p/CLAUDE.md', '/p/x.md']);
  });

  it("leaves out an AGENTS.md's import that repeats another project file", () => {
    const files = { '/p/CLAUDE.md': '@x.md', '/p/x.md': '同じ', '/p/AGENTS.md': '@y.md @z.md', '/p/y.md': '同じ', '/p/z.md': 'z' };
    assert.deepEqual(loadedIn('/p', files), ['/p/CLAUDE.md', '/p/x.md', '/p/AGENTS.md', '/p/z.md']);
  });
});
