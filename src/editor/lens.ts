import type * as vscode from 'vscode';
import type { Host } from '../core/host';
import type { Changes } from './changes/changes';
import type { ReadOnlyTexts } from './changes/readOnlyTexts';
import type { Auditor } from './model/auditor';
import type { FileTimes } from './model/fileTimes';
import type { Library } from './model/library';
import type { Projects } from './model/projects';
import type { Settings } from './model/settings';
import type { TokenCounts } from './model/tokenCounts';
import type { Notifier } from './notifier';
import type { StoresTree } from './tree/storesTree';

/** The long-lived parts that every feature works with. */
export interface Lens {
  readonly extension: vscode.ExtensionContext;
  readonly host: Host;
  readonly notifier: Notifier;
  readonly settings: Settings;
  readonly library: Library;
  readonly fileTimes: FileTimes;
  readonly auditor: Auditor;
  readonly projects: Projects;
  readonly tokens: TokenCounts;
  readonly texts: ReadOnlyTexts;
  readonly changes: Changes;
  readonly tree: StoresTree;
}
