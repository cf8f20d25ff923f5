import * as vscode from 'vscode';
import { createNodeHost } from '../node/nodeHost';
import { Changes } from './changes/changes';
import { ReadOnlyTexts } from './changes/readOnlyTexts';
import type { Lens } from './lens';
import { Auditor } from './model/auditor';
import { FileTimes } from './model/fileTimes';
import { Library } from './model/library';
import { Projects } from './model/projects';
import { Settings } from './model/settings';
import { TokenCounts } from './model/tokenCounts';
import { Notifier } from './notifier';
import { StoresTree } from './tree/storesTree';

/** Nothing here reads the disk: each part does so when it is first asked. */
export function createLens(extension: vscode.ExtensionContext): Lens {
  const host = createNodeHost({ mayRunGit: () => vscode.workspace.isTrusted });
  const notifier = new Notifier();
  const settings = new Settings(host);
  const library = new Library(host, settings);
  const auditor = new Auditor(host, settings, library, notifier);
  const projects = new Projects(host, settings, auditor, notifier);
  const tokens = new TokenCounts(extension.asAbsolutePath('dist/tokenizer.js'), notifier.logFault);
  const texts = new ReadOnlyTexts();
  const changes = new Changes({ host, notifier, settings, library, projects, auditor, texts });
  const tree = new StoresTree({ host, settings, library, auditor, tokens });
  extension.subscriptions.push(notifier, settings, auditor, projects, tokens, texts, changes, tree);
  return { extension, host, notifier, settings, library, fileTimes: new FileTimes(host), auditor, projects, tokens, texts, changes, tree };
}
