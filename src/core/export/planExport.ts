import * as l10n from '@vscode/l10n';
import { Draft } from '../edits/draft';
import type { Plan } from '../edits/plan';
import type { Host } from '../host';
import { displayPath, isInside, isSamePath, landingPath } from '../paths';
import { Refusal } from '../refusal';
import { locateFile } from '../store/selection';
import type { Store } from '../store/store';
import { encodeText } from '../text/textFile';
import type { Export } from './exportNotes';

function liesInStore(host: Host, stores: readonly Store[], path: string): boolean {
  // Only memory files are located, so a note's name stands in for whatever the export is called.
  const asNote = host.path.join(host.path.dirname(path), 'note.md');
  return stores.some((store) => isInside(host, landingPath(host, store.path), path)) || locateFile(host, stores, asNote) !== undefined;
}

/** The plan that writes an export to `path`, which may be neither in a store nor one of the exported files. */
export function planExport(host: Host, stores: readonly Store[], { markdown, files }: Export, path: string): Plan {
  const [shown, landing] = [displayPath(host, path), landingPath(host, path)];
  if (liesInStore(host, stores, path) || liesInStore(host, stores, landing)) {
    throw new Refusal(l10n.t('{0} is in a memory store, where the agent would take it for a note. Choose a place outside it.', shown));
  }
  if (files.some((file) => isSamePath(host, landingPath(host, file.path), landing))) {
    throw new Refusal(l10n.t('{0} is one of the notes being exported. Choose another file.', shown));
  }
  const draft = new Draft(host);
  draft.write(path, encodeText({ text: markdown, hasBom: false }));
  return draft.finish(l10n.t('Export to {0}', shown));
}
