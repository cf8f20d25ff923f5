import { basename, join } from 'node:path';
import { HOOK_CHECKS_NAME, HOOK_SCRIPT_NAME } from '../core/hook/scriptNames';
import type { hookFeedback } from '../node/hookFeedback';
import { runHook } from '../node/runHook';
import { loadCachedModule } from './cachedModule';

const isInstalledCopy = basename(__filename) === HOOK_SCRIPT_NAME;

// The installed copy lies in the data folder, which the agent's environment may not name.
if (isInstalledCopy) process.env.MEMORY_LENS_HOME ||= __dirname;

void runHook(async (write, answer) => {
  const checks = loadCachedModule(join(__dirname, HOOK_CHECKS_NAME));
  const feedback = await (checks.exports as { hookFeedback: typeof hookFeedback }).hookFeedback(write);
  answer(feedback);
  if (isInstalledCopy) checks.saveCache(feedback !== undefined);
});
