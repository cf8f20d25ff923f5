import { utimesSync } from 'node:fs';
import * as vscode from 'vscode';
import type { Host } from '../../core/host';
import { readText } from '../../core/text/textFile';

/** A document that only our fixes have changed since it was saved, as they left it. */
interface CleanUp {
  readonly text: string;
  readonly modifiedMs: number;
}

/** The editor evens out line endings, and may trim white space as it saves. */
function isSameText(one: string, other: string): boolean {
  const evened = (text: string): string => text.split(/\r\n|\n|\r/).map((line) => line.trimEnd()).join('\n').trimEnd();
  return evened(one) === evened(other);
}

/** Gives a file its old time back when nothing but our fixes is saved, since old open state would otherwise look fresh. */
export class FileTimes {
  private readonly cleanUps = new WeakMap<vscode.TextDocument, CleanUp>();
  /** For each document whose file got its time back, the text that the editor last had from the disk. */
  private readonly rewound = new WeakMap<vscode.TextDocument, string>();

  constructor(private readonly host: Host) {}

  /** Takes note that a fix has just changed the document from `before`. */
  fixed(document: vscode.TextDocument, before: string): void {
    const earlier = this.cleanUps.get(document);
    const modifiedMs = earlier && isSameText(earlier.text, before) ? earlier.modifiedMs : this.timeOfSaved(document.uri.fsPath, before);
    if (modifiedMs === undefined) this.cleanUps.delete(document);
    else this.cleanUps.set(document, { text: document.getText(), modifiedMs });
  }

  /** True where the time was put back. */
  saved(document: vscode.TextDocument): boolean {
    const cleanUp = this.cleanUps.get(document);
    this.cleanUps.delete(document);
    this.rewound.delete(document);
    if (!cleanUp || !isSameText(cleanUp.text, document.getText())) return false;
    utimesSync(document.uri.fsPath, new Date(), new Date(cleanUp.modifiedMs));
    this.rewound.set(document, document.getText());
    return true;
  }

  /** The editor may just have reloaded the file. */
  edited(document: vscode.TextDocument): void {
    if (this.rewound.has(document) && !document.isDirty && this.timeOfSaved(document.uri.fsPath, document.getText()) !== undefined) {
      this.rewound.set(document, document.getText());
    }
  }

  /** The editor remembers the later time, and would save over a clean-up on disk, which keeps the old one, without asking. */
  saving(document: vscode.TextDocument): void {
    const [known, path] = [this.rewound.get(document), document.uri.fsPath];
    if (known !== undefined && this.host.stat(path) && this.timeOfSaved(path, known) === undefined) utimesSync(path, new Date(), new Date());
  }

  private timeOfSaved(path: string, text: string): number | undefined {
    const file = readText(this.host, path);
    return 'text' in file && isSameText(file.text, text) ? this.host.stat(path)?.modifiedMs : undefined;
  }
}
