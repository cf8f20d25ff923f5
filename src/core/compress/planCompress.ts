import * as l10n from '@vscode/l10n';
import type { Config } from '../config';
import { isDismissed, type Dismissals } from '../dismissals';
import { Draft } from '../edits/draft';
import type { Plan } from '../edits/plan';
import type { Host } from '../host';
import { memoize } from '../memoize';
import { ephemeralSpansOf } from '../prose/ephemeral/spans';
import type { SourceFile, StoreSnapshot } from '../store/store';
import type { Span } from '../text/span';
import { finishCleanUp, type CleanUpScope } from './cleanUp';
import { disputedClaims } from './disputes';
import { compressionEdits } from './removals';

/** What the person has said of findings. A value whose finding is dismissed or turned off is one that they want. */
export interface Preferences {
  readonly config: Config;
  readonly dismissals: Dismissals;
}

const documentsOf = memoize(({ files }: StoreSnapshot) => files.map(({ document }) => document));

/** The spans of a file that have to stay for reasons outside its own text. */
export function keptSpansOf(file: SourceFile, snapshot: StoreSnapshot | undefined, { config, dismissals }: Preferences): Span[] {
  const wanted = ephemeralSpansOf(file.document).filter((span) =>
    config[`rules.${span.kind}`] === 'off' || isDismissed(dismissals, { rule: span.kind, span, file, path: file.path, severity: 'hint', message: '' }));
  return [...wanted, ...snapshot ? disputedClaims(file.document, documentsOf(snapshot)) : []];
}

export function planCompress(host: Host, { files, snapshots, notices }: CleanUpScope, preferences: Preferences): Plan {
  const draft = new Draft(host);
  for (const file of files) {
    const edits = compressionEdits(file.document, keptSpansOf(file, snapshots.find(({ store }) => store === file.store), preferences));
    // The texts differ when an agent has just written, or when a link has led to this file before.
    if (edits.length > 0 && draft.document(file.path).text === file.document.text) draft.edit(file.path, edits, { modified: 'keep' });
  }
  return finishCleanUp(draft, files, (count) => (count === 1 ? l10n.t('Compress 1 file') : l10n.t('Compress {0} files', count)), notices);
}
