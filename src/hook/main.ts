import { basename } from 'node:path';
import { HOOK_SCRIPT_NAME } from '../core/hook/scriptName';
import { runHook } from '../node/runHook';

// The installed copy lies in the data folder, which the agent's environment may not name.
if (basename(__filename) === HOOK_SCRIPT_NAME) process.env.MEMORY_LENS_HOME ||= __dirname;
void runHook();
