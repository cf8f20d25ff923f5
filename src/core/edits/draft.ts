import * as l10n from '@vscode/l10n';
import { parseDocument, type Document } from '../document/document';
import type { Host } from '../host';
import { overlayHost } from '../overlayHost';
import { displayPath, landingPath, pathKey } from '../paths';
import { Refusal } from '../refusal';
import { decodeText, describeUnreadable, encodeText, lineEndingOf, readBytes, type Unreadable } from '../text/textFile';
import { isSameContent, type FileChange, type Plan } from './plan';
import { applyEdits, type TextEdit } from './textEdit';

export interface ChangeOptions {
  /** `keep` for a clean-up, which says nothing new. A number carries over the time of the file that the text came from. */
  readonly modified?: 'keep' | number;
  readonly needs?: readonly string[];
  /** For a new file, the permissions of the one that its text came from. */
  readonly mode?: number;
}

const OWNER_WRITES = 0o200;

/** For a new file that takes its text from the one at `path`. It is as old and as private, but never read-only. */
export function copiedFrom(host: Host, path: string): ChangeOptions {
  const { modifiedMs, mode } = host.stat(path) ?? {};
  return { modified: modifiedMs, mode: mode && mode | OWNER_WRITES };
}

/** Builds a plan one step at a time. Each step sees the ones before it, and files are written in the order first changed. */
export class Draft {
  private readonly changes = new Map<string, FileChange>();
  private readonly firstRead = new Map<string, Uint8Array | undefined>();

  constructor(readonly host: Host) {}

  /** The disk as it will be once the steps so far are written. */
  preview(): Host {
    return overlayHost(this.host, new Map([...this.changes.values()].map(({ path, after }) => [path, after])));
  }

  /** Undefined when there is no such file. One that cannot be read is refused. */
  bytes(path: string): Uint8Array | undefined {
    const key = this.keyOf(path);
    const change = this.changes.get(key);
    if (change) return change.after;
    if (!this.firstRead.has(key)) {
      const bytes = readBytes(this.host, path);
      if ('failure' in bytes && bytes.failure !== 'missing') throw this.refusal(path, bytes);
      this.firstRead.set(key, 'failure' in bytes ? undefined : bytes);
    }
    return this.firstRead.get(key);
  }

  /** A file that does not exist yet reads as empty. One that is not UTF-8 is refused, and so never rewritten. */
  document(path: string): Document {
    const file = decodeText(this.bytes(path) ?? new Uint8Array());
    if ('failure' in file) throw this.refusal(path, file);
    return parseDocument(file.text, file.hasBom);
  }

  /** Edits a file, or creates it. New text takes the file's own line ending. */
  edit(path: string, edits: readonly TextEdit[], options?: ChangeOptions): void {
    const { text, hasBom } = this.document(path);
    this.write(path, encodeText({ text: applyEdits(text, withLineEndingOf(text, edits)), hasBom }), options);
  }

  /** Replaces a file's bytes. Undefined deletes it. */
  write(path: string, after: Uint8Array | undefined, { modified, needs = [], mode }: ChangeOptions = {}): void {
    const key = this.keyOf(path);
    const earlier = this.changes.get(key) ?? { path, before: this.bytes(path), after, ...mode !== undefined && !this.bytes(path) && { mode } };
    const modifiedMs = (modified === 'keep' ? earlier.modifiedMs ?? this.host.stat(path)?.modifiedMs : modified) ?? earlier.modifiedMs;
    this.changes.set(key, { ...earlier, after, modifiedMs, needs: [...new Set([...earlier.needs ?? [], ...needs])] });
  }

  finish(title: string, details: Partial<Pick<Plan, 'notices' | 'cautions' | 'backUp'>> = {}): Plan {
    const changes = [...this.changes.values()].filter(({ before, after }) => !isSameContent(before, after));
    return { title, changes, notices: [], cautions: [], backUp: [], ...details };
  }

  /** Two links to one file are one file, and it is written once. */
  private keyOf(path: string): string {
    return pathKey(this.host, landingPath(this.host, path));
  }

  private refusal(path: string, cause: Unreadable): Refusal {
    return new Refusal(l10n.t('Nothing was changed, because of {0}. {1}', displayPath(this.host, path), describeUnreadable(cause)));
  }
}

function withLineEndingOf(text: string, edits: readonly TextEdit[]): TextEdit[] {
  const lineEnding = lineEndingOf(text);
  return edits.map((edit) => ({ ...edit, text: edit.text.replace(/\r\n|\n|\r/g, lineEnding) }));
}
