import * as vscode from 'vscode';
import { linkGraphOf, referencesOf } from '../../core/store/references';
import type { Lens } from '../lens';
import { rangeOf } from '../ranges';
import { MARKDOWN_FILES } from './selector';

/** Makes wikilinks, bare names and links with spaces clickable. The editor's own Markdown support does ordinary links. */
export function provideLinks({ library }: Lens): vscode.Disposable {
  return vscode.languages.registerDocumentLinkProvider(MARKDOWN_FILES, {
    async provideDocumentLinks(document) {
      const store = library.locate(document.uri)?.store;
      const snapshot = store && await library.read(store);
      const file = library.fileOf(document);
      if (!snapshot || !file) return [];
      return referencesOf(file.document).flatMap((reference) => {
        const target = reference.kind === 'markdown' && !reference.target.includes(' ') ? undefined : linkGraphOf(snapshot).resolve(file, reference);
        return target ? [new vscode.DocumentLink(rangeOf(file.document, reference.targetSpan), vscode.Uri.file(target.path))] : [];
      });
    },
  });
}
