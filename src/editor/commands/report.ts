import { memoize } from '../../core/memoize';
import type { Lens } from '../lens';
import { ReportPanel } from '../report/reportPanel';
import type { Command } from './subject';

const panelOf = memoize((lens: Lens) => {
  const panel = new ReportPanel(lens);
  lens.extension.subscriptions.push(panel);
  return panel;
});

/** From a store's row it reports on that store, and from anywhere else on all. */
export const showReport: Command = (lens, subject) =>
  panelOf(lens).show(subject && 'kind' in subject && subject.kind === 'store' ? subject.store : undefined);

/** For the title bar, which passes whichever row has the focus. */
export const showFullReport: Command = (lens) => panelOf(lens).show(undefined);
