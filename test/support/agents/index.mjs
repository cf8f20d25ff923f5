// The real agents, as pinned npm copies that talk to a stand-in API on loopback.
export { loadedByClaude, parseClaudeRequest, runClaude, startClaudeApi } from './claude.mjs';
export { loadedByCodex, parseCodexRequest, runCodex, startCodexApi } from './codex.mjs';
export { installAgent } from './install.mjs';
export { runProgram } from './standIn.mjs';
