import * as vscode from 'vscode';
import type { Document } from '../../core/document/document';
import type { TextEdit } from '../../core/edits/textEdit';
import { bufferEdit } from '../ranges';

/** A fix within an open document. Saved by itself, it leaves the file its time. */
export function editAction(title: string, kind: vscode.CodeActionKind, uri: vscode.Uri, document: Document, edits: readonly TextEdit[]): vscode.CodeAction {
  const action = new vscode.CodeAction(title, kind);
  action.edit = bufferEdit(uri, document, edits);
  action.command = { title, command: 'memoryLens.noteFix', arguments: [uri, document.text] };
  return action;
}
