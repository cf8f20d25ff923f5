/** The hook is known by this name, wherever the data folder lies. `.cjs` holds even below a package.json that says "module". */
export const HOOK_SCRIPT_NAME = 'memory-lens-hook.cjs';
