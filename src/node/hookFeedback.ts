import { isDismissed } from '../core/dismissals';
import type { ToolWrite } from '../core/hook/toolWrite';
import { writtenMemoryFile } from '../core/hook/writtenFile';
import { readConfig } from './configFile';
import { createNodeHost } from './nodeHost';

/** What to tell the model of a write, under the person's own settings and dismissals. Each stage is loaded only once it is reached. */
export async function hookFeedback(write: ToolWrite): Promise<string | undefined> {
  const host = createNodeHost({ mayRunGit: () => false });
  const { config } = readConfig(host);
  const file = writtenMemoryFile(host, config, write);
  if (!file) return undefined;
  const { newProblems, withoutLiftedLimits } = await import('../core/hook/newProblems');
  const problems = withoutLiftedLimits(host, newProblems(host, config, file, write.textBefore(file.document.text)), write.cwd);
  if (problems.length === 0) return undefined;
  const [{ readDismissals }, { feedbackOn }] = await Promise.all([import('./dismissals'), import('../core/hook/feedback')]);
  const dismissals = readDismissals(host);
  return feedbackOn(problems.filter((problem) => !isDismissed(dismissals, problem)));
}
