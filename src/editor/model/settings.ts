import * as vscode from 'vscode';
import { DEFAULT_CONFIG, mergeConfig, type Config } from '../../core/config';
import type { Dismissals } from '../../core/dismissals';
import type { Host } from '../../core/host';
import { configPath, readConfig } from '../../node/configFile';
import { dismissalsPath, readDismissals } from '../../node/dismissals';

/** These name programs and folders, which a repository must never choose. */
const USER_ONLY: readonly string[] = ['extraFolders', 'compress.claudePath', 'compress.codexPath'];

interface Preferences {
  readonly config: Config;
  readonly dismissals: Dismissals;
  readonly problems: readonly string[];
}

function settingsSetInEditor(): Record<string, unknown> {
  // Inspecting a key is slow, and most people have set none.
  const whole = vscode.workspace.getConfiguration().inspect('memoryLens');
  if (whole?.globalValue === undefined && whole?.workspaceValue === undefined) return {};
  const section = vscode.workspace.getConfiguration('memoryLens');
  return Object.fromEntries(Object.keys(DEFAULT_CONFIG).flatMap((key) => {
    const { globalValue, workspaceValue } = section.inspect(key) ?? {};
    const value = USER_ONLY.includes(key) ? globalValue : workspaceValue ?? globalValue;
    return value === undefined ? [] : [[key, value]];
  }));
}

/** The editor's settings laid over config.json, and the dismissed findings. */
export class Settings implements vscode.Disposable {
  private current: Preferences | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly listener = vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('memoryLens') && this.reload());
  readonly onDidChange = this.changed.event;

  constructor(private readonly host: Host) {}

  get config(): Config {
    return this.read().config;
  }

  get dismissals(): Dismissals {
    return this.read().dismissals;
  }

  get problems(): readonly string[] {
    return this.read().problems;
  }

  /** The command line changes these too. */
  get files(): string[] {
    return [configPath(this.host), dismissalsPath(this.host)];
  }

  reload(): void {
    const before = this.current?.config;
    this.current = undefined;
    const after = this.read();
    // Findings are cached for as long as the config stays the same object.
    if (before && JSON.stringify(before) === JSON.stringify(after.config)) this.current = { ...after, config: before };
    this.changed.fire();
  }

  private read(): Preferences {
    if (this.current) return this.current;
    const file = readConfig(this.host);
    const { config, mistakes } = mergeConfig(file.config, settingsSetInEditor());
    const problems = [...file.problems, ...mistakes];
    const dismissals = readDismissals(this.host, (message) => problems.push(message));
    return (this.current = { config, dismissals, problems });
  }

  dispose(): void {
    this.listener.dispose();
  }
}
