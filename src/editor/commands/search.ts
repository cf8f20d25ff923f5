import * as vscode from 'vscode';
import { searchFile, type SearchMatch } from '../../core/search';
import { labelledValuesInSteps } from '../../core/secrets/inStore';
import type { Steps } from '../../core/steps';
import type { SourceFile } from '../../core/store/store';
import { runInSlices } from '../pacing';
import { toPickItem } from './prompts';
import type { Command } from './subject';

const MAX_SHOWN = 200;
/** About what a row of the picker has room for. */
const EXCERPT_UNITS = 70;

interface Searched {
  readonly file: SourceFile;
  readonly secrets: readonly string[];
}

function* findMatches(files: readonly Searched[], query: string): Steps<SearchMatch[]> {
  const matches: SearchMatch[] = [];
  for (const { file, secrets } of files) {
    matches.push(...searchFile(file, query, secrets, EXCERPT_UNITS).slice(0, MAX_SHOWN + 1));
    if (matches.length > MAX_SHOWN) break;
    yield;
  }
  return matches;
}

export const search: Command = ({ library, notifier }) => {
  const pick = vscode.window.createQuickPick<vscode.QuickPickItem & { value: SearchMatch }>();
  const title = vscode.l10n.t('Search all memory');
  const reading = (async () => {
    const files: Searched[][] = [];
    for (const store of library.discovery.stores) {
      const snapshot = await library.read(store);
      const secrets = await runInSlices(labelledValuesInSteps(snapshot));
      files.push(snapshot.files.map((file) => ({ file, secrets })));
    }
    return files.flat();
  })();

  async function update(query: string): Promise<void> {
    pick.busy = true;
    const matches = await runInSlices(findMatches(await reading, query), () => pick.value !== query);
    pick.items = matches.slice(0, MAX_SHOWN).map((value) => ({
      ...toPickItem({ value, label: value.excerpt, detail: `${value.file.store?.name} › ${value.file.relativePath}:${value.line.number}` }),
      // The picker's own filter knows nothing of full-width forms or word order.
      alwaysShow: true,
    }));
    pick.title = matches.length > MAX_SHOWN ? vscode.l10n.t('Search all memory (the first {0} lines)', MAX_SHOWN) : title;
    pick.busy = false;
  }

  pick.title = title;
  pick.placeholder = vscode.l10n.t('Words that must all be on the line, in any case or width');
  pick.onDidChangeValue((query) => update(query).catch(notifier.logFault));
  pick.onDidHide(() => pick.dispose());
  pick.onDidAccept(() => {
    const match = pick.selectedItems[0]?.value;
    if (!match) return;
    const { file, line } = match;
    pick.hide();
    void vscode.window.showTextDocument(vscode.Uri.file(file.path), { selection: new vscode.Range(line.number - 1, 0, line.number - 1, line.text.length) });
  });
  pick.show();
};
