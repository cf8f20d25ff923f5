import * as vscode from 'vscode';
import { decodeTarget } from '../../core/document/inline';
import { noteFieldsOf } from '../../core/store/note';
import { linkGraphOf, referencesOf } from '../../core/store/references';
import type { Lens } from '../lens';
import { rangeOf } from '../ranges';
import { MARKDOWN_FILES } from './selector';

/** Makes wikilinks, bare names and loosely spelled links clickable. The editor's own Markdown support does ordinary links. */
function register({ host, library }: Lens): vscode.Disposable {
  return vscode.languages.registerDocumentLinkProvider(MARKDOWN_FILES, {
    async provideDocumentLinks(document) {
      const store = library.locate(document.uri)?.store;
      const snapshot = store && await library.read(store);
      const file = library.fileOf(document);
      if (!snapshot || !file) return [];
      return referencesOf(file.document).flatMap((reference) => {
        const target = linkGraphOf(snapshot).resolve(file, reference);
        const isOrdinary = reference.kind === 'markdown' && !/\s/.test(reference.target)
          && host.path.join(host.path.dirname(file.path), decodeTarget(reference.target)) === target?.path;
        return target && !isOrdinary ? [new vscode.DocumentLink(rangeOf(file.document, reference.targetSpan), vscode.Uri.file(target.path))] : [];
      });
    },
  });
}

/** The editor asks for links again only after an edit or for a new provider, so it gets one when notes come, go or are renamed. */
export function provideLinks(lens: Lens): vscode.Disposable {
  const namesByStore = new Map<string, string>();
  let provider = register(lens);
  const listener = lens.auditor.onDidCheck(({ snapshot: { store, files } }) => {
    const [before, names] = [namesByStore.get(store.path), files.map(({ path, document }) => `${path} ${noteFieldsOf(document).name}`).join('\n')];
    namesByStore.set(store.path, names);
    if (before === undefined || before === names) return;
    provider.dispose();
    provider = register(lens);
  });
  return new vscode.Disposable(() => vscode.Disposable.from(listener, provider).dispose());
}
