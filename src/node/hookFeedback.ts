import { isDismissed } from '../core/dismissals';
import { feedbackOn } from '../core/hook/feedback';
import { newProblems } from '../core/hook/newProblems';
import type { ToolWrite } from '../core/hook/toolWrite';
import { readConfig } from './configFile';
import { readDismissals } from './dismissals';
import { createNodeHost } from './nodeHost';

/** What to tell the model of a write, under the person's own settings and dismissals. */
export function hookFeedback(write: ToolWrite): string | undefined {
  const host = createNodeHost({ mayRunGit: () => false });
  const dismissals = readDismissals(host);
  return feedbackOn(newProblems(host, readConfig(host).config, write).filter((problem) => !isDismissed(dismissals, problem)));
}
