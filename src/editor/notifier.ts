import * as vscode from 'vscode';
import { Refusal } from '../core/refusal';
import { redactSecrets } from '../core/secrets/findSecrets';

/** A button on a notification. */
export type Offer = readonly [title: string, act: () => unknown];

/** Notifications and prompts turn `[text](command:…)` into a link. A zero-width space keeps a note's words from doing so. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}

/** Labels in quick picks turn `$(name)` into an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '\\$(');
}

/** The one log, and the one way to speak to the person. */
export class Notifier implements vscode.Disposable {
  readonly log = vscode.window.createOutputChannel('Memory Lens', { log: true });

  inform(message: string, ...offers: Offer[]): void {
    this.log.info(redactSecrets(message));
    this.show(vscode.window.showInformationMessage, message, offers);
  }

  refuse(message: string, ...offers: Offer[]): void {
    this.log.warn(redactSecrets(message));
    this.show(vscode.window.showWarningMessage, message, offers);
  }

  /** For work that nobody asked for, which may not raise a pop-up. */
  readonly logFault = (error: unknown): void => {
    if (!(error instanceof vscode.CancellationError)) this.log.error(redactSecrets(error instanceof Error ? error.stack ?? error.message : String(error)));
  };

  /** Runs what the person asked for, and tells them if it is refused or fails. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (error instanceof Refusal) return this.refuse(error.message);
      if (error instanceof vscode.CancellationError) return;
      this.logFault(error);
      const message = vscode.l10n.t('Memory Lens failed: {0}', error instanceof Error ? error.message : String(error));
      this.show(vscode.window.showErrorMessage, message, [[vscode.l10n.t('Show Log'), () => this.log.show()]]);
    }
  }

  private show(notify: (message: string, ...titles: string[]) => Thenable<string | undefined>, message: string, offers: readonly Offer[]): void {
    void notify(withoutLinks(redactSecrets(message)), ...offers.map(([title]) => title))
      .then((chosen) => this.attempt(() => offers.find(([title]) => title === chosen)?.[1]()));
  }

  dispose(): void {
    this.log.dispose();
  }
}
