import * as l10n from '@vscode/l10n';
import type { Config } from '../config';
import { isDismissed, type Dismissals } from '../dismissals';
import type { Document } from '../document/document';
import { Draft } from '../edits/draft';
import type { Plan } from '../edits/plan';
import type { TextEdit } from '../edits/textEdit';
import type { Host } from '../host';
import { memoize, memoizeByPart } from '../memoize';
import { ephemeralSpansOf, type EphemeralSpan } from '../prose/ephemeral/spans';
import { progressClaimsOf } from '../prose/progress';
import type { Steps } from '../steps';
import { isGenerated, type SourceFile, type StoreSnapshot } from '../store/store';
import { touches, type Span } from '../text/span';
import { finishCleanUp, type CleanUpScope } from './cleanUp';
import { disputedClaims } from './disputes';
import { compressionEdits } from './removals';

/** What the person has said of findings. A value whose finding is dismissed or turned off is one that they want. */
export interface Preferences {
  readonly config: Config;
  readonly dismissals: Dismissals;
}

const documentsOf = memoize(({ files }: StoreSnapshot) => files.map(({ document }) => document));

function isWanted(file: SourceFile, span: EphemeralSpan, { config, dismissals }: Preferences): boolean {
  return config[`rules.${span.kind}`] === 'off' || isDismissed(dismissals, { rule: span.kind, span, file, path: file.path });
}

/** The spans of a file that have to stay for reasons outside its own text. */
export function keptSpansOf(file: SourceFile, snapshot: StoreSnapshot | undefined, preferences: Preferences): Span[] {
  const wanted = ephemeralSpansOf(file.document).filter((span) => isWanted(file, span, preferences));
  return [...wanted, ...snapshot ? disputedClaims(file.document, documentsOf(snapshot)) : []];
}

function describeStaying(count: number): string {
  return count === 1
    ? l10n.t('1 one-off value stays, because removing it is not safe. In the editor, use the quick fix "Mark as true at the time" on its underline.')
    : l10n.t('{0} one-off values stay, because removing them is not safe. In the editor, use the quick fix "Mark as true at the time" on their underlines.', count);
}

const editsByKeptSpans = memoizeByPart((document: Document, kept: string) => compressionEdits(document, JSON.parse(kept) as Span[]));

function editsFor(file: SourceFile, snapshot: StoreSnapshot | undefined, preferences: Preferences): readonly TextEdit[] {
  return editsByKeptSpans(file.document, JSON.stringify(keptSpansOf(file, snapshot, preferences), ['start', 'end']));
}

/** A plan is made at one go, from the disk as it then is. This does the slow part ahead, for the files that stay as they are. */
export function* rehearseCompress(snapshot: StoreSnapshot, files: readonly SourceFile[], preferences: Preferences): Steps<void> {
  for (const { document } of snapshot.files) {
    progressClaimsOf(document);
    yield;
  }
  for (const file of files.filter(({ role }) => !isGenerated(role))) {
    editsFor(file, snapshot, preferences);
    yield;
  }
}

export function planCompress(host: Host, { files, snapshots, notices }: CleanUpScope, preferences: Preferences): Plan {
  const draft = new Draft(host);
  let staying = 0;
  for (const file of files) {
    const edits = editsFor(file, snapshots.find(({ store }) => store === file.store), preferences);
    staying += ephemeralSpansOf(file.document).filter((span) => !touches(edits, span) && !isWanted(file, span, preferences)).length;
    // The texts differ when an agent has just written, or when a link has led to this file before.
    if (edits.length > 0 && draft.document(file.path).text === file.document.text) draft.edit(file.path, edits, { modified: 'keep' });
  }
  const title = (count: number): string => (count === 1 ? l10n.t('Compress 1 file') : l10n.t('Compress {0} files', count));
  return finishCleanUp(draft, files, title, [...staying > 0 ? [describeStaying(staying)] : [], ...notices]);
}
