import * as l10n from '@vscode/l10n';
import { displayPath } from '../core/paths';
import { labelledValuesIn } from '../core/secrets/inStore';
import { readSelection, type Selection } from '../core/store/selection';
import type { SourceFile } from '../core/store/store';
import { describeUnreadable } from '../core/text/textFile';
import type { Cli } from './cli';

export interface Chosen {
  readonly files: readonly SourceFile[];
  /** Values that other files of their stores show to be secrets. Finding them takes a pass over each store. */
  readonly labelledValues: () => readonly string[];
}

/** Says which of the chosen files cannot be read, since an answer that lacks them looks complete. */
export function readChosen(cli: Cli, selection: Selection): Chosen {
  const { snapshots, files, unreadable } = readSelection(cli.host, selection);
  for (const entry of unreadable) cli.warn(l10n.t('{0} is left out. {1}', displayPath(cli.host, entry.path), describeUnreadable(entry)));
  return { files, labelledValues: () => labelledValuesIn(snapshots) };
}
