import type * as vscode from 'vscode';

/** By path, because the editor gives rule and skill files languages of their own. */
export const MARKDOWN_FILES: vscode.DocumentFilter = { scheme: 'file', pattern: '**/*.[mM][dD]' };
