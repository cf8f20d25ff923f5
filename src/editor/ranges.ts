import * as vscode from 'vscode';
import { positionAt, type Document } from '../core/document/document';
import type { TextEdit } from '../core/edits/textEdit';
import type { Span } from '../core/text/span';

// The editor evens out mixed line endings, so its offsets can differ from the file's. Lines and columns never do.

export function rangeOf(document: Document, span: Span): vscode.Range {
  const [start, end] = [positionAt(document, span.start), positionAt(document, span.end)];
  return new vscode.Range(start.line - 1, start.column - 1, end.line - 1, end.column - 1);
}

export function offsetOf(document: Document, position: vscode.Position): number {
  const line = document.lines[position.line];
  return line ? Math.min(line.start + position.character, line.end) : document.text.length;
}

export function spanOf(document: Document, range: vscode.Range): Span {
  return { start: offsetOf(document, range.start), end: offsetOf(document, range.end) };
}

/** Edits confined to one open document, which take the editor's own undo. */
export function bufferEdit(uri: vscode.Uri, document: Document, edits: readonly TextEdit[]): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  edit.set(uri, edits.map((one) => new vscode.TextEdit(rangeOf(document, one), one.text)));
  return edit;
}
