import * as vscode from 'vscode';

const SCHEME = 'memory-lens';
/** Enough for both sides of every file in a few large plans. */
const MAX_TEXTS = 20_000;

/** Documents that exist only to be read: the sides of a diff, and the text that an agent loads. */
export class ReadOnlyTexts implements vscode.Disposable {
  private readonly texts = new Map<string, () => string>();
  private serial = 0;
  private readonly registration = vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: ({ query }) => this.texts.get(query)?.() ?? '',
  });

  /** `name` gives the tab its title and the text its language. */
  add(name: string, text: () => string): vscode.Uri {
    const query = String(++this.serial);
    this.texts.set(query, text);
    this.texts.delete(String(this.serial - MAX_TEXTS));
    return vscode.Uri.from({ scheme: SCHEME, path: `/${name.replaceAll('\\', '/').replace(/^\/+/, '')}`, query });
  }

  /** Closes the tabs that show these texts. */
  async close(uris: readonly vscode.Uri[]): Promise<void> {
    const queries = new Set(uris.map(({ query }) => query));
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs).filter(({ input }) =>
      input instanceof vscode.TabInputTextDiff && input.modified.scheme === SCHEME && queries.has(input.modified.query));
    await vscode.window.tabGroups.close(tabs, true);
  }

  dispose(): void {
    this.registration.dispose();
  }
}
