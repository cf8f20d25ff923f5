/** The hook is known by this name, wherever the data folder lies. `.cjs` holds even below a package.json that says "module". */
export const HOOK_SCRIPT_NAME = 'memory-lens-hook.cjs';

/** The rules are a bundle of their own beside that script, so that a write to source code never pays for them. */
export const HOOK_CHECKS_NAME = 'hookChecks.js';
